//! The position of standard chess.

use super::{Cell, Rules, board::EnPassant, position::position};
use crate::{Color, Reason, engine::rulebook::About};

position! {
    /// A position of chess. It shows as FEN, and `parse` reads FEN.
    ///
    /// To list and play moves, see [`GameState`](crate::GameState).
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
    Position, Rules, About {
        name: "chess",
        summary: "Chess by the FIDE laws",
        reasons: &[Reason::Checkmate, Reason::Stalemate],
        ..super::FAMILY
    }
}

impl Position {
    /// The cell on which a pawn can be taken en passant, if such a capture is legal.
    #[inline]
    pub const fn en_passant(&self) -> Option<Cell> {
        self.board.en_passant.cell()
    }

    /// Whether `m` takes a pawn en passant.
    #[inline]
    pub fn is_en_passant(&self, m: super::Move) -> bool {
        self.board.is_en_passant(m)
    }

    /// As `from_setup`, but a pawn may stand on its own first rank, and only the kings are counted.
    pub(crate) fn with_pawns_at_home(setup: &super::Setup) -> Option<Self> {
        Some(Self { board: setup.board().ok()?, rules: Rules::default() })
    }

    /// Puts `color` on turn. If that is a change, it clears en passant, and the side that was on
    /// turn must not be in check. No clock moves.
    #[inline]
    pub(crate) fn set_side_to_move(&mut self, color: Color) {
        if color != self.board.turn {
            self.board = self.board.turned();
        }
    }

    /// Names the en passant cell, which is dropped unless it is empty, is behind an enemy pawn, and
    /// has a legal capture.
    #[inline]
    pub(crate) fn set_en_passant(&mut self, cell: Option<Cell>) {
        self.board.en_passant = EnPassant::NONE;
        if let Some(cell) = cell.filter(|&cell| self.board.is_behind_double_step(cell)) {
            self.board.offer_en_passant::<Rules>(cell);
        }
    }

    #[inline]
    pub(crate) const fn set_clocks(&mut self, halfmove_clock: u32, fullmove_number: u32) {
        self.board.halfmove_clock = halfmove_clock;
        self.board.fullmove_number = fullmove_number;
    }
}

#[cfg(feature = "pgn")]
impl Position {
    /// As [`resolve_san`](Self::resolve_san) for most legal moves, and `None` for all else.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn resolve_plain_san(&self, san: super::San) -> Option<super::Move> {
        san.resolve_plain(&self.board, self.rules)
    }
}
