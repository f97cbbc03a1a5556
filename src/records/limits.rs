//! How much one game of a file may ask of a reader.

use super::ErrorKind;

/// The most that one game of a file may hold. A file may hold any number of games.
///
/// ```
/// use ludorum::records::{ReadLimits, native};
///
/// let mut limits = ReadLimits::default();
/// limits.bytes = 64 << 10;
/// let reader = native::Reader::with_limits(std::io::stdin(), limits);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReadLimits {
    /// The bytes of a game, comments included: 16 MiB by default. A value outside 256 bytes to
    /// 1 GiB counts as the nearer of those.
    pub bytes: usize,
    /// The moves and other nodes of a game, variations included: a million by default.
    pub nodes: usize,
    /// The brackets that are open at once: 100,000 by default.
    pub depth: usize,
}

impl Default for ReadLimits {
    fn default() -> Self {
        Self { bytes: 16 << 20, nodes: 1_000_000, depth: 100_000 }
    }
}

impl ReadLimits {
    /// A reader needs some room to look ahead, and keeps its offsets in 32 bits.
    pub(super) fn clamped(self) -> Self {
        Self { bytes: self.bytes.clamp(256, 1 << 30), ..self }
    }

    #[inline]
    pub(super) fn check_nodes(&self, count: usize) -> Result<(), ErrorKind> {
        check(count, self.nodes, "nodes")
    }

    #[inline]
    pub(super) fn check_depth(&self, depth: usize) -> Result<(), ErrorKind> {
        check(depth, self.depth, "depth")
    }
}

#[inline]
fn check(count: usize, most: usize, limit: &'static str) -> Result<(), ErrorKind> {
    if count > most { Err(ErrorKind::Limit { limit, most }) } else { Ok(()) }
}
