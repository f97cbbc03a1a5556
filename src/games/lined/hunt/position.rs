//! A position of a hunt.

use core::fmt;

use super::{HuntRules, Side, movegen::Stage};
use crate::{
    CellSet,
    diagram::{Diagram, Draw, Figure, Paint},
    games::lined::{board::Lined, diagram::draw, moves::Move},
};

/// A position of [`hound_and_hare`](crate::hound_and_hare) or [`fox_and_geese`](crate::fox_and_geese),
/// as its rules `R` say. Its text is `board seat chain`.
///
/// ```
/// let start = ludorum::hound_and_hare::Position::default();
/// assert_eq!(start.to_string(), "ppppp/ppppp/p1h1p/5/5 h -");
/// assert_eq!(start.hunter(), "c3".parse().ok());
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hunt<R> {
    /// One point, or none while it is still to be placed.
    pub(super) hunter: u64,
    pub(super) prey: u64,
    pub(super) stage: Stage,
    pub(super) rules: R,
}

impl<R: HuntRules> Hunt<R> {
    /// The side on turn.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        match self.stage {
            Stage::Hunter | Stage::Chain | Stage::Placing => Side::Hunter,
            Stage::Prey | Stage::TooFew => Side::Prey,
        }
    }

    /// Whose piece stands on `cell`.
    pub fn piece_at(&self, cell: R::Cell) -> Option<Side> {
        self.to_setup().piece_at(cell)
    }

    /// The points of one side's pieces.
    #[inline]
    pub fn pieces(&self, side: Side) -> CellSet<R::Cell> {
        CellSet::from_bits([self.hunter, self.prey][side as usize])
    }

    /// The hunter's point, or `None` while it is still to be placed.
    #[inline]
    pub fn hunter(&self) -> Option<R::Cell> {
        (self.hunter != 0).then(|| R::Cell::of_bit(self.hunter))
    }

    /// The hunter's point, if it is in mid-chain.
    #[inline]
    pub fn chain(&self) -> Option<R::Cell> {
        self.hunter().filter(|_| self.stage == Stage::Chain)
    }

    /// The point of the prey that `m` would take: none if it is no hop, or is not legal.
    pub fn captures(&self, m: Move<R::Cell>) -> CellSet<R::Cell> {
        CellSet::from_bits(self.judge(m).unwrap_or(0))
    }
}

impl<R: HuntRules> fmt::Display for Hunt<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

impl<R: HuntRules> Draw for Hunt<R> {
    fn diagram(&self) -> Diagram {
        let diagram = draw(&self.to_setup(), |side| match side {
            Side::Hunter => (Figure::CrownedDisc, Paint::Red),
            Side::Prey => (Figure::Disc, Paint::White),
        });
        match self.hunter() {
            Some(_) => diagram,
            None => diagram.with_note("The hunter is still to be placed"),
        }
    }
}
