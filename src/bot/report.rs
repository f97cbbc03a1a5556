//! What a search says of its moves.

/// The lead, in hundredths of a pawn, whose value is halfway between an even game and a win.
const GOOD_LEAD: f32 = 300.0;

/// One of the moves that a [`Search`](super::Search) chooses from, with what it found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RootMove<M> {
    /// The move.
    pub m: M,
    /// How many iterations began with it.
    pub visits: u32,
    /// Its mean reward for the seat that makes it, from 0 (lost) to 1 (won), or `None` if it has no visit.
    pub value: Option<f32>,
}

/// An alpha-beta search's evaluation, for the seat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// The seat is this far ahead, in hundredths of a pawn or of a plain man.
    #[doc(alias = "centipawns")]
    Material(i32),
    /// The seat wins within this many plies.
    #[doc(alias = "mate")]
    WinIn(u32),
    /// The seat loses within this many plies.
    LossIn(u32),
}

impl Score {
    /// From 0 (lost) to 1 (won).
    #[inline]
    pub(super) fn value(self) -> f32 {
        match self {
            Self::Material(lead) => 0.5 + 0.5 * lead as f32 / (lead.abs() as f32 + GOOD_LEAD),
            Self::WinIn(_) => 1.0,
            Self::LossIn(_) => 0.0,
        }
    }
}
