//! What everyone sees of a game of Deuces.

use super::{super::cards::CardCounts, MAX_SEATS, Move, Opening, Play, Rules, layers::Layers};
use crate::{MoveList, Outcome, Reason, Seat, Seats, Turn};

/// What everyone at the table knows: how many cards each seat holds, what has been played, and what is to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(super) played: CardCounts,
    pub(super) sizes: [u8; MAX_SEATS],
    pub(super) last: Option<Play>,
    pub(super) rules: Rules,
    /// How many cards have yet to be dealt.
    pub(super) undealt: u16,
    /// The seat that moves, or that is dealt the next card.
    pub(super) seat: u8,
    pub(super) passes: u8,
}

impl Table {
    /// The options in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose move it is. This means nothing once the game is over.
    #[inline]
    pub const fn turn(&self) -> Turn {
        if self.is_dealing() { Turn::Chance } else { Turn::Seat(Seat::new(self.seat)) }
    }

    /// How many cards a seat holds.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.sizes.get(seat.index()).map_or(0, |&size| size.into())
    }

    /// The seats that are down to one card, and so have announced "last card".
    pub fn on_last_card(&self) -> Seats {
        self.seats().filter(|&seat| !self.is_dealing() && self.hand_size(seat) == 1).collect()
    }

    /// Every card that has been played.
    pub const fn played(&self) -> CardCounts {
        self.played
    }

    /// The play to beat and the seat that made it, or `None` at a lead. At the end, the winning play.
    #[inline]
    pub fn last_play(&self) -> Option<(Seat, Play)> {
        let behind = self.seat.wrapping_sub(1 + self.passes);
        // Of a difference that has wrapped and the same plus a lap, the seat is the lesser.
        let seat = behind.min(behind.wrapping_add(self.rules.players));
        self.last.map(|play| (Seat::new(seat), play))
    }

    /// How many seats have passed since the play to beat.
    pub const fn passes(&self) -> u8 {
        self.passes
    }

    /// The seat that has played its last card, if one has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.winner().map(|seat| Outcome::win(seat, Reason::Out))
    }

    /// What `payer` pays `payee`: one unit for each card that it still holds at the end, and nothing until then.
    pub fn payment(&self, payer: Seat, payee: Seat) -> u32 {
        let due = payer != payee && payee.number() < self.rules.players && self.winner().is_some();
        if due { self.hand_size(payer) as u32 } else { 0 }
    }

    /// What a seat is paid less what it pays. The scores add up to 0.
    pub fn score(&self, seat: Seat) -> i32 {
        let gain = |other| self.payment(other, seat) as i32 - self.payment(seat, other) as i32;
        self.seats().map(gain).sum()
    }

    pub(super) fn scores(&self) -> impl Iterator<Item = i32> + Clone {
        self.seats().map(|seat| self.score(seat))
    }

    pub(super) const fn new(rules: Rules) -> Self {
        let (played, sizes, undealt) = (CardCounts::EMPTY, [0; MAX_SEATS], rules.cards() as u16);
        Self { played, sizes, last: None, rules, undealt, seat: 0, passes: 0 }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::each(self.rules.players)
    }

    /// The index of the seat to move, visibly in range.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn mover(&self) -> usize {
        self.seat as usize % MAX_SEATS
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_dealing(&self) -> bool {
        self.undealt > 0
    }

    #[inline]
    pub(super) fn winner(&self) -> Option<Seat> {
        self.last_play().map(|(seat, _)| seat).filter(|&seat| self.hand_size(seat) == 0)
    }

    #[inline]
    pub(super) fn must_include_three(&self) -> bool {
        self.rules.opening == Opening::Three && self.played.is_empty()
    }

    /// The moves of the seat to move, which holds `hand`.
    pub(super) fn moves(&self, hand: &CardCounts) -> MoveList<Move> {
        MoveList::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |moves, _| {
                if self.winner().is_some() {
                    return;
                }
                Layers::new(hand).list(self.last, self.rules.straights, moves);
                if self.last.is_some() {
                    moves.push(Move::Pass);
                } else if self.must_include_three() {
                    moves.retain(|m| matches!(m, Move::Play(play) if play.has_three()));
                }
            },
        )
    }
}
