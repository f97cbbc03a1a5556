//! What follows from a move, told as it happens.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use crate::{Seat, cards::CardSet, scene::Effect};

/// Where the rules report what they do, so that narration needs no second copy of them. Ordinary
/// play has nowhere to report to.
pub(crate) struct Log<'a>(pub(super) Option<&'a mut Vec<Effect>>);

impl Log<'_> {
    #[inline]
    pub(super) fn tell(&mut self, effect: impl FnOnce() -> Effect) {
        #[cold]
        fn push(effects: &mut Vec<Effect>, effect: impl FnOnce() -> Effect) {
            effects.push(effect());
        }
        if let Some(effects) = &mut self.0 {
            push(effects, effect);
        }
    }

    #[inline]
    pub(super) fn won(&mut self, seat: u8, place: &str, counters: u32) {
        self.tell(|| Effect::WonCounters { seat: Seat::new(seat), place: place.into(), counters });
    }

    /// `seat` paid one counter to another seat, or into the pot.
    #[inline]
    pub(super) fn paid(&mut self, seat: u8, to: Option<u8>) {
        let (seat, to) = (Seat::new(seat), to.map(Seat::new));
        self.tell(|| Effect::PaidCounters { seat, to, counters: 1 });
    }

    #[inline]
    pub(super) fn showed(&mut self, seat: u8, cards: CardSet, hand: Option<&dyn Display>) {
        self.tell(|| Effect::Showed {
            seat: Seat::new(seat),
            cards: cards.iter().map(|card| card.to_string()).collect::<Vec<String>>(),
            hand: hand.map(ToString::to_string),
        });
    }
}
