//! One imagined continuation of a game, and the draws that its history holds in store.

use alloc::vec::Vec;

use crate::{Event, Game, GameState, Limits, Outcome, Reason, Seat, SeededRng, engine::Step};

/// The counts that a game's limits go by, as far as one seat may know them.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) moves: u32,
    pub(super) quiet: u32,
}

impl Counts {
    /// The true counts, for a seat that knows the whole position.
    pub(super) fn exact<P: GameState>(game: &Game<P>) -> Self {
        let moves = game.moves().count().try_into().unwrap_or(u32::MAX);
        Self { moves, quiet: game.quiet_count() }
    }

    /// The counts for a seat from which something is hidden. It knows whose turn it has been, but
    /// perhaps not how many moves another seat made in its turn, as in a secret set-up, or whether they
    /// made progress. So such a turn counts as one move, and the quiet count starts afresh.
    pub(super) fn known_to<P: GameState>(game: &Game<P>, seat: Seat) -> Self {
        let mut counts = Self { moves: 0, quiet: 0 };
        if game.limits().max_moves == 0 {
            return counts;
        }
        let mut last_mover = None;
        for (before, event) in game.positions().zip(game.events()) {
            if let Event::Move(_) = event {
                let other = before.turn().seat().filter(|&mover| mover != seat);
                counts.moves += u32::from(other.is_none() || other != last_mover);
                last_mover = other;
            }
        }
        counts
    }
}

/// A drawn position, with the counts that the game's limits go by.
pub(super) struct Line<P> {
    pub(super) position: P,
    /// How many moves have been imagined.
    pub(super) length: u32,
    limits: Limits,
    quiet: u32,
    moves_before: u32,
}

impl<P: GameState> Line<P> {
    pub(super) fn new(position: P, limits: Limits, counts: Counts) -> Self {
        Self { position, length: 0, limits, quiet: counts.quiet, moves_before: counts.moves }
    }

    pub(super) fn play(&mut self, m: P::Move) {
        self.quiet = self.position.advance(m).next_quiet_count(self.quiet);
        self.length += 1;
    }

    /// As [`Game::outcome`], but for repetition.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or_else(|| self.draw_by_limits())
    }

    pub(super) fn draw_by_limits(&self) -> Option<Outcome> {
        let moves = self.moves_before.saturating_add(self.length);
        let is_dead = self.position.is_dead_material();
        self.limits.draw(is_dead, self.quiet, || false, moves).map(Outcome::draw)
    }

    /// Plays up to `moves` random moves, and returns the outcome if the game ends within them.
    pub(super) fn play_out(&mut self, moves: u32, rng: &mut SeededRng) -> Option<Outcome> {
        let moves = moves.min(self.moves_left());
        if moves == 0 {
            return self.outcome();
        }
        let playout = self.position.playout(rng, self.limits.with_max_moves(moves));
        self.length += playout.moves;
        let cut_short = playout.outcome.reason() == Reason::MoveLimit && self.moves_left() > 0;
        (!cut_short).then_some(playout.outcome)
    }

    fn moves_left(&self) -> u32 {
        match self.limits.max_moves {
            0 => u32::MAX,
            max_moves => max_moves.saturating_sub(self.moves_before).saturating_sub(self.length),
        }
    }
}

/// Those of `moves` that would end the game by repetition, each with its outcome.
pub(super) fn repeating<P: GameState>(
    game: &Game<P>,
    moves: &[P::Move],
) -> Vec<(P::Move, Outcome)> {
    if game.limits().repetition == 0 && repetition_loss(game.position()).is_none() {
        return Vec::new();
    }
    let mut trial = game.clone();
    let ending = |&m: &P::Move| {
        trial.apply(m).ok()?;
        let outcome = trial.outcome().filter(|_| !trial.position().is_over());
        trial.undo();
        Some((m, outcome?))
    };
    moves.iter().filter_map(ending).collect()
}

/// How many times `position` must stand to lose the game for one side, and the outcome then.
pub(super) fn repetition_loss<P: GameState>(position: &P) -> Option<(u32, Outcome)> {
    position.endings_for_game(&Step::new(false))?.repetition_loss()
}

/// One of `moves` with which `seat` wins at once, and alone.
#[inline(never)]
pub(super) fn winning_move<P: GameState>(
    position: &P,
    seat: Seat,
    moves: &[P::Move],
) -> Option<P::Move> {
    let mut child = position.clone();
    moves.iter().copied().find(|&m| {
        child.clone_from(position);
        child.apply_unchecked(m);
        child.outcome().and_then(Outcome::winner) == Some(seat)
    })
}
