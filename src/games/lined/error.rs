//! Why a move or a position on a lined board is refused.

use core::{error::Error, fmt};

use super::board::Point;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove<P> {
    /// The game has ended.
    GameOver,
    /// No piece stands on this point.
    NoPiece(P),
    /// The piece on this point is the opponent's.
    NotYourPiece(P),
    /// The move is neither a step nor a hop along a line.
    Unreachable {
        /// Where the piece stands.
        from: P,
        /// Where it cannot go.
        to: P,
    },
    /// A piece would land on this point, which is not empty.
    Occupied(P),
    /// A hop passes over this point, which holds no enemy piece.
    NothingToHop(P),
    /// The piece on this point is in mid-chain, so it must hop again or stop.
    MidChain(P),
    /// `stop` was played with no chain under way.
    NoChain,
    /// Captures are forced, and the piece on this point can hop.
    MustCapture(P),
    /// This point holds no piece that may be huffed.
    NotMarked(P),
    /// One of the prey tried to hop.
    PreyCannotHop,
    /// A goose that keeps to ranks and files tried a diagonal.
    NotStraight,
    /// The hunter must be placed before anything else.
    MustPlace,
    /// No piece is waiting to be placed.
    NothingToPlace,
}

impl<P: Point> fmt::Display for IllegalMove<P> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoPiece(point) => write!(f, "there is no piece on {point}"),
            Self::NotYourPiece(point) => write!(f, "the piece on {point} is the opponent's"),
            Self::Unreachable { from, to } => write!(f, "no step or hop leads from {from} to {to}"),
            Self::Occupied(point) => write!(f, "{point} is occupied"),
            Self::NothingToHop(point) => write!(f, "there is no enemy piece to hop on {point}"),
            Self::MidChain(point) => {
                write!(f, "the piece on {point} is in mid-chain, and can go on only by hopping")
            }
            Self::NoChain => f.write_str("there is no chain to stop"),
            Self::MustCapture(point) => {
                write!(f, "captures are forced, and the piece on {point} can hop")
            }
            Self::NotMarked(point) => write!(f, "there is no piece to huff on {point}"),
            Self::PreyCannotHop => f.write_str("only the hunter may hop"),
            Self::NotStraight => f.write_str("the geese may step only along ranks and files"),
            Self::MustPlace => f.write_str("the hunter must first be placed on an empty point"),
            Self::NothingToPlace => {
                f.write_str("there is no piece to place, so a move needs two points")
            }
        }
    }
}

impl<P: Point> Error for IllegalMove<P> {}

/// What a position may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError<P> {
    /// An alquerque board has no piece.
    EmptyBoard,
    /// The chain is on this point, which holds no piece of the side to move.
    ChainWithoutPiece(P),
    /// The piece in mid-chain, on this point, has no hop.
    ChainWithoutHop(P),
    /// There is a chain, though the hunter has one hop a turn.
    ChainsOff,
    /// There is a chain, though the prey are to move.
    PreyChain,
    /// This point is marked, and holds no piece of the side that has just moved.
    MarkWithoutPiece(P),
    /// There are marks, though captures are forced.
    MarksWithoutHuffing,
    /// There are marks in mid-chain, by when they have lapsed.
    MarksInChain,
    /// There are several hunters.
    TooManyHunters,
    /// There is no hunter, and it cannot be waiting to be placed. That needs `fox-start=any`, the
    /// hunter to move, enough prey and an empty point.
    NoHunter,
}

impl<P: Point> fmt::Display for SetupError<P> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyBoard => f.write_str("the board is empty"),
            Self::ChainWithoutPiece(point) => {
                write!(f, "the chain is on {point}, where the side to move has no piece")
            }
            Self::ChainWithoutHop(point) => {
                write!(f, "the piece on {point} cannot be in mid-chain, since it has no hop")
            }
            Self::ChainsOff => f.write_str("there can be no chain with `chains=off`"),
            Self::PreyChain => f.write_str("there can be no chain with the prey to move"),
            Self::MarkWithoutPiece(point) => {
                write!(f, "{point} is marked, but the side that just moved has no piece there")
            }
            Self::MarksWithoutHuffing => {
                f.write_str("there can be no marks with `captures=forced`")
            }
            Self::MarksInChain => f.write_str("there can be no marks in mid-chain"),
            Self::TooManyHunters => f.write_str("there is more than one hunter"),
            Self::NoHunter => f.write_str(
                "there is no hunter; only a fox with `fox-start=any` may wait to be placed, \
                 on its own turn, with enough geese and an empty point",
            ),
        }
    }
}

impl<P: Point> Error for SetupError<P> {}
