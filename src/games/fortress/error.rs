//! Why a move, a layout or a position is refused.

use core::{error::Error, fmt};

use super::{Cell, Role};
use crate::Seat;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The seats are setting up, so only a placement or `ready` will do.
    StillSettingUp,
    /// A placement or `ready`, when nobody is setting up.
    NotSettingUp,
    /// The placement or `ready` breaks a rule of the set-up.
    Layout(LayoutError),
    /// Chance must first give one of the seats the first move.
    MustToss,
    /// Chance must first roll 1 to 6 for the snake.
    MustRoll,
    /// A toss or a roll, when a seat is to move.
    NoChanceDue,
    /// The board has no such cell.
    NoSuchCell(Cell),
    /// No piece stands on this cell.
    NoPiece(Cell),
    /// Another seat controls the piece on this cell.
    NotYourPiece(Cell),
    /// The piece on this cell is in a chain, or is a snake that was rolled for, and no other may move.
    OtherPieceMoving(Cell),
    /// The piece does not move that way, or something is in its way.
    #[non_exhaustive]
    Unreachable {
        /// The piece.
        role: Role,
        /// Where it stands.
        from: Cell,
        /// Where it cannot go.
        to: Cell,
    },
    /// The hop would land on a cell that is barred to the chain.
    Barred(Cell),
    /// `stop`, outside a chain.
    NoChain,
    /// The move would capture a king.
    KingCapture,
    /// A checker or duke can capture, so one must.
    MustCapture,
    /// The mover's king would be left attacked.
    KingAttacked,
    /// The right to castle is lost, the way is not clear, or the king would meet an attack.
    CannotCastle,
    /// A pawn reaches a far rank, and the move does not name a piece that it may become.
    MustPromote,
    /// The move names a promotion, and is not a pawn's onto a far rank.
    NotAPromotion,
    /// The piece that is named is not a snake.
    NotASnake(Cell),
    /// A snake must be named, and the die rolled, before it moves.
    SnakeNotNamed,
    /// Some roll would leave the snake no legal end.
    SnakeMayStrand,
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::StillSettingUp => "play has not begun: place a piece, or say `ready`",
            Self::NotSettingUp => "nobody is setting up",
            Self::Layout(why) => return why.fmt(f),
            Self::MustToss => "a toss among the seats must first settle who begins",
            Self::MustRoll => "the die must first show 1 to 6 for the snake",
            Self::NoChanceDue => "no toss or roll is due",
            Self::NoSuchCell(cell) => return write!(f, "this board has no cell {cell}"),
            Self::NoPiece(cell) => return write!(f, "there is no piece on {cell}"),
            Self::NotYourPiece(cell) => return write!(f, "the piece on {cell} is another seat's"),
            Self::OtherPieceMoving(cell) => {
                return write!(f, "the piece on {cell} has not finished its move");
            }
            Self::Unreachable { role, from, to } => {
                return write!(f, "the {role} on {from} cannot reach {to}");
            }
            Self::Barred(cell) => return write!(f, "the chain has already stood on {cell}"),
            Self::NoChain => "there is no chain of hops to stop",
            Self::KingCapture => "a king is never captured",
            Self::MustCapture => "a checker or duke can capture, so one must",
            Self::KingAttacked => "that would leave your king attacked",
            Self::CannotCastle => "castling needs the right, a clear way and a king that is safe",
            Self::MustPromote => "the pawn must promote, to a piece that this game allows",
            Self::NotAPromotion => "only a pawn that reaches a far rank names what it becomes",
            Self::NotASnake(cell) => return write!(f, "the piece on {cell} is not a snake"),
            Self::SnakeNotNamed => "a snake is named and rolled for before it moves",
            Self::SnakeMayStrand => "some roll would leave that snake nowhere to end",
        })
    }
}

impl Error for IllegalMove {}

impl From<LayoutError> for IllegalMove {
    fn from(why: LayoutError) -> Self {
        Self::Layout(why)
    }
}

/// Why one seat's set-up was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LayoutError {
    /// The cell is not on the seat's own ranks.
    WrongRank(Cell),
    /// The cell already holds a piece.
    Occupied(Cell),
    /// An egg is off the back rank.
    EggOffBackRank(Cell),
    /// The army has no more pieces of this role. A duke counts as two checkers.
    TooMany(Role),
    /// The king is not placed.
    NoKing,
    /// The whole army must be placed, and a piece of this role is not.
    Unplaced(Role),
    /// No piece has been placed on this cell.
    NoPiece(Cell),
    /// The piece on this cell was placed by a move of the game, so it must stay.
    AlreadyPlayed(Cell),
}

