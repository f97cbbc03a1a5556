//! Why a game for stakes refuses a move, a position or a view.

use core::{error::Error, fmt};

use crate::{Seat, cards::Card};

/// Why a move was refused. It follows from what the mover knows, and gives away no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The match is over.
    GameOver,
    /// A die is to be thrown.
    MustRoll,
    /// The die has no such face.
    NoSuchRoll(u8),
    /// The seat must say whether it throws again or stands.
    MustThrowOrStand,
    /// The seat must put its ante on a pool.
    MustAnte,
    /// A card is to be dealt.
    MustDeal,
    /// It is the seat's turn in the betting.
    MustBet,
    /// The seat must play a card in the countdown.
    MustPlay,
    /// The card has been dealt in this round, or is not in the pack.
    NotInStock(Card),
    /// The seat does not hold the card.
    NotHeld(Card),
    /// The seat owes nothing, so it cannot call or fold.
    NothingOwed,
    /// The seat owes this many counters, so it cannot check.
    Owes(u8),
    /// A bet is of one to four counters.
    BetSize,
    /// The round has had its four bets.
    NoBetsLeft,
    /// A seat in the betting could not pay for a bet of more than this.
    BetTooHigh(u8),
    /// The card would take the countdown past 31.
    PastThirtyOne(Card),
    /// A bid begins with a kind of hand.
    MustNameKind,
    /// The seat has named a kind of hand, and must name its points.
    MustNamePoints,
    /// The seat has named a hand, and must bet on it.
    MustFinishBid,
    /// The kind of hand that was named cannot have so many points, or so few.
    NoSuchPoints(u8),
    /// The hand named must beat the last one.
    BidTooLow,
    /// The pass must discard at least one card, and at most this many.
    DiscardSize(u8),
    /// The pass has no discard, since the stock is empty or the seat is the last to answer a bid.
    CannotDiscard,
}

impl fmt::Display for IllegalMove {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the match is over",
            Self::MustRoll => "a die must be thrown now",
            Self::NoSuchRoll(face) => return write!(f, "a die shows 1 to 6, and not {face}"),
            Self::MustThrowOrStand => "you must first choose to throw or to stand",
            Self::MustAnte => "you must put your ante on a pool",
            Self::MustDeal => "a card must be dealt now",
            Self::MustBet => "it is your turn in the betting",
            Self::MustPlay => "you must play a card in the countdown",
            Self::NotInStock(card) => return write!(f, "the stock has no {card}"),
            Self::NotHeld(card) => return write!(f, "you do not hold {card}"),
            Self::NothingOwed => "you owe nothing, so there is no bet to answer",
            Self::Owes(owed) => return write!(f, "you owe {owed}, so you cannot check"),
            Self::BetSize => "a bet is of one to four counters",
            Self::NoBetsLeft => "a round has at most four bets",
            Self::BetTooHigh(0) => "a seat in the betting could not pay for any bet",
            Self::BetTooHigh(most) => {
                return write!(f, "a seat in the betting could not pay for a bet above {most}");
            }
            Self::PastThirtyOne(card) => return write!(f, "{card} would take the sum past 31"),
            Self::MustNameKind => "a bid begins with a kind of hand, as in `bid:primero`",
            Self::MustNamePoints => "you must name the points of your bid",
            Self::MustFinishBid => "you must finish your bid with a bet",
            Self::NoSuchPoints(points) => {
                return write!(f, "the kind of hand that was named cannot have {points} points");
            }
            Self::BidTooLow => "the hand named must beat the last one",
            Self::DiscardSize(1) => {
                "the pass must discard one card, which is all that the stock has"
            }
            Self::DiscardSize(_) => "a pass discards one or two cards",
            Self::CannotDiscard => {
                "a pass has no discard when the stock is empty or you are the last to answer a bid"
            }
        })
    }
}

impl Error for IllegalMove {}

/// What a position or view of a game for stakes may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// The number of the round is not from 1 to `rounds`.
    Round,
    /// The counters do not add up to `players` times `purse`.
    Counters {
        /// How many there are.
        found: u64,
        /// How many there should be.
        expected: u64,
    },
    /// This seat is not in the round, and yet has something or is named.
    NoSuchSeat(Seat),
    /// The eldest has no counters before the ante, or nobody else has.
    TooFewSeats,
    /// The match is said to be over, and yet another round could begin.
    NotOver,
    /// The dice or the totals do not fit whose throw it is.
    Throws,
    /// This seat has yet to ante, and has no counter or, in a deal that is set, no pool.
    Ante(Seat),
    /// The pot, what the seats have put in, the bets, the bid and the turn do not agree.
    Betting,
    /// This card is in two places, or is not in the pack.
    Card(Card),
    /// This seat has cards that do not fit the stage of the round, or the wrong number of them.
    Hand(Seat),
    /// More cards are dealt than the pack has, or than the stock can replace.
    Stock,
    /// The card that sets trumps is missing after the deal, or is there before it.
    Trumps,
    /// A pool has counters, although a seat has the cards that win it.
    UnclaimedPool,
    /// The cards played, the seats that were skipped and the turn do not agree.
    Countdown,
    /// No position gives its observer this view.
    ImpossibleView,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Round => "the number of the round must be from 1 to `rounds`",
            Self::Counters { found, expected } => {
                return write!(f, "there are {found} counters, and the match has {expected}");
            }
            Self::NoSuchSeat(seat) => return write!(f, "seat {seat} is not in the round"),
            Self::TooFewSeats => "the eldest and another seat must have counters before the ante",
            Self::NotOver => "the match is not over, since another round can begin",
            Self::Throws => "the dice and the totals do not fit whose throw it is",
            Self::Ante(seat) => {
                return write!(f, "seat {seat} needs a counter to ante, and a pool to put it on");
            }
            Self::Betting => "the pot, the stakes, the bets and the turn do not agree",
            Self::Card(card) => return write!(f, "{card} is there twice, or is not in the pack"),
            Self::Hand(seat) => {
                return write!(f, "the cards of seat {seat} do not fit this stage of the round");
            }
            Self::Stock => "the pack has too few cards for this",
            Self::Trumps => "a card sets trumps once the hands are dealt, and not before",
            Self::UnclaimedPool => "a pool has counters that a seat's cards would have won",
            Self::Countdown => "the cards played, the seats skipped and the turn do not agree",
            Self::ImpossibleView => "no position gives its observer this view",
        })
    }
}

impl Error for SetupError {}

/// `Ok` if `holds`, and otherwise `error`.
#[inline]
pub(super) fn require<E>(holds: bool, error: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(error) }
}
