//! When a tourney is held.

use core::{fmt, str::FromStr};

use crate::text::{ParseError, Scanner, from_text, serde_as_text};

/// A day of the Gregorian calendar, in the years 1 to 9999. Its text is `2026-04-11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date, if the calendar has it.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let is_leap_year = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let last_day = match month {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + is_leap_year as u8,
            _ => return None,
        };
        if matches!(year, 1..=9999) && day >= 1 && day <= last_day {
            Some(Self { year, month, day })
        } else {
            None
        }
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        const EXPECTED: &str = "a date such as `2026-04-11`";
        // With a short year, `11-04-26` could be read from either end.
        if scanner.rest().bytes().take_while(u8::is_ascii_digit).count() != 4 {
            return Err(scanner.error(EXPECTED));
        }
        let year = scanner.number(1..=9999, EXPECTED)?;
        scanner.expect("-", "`-` and a month")?;
        let month = scanner.number(1..=12, "a month from 1 to 12")?;
        scanner.expect("-", "`-` and a day")?;
        let (at_day, expected) = (*scanner, "a day that the month has");
        Self::new(year, month, scanner.number(1..=31, expected)?)
            .ok_or_else(|| at_day.error(expected))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// One day or a span of days. Its text is `2026-04-11` or `2026-04-11/2026-04-13`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Days {
    first: Date,
    last: Date,
}

impl Days {
    /// The days from `first` to `last`, both included, unless `last` comes before `first`.
    pub fn new(first: Date, last: Date) -> Option<Self> {
        (first <= last).then_some(Self { first, last })
    }

    /// The first day.
    pub const fn first(self) -> Date {
        self.first
    }

    /// The last day, which may be the first.
    pub const fn last(self) -> Date {
        self.last
    }

    /// Whether `date` is one of the days.
    pub fn contains(self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }
}

impl From<Date> for Days {
    fn from(date: Date) -> Self {
        Self { first: date, last: date }
    }
}

impl fmt::Display for Days {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.fmt(f)?;
        if self.last == self.first { Ok(()) } else { write!(f, "/{}", self.last) }
    }
}

impl FromStr for Days {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            let first = Date::read(scanner)?;
            if !scanner.eat("/") {
                return Ok(first.into());
            }
            let at_last = *scanner;
            Self::new(first, Date::read(scanner)?)
                .ok_or_else(|| at_last.error("a last day that is not before the first"))
        })
    }
}

/// A time of day on the host's clock, with no zone. Its text is `19:30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time {
    hour: u8,
    minute: u8,
}

impl Time {
    /// The time, if it is from 00:00 to 23:59.
    pub const fn new(hour: u8, minute: u8) -> Option<Self> {
        if hour < 24 && minute < 60 { Some(Self { hour, minute }) } else { None }
    }

    /// The hour, from 0 to 23.
    pub const fn hour(self) -> u8 {
        self.hour
    }

    /// The minute, from 0 to 59.
    pub const fn minute(self) -> u8 {
        self.minute
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour, self.minute)
    }
}

impl FromStr for Time {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::whole(text, |scanner| {
            let hour = scanner.number(0..=23, "an hour from 0 to 23")?;
            scanner.expect(":", "`:` and the minutes")?;
            Ok(Self { hour, minute: scanner.number(0..=59, "minutes from 0 to 59")? })
        })
    }
}

from_text!(Date);
serde_as_text!(Days);
serde_as_text!(Time);
