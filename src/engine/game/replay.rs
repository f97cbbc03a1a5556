//! Recording events, undoing and redoing them, and rebuilding earlier positions.

use alloc::{string::String, vec::Vec};

use super::{Game, Played};
use crate::engine::{Event, GameError, GameState, Limits, Outcome, Pace, Seats};

/// A position with the counts that the limits need.
#[derive(Clone)]
pub(super) struct Moment<P> {
    pub(super) position: P,
    pub(super) quiet: u32,
    pub(super) moves: u32,
}

impl<P: GameState> Moment<P> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count(&mut self, pace: Pace) {
        self.quiet = pace.next_quiet_count(self.quiet);
        self.moves = self.moves.saturating_add(1);
    }

    /// Plays an event that was accepted once already, and says whether it counts toward repetition.
    pub(super) fn replay(&mut self, event: Event<P::Move>) -> bool {
        match event {
            Event::Move(m) => {
                let pace = self.position.advance(m);
                self.count(pace);
                pace != Pace::Void
            }
            Event::Foul(seat) => self.position.foul(seat),
            _ => false,
        }
    }
}

/// An event with the details that are too large for an [`Event`], so that it can be played again.
#[derive(Clone)]
pub(crate) enum FullEvent<M> {
    /// Any event but the two below.
    Small(Event<M>),
    /// The winners.
    Adjudication(Seats),
    /// The dead stones.
    Settlement(Vec<String>),
}

impl<M> FullEvent<M> {
    pub(crate) fn try_map<N, E>(
        self,
        convert: impl FnOnce(M) -> Result<N, E>,
    ) -> Result<FullEvent<N>, E> {
        Ok(match self {
            Self::Small(event) => FullEvent::Small(event.try_map(convert)?),
            Self::Adjudication(winners) => FullEvent::Adjudication(winners),
            Self::Settlement(dead) => FullEvent::Settlement(dead),
        })
    }
}

impl<P: GameState> Game<P> {
    /// The start, and the position after each event.
    pub fn positions(&self) -> impl Iterator<Item = P> {
        let mut moment = self.snapshots[0].clone();
        core::iter::once(self.start().clone()).chain(self.events.iter().map(move |&event| {
            moment.replay(event);
            moment.position.clone()
        }))
    }

    /// Plays an event, as a saved game is replayed.
    ///
    /// # Errors
    /// As the method for that kind of event. An adjudication or a settlement does not hold its
    /// details, and gives [`GameError::NeedsDetails`]: call [`adjudicate`](Self::adjudicate) or
    /// [`settle`](Self::settle) for those.
    pub fn apply_event(&mut self, event: Event<P::Move>) -> Played<P> {
        match event {
            Event::Move(m) => self.apply(m),
            Event::Foul(seat) => self.foul(seat),
            Event::Resignation(seat) => self.resign(seat),
            Event::Agreement => self.agree_draw(),
            Event::Claim => self.claim_draw(),
            Event::Timeout(seat) => self.time_out(seat),
            Event::Adjudication | Event::Settlement => Err(GameError::NeedsDetails),
        }
    }

    /// Takes back the last event and returns it, or `None` at the start.
    #[doc(alias = "unmake_move", alias = "takeback", alias = "pop")]
    pub fn undo(&mut self) -> Option<Event<P::Move>> {
        let moment = self.events.len().checked_sub(1)?;
        self.undone.push(self.full_event(moment));
        let event = self.events.pop()?;
        self.settlements.pop();
        self.now = self.moment(moment);
        self.snapshots.truncate((moment >> self.snapshot_shift) + 1);
        self.positions.iter_mut().chain(&mut self.superko).for_each(|index| index.rewind(moment));
        // Either the game went on from this moment, or the position's own outcome had ended it.
        self.stop = None;
        Some(event)
    }

    /// Plays the last undone event again and returns it, or `None` if there is none.
    pub fn redo(&mut self) -> Option<Event<P::Move>> {
        let event = self.undone.pop()?;
        let undone = core::mem::take(&mut self.undone);
        let played = self.apply_full_event(event);
        self.undone = undone;
        played.ok().and(self.events.last().copied())
    }

    /// A game that will not be undone, and so copies no position as it goes unless superko looks back.
    pub(crate) fn forward_only(start: P, limits: Limits) -> Self {
        let mut game = Self::with_limits(start, limits);
        game.events.reserve(1024);
        if game.superko.is_none() {
            game.snapshot_shift = 31;
        }
        game
    }

    /// Goes back to the start of a game that has only had moves, and keeps its memory.
    pub(crate) fn restart(&mut self) {
        if self.events.is_empty() {
            return;
        }
        let start = &self.snapshots[0];
        self.now.position.clone_from(&start.position);
        (self.now.quiet, self.now.moves, self.stop) = (start.quiet, start.moves, None);
        self.events.clear();
        self.snapshots.truncate(1);
        self.positions.iter_mut().chain(&mut self.superko).for_each(|index| index.rewind(0));
    }

    /// The events, each with its details.
    pub(crate) fn full_events(&self) -> impl Iterator<Item = FullEvent<P::Move>> {
        (0..self.events.len()).map(|index| self.full_event(index))
    }

    fn full_event(&self, index: usize) -> FullEvent<P::Move> {
        match self.events[index] {
            Event::Adjudication => {
                FullEvent::Adjudication(self.stop.map_or(Seats::EMPTY, Outcome::winners))
            }
            Event::Settlement => {
                let first = self.events.len() - self.settlements.len();
                FullEvent::Settlement(self.settlements[index - first].dead().to_vec())
            }
            event => FullEvent::Small(event),
        }
    }

    pub(crate) fn apply_full_event(&mut self, event: FullEvent<P::Move>) -> Played<P> {
        match event {
            FullEvent::Small(event) => self.apply_event(event),
            FullEvent::Adjudication(winners) => self.adjudicate(winners),
            FullEvent::Settlement(dead) => self.settle(dead),
        }
    }

    /// The same game over another type of position, which must play by the same rules.
    #[cfg(feature = "catalog")]
    pub(crate) fn translate<Q: GameState>(
        &self,
        start: Q,
        convert: impl Fn(P::Move) -> Option<Q::Move>,
    ) -> Option<Game<Q>> {
        let mut game = Game::with_limits(start, self.limits);
        let convert = |event: FullEvent<P::Move>| event.try_map(|m| convert(m).ok_or(())).ok();
        for event in self.full_events() {
            game.apply_full_event(convert(event)?).ok()?;
        }
        game.undone = self.undone.iter().cloned().map(convert).collect::<Option<_>>()?;
        Some(game)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn record(&mut self, event: Event<P::Move>) {
        self.undone.clear();
        self.events.push(event);
        if self.events.len() >> self.snapshot_shift == self.snapshots.len() {
            self.snapshots.push(self.now.clone());
        }
    }

    /// The game as it stood after `events` events.
    pub(super) fn moment(&self, events: usize) -> Moment<P> {
        let snapshot = events >> self.snapshot_shift;
        let mut moment = self.snapshots[snapshot].clone();
        self.events[snapshot << self.snapshot_shift..events]
            .iter()
            .for_each(|&event| _ = moment.replay(event));
        moment
    }
}
