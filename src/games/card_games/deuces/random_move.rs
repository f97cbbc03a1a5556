//! Sampling a legal move, each as likely as any other, without listing them all.
//!
//! The plays fall into families, such as the flushes in one suit, whose sizes follow from a formula.
//! A family is chosen by its size, and then a member card by card. The family of the play to beat also
//! holds lower plays, so those are rejected and another is sampled.

use core::hint::select_unpredictable;

use super::{
    super::cards::CardCounts,
    Kind, Move, Play, Straights, Table,
    layers::{DIAMONDS, Layers, ONE_RANK, run_starts},
    play::{FIELD, MOST_CARDS, OFFSET},
};
use crate::{Rng, board::bits::Bits, cpu::Cpu, engine::pick};

/// After this many rejections the moves are listed, so that no generator can make the search hang.
const TRIES: u32 = 256;

impl Table {
    /// A random move of the seat to move, which holds `hand`, in a game that is not over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn random_move<R: Rng + ?Sized>(
        &self,
        hand: &CardCounts,
        rng: &mut R,
        cpu: Cpu,
    ) -> Option<Move> {
        if let Some(last) = self.last.filter(|last| last.size() == 1) {
            let higher = hand.powers() & !1 << last.power(0);
            let power = higher.nth(rng.below(higher.count() + 1), cpu);
            return Some(if power < 64 { Move::Play(Play(power + OFFSET)) } else { Move::Pass });
        }
        let hand_layers = Layers::new(hand);
        // The same code, compiled once more with all that concerns copies folded away.
        let sampled = if hand_layers.copied() == 0 {
            self.sample_from(hand_layers.without_copies(), rng, cpu)
        } else {
            self.sample_from(hand_layers, rng, cpu)
        };
        sampled.or_else(|| pick(&self.moves(hand), rng))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample_from<R: Rng + ?Sized>(&self, hand: Layers, rng: &mut R, cpu: Cpu) -> Option<Move> {
        let straights = self.rules.straights;
        // Pairs and triples compare as numbers, and so need no ranking.
        let five = self.last.filter(|last| last.size() == MOST_CARDS);
        let to_beat = five.and_then(|last| last.strength(straights));
        let lowest = self.last.map(|last| match to_beat {
            Some(strength) => (strength.kind(), strength.leading_rank()),
            None => (KINDS[last.size() - 1], u32::from(last.power(0) / 4)),
        });
        let mut listed = [0; MOST_FAMILIES];
        let mut families = Families::new(hand, straights, &mut listed);
        families.count(lowest);
        for _ in 0..TRIES {
            let ticket = rng.below(families.total + u32::from(lowest.is_some()));
            let Some((kind, index)) = families.find(ticket) else { return Some(Move::Pass) };
            let play = families.member(kind, index, rng, cpu);
            // A straight flush, or a flush that is more than that, is counted in another family.
            let is_of_kind = match kind {
                Kind::Straight => !play.is_suited(),
                Kind::Flush => !play.may_outrank_flushes() || play.kind(straights) == Some(kind),
                _ => true,
            };
            let is_allowed = match lowest {
                Some((Kind::Pair | Kind::Triple, _)) => Some(play.0) > self.last.map(|last| last.0),
                Some((lowest, _)) => kind > lowest || play.strength(straights) > to_beat,
                None => !self.must_include_three() || play.has_three(),
            };
            if is_of_kind && is_allowed {
                return Some(Move::Play(play));
            }
        }
        None
    }
}

/// One for the singles, 13 for each of five kinds that go by rank, 10 straights, 4 flushes, and one
/// for the straight flushes.
const MOST_FAMILIES: usize = 81;

const KINDS: [Kind; 9] = {
    use Kind::*;
    [Single, Pair, Triple, Straight, Flush, FullHouse, FourOfAKind, StraightFlush, FiveOfAKind]
};

/// The families of plays that a hand has.
struct Families<'a> {
    hand: Layers,
    /// The cards with the ranks in the order of straights, which may have the ace at both ends.
    line: u64,
    /// How many bits `line` has below the threes.
    lead_in: u32,
    /// For each family, the running total of sizes, its kind in four bits, and in the low six the bit
    /// index of its rank, suit or start.
    listed: &'a mut [u32; MOST_FAMILIES],
    len: usize,
    total: u32,
}

