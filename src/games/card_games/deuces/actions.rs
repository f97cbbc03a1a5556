//! The action number of each play, by the combinatorial number system.

use super::{Kind, Move, Play, Position};
use crate::{encoding::Encode, scene::Equipment};

const RANKS: usize = 13;
const SUITS: usize = 4;

const fn binomial(n: usize, k: usize) -> usize {
    match k {
        0 => 1,
        _ => binomial(n.saturating_sub(1), k - 1) * n / k,
    }
}

/// Numbers the selections of suits or ranks: sets with one deck, and multisets with several.
#[derive(Clone, Copy)]
struct Selections {
    /// 1 if a selection may repeat itself, and otherwise 0.
    repeats: usize,
}

impl Selections {
    #[inline]
    const fn count(self, of: usize, size: usize) -> usize {
        binomial(of + self.repeats * (size - 1), size)
    }

    /// The colexicographic index of a rising selection.
    #[inline]
    fn index(self, rising: impl Iterator<Item = usize>) -> usize {
        rising.enumerate().map(|(i, item)| binomial(item + self.repeats * i, i + 1)).sum()
    }

    /// How many groups of one rank there are.
    #[inline]
    const fn groups(self, size: usize) -> usize {
        RANKS * self.count(SUITS, size)
    }

    #[inline]
    fn group(self, powers: &[usize]) -> usize {
        let suits = self.index(powers.iter().map(|power| power % SUITS));
        powers[0] / SUITS * self.count(SUITS, powers.len()) + suits
    }

    /// How many actions each block has. The first is the pass.
    #[inline]
    const fn blocks(self) -> [usize; 9] {
        let (single, pair, triple) = (self.groups(1), self.groups(2), self.groups(3));
        let (straights, flushes) = (11 * SUITS.pow(5), SUITS * self.count(RANKS, 5));
        let (full_houses, fours) = (triple * pair, self.groups(4) * single);
        [1, single, pair, triple, straights, flushes, full_houses, fours, self.groups(5)]
    }
}

impl Position {
    fn selections(&self) -> Selections {
        Selections { repeats: usize::from(self.table.rules.decks > 1) }
    }

    /// The block of a play, and its index there, unless it is no hand that these decks can make.
    #[inline]
    fn block_of(&self, play: Play) -> Option<(usize, usize)> {
        let (by, strength) = (self.selections(), play.strength(self.table.rules.straights)?);
        let powers = [0, 1, 2, 3, 4].map(|index| usize::from(play.power(index)));
        let powers = &powers[..play.size()];
        if by.repeats == 0 && powers.windows(2).any(|two| two[0] == two[1]) {
            return None;
        }
        let leading = strength.leading_rank() as usize;
        let two_groups = |size: usize| {
            let (larger, smaller) = if powers[0] / SUITS == leading {
                (&powers[..size], &powers[size..])
            } else {
                (&powers[5 - size..], &powers[..5 - size])
            };
            by.group(larger) * by.groups(5 - size) + by.group(smaller)
        };
        Some(match strength.kind() {
            Kind::Single | Kind::Pair | Kind::Triple => (play.size(), by.group(powers)),
            Kind::Straight | Kind::StraightFlush => {
                (4, powers.iter().fold(leading - 2, |index, power| index * SUITS + power % SUITS))
            }
            Kind::Flush => {
                let ranks = by.index(powers.iter().map(|power| power / SUITS));
                (5, powers[0] % SUITS * by.count(RANKS, 5) + ranks)
            }
            Kind::FullHouse => (6, two_groups(3)),
            Kind::FourOfAKind => (7, two_groups(4)),
            Kind::FiveOfAKind => (8, by.group(powers)),
        })
    }
}

/// There are 21,327 actions with one deck, and 94,647 with several. The pass is 0. Blocks follow for singles,
/// pairs, triples, straights (with the straight flushes), flushes, full houses, fours and fives of a kind.
///
/// Ranks and suits count from 0 in the order of Deuces. A selection of them has its colexicographic index,
/// among sets with one deck and among multisets with several. Within its block, an action has these digits:
///
/// - a group of one rank: the rank, and the selection of suits;
/// - a straight: its top rank, of the 11 from the five up, and the suit of each card from the lowest;
/// - a flush: the suit, and the selection of ranks;
/// - a full house or four of a kind: the larger group, and the smaller.
impl Encode for Position {
    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        self.selections().blocks().iter().sum()
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        const BLOCKS: [[usize; 9]; 2] =
            [Selections { repeats: 0 }.blocks(), Selections { repeats: 1 }.blocks()];
        let (block, index) = match m {
            Move::Deal(_) => return None,
            Move::Pass => (0, 0),
            Move::Play(play) => self.block_of(play)?,
        };
        Some(BLOCKS[self.selections().repeats][..block].iter().sum::<usize>() + index)
    }
}
