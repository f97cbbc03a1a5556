//! Why Deuces refuses a move, a position or a view.

use core::{error::Error, fmt};

use super::{super::cards::Card, Play};
use crate::Seat;

/// Why a move was refused. It follows from what the mover knows, and names no card but the move's
/// own and those on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A seat has played its last card.
    GameOver,
    /// Cards are still being dealt.
    StillDealing,
    /// Every card has been dealt.
    DealIsOver,
    /// Every copy of the card has been dealt already.
    AlreadyDealt(Card),
    /// The seat has the lead, and cannot pass.
    MustLead,
    /// The cards are not a single, a pair, a triple or a five-card hand.
    NotAHand,
    /// The seat to move has no copy of the card, or too few.
    NotHeld(Card),
    /// The first lead must include the three of diamonds.
    MustIncludeThree,
    /// The play must have as many cards as this one, which is the last.
    WrongSize(Play),
    /// The play is no higher than this one, which is the last.
    DoesNotBeat(Play),
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::StillDealing => f.write_str("the cards are still being dealt"),
            Self::DealIsOver => f.write_str("every card has been dealt"),
            Self::AlreadyDealt(card) => write!(f, "no {card} is left to deal"),
            Self::MustLead => f.write_str("you have the lead, so you cannot pass"),
            Self::NotAHand => f.write_str(
                "a play is one, two or three cards of one rank, or five that make a hand",
            ),
            Self::NotHeld(card) => write!(f, "your hand has no {card} for that play"),
            Self::MustIncludeThree => {
                f.write_str("the first lead must include the three of diamonds")
            }
            Self::WrongSize(last) => write!(f, "the play must have as many cards as {last}"),
            Self::DoesNotBeat(last) => write!(f, "the play does not beat {last}"),
        }
    }
}

impl Error for IllegalMove {}

/// What a position or view of Deuces may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// This seat is not at the table, and yet has cards or is named.
    NoSuchSeat(Seat),
    /// The hands and the last play have more copies of this card than there are decks.
    TooManyCopies(Card),
    /// This seat has a number of cards that the deal and its plays could not leave it.
    HandSize(Seat),
    /// Chance is to move, and yet every card is dealt or one has been played.
    DealIsOver,
    /// The last play is not a hand.
    NotAHand,
    /// There are passes with no play to beat, or enough to have given up the lead.
    Passes,
    /// This seat has no cards, and yet its play is not the last move.
    PlayAfterEnd(Seat),
    /// No card has been played, and the wrong seat is to move.
    FirstLead,
    /// The seat that the three of diamonds gave the lead is missing, is not wanted, or lacks that card.
    ThreeHolder,
    /// No position gives its observer this view.
    ImpossibleView,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {

            Self::NoSuchSeat(seat) => write!(f, "seat {seat} is not at the table"),
            Self::TooManyCopies(card) => write!(f, "there are more of {card} than there are decks"),
            Self::HandSize(seat) => write!(f, "seat {seat} has the wrong number of cards"),
            Self::DealIsOver => f.write_str("the deal is over, so it must be a seat's turn"),
            Self::NotAHand => f.write_str("the last play is not a hand"),
            Self::Passes => f.write_str("passes need a play to beat, and a seat that has yet to answer it"),
            Self::PlayAfterEnd(seat) => {
                write!(f, "seat {seat} has no cards, so its play must be the last move")
            }
            Self::FirstLead => f.write_str("the first lead is with the wrong seat"),
            Self::ThreeHolder => f.write_str(
                "with `lead=three`, and only then, the first seat dealt a three of diamonds is named while it holds it",
            ),
            Self::ImpossibleView => f.write_str("no position gives its observer this view"),
        }
    }
}

impl Error for SetupError {}
