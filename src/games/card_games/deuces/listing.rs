//! Listing the plays that a hand can make.
//!
//! Plays are built from their lowest card up, which lists each once however many copies there are.

use super::{
    Kind, Move, Play, Straights, Strength,
    layers::{DIAMONDS, Layers, ONE_RANK, run_starts},
    play::{FIELD, MOST_CARDS, OFFSET},
    ranking::{LOW_STRAIGHTS, TWO},
};
use crate::{MoveList, board::bits::Bits};

/// The low cards of a play that is being built.
#[derive(Clone, Copy)]
struct Part {
    code: u32,
    /// Where the next card's field goes.
    shift: u32,
    /// The cards that may come next.
    open: u64,
    /// The top card so far, and how many copies of it are used.
    top: u64,
    copies: usize,
}

impl Part {
    const EMPTY: Self = Self { code: 0, shift: 0, open: 0, top: 0, copies: 0 };

    /// This part, to be continued with `cards`, which are all higher.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn among(self, cards: u64) -> Self {
        Self { open: cards, top: 0, copies: 0, ..self }
    }

    /// The play of this part and another, which has no rank in common with it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn joined(self, other: Self) -> Play {
        let (low, high) = if self.top < other.top { (self, other) } else { (other, self) };
        Play(low.code | high.code << low.shift)
    }
}

/// Runs `$body` for each way of adding as many cards to `$part` as there are counts, which run down to 1.
macro_rules! extend {
    ($hand:expr, $part:ident, [], $body:expr) => {
        $body
    };
    ($hand:expr, $part:ident, [$wanted:literal $($rest:literal)*], $body:expr) => {{
        let mut open = $part.open;
        while $hand.has_enough(open, $wanted) {
            let $part = $hand.next_card($part, &mut open);
            extend!($hand, $part, [$($rest)*], $body);
        }
    }};
}

/// Runs `$body` for each `$group` of cards of one rank, among `$ranks`.
macro_rules! groups {
    ($hand:expr, $group:ident in $ranks:expr, $counts:tt, $body:expr) => {
        for lowest in $ranks.ones() {
            let $group = Part::EMPTY.among($hand.cards() & ONE_RANK << lowest);
            extend!($hand, $group, $counts, $body);
        }
    };
}

