//! The scene of progressive play: the game's own, and the state of the series.

use alloc::vec;

use super::{Progressive, Serial};
use crate::{
    GameState, MoveList, Observer,
    board::bits::Bits,
    games::wrappers::scene::{Details, encode_as_inner, extended, walk_inner},
    scene::{Counter, Describe, DescribeMoves, Detail, Equipment, Mark, MoveInfo, Piece, Story},
};

const LENGTH: usize = 0;
const PLAYS_LEFT: usize = 1;
const COUNTERS: usize = 2;

const DOUBLE_STEP: usize = 0;
const MORE_EN_PASSANT: usize = 1;
const MARKS: usize = 2;

#[inline]
pub(super) fn equipment(inner: Equipment) -> Equipment {
    let counters = vec![Counter::new("series length", 1..=20), Counter::new("plays left", 0..=20)];
    let marks =
        vec![Mark::new("passed in this series").unshown(), Mark::new("also en passant").unshown()];
    extended(inner, counters, marks)
}

/// The details of the game inside, and the counters of a series that has so many plays.
#[inline]
pub(super) fn details(
    inner: Details<'_>,
    length: u32,
    left: Option<u32>,
    visit: &mut dyn FnMut(Detail<'_>),
) {
    visit(Detail::Counter(LENGTH, length.into()));
    if let Some(left) = left {
        visit(Detail::Counter(PLAYS_LEFT, left.into()));
    }
    walk_inner(inner, COUNTERS, MARKS, visit);
}

impl<P: Serial> Describe for Progressive<P> {
    fn equipment(&self) -> Equipment {
        equipment(self.position.described().equipment())
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(Piece)) {
        self.position.described().for_each_piece(visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        let Self { position, more, series } = self;
        let inner = |visit: &mut dyn FnMut(Detail<'_>)| position.described().for_each_detail(visit);
        details(&inner, series.length, Some(series.left), visit);
        for bit in series.double_steps.ones() {
            visit(Detail::Mark(DOUBLE_STEP, position.passed_place(bit as usize)));
        }
        for bit in P::more_double_steps(*more).ones() {
            visit(Detail::Mark(MORE_EN_PASSANT, position.passed_place(bit as usize)));
        }
    }
}

impl<P: Serial> DescribeMoves<P::Move> for Progressive<P> {
    fn offered_moves(&self) -> MoveList<P::Move> {
        self.legal_moves()
    }

    fn describe_move(&self, m: P::Move) -> MoveInfo {
        self.position.describe_in(self.more, self.series, m)
    }

    fn narrate(&self, m: P::Move, _: Option<Observer>, story: &mut Story) {
        self.position.narrate_in(self.more, self.series, m, story);
    }
}

encode_as_inner!(Progressive<P: Serial>);
