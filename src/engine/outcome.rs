//! How a game ended.

use core::{fmt, str::FromStr};

use super::{Seat, Seats};
use crate::text::{ParseError, Scanner};

/// The end of a game: who won, and why.
///
/// ```
/// use ludorum::{Outcome, Reason, Seat};
///
/// let outcome = Outcome::win(Seat::SECOND, Reason::Checkmate);
/// assert_eq!(outcome.winner(), Some(Seat::SECOND));
/// assert_eq!(outcome.to_string(), "seat 1 wins (checkmate)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "GameResult", alias = "result")]
pub struct Outcome {
    winners: Seats,
    reason: Reason,
}

impl Outcome {
    /// A win for one seat or, given [`Seats`], a shared one.
    #[inline]
    pub fn win(winners: impl Into<Seats>, reason: Reason) -> Self {
        Self { winners: winners.into(), reason }
    }

    /// An end that nobody wins.
    #[inline]
    pub const fn draw(reason: Reason) -> Self {
        Self { winners: Seats::EMPTY, reason }
    }

    /// The winning seats: none in a draw.
    pub const fn winners(self) -> Seats {
        self.winners
    }

    /// The winner, if there is exactly one.
    pub fn winner(self) -> Option<Seat> {
        self.winners.iter().next().filter(|_| self.winners.len() == 1)
    }

    /// Whether nobody won.
    pub fn is_draw(self) -> bool {
        self.winners.is_empty()
    }

    /// The rule that ended the game.
    pub const fn reason(self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(seat) => write!(f, "seat {seat} wins")?,
            None if self.is_draw() => f.write_str("draw")?,
            None => write!(f, "seats {} win", crate::text::joined(self.winners.iter(), ", "))?,
        }
        write!(f, " ({})", self.reason)
    }
}

macro_rules! reasons {
    ($($(#[$doc:meta])* $name:ident = $text:literal,)*) => {
        /// The rule that ended a game. Its text is fixed: `checkmate`, `king-captured`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[doc(alias = "Termination")]
        pub enum Reason {
            $($(#[$doc])* $name,)*
        }

        impl Reason {
            const ALL: &[Self] = &[$(Self::$name,)*];

            /// The reason's text.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }
        }
    };
}

reasons! {
    /// A king is attacked, or its seat is under compulsion, and there is no legal move.
    Checkmate = "checkmate",
    /// A seat has no legal move, and its king is safe.
    Stalemate = "stalemate",
    /// A side has only its king left.
    Baremate = "baremate",
    /// Both sides have only their kings left.
    BareKings = "bare-kings",
    /// A seat has nothing but its king, checkers and dukes.
    Stripped = "stripped",
    /// A side has no piece left.
    NoPieces = "no-pieces",
    /// The side to move cannot move.
    Blocked = "blocked",
    /// The hunter cannot move.
    Penned = "penned",
    /// Too few prey are left to pen the hunter.
    TooFew = "too-few",
    /// A morris side has fewer than three pieces.
    TwoLeft = "two-left",
    /// The tafl king got away.
    Escape = "escape",
    /// The tafl king was taken.
    KingCaptured = "king-captured",
    /// The game was counted.
    Score = "score",
    /// A seat filled its home row.
    Home = "home",
    /// A seat played its last card.
    Out = "out",
    /// Insufficient material: neither side has the pieces to mate.
    #[doc(alias = "insufficient material", alias = "InsufficientMaterial")]
    DeadMaterial = "dead-material",
    /// The no-progress rule, such as chess's 75-move rule: [`Limits::quiet`](crate::Limits::quiet).
    #[doc(alias = "NoProgress", alias = "SeventyFiveMoves")]
    Quiet = "quiet",
    /// A position occurred too often, as in chess's fivefold repetition:
    /// [`Limits::repetition`](crate::Limits::repetition).
    #[doc(alias = "fivefold")]
    Repetition = "repetition",
    /// The game grew too long: [`Limits::max_moves`](crate::Limits::max_moves).
    MoveLimit = "move-limit",
    /// A seat gave up.
    Resignation = "resignation",
    /// The seats agreed on a draw.
    Agreement = "agreement",
    /// A draw was claimed after 50 moves a side without progress.
    FiftyMoves = "fifty-moves",
    /// A draw was claimed by threefold repetition: a position occurred for the third time.
    #[doc(alias = "threefold", alias = "ThreefoldRepetition")]
    ThirdRepetition = "third-repetition",
    /// A rule of a game of your own, which no other reason names.
    Other = "other",
    /// A seat ran out of time. In chess that is a draw if the other side cannot mate.
    Timeout = "timeout",
    /// An arbiter named the winners.
    Adjudication = "adjudication",
    /// The tafl king stands on the edge, with room to move behind a wall that cannot be broken.
    ExitFort = "exit-fort",
    /// The attackers in tafl have cut every defender off from the edge.
    Encircled = "encircled",
    /// A position stood for the third time in hnefatafl, which loses for the defenders.
    Perpetual = "perpetual",
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Reason {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let known =
            Self::ALL.iter().find(|reason| reason.as_str().eq_ignore_ascii_case(text.trim()));
        known.copied().ok_or_else(|| Scanner::new(text).error("a reason such as `checkmate`"))
    }
}

crate::text::serde_as_text!(Reason);
