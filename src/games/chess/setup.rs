//! An unchecked position, and the one validation that makes a position of it.

use super::{
    CastlingRights, Cell, Piece, Role, SetupError, Wing,
    board::{Board, EnPassant, Kind, forward},
    castling::king_home,
    cell::END_RANKS,
    rules::Variant,
};
use crate::{
    Color,
    engine::setup::{accessors, default_is_empty},
};

/// Pieces on a board, and the other fields of a FEN, with nothing checked. It shows as FEN.
/// When FEN is read, the two clocks may both be left out.
///
/// ```
/// use ludorum::{Color, chess::{Cell, Piece, Position, Role, Rules, Setup}};
///
/// let mut setup = Setup::empty();
/// setup.put(Cell::E1, Piece::new(Color::White, Role::King));
/// assert!(Position::from_setup(&setup, Rules::default()).is_err());
/// setup.put(Cell::E8, Piece::new(Color::Black, Role::King));
/// setup.set_side_to_move(Color::Black);
/// assert_eq!(Position::from_setup(&setup, Rules::default())?.to_string(), "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Setup {
    pieces: [Option<Piece>; 64],
    side_to_move: Color,
    castling_rights: CastlingRights,
    en_passant: Option<Cell>,
    halfmove_clock: u32,
    fullmove_number: u32,
}

impl Setup {
    /// No piece and no castling right, with White to make the first move.
    pub const fn empty() -> Self {
        Self {
            pieces: [None; 64],
            side_to_move: Color::White,
            castling_rights: CastlingRights::NONE,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// The piece on `cell`.
    pub const fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces[cell.index()]
    }

    /// Puts `piece` on `cell`, and returns the piece that stood there.
    pub const fn put(&mut self, cell: Cell, piece: Piece) -> Option<Piece> {
        self.pieces[cell.index()].replace(piece)
    }

    /// Empties `cell`, and returns the piece that stood there.
    pub const fn remove(&mut self, cell: Cell) -> Option<Piece> {
        self.pieces[cell.index()].take()
    }

    accessors! {
        /// The side on turn.
        side_to_move, set_side_to_move: Color;
        /// Who may still castle.
        castling_rights, set_castling_rights: CastlingRights;
        /// The cell that a pawn's double step has just passed.
        en_passant, set_en_passant: Option<Cell>;
        /// How many moves have been played since a capture or a pawn's move.
        halfmove_clock, set_halfmove_clock: u32;
        /// The move's number as players count. A position takes 0 as 1.
        fullmove_number, set_fullmove_number: u32;
    }

    pub(super) fn of(board: &Board) -> Self {
        Self {
            pieces: core::array::from_fn(|index| board.piece_at(Cell::wrapping(index as u32))),
            side_to_move: board.turn,
            castling_rights: board.castling,
            en_passant: board.en_passant.cell(),
            halfmove_clock: board.halfmove_clock,
            fullmove_number: board.fullmove_number,
        }
    }

    pub(super) fn validate<V: Variant>(&self, rules: V) -> Result<Board, SetupError> {
        let mut board = self.board()?;
        if board.pawns() & END_RANKS != 0 {
            return Err(SetupError::PawnOnEndRank(Cell::lowest(board.pawns() & END_RANKS)));
        }
        if board.turned().checkers::<V>() != 0 {
            return Err(SetupError::CheckOutOfTurn(!board.turn));
        }
        if board.castling != CastlingRights::NONE && !rules.has_castling() {
            return Err(SetupError::CastlingIsOff);
        }
        for color in Color::ALL {
            for wing in Wing::ALL {
                let at_home = board.king(color) == king_home(color)
                    && self.piece_at(wing.rook_from(color)) == Some(Piece::new(color, Role::Rook));
                if board.castling.has(color, wing) && !at_home {
                    return Err(SetupError::CastlingRight(color, wing));
                }
            }
        }
        match self.en_passant {
            Some(_) if V::MEDIEVAL => return Err(SetupError::NoDoubleStep),
            Some(cell) if board.is_behind_double_step(cell) => board.offer_en_passant::<V>(cell),
            Some(cell) => return Err(SetupError::EnPassant(cell)),
            None => {}
        }
        Ok(board)
    }

    /// All but the en passant cell, if each side has one king.
    pub(super) fn board(&self) -> Result<Board, SetupError> {
        let (mut kinds, mut sides) = ([0; 4], [0; 2]);
        for (cell, piece) in Cell::all().filter_map(|cell| Some((cell, self.piece_at(cell)?))) {
            sides[piece.color() as usize] |= cell.bit();
            Kind::of(piece.role()).add_to(&mut kinds, cell);
        }
        let king = |color: Color| match kinds
            .iter()
            .fold(sides[color as usize], |left, set| left & !set)
        {
            0 => Err(SetupError::NoKing(color)),
            kings if kings.is_power_of_two() => Ok(Cell::lowest(kings)),
            _ => Err(SetupError::TooManyKings(color)),
        };
        let turn = self.side_to_move;
        Ok(Board {
            kinds,
            us: sides[turn as usize],
            them: sides[!turn as usize],
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number.max(1),
            our_king: king(turn)?,
            their_king: king(!turn)?,
            turn,
            castling: self.castling_rights,
            en_passant: EnPassant::NONE,
        })
    }
}

default_is_empty!(Setup);

impl Board {
    /// Whether `cell` is empty, and an enemy pawn stands where a double step over it ends.
    pub(super) fn is_behind_double_step(&self, cell: Cell) -> bool {
        cell.rank() == [5, 2][self.turn as usize]
            && !cell.is_in(self.occupied())
            && cell.minus(forward(self.turn)).is_in(self.pawns() & self.them)
    }
}

#[inline]
pub(super) const fn start(castling: bool) -> Board {
    const fn on_end_ranks(files: u64) -> u64 {
        files | files << 56
    }
    Board {
        kinds: [0x00ff_0000_0000_ff00, on_end_ranks(0x2c), on_end_ranks(0x42), on_end_ranks(0x89)],
        us: 0xffff,
        them: 0xffff << 48,
        halfmove_clock: 0,
        fullmove_number: 1,
        our_king: Cell::E1,
        their_king: Cell::E8,
        turn: Color::White,
        castling: if castling { CastlingRights::ALL } else { CastlingRights::NONE },
        en_passant: EnPassant::NONE,
    }
}
