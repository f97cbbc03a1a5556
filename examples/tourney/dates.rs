//! Which cells name the same day.
//!
//! Standings need no calendar: a date only tells one tourney from another. So any text will do,
//! and `3/4/2026` is a problem only beside another spelling of March 4th or April 3rd.

use chrono::{Datelike, Month, NaiveDate, Weekday};

/// What a spreadsheet adds to a date that has no time.
const MIDNIGHTS: [&str; 5] = [" 00:00:00", "t00:00:00", " 00:00", " 0:00", " 12:00:00 am"];
/// Stands for a year that is not given. It is a leap year, so that it has every day.
const NO_YEAR: i32 = 4;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum When {
    Day(NaiveDate),
    /// The day if it is written first, and the day if the month is.
    Either(NaiveDate, NaiveDate),
    Text(String),
}

impl When {
    /// Reads a cell's [`key`](crate::cells::key).
    pub fn read(key: &str) -> Self {
        let date = MIDNIGHTS.iter().find_map(|time| key.strip_suffix(time)).unwrap_or(key);
        Self::day(date).unwrap_or_else(|| Self::Text(key.into()))
    }

    fn day(text: &str) -> Option<Self> {
        // `April 26-27` is two days, and counts as the first.
        let is_range = |(first, last): &(&str, &str)| first.contains(' ') && last.len() <= 2;
        let text = text.rsplit_once('-').filter(is_range).map_or(text, |(first, _)| first);
        let is_filler =
            |part: &&str| ["", "the", "of"].contains(part) || part.parse::<Weekday>().is_ok();
        let parts = text.split(['-', '/', '.', ',', ' ']).filter(|part| !is_filler(part));
        let parts: Vec<_> = parts.map(shortened).collect();
        let (text, year) = match parts[..] {
            [first, _, _] if first.len() == 4 => {
                let text = parts.join(" ");
                return parse(&text, "%Y %m %d")
                    .or_else(|| parse(&text, "%Y %b %d"))
                    .map(Self::Day);
            }
            [_, _, year] => (parts.join(" "), if year.len() == 2 { "%y" } else { "%Y" }),
            [first, second] => (format!("{first} {second} {NO_YEAR}"), "%Y"),
            _ => return None,
        };
        let read = |order| parse(&text, &format!("{order} {year}"));
        match (read("%d %m").or_else(|| read("%d %b")), read("%m %d").or_else(|| read("%b %d"))) {
            (Some(a), Some(b)) if a != b => Some(Self::Either(a, b)),
            (a, b) => a.or(b).map(Self::Day),
        }
    }

    /// Each day that this may be.
    pub fn days(&self) -> Vec<NaiveDate> {
        match *self {
            Self::Day(day) => vec![day],
            Self::Either(a, b) => vec![a, b],
            Self::Text(_) => Vec::new(),
        }
    }

    pub fn year(&self) -> Option<i32> {
        self.days().first().map(Datelike::year).filter(|&year| year != NO_YEAR)
    }

    /// The same date in `year`, if it was given none.
    pub fn in_year(self, year: i32) -> Self {
        let moved =
            |day: NaiveDate| day.with_year(year).filter(|_| day.year() == NO_YEAR).unwrap_or(day);
        match self {
            Self::Day(day) => Self::Day(moved(day)),
            Self::Either(a, b) => Self::Either(moved(a), moved(b)),
            Self::Text(_) => self,
        }
    }

    /// Whether the two are written differently, and may or may not be one day.
    pub fn may_be(&self, other: &Self) -> bool {
        let fit = |a: &NaiveDate, b: &NaiveDate| {
            a == b
                || ([a.year(), b.year()].contains(&NO_YEAR)
                    && (a.month(), a.day()) == (b.month(), b.day()))
        };
        match (self, other) {
            (Self::Day(day), Self::Either(a, b)) | (Self::Either(a, b), Self::Day(day)) => {
                fit(day, a) || fit(day, b)
            }
            // One sheet puts day and month in one order.
            (Self::Day(a), Self::Day(b)) | (Self::Either(a, _), Self::Either(b, _)) => fit(a, b),
            _ => false,
        }
    }
}

fn parse(text: &str, format: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(text, format).ok()
}

/// A month's name cut to three letters, as `sept` may be, or a day without its `th`.
fn shortened(part: &str) -> &str {
    let is_month = |short: &&str| {
        short.parse::<Month>().is_ok_and(|month| month.name().to_lowercase().starts_with(part))
    };
    let number = || ["st", "nd", "rd", "th"].iter().find_map(|end| part.strip_suffix(end));
    part.get(..3).filter(is_month).or_else(number).unwrap_or(part)
}