impl Layers {
    /// Adds every play that beats `last`, or every lead if there is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn list(self, last: Option<Play>, straights: Straights, moves: &mut MoveList<Move>) {
        // The same code, compiled once more with all that concerns copies folded away.
        if self.copied() == 0 {
            self.without_copies().list_plays(last, straights, moves);
        } else {
            self.list_with_copies(last, straights, moves);
        }
    }

    #[inline(never)]
    fn list_with_copies(
        self,
        last: Option<Play>,
        straights: Straights,
        moves: &mut MoveList<Move>,
    ) {
        self.list_plays(last, straights, moves);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn list_plays(self, last: Option<Play>, straights: Straights, moves: &mut MoveList<Move>) {
        let wants = |size| last.is_none_or(|last| last.size() == size);
        let floor = last.map_or(0, |last| last.0);
        if wants(1) {
            let higher = last.map_or(!0, |last| !1 << last.power(0));
            let mut cards = self.cards() & higher;
            moves.push_many(cards.count() as usize, || {
                Move::Play(Play(self.next_card(Part::EMPTY, &mut cards).code))
            });
        }
        if wants(2) {
            groups!(self, pair in self.ranks_with(2), [2 1], push_above(floor, pair, moves));
        }
        if wants(3) {
            groups!(self, triple in self.ranks_with(3), [3 2 1], push_above(floor, triple, moves));
        }
        if wants(MOST_CARDS) {
            self.list_fives(last.and_then(|last| last.strength(straights)), straights, moves);
        }
    }

    /// Adds every five-card hand above `to_beat`. A hand of one suit is listed with the flushes,
    /// whatever else it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn list_fives(
        self,
        to_beat: Option<Strength>,
        straights: Straights,
        moves: &mut MoveList<Move>,
    ) {
        let lowest = to_beat.map_or(Kind::Straight, Strength::kind);
        // Ranking a hand costs more than making it, so only those that might not beat are ranked.
        let beats = |play: Play, at_least: Kind| {
            to_beat.is_none() || at_least > lowest || play.strength(straights) > to_beat
        };
        if lowest <= Kind::Straight {
            self.list_straights(straights, moves);
            if to_beat.is_some() {
                moves.retain(|m| matches!(m, &Move::Play(play) if beats(play, Kind::Straight)));
            }
        }
        for suit in 0..4 {
            let hand = Part::EMPTY.among(self.cards() & DIAMONDS << suit);
            extend!(self, hand, [5 4 3 2 1], {
                let play = Play(hand.code);
                if (lowest <= Kind::Flush || play.may_outrank_flushes()) && beats(play, Kind::Flush) {
                    moves.push(Move::Play(play));
                }
            });
        }
        // Copies can make a hand with a group of one rank one of the flushes.
        let mut offer = |play: Play, kind: Kind| {
            if (self.copied() == 0 || !play.is_suited()) && beats(play, kind) {
                moves.push(Move::Play(play));
            }
        };
        let other_than = |group: Part| !(ONE_RANK << (group.top.lowest() & !3));
        if lowest <= Kind::FullHouse {
            groups!(self, triple in self.ranks_with(3), [3 2 1], {
                let others = self.ranks_with(2) & other_than(triple);
                groups!(self, pair in others, [2 1], offer(triple.joined(pair), Kind::FullHouse));
            });
        }
        if lowest <= Kind::FourOfAKind {
            groups!(self, four in self.ranks_with(4), [4 3 2 1], {
                let fifth = Part::EMPTY.among(self.cards() & other_than(four));
                extend!(self, fifth, [1], offer(four.joined(fifth), Kind::FourOfAKind));
            });
        }
        groups!(self, five in self.ranks_with(5), [5 4 3 2 1], offer(Play(five.code), Kind::FiveOfAKind));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn list_straights(self, straights: Straights, moves: &mut MoveList<Move>) {
        let mut ranks = self.ranks_with(1);
        if straights == Straights::Poker {
            ranks &= !(1 << (4 * TWO));
            self.list_low_straights(moves);
        }
        for start in run_starts(ranks).ones() {
            self.list_run([start, start + 4, start + 8, start + 12, start + 16], moves);
        }
    }

    #[inline(never)]
    fn list_low_straights(self, moves: &mut MoveList<Move>) {
        for ranks in LOW_STRAIGHTS {
            self.list_run(ranks.map(|rank| 4 * u32::from(rank)), moves);
        }
    }

    /// Adds each hand of mixed suits that has one card from each rank, given as its lowest power.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn list_run(self, [a, b, c, d, e]: [u32; MOST_CARDS], moves: &mut MoveList<Move>) {
        let of_rank = |lowest: u32| (self.cards() & ONE_RANK << lowest).ones();
        for a in of_rank(a) {
            for b in of_rank(b) {
                for c in of_rank(c) {
                    for d in of_rank(d) {
                        for e in of_rank(e) {
                            let fields = [e, d, c, b, a].into_iter();
                            let play = Play(
                                fields.fold(0, |code, power| code << FIELD | (power + OFFSET)),
                            );
                            if !play.is_suited() {
                                moves.push(Move::Play(play));
                            }
                        }
                    }
                }
            }
        }
    }

    /// Whether `wanted` more cards might come from `open`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_enough(self, open: u64, wanted: u32) -> bool {
        if wanted == 1 { open != 0 } else { (open.count() >= wanted) | (open & self.copied() != 0) }
    }

    /// `part` and the lowest card of `open`, which is taken out of it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_card(self, part: Part, open: &mut u64) -> Part {
        let (power, top) = (open.lowest(), *open & open.wrapping_neg());
        *open = open.without_lowest();
        let copies = if top == part.top { part.copies + 1 } else { 1 };
        let again =
            if self.copied() == 0 { 0 } else { self.0.get(copies).map_or(0, |more| more & top) };
        let code = part.code | (power + OFFSET) << part.shift;
        Part { code, shift: part.shift + FIELD, open: *open | again, top, copies }
    }
}

/// Adds a pair or triple if it beats the one whose code is `floor`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn push_above(floor: u32, group: Part, moves: &mut MoveList<Move>) {
    if group.code > floor {
        moves.push(Move::Play(Play(group.code)));
    }
}
