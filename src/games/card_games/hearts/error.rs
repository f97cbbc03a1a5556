//! Why Hearts refuses a move, a position or a view.

use core::{error::Error, fmt};

use super::{
    super::cards::{Card, Suit},
    Direction, Phase,
};
use crate::Seat;

/// Why a move was refused. It follows from what the mover knows, and names no card but the move's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A seat has reached the target.
    GameOver,
    /// The hand is in this phase, which takes another kind of move.
    WrongPhase(Phase),
    /// The card has been dealt already.
    AlreadyDealt(Card),
    /// The card is not in the hand of the seat to move.
    NotHeld(Card),
    /// The first trick starts with the lowest club in any hand.
    MustLeadLowestClub,
    /// The seat has a card of this suit, which was led.
    MustFollow(Suit),
    /// A heart or the queen of spades goes on the first trick only for want of another card.
    PointsOnFirstTrick,
    /// No heart has been played yet, and the seat has another suit to lead.
    HeartsNotBroken,
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver | Self::WrongPhase(Phase::Over) => "the game is over",
            Self::WrongPhase(Phase::Dealing) => "the cards are still being dealt",
            Self::WrongPhase(Phase::Passing) => "a card must be picked to pass",
            Self::WrongPhase(Phase::Playing) => "a card must be played to the trick",
            Self::WrongPhase(Phase::Discarding) => "four cards must be discarded for the kitty",
            Self::AlreadyDealt(card) => return write!(f, "{card} has been dealt already"),
            Self::NotHeld(card) => return write!(f, "you do not hold {card}"),
            Self::MustLeadLowestClub => "the lowest club must be led to the first trick",
            Self::MustFollow(suit) => {
                return write!(f, "{} were led, and you must follow suit if you can", suit.name());
            }
            Self::PointsOnFirstTrick => {
                "no heart or queen of spades may go on the first trick while there is another choice"
            }
            Self::HeartsNotBroken => "no heart may be led until one has been played",
        })
    }
}

impl Error for IllegalMove {}

/// What a position or view of Hearts may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// This seat is not at the table, and yet has cards, a score or the first lead.
    NoSuchSeat(Seat),
    /// This seat's score is more than one hand past the target.
    ScoreTooHigh(Seat),
    /// The rules have no hand that passes this way.
    NoSuchDirection(Direction),
    /// A seat has reached the target, and yet cards are out.
    CardsAfterEnd,
    /// The card is in two places.
    DuplicateCard(Card),
    /// This seat has too many or too few cards.
    HandSize(Seat),
    /// The passed cards are too many, too few, picked out of turn, or not with the seat that got them.
    Passes,
    /// The first leader is not named, or does not have the lowest club.
    Opener,
    /// All 48 cards have been played, so the hand would have been scored.
    HandFinished,
    /// The card could not have been played, for this reason.
    IllegalPlay(Card, IllegalMove),
    /// The kitty is not the four cards that were left from the deal.
    Kitty,
    /// The discards are too many, too few, or made before the kitty was taken.
    Discards,
    /// No position gives its observer this view.
    ImpossibleView,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchSeat(seat) => write!(f, "seat {seat} is not at the table"),
            Self::ScoreTooHigh(seat) => {
                write!(f, "seat {seat}'s score is more than one hand past the target")
            }
            Self::NoSuchDirection(direction) => {
                write!(f, "no hand has the pass `{direction}` under these rules")
            }
            Self::CardsAfterEnd => f.write_str("the target has been reached, so no cards can be out"),
            Self::DuplicateCard(card) => write!(f, "{card} is in two places"),
            Self::HandSize(seat) => write!(f, "seat {seat} has the wrong number of cards"),
            Self::Passes => f.write_str(
                "each seat in turn must pass three cards, which then belong to the seat that got them",
            ),
            Self::Opener => f.write_str("the first lead must be with the holder of the lowest club"),
            Self::HandFinished => f.write_str("a hand in play has at most 47 cards in its tricks"),
            Self::IllegalPlay(card, why) => write!(f, "{card} cannot have been played: {why}"),
            Self::Kitty => f.write_str("the kitty must be the four cards that were not dealt"),
            Self::Discards => {
                f.write_str("four cards must be discarded, straight after the kitty is taken")
            }
            Self::ImpossibleView => f.write_str("no position gives its observer this view"),
        }
    }
}

impl Error for SetupError {}
