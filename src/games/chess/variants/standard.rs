//! Standard chess.

use super::{ChessRules, FAMILY};
use crate::{
    Color,
    chess::{
        CastlingRights, Cell, Setup, VariantPosition,
        board::{Board, ChessVariant, EnPassant},
        setup::BackRank,
    },
    engine::options::rules,
    rulebook::About,
};

/// A position of chess. It shows as FEN, and `parse` reads FEN.
///
/// To list and play moves, see [`GameState`](crate::GameState). Chess's own queries, such as `san`,
/// `checkers` and `piece_at`, are those of [`VariantPosition`].
///
/// ```
/// use ludorum::{Color, chess::{Cell, Position}, prelude::*};
///
/// let mut position: Position = "4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1".parse()?;
/// assert!(position.pinned(Color::White).contains(Cell::E2));
/// let why = position.apply("e2c3".parse()?).unwrap_err();
/// assert_eq!(why.to_string(), "the piece on e2 is pinned to its king by the piece on e7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("FEN", "Board"))]
pub type Position = VariantPosition<Rules>;

rules! {
    /// The options of chess, of which there are none.
    ///
    /// Progressive and blind play are types of their own, and the draws by history are [`Limits`](crate::Limits).
    pub struct Rules {}
}

impl Position {
    /// Who may still castle.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert_eq!(position.castling_rights().to_string(), "K");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn castling_rights(&self) -> CastlingRights {
        self.board.castling
    }
}

impl ChessRules for Rules {}

impl ChessVariant for Rules {
    const ABOUT: &'static About =
        &About { name: "chess", summary: "Chess by the FIDE laws", ..FAMILY };

    type Castling = CastlingRights;

    #[inline]
    fn start(self) -> Board<Self> {
        Board::start(BackRank::STANDARD, CastlingRights::ALL, self)
    }
}

/// What the games that are built on standard chess need of it.
impl Position {
    /// As `from_setup`, but a pawn may stand on its own first rank, and only the kings are counted.
    #[inline]
    pub(crate) fn with_pawns_at_home(setup: &Setup) -> Option<Self> {
        let board = setup.board(Rules::default()).ok()?;
        Some(Self { board: Board { castling: setup.castling_rights(), ..board } })
    }

    /// Puts `color` to move. If that is a change, it clears en passant, and the side that was on
    /// turn must not be in check. No clock moves.
    #[inline]
    pub(crate) fn set_side_to_move(&mut self, color: Color) {
        if color != self.board.turn {
            self.board = self.board.with_sides_swapped();
        }
    }

    /// Names the en passant square, which is dropped unless it is empty, is behind an enemy pawn, and
    /// has a legal capture.
    #[inline]
    pub(crate) fn set_en_passant(&mut self, cell: Option<Cell>) {
        self.board.en_passant = EnPassant::NONE;
        if let Some(cell) = cell.filter(|&cell| self.board.is_behind_double_step(cell)) {
            self.board.offer_en_passant(cell);
        }
    }

    #[inline]
    pub(crate) const fn set_clocks(&mut self, halfmove_clock: u32, fullmove_number: u32) {
        self.board.halfmove_clock = halfmove_clock;
        self.board.fullmove_number = fullmove_number;
    }
}
