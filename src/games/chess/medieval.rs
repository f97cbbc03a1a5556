//! What medieval chess changes.

use super::{
    Role,
    board::Board,
    position::position,
    rules::{ALL_PROMOTIONS, Variant},
    seat,
};
use crate::{
    Limits, Outcome, Reason,
    engine::{
        options::{Field, Options, choice, rules_text},
        rulebook::About,
    },
};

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
        /// At once, unless it is on turn and can take the other side's last piece, which draws.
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

/// The options of medieval chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What a pawn may become. The default is any piece.
    pub promotion: Promotion,
    /// Whether kings castle, as in chess. By default they do not.
    pub castling: bool,
    /// When a bared side loses. The default is at once.
    pub baremate: Baremate,
    /// What stalemate is. The default is a draw.
    pub stalemate: Stalemate,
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

impl Default for Rules {
    fn default() -> Self {
        Self {
            promotion: Promotion::Any,
            castling: false,
            baremate: Baremate::AtOnce,
            stalemate: Stalemate::Draw,
        }
    }
}

impl Options for Rules {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        visit(Field::choice("promotion", "what a pawn may become", &mut self.promotion));
        visit(Field::choice("castling", "whether kings castle as in chess", &mut self.castling));
        let baremate = "whether a bared king loses at once, or may draw by baring the other";
        visit(Field::choice("baremate", baremate, &mut self.baremate));
        let stalemate = "what stalemate is to the side that cannot move";
        visit(Field::choice("stalemate", stalemate, &mut self.stalemate));
    }
}

rules_text!(Rules);

#[cfg_attr(not(debug_assertions), inline(always))]
const fn is_bare(side: u64) -> bool {
    side & side.wrapping_sub(1) == 0
}

impl Variant for Rules {
    const MEDIEVAL: bool = true;
    const LIMITS: Limits = Limits::NONE;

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
    fn open_cells(self, board: &Board) -> u64 {
        if !is_bare(board.us) && !is_bare(board.them) {
            return u64::MAX;
        }
        let army = board.them & !board.their_king.bit();
        if self.baremate == Baremate::Reply && army.is_power_of_two() { army } else { 0 }
    }

    fn ending(self, board: &Board) -> Outcome {
        let (us, them) = (seat(board.turn), seat(!board.turn));
        match (is_bare(board.us), is_bare(board.them)) {
            (true, true) => Outcome::draw(Reason::BareKings),
            (true, false) => Outcome::win(them, Reason::Baremate),
            (false, true) => Outcome::win(us, Reason::Baremate),
            _ if board.checkers::<Self>() != 0 => Outcome::win(them, Reason::Checkmate),
            _ if self.stalemate == Stalemate::Loss => Outcome::win(them, Reason::Stalemate),
            _ => Outcome::draw(Reason::Stalemate),
        }
    }
}

position! {
    /// A position of medieval chess, with its rules. It shows as FEN, with the chess letters.
    ///
    /// To list and play moves, see [`GameState`](crate::GameState).
    Position, Rules, About {
        name: "medieval-chess",
        aliases: &[("shatranj", "promotion=queen,baremate=reply,stalemate=loss")],
        summary: "Chess before the long moves: bishops leap, queens step, and a bare king loses",
        reasons: &[Reason::Checkmate, Reason::Stalemate, Reason::Baremate, Reason::BareKings],
        ..super::FAMILY
    }
}
