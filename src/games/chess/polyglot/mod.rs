//! The keys and moves of opening books in the Polyglot format.

mod table;

use table::RANDOM;

use super::{Move, Position, Wing, cell::cells};
use crate::{Color, GameState};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

impl Position {
    /// The Zobrist hash by which a Polyglot opening book finds this position. It is the same in every
    /// release, so it can be stored, where the faster [`key`](GameState::key) is not.
    ///
    /// The format counts an en passant square even if the capture is illegal, as by a pinned pawn. A
    /// position drops such a square, so in that rare case its key differs from a book's.
    ///
    /// ```
    /// assert_eq!(ludorum::chess::Position::default().polyglot_key(), 0x463b_9618_1691_fc9c);
    /// ```
    #[doc(alias("Zobrist", "zobrist_hash", "opening book"))]
    #[inline]
    pub fn polyglot_key(&self) -> u64 {
        let board = &self.board;
        let mut key = if board.turn == Color::White { RANDOM[WHITE_TO_MOVE] } else { 0 };
        for color in Color::ALL {
            for cell in cells(board.side(color)) {
                let kind = 2 * board.code_at(cell).role() as usize + (!color).index();
                key ^= RANDOM[64 * kind + cell.index()];
            }
            for wing in Wing::ALL.into_iter().filter(|&wing| board.castling.has(color, wing)) {
                key ^= RANDOM[CASTLING + 2 * color.index() + wing as usize];
            }
        }
        key ^ self.en_passant().map_or(0, |cell| RANDOM[EN_PASSANT + usize::from(cell.file())])
    }

    /// The legal move that a Polyglot book's 16 bits name, if there is one.
    ///
    /// They are those of [`Move::to_u16`], except that castling is the king's move onto his rook.
    ///
    /// ```
    /// use ludorum::chess::{Move, Position};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// let castling: Move = "e1g1".parse()?;
    /// assert_eq!(position.move_to_polyglot(castling), 4 << 6 | 7);
    /// assert_eq!(position.move_from_polyglot(4 << 6 | 7), Some(castling));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn move_from_polyglot(&self, bits: u16) -> Option<Move> {
        let castlings = Wing::ALL.into_iter().filter_map(|wing| self.board.castling_move(wing));
        let mut castlings = castlings.filter(|&m| self.move_to_polyglot(m) == bits);
        castlings.next().or(Move::from_u16(bits)).filter(|&m| self.is_legal(m))
    }

    /// The 16 bits that stand for the legal move `m` in a Polyglot book.
    #[inline]
    pub fn move_to_polyglot(&self, m: Move) -> u16 {
        let rook = Wing::toward(m.from(), m.to()).rook_from(self.side_to_move());
        if self.is_castling(m) { Move::new(m.from(), rook) } else { m }.to_u16()
    }
}
