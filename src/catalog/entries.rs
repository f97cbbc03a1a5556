//! Every game of the catalog, one to a line.

use super::Entry;
use crate::games::*;

// A static would be compiled even into the unit tests, which use no catalog.
pub(super) const ENTRIES: &[Entry] = &[
    Entry::wrappable::<chess::Position>(),
    Entry::of::<chess960::Position>(),
    Entry::of::<medieval_chess::Position>(),
    Entry::PROGRESSIVE_CHESS,
    Entry::KRIEGSPIEL,
    Entry::wrappable::<fortress_chess::Position>(),
    Entry::wrappable::<double_fortress_chess::Position>(),
    Entry::wrappable::<chessers::Position>(),
    Entry::wrappable::<fortress_chessers::Position>(),
    Entry::wrappable::<yalta::Position>(),
    Entry::wrappable::<grand_fortress_chessers::Position>(),
    Entry::of::<checkers::Position>(),
    Entry::of::<alquerque::Position>(),
    Entry::of::<hound_and_hare::Position>(),
    Entry::of::<fox_and_geese::Position>(),
    Entry::of::<nine_mens_morris::Position>(),
    Entry::of::<brandubh::Position>(),
    Entry::of::<tablut::Position>(),
    Entry::of::<hnefatafl::Position>(),
    Entry::of::<tawlbwrdd::Position>(),
    Entry::of::<go::Position>(),
    Entry::of::<haeseni_chess::Position>(),
    Entry::of::<hearts::Position>(),
    Entry::of::<deuces::Position>(),
    Entry::of::<in_and_in::Position>(),
    Entry::of::<thirty_one::Position>(),
    Entry::of::<three_throws::Position>(),
    Entry::of::<glic::Position>(),
    Entry::of::<primero::Position>(),
    Entry::of::<bowles::Position>(),
];
