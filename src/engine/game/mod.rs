//! A position with its history.

mod endings;
mod key_index;
mod moves;
mod repetition;
mod replay;
mod settlement;

use alloc::{vec, vec::Vec};
use core::fmt;

pub(crate) use replay::FullEvent;
pub use settlement::Settlement;

use self::{key_index::KeyIndex, replay::Moment};
use super::{
    Endings, Event, GameError, GameState, Limits, Outcome, Pace, Points, Turn, state::Step,
};

/// A position with its history: undo and redo, superko, the draws of [`Limits`], and the endings that
/// come from outside the rules, such as resignation and loss on time.
///
/// A move costs the same however long the game is. A game holds every seat's secrets, so send a
/// client only its [`view`](Self::view), [`events_seen_by`](Self::events_seen_by) and
/// [`legal_moves_for`](Self::legal_moves_for), and the [`outcome`](Self::outcome) and
/// [`settlement`](Self::settlement).
///
/// ```
/// use ludorum::{chess, prelude::*};
///
/// let mut game = Game::new(chess::Position::default());
/// game.apply_text("e2e4")?;
/// game.time_out(Seat::SECOND)?;
/// assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Timeout)));
/// game.undo();
/// assert_eq!(game.legal_moves().len(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias = "history")]
pub struct Game<P: GameState> {
    now: Moment<P>,
    limits: Limits,
    events: Vec<Event<P::Move>>,
    /// One for each [`Event::Settlement`]. Nothing else can follow one, so those are the last events.
    settlements: Vec<Settlement>,
    /// Undone events, the next to redo last.
    undone: Vec<FullEvent<P::Move>>,
    /// The moment after every `1 << snapshot_shift` events. Those between are replayed when wanted.
    snapshots: Vec<Moment<P>>,
    snapshot_shift: u32,
    /// An ending by history or from outside the rules. The position's own outcome comes before it.
    stop: Option<Outcome>,
    /// The rules decide the game when a position stands this many times. 0 is never.
    decisive_repetition: u32,
    /// Kept only where a rule, a limit or a claim needs it.
    positions: Option<KeyIndex>,
    superko: Option<KeyIndex>,
}

type Played<P> = Result<(), GameError<<P as GameState>::IllegalMove>>;

fn endings_of<P: GameState>(position: &P) -> Option<&dyn Endings> {
    position.endings_for_game(&Step::new(false))
}

impl<P: GameState> Game<P> {
    /// A game from `start`, with its [`default_limits`](GameState::default_limits).
    pub fn new(start: P) -> Self {
        let limits = start.default_limits();
        Self::with_limits(start, limits)
    }

    /// A game from `start`, with these limits.
    pub fn with_limits(start: P, limits: Limits) -> Self {
        let decisive_repetition =
            endings_of(&start).and_then(Endings::repetition_loss).map_or(0, |(times, _)| times);
        let first_repetition =
            [limits.repetition, decisive_repetition].into_iter().filter(|&times| times != 0).min();
        let step = Step {
            pace: Pace::Progress,
            dead: start.is_dead_material(),
            key: start.key(),
            wants_key: first_repetition.is_some() || start.allows_claims(),
        };
        let now = Moment { quiet: start.quiet_count_at_start(), moves: 0, position: start };
        let mut game = Self {
            limits,
            events: Vec::with_capacity(128),
            settlements: Vec::new(),
            undone: Vec::new(),
            snapshots: vec![now.clone()],
            snapshot_shift: (now.position.footprint_for_game(&step) / 32).clamp(16, 128).ilog2(),
            stop: None,
            decisive_repetition,
            positions: step.wants_key.then(|| KeyIndex::new(first_repetition.unwrap_or(0))),
            superko: now.position.superko_key().map(|_| KeyIndex::new(1)),
            now,
        };
        game.update_history(step);
        game
    }

    /// The position as it stands.
    #[inline]
    pub const fn position(&self) -> &P {
        &self.now.position
    }

    /// The position that the game started from.
    pub fn start(&self) -> &P {
        &self.snapshots[0].position
    }

    /// The limits that draw this game.
    pub const fn limits(&self) -> Limits {
        self.limits
    }

    /// All that has happened, in order.
    pub fn events(&self) -> &[Event<P::Move>] {
        &self.events
    }

    /// The moves among the [`events`](Self::events).
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = P::Move> + Clone {
        self.events
            .iter()
            .filter_map(|event| if let Event::Move(m) = event { Some(*m) } else { None })
    }

    /// Whose move it is. This means nothing once the game is over.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.position().turn()
    }

    /// How the game ended, or `None` while there is a legal move. Once a game of Go is
    /// [settled](Self::settle), this is the result with the dead stones off.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.position().outcome() {
            Some(own) => Some(self.settlement().map_or(own, Settlement::outcome)),
            None => self.stop,
        }
    }

    /// One score a seat, in games that keep score: those of the [`settlement`](Self::settlement) if
    /// there is one, and otherwise the position's.
    pub fn scores(&self) -> Option<Vec<Points>> {
        match self.settlement() {
            Some(settlement) => Some(settlement.scores().to_vec()),
            None => self.position().scores(),
        }
    }

    /// Whether there is no legal move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.stop.is_some() || self.position().is_over()
    }

    /// How many moves in a row have made no progress: the halfmove clock of chess.
    #[doc(alias = "halfmove_clock")]
    pub const fn quiet_count(&self) -> u32 {
        self.now.quiet
    }

    fn check_running(&self) -> Played<P> {
        self.outcome().map_or(Ok(()), |outcome| Err(GameError::Over(outcome)))
    }
}

impl<P: GameState + Default> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

/// Games are equal if they have the same start, limits and events, whatever could be redone.
impl<P: GameState> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        self.limits == other.limits
            && self.events == other.events
            && self.start() == other.start()
            && self.settlements == other.settlements
            // This compares the winners that an arbiter named.
            && self.outcome() == other.outcome()
    }
}

impl<P: GameState> Eq for Game<P> {}

impl<P: GameState> fmt::Debug for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("start", self.start())
            .field("limits", &self.limits)
            .field("events", &self.events)
            .finish_non_exhaustive()
    }
}