impl<'a> Families<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(hand: Layers, straights: Straights, listed: &'a mut [u32; MOST_FAMILIES]) -> Self {
        let cards = hand.cards();
        let (line, lead_in) = match straights {
            Straights::HighTwo => (cards, 0),
            Straights::Poker => ((cards << 8 | cards >> 44) % (1 << 56), 8),
        };
        Self { hand, line, lead_in, listed, len: 0, total: 0 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, kind: Kind, index: u32, size: u32) {
        self.total += size;
        self.listed[self.len] = self.total << 10 | (kind as u32) << 6 | index;
        self.len += usize::from(size > 0);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find(&self, ticket: u32) -> Option<(Kind, u32)> {
        let found = self.listed[..self.len].iter().find(|&&family| ticket < family >> 10);
        found.map(|&family| (KINDS[(family >> 6) as usize % 16], family % 64))
    }

    /// Adds the families that may beat a play of the `lowest` kind and leading rank, or all at a lead.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&mut self, lowest: Option<(Kind, u32)>) {
        let hand = self.hand;
        // A bit for each kind that is high enough whatever its rank.
        let (above, lowest, floor) = match lowest {
            None => (u32::MAX, Kind::Single, 0),
            Some((kind @ (Kind::Pair | Kind::Triple), rank)) => (0, kind, !0 << (4 * rank)),
            Some((kind, rank)) => (!1 << kind as u32, kind, !0 << (4 * rank)),
        };
        // The cards that can lead a play of this kind that is high enough.
        let open = |kind: Kind| {
            u64::from(above >> kind as u32 & 1).wrapping_neg() | (u64::from(kind == lowest) * floor)
        };
        let (twos, threes) = (hand.ranks_with(2), hand.ranks_with(3));
        self.add(Kind::Single, 0, (hand.cards() & open(Kind::Single)).count());
        for rank in (twos & open(Kind::Pair)).ones() {
            self.add(Kind::Pair, rank, hand.of_rank(rank).selections(2));
        }
        for rank in (threes & open(Kind::Triple)).ones() {
            self.add(Kind::Triple, rank, hand.of_rank(rank).selections(3));
        }
        if open(Kind::FiveOfAKind) == 0 {
            return;
        }
        let line = self.line;
        let ranks = (line | line >> 1 | line >> 2 | line >> 3) & (DIAMONDS << 4 | 1);
        let starts = open(Kind::Straight) << self.lead_in >> 16;
        for start in (run_starts(ranks) & starts).ones() {
            let suits = |step: u32| (self.line >> (start + 4 * step) & ONE_RANK).count();
            self.add(Kind::Straight, start, (0..5).map(suits).product());
        }
        for suit in 0..4 {
            let cards = hand.within(DIAMONDS << suit);
            let is_open = cards.cards() & open(Kind::Flush) != 0;
            self.add(Kind::Flush, suit, select_unpredictable(is_open, cards.selections(5), 0));
        }
        if threes & open(Kind::FullHouse) != 0 {
            let pairs = hand.pairs();
            for rank in (threes & open(Kind::FullHouse)).ones() {
                let cards = hand.of_rank(rank);
                self.add(
                    Kind::FullHouse,
                    rank,
                    cards.selections(3) * (pairs - cards.selections(2)),
                );
            }
        }
        for rank in (hand.ranks_with(4) & open(Kind::FourOfAKind)).ones() {
            let fifths = (hand.cards() & !(ONE_RANK << rank)).count();
            self.add(Kind::FourOfAKind, rank, hand.of_rank(rank).selections(4) * fifths);
        }
        self.add(Kind::StraightFlush, 0, run_starts(self.line).count());
        for rank in (hand.ranks_with(5) & open(Kind::FiveOfAKind)).ones() {
            self.add(Kind::FiveOfAKind, rank, hand.of_rank(rank).selections(5));
        }
    }

    /// A random play of one family.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn member<R: Rng + ?Sized>(&self, kind: Kind, index: u32, rng: &mut R, cpu: Cpu) -> Play {
        let (hand, mut play) = (self.hand, Sorted::default());
        let power_at = |bit: u32| (bit + 52 - self.lead_in) % 52;
        let any = |bits: u64, rng: &mut R| bits.nth(rng.below(bits.count()), cpu);
        let (cards, count) = match kind {
            Kind::Straight => {
                for step in 0..5 {
                    play.insert(power_at(any(self.line & ONE_RANK << (index + 4 * step), rng)));
                }
                return play.into();
            }
            Kind::StraightFlush => {
                let start = any(run_starts(self.line), rng);
                (0..5).for_each(|step| play.insert(power_at(start + 4 * step)));
                return play.into();
            }
            Kind::Single => return Play(any(hand.cards(), rng) + OFFSET),
            Kind::Pair => (hand.of_rank(index), 2),
            Kind::Triple | Kind::FullHouse => (hand.of_rank(index), 3),
            Kind::FourOfAKind => (hand.of_rank(index), 4),
            Kind::FiveOfAKind => (hand.of_rank(index), 5),
            Kind::Flush => (hand.within(DIAMONDS << index), 5),
        };
        cards.select(count, rng, cpu, |power| play.insert(power));
        let others = hand.within(!(ONE_RANK << index));
        if kind == Kind::FourOfAKind {
            play.insert(any(others.cards(), rng));
        } else if kind == Kind::FullHouse {
            others.select_pair(rng, cpu, |power| play.insert(power));
        }
        play.into()
    }
}

/// The fields of a play that is being built from cards in any order, the highest first.
#[derive(Default)]
struct Sorted([u32; MOST_CARDS]);

impl Sorted {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn insert(&mut self, power: u32) {
        let mut field = power + OFFSET;
        for slot in &mut self.0 {
            (*slot, field) = (field.max(*slot), field.min(*slot));
        }
    }
}

impl From<Sorted> for Play {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from(Sorted(fields): Sorted) -> Self {
        let push = |code, field| if field == 0 { code } else { code << FIELD | field };
        Self(fields.into_iter().fold(0, push))
    }
}
