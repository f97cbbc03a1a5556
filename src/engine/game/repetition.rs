//! The rules that look back at earlier positions: repetition, superko and the other draws by history.

use super::{Game, endings_of};
use crate::engine::{Endings, GameState, Outcome, Pace, limits::reached, state::Step};

impl<P: GameState> Game<P> {
    /// How many times the present position has stood in this game, this time included.
    ///
    /// Positions are compared by [`same_position`](GameState::same_position). In blind play the count
    /// is the umpire's knowledge, so do not pass it on to a seat. A game that has no rule about
    /// repetition keeps no index of its positions, and is replayed from its start for the answer.
    ///
    /// ```
    /// use ludorum::{chess, prelude::*};
    ///
    /// let mut game = Game::new(chess::Position::default());
    /// for text in ["g1f3", "g8f6", "f3g1", "f6g8"] {
    ///     assert_eq!(game.repetition_count(), 1);
    ///     game.apply_text(text)?;
    /// }
    /// assert_eq!(game.repetition_count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "repetitions", alias = "threefold")]
    pub fn repetition_count(&self) -> u32 {
        let is_same = |position: &P| position.same_position(self.position());
        let count = if self.positions.is_some() {
            self.key_matches().filter(|&at| is_same(&self.moment(at).position)).count()
        } else {
            let mut moment = self.snapshots[0].clone();
            let repeats = |&&event: &&_| moment.replay(event) && is_same(&moment.position);
            usize::from(is_same(self.start())) + self.events.iter().filter(repeats).count()
        };
        u32::try_from(count.max(1)).unwrap_or(u32::MAX)
    }

    /// Indexes the position just reached, and stops the game if its history ends it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn update_history(&mut self, step: Step) {
        let moment = self.events.len();
        if let Some(index) = &mut self.superko
            && let Some(key) = self.now.position.superko_key()
        {
            index.push(key, moment);
        }
        let key_count = match &mut self.positions {
            Some(index) if step.pace != Pace::Void => index.push(step.key, moment),
            _ => 0,
        };
        let has_stood = |game: &mut Self, times| {
            reached(key_count, times) && game.has_just_stood(step.key, times)
        };
        let (decisive, limits) = (self.decisive_repetition, self.limits);
        if has_stood(self, decisive) {
            let loss = endings_of(self.position()).and_then(Endings::repetition_loss);
            self.stop = loss.map(|(_, outcome)| outcome);
            return;
        }
        let has_repeated = has_stood(self, limits.repetition);
        if let Some(reason) =
            limits.draw(step.dead, self.now.quiet, || has_repeated, self.now.moves)
        {
            self.stop = Some(Outcome::draw(reason));
        }
    }

    /// As [`has_stood`](Self::has_stood), for the position that was just indexed. A search that
    /// falls far short is not made again until it could succeed.
    #[cold]
    fn has_just_stood(&mut self, key: u64, times: u32) -> bool {
        if self.positions.as_mut().is_none_or(|index| index.is_still_short(key, times)) {
            return false;
        }
        let matches = self.key_matches().count() as u32;
        let count = if matches < times { matches } else { self.repetition_count() };
        if let Some(index) = &mut self.positions {
            index.note_shortfall(key, times, count);
        }
        count >= times
    }

    /// Whether this position has stood `times` times. Hash matches are verified by comparing the
    /// positions, but only once there are enough of them, since each takes a short replay.
    #[cold]
    pub(super) fn has_stood(&self, times: u32) -> bool {
        let skipped = times as usize - 1;
        self.key_matches().nth(skipped).is_some()
            && self
                .key_matches()
                .filter(|&at| self.moment(at).position.same_position(self.position()))
                .nth(skipped)
                .is_some()
    }

    /// The moments whose hash matches the present position's, latest first.
    fn key_matches(&self) -> impl Iterator<Item = usize> {
        self.positions.iter().flat_map(|index| index.moments(self.position().key()))
    }

    #[inline]
    pub(super) fn check_superko(&self, m: P::Move) -> Result<(), P::IllegalMove> {
        let Some(index) = &self.superko else { return Ok(()) };
        let Some(key) = self.position().superko_key_after(m) else { return Ok(()) };
        index.moments(key).try_for_each(|moment| self.check_against(m, moment))
    }

    #[cold]
    fn check_against(&self, m: P::Move, moment: usize) -> Result<(), P::IllegalMove> {
        self.position().check_superko(m, &self.moment(moment).position)
    }
}
