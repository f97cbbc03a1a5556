//! The line of a check, which an umpire may announce in blind play.

use core::fmt;

/// The line along which a king is attacked, as the Berkeley umpire gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum CheckLine {
    /// The king's rank.
    Rank,
    /// The king's file.
    File,
    /// The longer of the two diagonals through the king's cell, or either if they are equal.
    LongDiagonal,
    /// The shorter of them.
    ShortDiagonal,
    /// A knight's leap.
    Knight,
    /// A series of hops.
    Other,
}

pub(crate) const LINES: [(CheckLine, &str); 6] = [
    (CheckLine::Rank, "rank"),
    (CheckLine::File, "file"),
    (CheckLine::LongDiagonal, "long-diagonal"),
    (CheckLine::ShortDiagonal, "short-diagonal"),
    (CheckLine::Knight, "knight"),
    (CheckLine::Other, "other"),
];

impl CheckLine {
    /// The line that `Display` writes as `word`.
    #[inline]
    pub(crate) fn read(word: &str) -> Option<Self> {
        LINES.iter().find(|line| line.1 == word).map(|line| line.0)
    }

    /// What follows "in check" in a sentence.
    #[inline]
    pub(crate) const fn phrase(self) -> &'static str {
        match self {
            Self::Rank => "on the rank",
            Self::File => "on the file",
            Self::LongDiagonal => "on the long diagonal",
            Self::ShortDiagonal => "on the short diagonal",
            Self::Knight => "by a knight's leap",
            Self::Other => "by hops",
        }
    }
}

impl fmt::Display for CheckLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(LINES[*self as usize].1)
    }
}