impl fmt::Display for LayoutError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongRank(cell) => write!(f, "{cell} is not on your own ranks"),
            Self::Occupied(cell) => write!(f, "{cell} already holds a piece"),
            Self::EggOffBackRank(cell) => write!(f, "an egg goes on the back rank, not on {cell}"),
            Self::TooMany(Role::Duke) => f.write_str("a duke costs two of the army's checkers"),
            Self::TooMany(role) => write!(f, "that is one {role} more than the army has"),
            Self::NoPiece(cell) => write!(f, "no piece has been placed on {cell}"),
            Self::AlreadyPlayed(cell) => {
                write!(f, "the piece on {cell} was placed by a move of the game, so it must stay")
            }
            Self::NoKing => f.write_str("the king is not placed"),
            Self::Unplaced(role) => write!(f, "the whole army must be placed, and a {role} is not"),
        }
    }
}

impl Error for LayoutError {}

/// What a position may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// The board has no such cell.
    NoSuchCell(Cell),
    /// The table has no such seat.
    NoSuchSeat(Seat),
    /// The game has no gap, or play has not begun.
    Gap,
    /// A seat that is in has no king, or more than one.
    KingCount(Seat),
    /// A pawn, checker or egg stands where it would have promoted.
    Unpromoted(Cell),
    /// Yalta holds chess pieces only, and this cell has another.
    NotAChessPiece(Cell),
    /// Fewer than two seats are in.
    TooFewSeats,
    /// The seat to move is out.
    OutOnTurn(Seat),
    /// The piece on this cell is drafted from an army that is still in.
    DraftedFromLivingArmy(Cell),
    /// No rook on this cell could castle in this game.
    Castling(Cell),
    /// No enemy pawn can just have passed this cell.
    EnPassant(Cell),
    /// The game has no set-up or no toss, or a later seat has already placed a piece.
    Stage,
    /// This seat's set-up is not valid.
    Layout(Seat, LayoutError),
    /// There is not exactly one layout for each seat.
    LayoutCount,
    /// The chain's piece is not the mover's, does not bar its own cell, or has no further hop.
    Chain,
    /// A view holds this cell's piece, which its observer could not see.
    Hidden(Cell),
    /// The snake is not the mover's or could not have been named, or the roll is not 1 to 6.
    Snake,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchCell(cell) => write!(f, "this board has no cell {cell}"),
            Self::NoSuchSeat(seat) => write!(f, "this table has no seat {seat}"),
            Self::Gap => f.write_str("only Fortress Chessers has a gap, once play has begun"),
            Self::KingCount(seat) => write!(f, "seat {seat} must have exactly one king, its own"),
            Self::Unpromoted(cell) => write!(f, "the piece on {cell} would have promoted there"),
            Self::NotAChessPiece(cell) => {
                write!(f, "this game has only chess pieces, and {cell} holds another")
            }
            Self::TooFewSeats => f.write_str("at least two seats must be in"),
            Self::OutOnTurn(seat) => write!(f, "seat {seat} is out, so it cannot be its turn"),
            Self::DraftedFromLivingArmy(cell) => {
                write!(f, "the piece on {cell} is drafted from a seat that is still in")
            }
            Self::Castling(cell) => write!(f, "no rook on {cell} can have the right to castle"),
            Self::EnPassant(cell) => write!(f, "no pawn can just have passed {cell}"),
            Self::Stage => f.write_str("the game cannot be at this stage of its set-up or toss"),
            Self::Layout(seat, why) => write!(f, "seat {seat}'s set-up: {why}"),
            Self::LayoutCount => f.write_str("there must be one layout for each seat"),
            Self::Chain => {
                f.write_str("a chain needs a piece of the mover's, on a barred cell, that can hop")
            }
            Self::Hidden(cell) => write!(f, "this observer cannot see a piece on {cell}"),
            Self::Snake => {
                f.write_str("the snake must be one that the mover could name, and the roll 1 to 6")
            }
        }
    }
}

impl Error for SetupError {}

pub(super) fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}
