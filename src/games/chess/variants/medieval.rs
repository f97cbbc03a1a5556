//! What medieval chess changes.

use super::{ChessRules, FAMILY};
use crate::{
    Limits, Outcome, Reason,
    chess::{
        CastlingRights, Role, VariantPosition,
        board::{ALL_PROMOTIONS, Board, ChessVariant},
        seat,
        setup::BackRank,
    },
    engine::options::{choice, rules},
    rulebook::About,
};

/// A position of medieval chess, with its rules. It shows as FEN, with the chess letters.
///
/// To list and play moves, see [`GameState`](crate::GameState). Its own queries are those of [`VariantPosition`].
///
/// ```
/// use ludorum::medieval_chess::{Cell, Position};
///
/// let position: Position = "4k3/7p/8/8/3Q4/8/8/4K3 w - -".parse()?;
/// assert_eq!(position.attacks_from(Cell::D4).len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Position = VariantPosition<Rules>;

choice! {
    /// What a pawn may become.
    Promotion {
        /// A queen, rook, bishop or knight.
        Any = "any",
        /// Only a queen, as in shatranj.
        Queen = "queen",
    }
}

choice! {
    /// When a side that has only its king loses.
    Baremate {
        /// As soon as it is bared.
        AtOnce = "at-once",
        /// At once, unless it is to move and can take the other side's last piece, which draws.
        Reply = "reply",
    }
}

choice! {
    /// What stalemate is to the side that cannot move.
    Stalemate {
        /// A draw.
        Draw = "draw",
        /// A loss.
        Loss = "loss",
    }
}

rules! {
    /// The options of medieval chess.
    pub struct Rules {
        promotion: Promotion = Promotion::Any => "what a pawn may become",
        castling: bool = false => "whether kings castle as in chess",
        baremate: Baremate = Baremate::AtOnce => "whether a bared king loses at once, or may draw by baring the other",
        stalemate: Stalemate = Stalemate::Draw => "what stalemate is to the side that cannot move",
    }
}

impl Rules {
    /// The rules that the name `shatranj` stands for.
    pub const SHATRANJ: Self = Self {
        promotion: Promotion::Queen,
        castling: false,
        baremate: Baremate::Reply,
        stalemate: Stalemate::Loss,
    };
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn is_bare(side: u64) -> bool {
    side & side.wrapping_sub(1) == 0
}

impl Position {
    /// Who may still castle.
    #[inline]
    pub const fn castling_rights(&self) -> CastlingRights {
        self.board.castling
    }
}

impl ChessRules for Rules {}

impl ChessVariant for Rules {
    const ABOUT: &'static About = &About {
        name: "medieval-chess",
        aliases: &[("shatranj", "promotion=queen,baremate=reply,stalemate=loss")],
        summary: "Chess before the long moves: bishops leap, queens step, and a bare king loses",
        reasons: &[Reason::Checkmate, Reason::Stalemate, Reason::Baremate, Reason::BareKings],
        ..FAMILY
    };
    const MEDIEVAL: bool = true;
    const LIMITS: Limits = Limits::NONE;

    type Castling = CastlingRights;

    #[inline]
    fn start(self) -> Board<Self> {
        let rights = if self.castling { CastlingRights::ALL } else { CastlingRights::NONE };
        Board::start(BackRank::STANDARD, rights, self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn promotions(self) -> &'static [Role] {
        match self.promotion {
            Promotion::Any => ALL_PROMOTIONS,
            Promotion::Queen => &[Role::Queen],
        }
    }

    fn has_castling(self) -> bool {
        self.castling
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bare_king_replies(self) -> bool {
        self.baremate == Baremate::Reply
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn allowed_targets(board: &Board<Self>) -> u64 {
        if !is_bare(board.us) && !is_bare(board.them) {
            return u64::MAX;
        }
        let army = board.them & !board.their_king.bit();
        if board.rules.bare_king_replies() && army.is_power_of_two() { army } else { 0 }
    }

    #[inline]
    fn ending(board: &Board<Self>) -> Outcome {
        let (us, them) = (seat(board.turn), seat(!board.turn));
        match (is_bare(board.us), is_bare(board.them)) {
            (true, true) => Outcome::draw(Reason::BareKings),
            (true, false) => Outcome::win(them, Reason::Baremate),
            (false, true) => Outcome::win(us, Reason::Baremate),
            _ if board.checkers() != 0 => Outcome::win(them, Reason::Checkmate),
            _ if board.rules.stalemate == Stalemate::Loss => Outcome::win(them, Reason::Stalemate),
            _ => Outcome::draw(Reason::Stalemate),
        }
    }
}
