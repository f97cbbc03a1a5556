//! An unchecked position, and the one validation that makes a position of it.

use super::{
    CastlingRights, Cell, CellSet, Piece, SetupError,
    board::{Board, Castling, ChessVariant, EnPassant, PieceCode, forward},
    cell::{END_RANKS, cells},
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
#[doc(alias("FEN", "X-FEN", "Shredder-FEN", "BoardBuilder"))]
pub struct Setup {
    pieces: [Option<Piece>; 64],
    side_to_move: Color,
    castling_rights: CastlingRights,
    castling_rooks: CellSet,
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
            castling_rooks: CellSet::EMPTY,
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
        /// The side to move.
        side_to_move, set_side_to_move: Color;
        /// Who may still castle: FEN's `KQkq`. In Chess960, each right is that of the outermost rook on its
        /// side of the king.
        castling_rights, set_castling_rights: CastlingRights;
        /// The square that a pawn's double step has just passed.
        en_passant, set_en_passant: Option<Cell>;
        /// How many moves have been played since a capture or a pawn's move.
        halfmove_clock, set_halfmove_clock: u32;
        /// The move's number as players count. A position takes 0 as 1.
        fullmove_number, set_fullmove_number: u32;
    }

    /// In Chess960, the further rooks that may castle, which FEN names by their files.
    pub const fn castling_rooks(&self) -> CellSet {
        self.castling_rooks
    }

    /// Sets the [`castling_rooks`](Self::castling_rooks). Squares off ranks 1 and 8 are left out.
    pub const fn set_castling_rooks(&mut self, rooks: CellSet) {
        self.castling_rooks = CellSet::from_u64(rooks.to_u64() & END_RANKS);
    }

    pub(super) fn of<R: ChessVariant>(board: &Board<R>) -> Self {
        let mut setup = Self {
            side_to_move: board.turn,
            en_passant: board.en_passant.cell(),
            halfmove_clock: board.halfmove_clock,
            fullmove_number: board.fullmove_number,
            ..Self::empty()
        };
        for cell in cells(board.occupied()) {
            setup.pieces[cell.index()] = board.piece_at(cell);
        }
        (setup.castling_rights, setup.castling_rooks) = board.castling.to_setup(board);
        setup
    }

    pub(super) fn validate<R: ChessVariant>(&self, rules: R) -> Result<Board<R>, SetupError> {
        let mut board = self.board(rules)?;
        if board.pawns() & END_RANKS != 0 {
            return Err(SetupError::PawnOnEndRank(Cell::lowest(board.pawns() & END_RANKS)));
        }
        if board.with_sides_swapped().checkers() != 0 {
            return Err(SetupError::CheckOutOfTurn(!board.turn));
        }
        if self.castling_rights != CastlingRights::NONE && !rules.has_castling() {
            return Err(SetupError::CastlingIsOff);
        }
        board.castling =
            R::Castling::from_setup(self.castling_rights, self.castling_rooks, &board)?;
        match self.en_passant {
            Some(_) if R::MEDIEVAL => return Err(SetupError::NoDoubleStep),
            Some(cell) if board.is_behind_double_step(cell) => board.offer_en_passant(cell),
            Some(cell) => return Err(SetupError::EnPassant(cell)),
            None => {}
        }
        Ok(board)
    }

    /// All but castling and en passant, if each side has one king.
    pub(super) fn board<R: ChessVariant>(&self, rules: R) -> Result<Board<R>, SetupError> {
        let (mut pieces, mut sides) = ([0; 4], [0; 2]);
        for (cell, piece) in Cell::all().filter_map(|cell| Some((cell, self.piece_at(cell)?))) {
            sides[piece.color() as usize] |= cell.bit();
            PieceCode::of(piece.role()).add_to(&mut pieces, cell);
        }
        let king =
            |color: Color| match pieces.iter().fold(sides[color as usize], |left, set| left & !set)
            {
                0 => Err(SetupError::NoKing(color)),
                kings if kings.is_power_of_two() => Ok(Cell::lowest(kings)),
                _ => Err(SetupError::TooManyKings(color)),
            };
        let turn = self.side_to_move;
        Ok(Board {
            pieces,
            us: sides[turn as usize],
            them: sides[!turn as usize],
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number.max(1),
            our_king: king(turn)?,
            their_king: king(!turn)?,
            turn,
            en_passant: EnPassant::NONE,
            castling: R::Castling::NONE,
            rules,
        })
    }
}

default_is_empty!(Setup);

impl<R: ChessVariant> Board<R> {
    /// Whether `cell` is empty, and an enemy pawn stands where a double step over it ends.
    pub(super) fn is_behind_double_step(&self, cell: Cell) -> bool {
        cell.rank() == [5, 2][self.turn as usize]
            && !cell.is_in(self.occupied())
            && cell.minus(forward(self.turn)).is_in(self.pawns() & self.them)
    }

    /// The start of a game, in which Black's pieces face White's.
    #[inline]
    pub(super) const fn start(files: BackRank, castling: R::Castling, rules: R) -> Self {
        const fn on_end_ranks(files: u8) -> u64 {
            files as u64 | (files as u64) << 56
        }
        let BackRank { knights, bishops, rooks, queen } = files;
        let king = Cell::lowest(!(knights | bishops | rooks | queen) as u64);
        Self {
            pieces: [
                0x00ff_0000_0000_ff00,
                on_end_ranks(bishops | queen),
                on_end_ranks(knights),
                on_end_ranks(rooks | queen),
            ],
            us: 0xffff,
            them: 0xffff << 48,
            halfmove_clock: 0,
            fullmove_number: 1,
            our_king: king,
            their_king: king.flip_rank(),
            turn: Color::White,
            en_passant: EnPassant::NONE,
            castling,
            rules,
        }
    }
}

/// The pieces behind the pawns at the start, with a bit for each file. The king has the file that is left.
#[derive(Clone, Copy)]
pub(crate) struct BackRank {
    pub(super) knights: u8,
    pub(super) bishops: u8,
    pub(super) rooks: u8,
    pub(super) queen: u8,
}

impl BackRank {
    pub(super) const STANDARD: Self =
        Self { knights: 0x42, bishops: 0x24, rooks: 0x81, queen: 0x08 };
}
