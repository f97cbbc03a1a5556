//! Players' ranks.

use alloc::format;
use core::{fmt, str::FromStr};

use crate::{
    ParseError,
    text::{Scanner, debug_as_text, serde_as_text},
};

const KYU_RANKS: u8 = 30;
const TITLES: [&str; 9] =
    ["Shodan", "Nidan", "Sandan", "Yondan", "Godan", "Rokudan", "Nanadan", "Hachidan", "Kudan"];
const OTHER_TITLES: [(&str, u8); 3] = [("Yodan", 4), ("Shichidan", 7), ("Kyudan", 9)];

/// A player's rank, from 30 kyu to 1 kyu and then from 1 dan to 9 dan. The stronger rank is the greater.
///
/// It is written as `3d`, or with `{:#}` as `3 dan`, and is read from either or from its [`title`](Self::title).
///
/// ```
/// use ludorum::go::Rank;
///
/// let (pupil, teacher): (Rank, Rank) = ("2k".parse()?, "Shodan".parse()?);
/// assert_eq!(format!("{pupil} against {teacher:#}"), "2k against 1 dan");
/// assert_eq!(pupil.handicap(teacher), 2);
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank {
    steps_above_weakest: u8,
}

impl Rank {
    /// This kyu rank, if `number` is from 1 to 30.
    pub const fn kyu(number: u8) -> Option<Self> {
        match number {
            1..=KYU_RANKS => Some(Self { steps_above_weakest: KYU_RANKS - number }),
            _ => None,
        }
    }

    /// This dan rank, if `number` is from 1 to 9.
    pub const fn dan(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self { steps_above_weakest: KYU_RANKS - 1 + number }),
            _ => None,
        }
    }

    /// Whether this is a dan rank, and not a kyu rank.
    pub const fn is_dan(self) -> bool {
        self.steps_above_weakest >= KYU_RANKS
    }

    /// The number before `kyu` or `dan`.
    pub const fn number(self) -> u8 {
        self.steps_above_weakest.abs_diff(KYU_RANKS) + self.is_dan() as u8
    }

    /// The Japanese name of a dan rank, from `Shodan` to `Kudan`.
    pub const fn title(self) -> Option<&'static str> {
        if self.is_dan() { Some(TITLES[self.number() as usize - 1]) } else { None }
    }

    /// The stones that the weaker of the two gets: one for each step between them.
    pub const fn handicap(self, other: Self) -> u8 {
        self.steps_above_weakest.abs_diff(other.steps_above_weakest)
    }

    fn read(scanner: &mut Scanner<'_>) -> Option<Self> {
        let mut titles = TITLES.into_iter().zip(1..).chain(OTHER_TITLES);
        if let Some((_, number)) = titles.find(|(title, _)| scanner.eat(title)) {
            return Self::dan(number);
        }
        let number = scanner.number(1..=KYU_RANKS, "").ok()?;
        scanner.eat("-");
        if scanner.eat("kyu") || scanner.eat("k") {
            Self::kyu(number)
        } else {
            Self::dan(number).filter(|_| scanner.eat("dan") || scanner.eat("d"))
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grades = if f.alternate() { [" kyu", " dan"] } else { ["k", "d"] };
        f.pad(&format!("{}{}", self.number(), grades[usize::from(self.is_dan())]))
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a rank from 30 kyu to 9 dan, such as `15k`, `3 dan` or `Shodan`";
        Scanner::whole(text, |scanner| {
            Self::read(scanner).ok_or_else(|| Scanner::new(text).error(expected))
        })
    }
}

serde_as_text!(Rank);

debug_as_text!(Rank);
