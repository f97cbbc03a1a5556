//! A position with its history.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::{
    Event, GameError, GameState, Limits, MoveList, Outcome, Pace, Reason, Rng, Seat, Seats, Turn,
    history::KeyIndex, limits::reached, pick, state::Step,
};

/// What chess lets a player claim: 50 moves a side, and the third repetition.
const CLAIMS: Limits = Limits::new(100, 3);

/// A position with its history: undo and redo, superko, the draws of [`Limits`], claims and resignation.
///
/// A move costs the same however long the game is. A game holds every seat's secrets, so send a
/// client only [`view`](Self::view) and [`events_seen_by`](Self::events_seen_by).
#[derive(Clone)]
pub struct Game<P: GameState> {
    now: Moment<P>,
    limits: Limits,
    events: Vec<Event<P::Move>>,
    /// Undone events, the next to redo last.
    undone: Vec<Event<P::Move>>,
    /// The moment after every `1 << snapshot_shift` events. Those between are replayed when wanted.
    snapshots: Vec<Moment<P>>,
    snapshot_shift: u32,
    /// A draw by history or an ending by the players. The position's own outcome comes before it.
    stop: Option<Outcome>,
    /// Kept only where a limit or a claim needs it.
    positions: Option<KeyIndex>,
    superko: Option<KeyIndex>,
}

#[derive(Clone)]
struct Moment<P> {
    position: P,
    quiet: u32,
    moves: u32,
}

impl<P: GameState> Moment<P> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&mut self, pace: Pace) {
        self.quiet = pace.next_quiet_count(self.quiet);
        self.moves = self.moves.saturating_add(1);
    }

    /// Plays an event that was accepted once already.
    fn replay(&mut self, event: Event<P::Move>) {
        match event {
            Event::Move(m) => {
                let pace = self.position.advance(m);
                self.count(pace);
            }
            Event::Foul(seat) => _ = self.position.foul(seat),
            Event::Resignation(_) | Event::Agreement | Event::Claim => {}
        }
    }
}

type Played<P> = Result<(), GameError<<P as GameState>::IllegalMove>>;

impl<P: GameState> Game<P> {
    /// A game from `start`, with its [`default_limits`](GameState::default_limits).
    pub fn new(start: P) -> Self {
        let limits = start.default_limits();
        Self::with_limits(start, limits)
    }

    /// A game from `start`, with these limits.
    pub fn with_limits(start: P, limits: Limits) -> Self {
        let step = Step {
            pace: Pace::Progress,
            dead: start.is_dead_material(),
            key: start.key(),
            wants_key: limits.repetition != 0 || start.allows_claims(),
        };
        let now = Moment { quiet: start.quiet_count_at_start(), moves: 0, position: start };
        let mut game = Self {
            limits,
            events: Vec::with_capacity(128),
            undone: Vec::new(),
            snapshots: vec![now.clone()],
            snapshot_shift: (now.position.footprint_for_game(&step) / 32).clamp(16, 128).ilog2(),
            stop: None,
            positions: step.wants_key.then(|| KeyIndex::new(limits.repetition)),
            superko: now.position.superko_key().map(|_| KeyIndex::new(1)),
            now,
        };
        game.judge(step);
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

    /// The start, and the position after each event.
    pub fn positions(&self) -> impl Iterator<Item = P> {
        let mut moment = self.snapshots[0].clone();
        core::iter::once(self.start().clone()).chain(self.events.iter().map(move |&event| {
            moment.replay(event);
            moment.position.clone()
        }))
    }

    /// Whose move it is. This means nothing once the game is over.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.position().turn()
    }

    /// How the game ended, or `None` while there is a legal move.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or(self.stop)
    }

    /// Whether there is no legal move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.stop.is_some() || self.position().is_over()
    }

    /// The position's legal moves less those that superko bars, and none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> MoveList<P::Move> {
        if self.stop.is_none() && self.superko.is_none() {
            self.position().legal_moves()
        } else {
            self.moves_left()
        }
    }

    fn moves_left(&self) -> MoveList<P::Move> {
        if self.stop.is_some() {
            return MoveList::new();
        }
        let mut moves = self.position().legal_moves();
        moves.retain(|&m| self.check_superko(m).is_ok());
        moves
    }

    /// Tests one move.
    ///
    /// # Errors
    /// The reason, if `m` is not among the legal moves.
    pub fn check_move(&self, m: P::Move) -> Played<P> {
        if self.stop.is_some() {
            return self.check_running();
        }
        self.position()
            .check_move(m)
            .and_then(|()| self.check_superko(m))
            .map_err(|why| self.refusal(why))
    }

    /// Whether `m` is among the legal moves.
    pub fn is_legal(&self, m: P::Move) -> bool {
        self.check_move(m).is_ok()
    }

    /// A random legal move, as [`GameState::random_move`] draws it, or `None` if the game is over.
    pub fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<P::Move> {
        if self.stop.is_none() && self.superko.is_none() {
            return self.position().random_move(rng);
        }
        pick(&self.moves_left(), rng)
    }

    /// Plays a move, and forgets whatever could be redone.
    ///
    /// # Errors
    /// The reason, if `m` is not legal. The game is then unchanged.
    #[inline]
    pub fn apply(&mut self, m: P::Move) -> Played<P> {
        if self.stop.is_some() || self.superko.is_some() {
            self.check_move(m)?;
        }
        let mut step = Step::new(self.positions.is_some());
        if let Err(why) = self.now.position.step_for_game(m, &mut step) {
            return Err(self.refusal(why));
        }
        self.now.count(step.pace);
        self.record(Event::Move(m));
        self.judge(step);
        Ok(())
    }

    /// Reads a move's text and plays it.
    ///
    /// # Errors
    /// The reason, if the text is no move or the move is not legal. The game is then unchanged.
    pub fn apply_text(&mut self, text: &str) -> Result<P::Move, GameError<P::IllegalMove>> {
        let m = self.position().parse_move(text).map_err(GameError::Parse)?;
        self.apply(m).map(|()| m)
    }

    /// Rolls, tosses or deals until a seat is on turn or the game is over.
    pub fn play_chance<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        while self.turn() == Turn::Chance
            && self.random_move(rng).is_some_and(|m| self.apply(m).is_ok())
        {}
    }

    /// Plays any event, as a saved game is replayed.
    ///
    /// # Errors
    /// As the method for that kind of event.
    pub fn apply_event(&mut self, event: Event<P::Move>) -> Played<P> {
        match event {
            Event::Move(m) => self.apply(m),
            Event::Foul(seat) => self.foul(seat),
            Event::Resignation(seat) => self.resign(seat),
            Event::Agreement => self.agree_draw(),
            Event::Claim => self.claim_draw(),
        }
    }

    /// Ends the game as a loss for `seat`, on turn or not. Every other seat that is still in wins.
    ///
    /// # Errors
    /// If the game is over, or `seat` is not in it.
    pub fn resign(&mut self, seat: Seat) -> Played<P> {
        let winners = self.check_playing(seat)?.without(seat);
        self.end(Event::Resignation(seat), Outcome::win(winners, Reason::Resignation))
    }

    /// Ends the game in a draw that every seat has agreed to.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_draw(&mut self) -> Played<P> {
        self.end(Event::Agreement, Outcome::draw(Reason::Agreement))
    }

    /// The draw that a player may claim now: [`Reason::FiftyMoves`] or [`Reason::ThirdRepetition`].
    pub fn claimable_draw(&self) -> Option<Reason> {
        if !self.position().allows_claims() || self.is_over() {
            None
        } else if reached(self.now.quiet, CLAIMS.quiet) {
            Some(Reason::FiftyMoves)
        } else {
            self.has_stood(CLAIMS.repetition).then_some(Reason::ThirdRepetition)
        }
    }

    /// Ends the game by the [`claimable_draw`](Self::claimable_draw).
    ///
    /// # Errors
    /// If the game is over, or no claim is open.
    pub fn claim_draw(&mut self) -> Played<P> {
        self.check_running()?;
        let reason = self.claimable_draw().ok_or(GameError::NoClaim)?;
        self.end(Event::Claim, Outcome::draw(reason))
    }

    /// Records a foul made at a real table, in a game that knows fouls.
    ///
    /// # Errors
    /// If the game is over, `offender` is not in it, or no foul can be made now.
    pub fn foul(&mut self, offender: Seat) -> Played<P> {
        self.check_playing(offender)?;
        if !self.now.position.foul(offender) {
            return Err(GameError::NoFoul);
        }
        self.record(Event::Foul(offender));
        let position = self.position();
        self.judge(Step {
            dead: position.is_dead_material(),
            key: position.key(),
            ..Step::new(true)
        });
        Ok(())
    }

    /// Takes back the last event and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Event<P::Move>> {
        let event = self.events.pop()?;
        let moment = self.events.len();
        self.now = self.moment(moment);
        self.snapshots.truncate((moment >> self.snapshot_shift) + 1);
        self.positions.iter_mut().chain(&mut self.superko).for_each(|index| index.rewind(moment));
        // An event followed this moment, so nothing had stopped the game.
        self.stop = None;
        self.undone.push(event);
        Some(event)
    }

    /// Plays the last undone event again and returns it, or `None` if there is none.
    pub fn redo(&mut self) -> Option<Event<P::Move>> {
        let event = self.undone.pop()?;
        let undone = core::mem::take(&mut self.undone);
        let played = self.apply_event(event);
        self.undone = undone;
        played.ok().map(|()| event)
    }

    /// How many moves in a row have made no progress.
    pub const fn quiet_count(&self) -> u32 {
        self.now.quiet
    }

    /// The same game over another type of position, which must play by the same rules.
    #[cfg(feature = "catalog")]
    pub(crate) fn translate<Q: GameState>(
        &self,
        start: Q,
        convert: impl Fn(P::Move) -> Option<Q::Move>,
    ) -> Option<Game<Q>> {
        let mut game = Game::with_limits(start, self.limits);
        let convert = |event: &Event<P::Move>| event.try_map(|m| convert(m).ok_or(())).ok();
        for event in &self.events {
            game.apply_event(convert(event)?).ok()?;
        }
        game.undone = self.undone.iter().map(convert).collect::<Option<_>>()?;
        Some(game)
    }

    fn check_running(&self) -> Played<P> {
        self.outcome().map_or(Ok(()), |outcome| Err(GameError::Over(outcome)))
    }

    /// The seats that are still in a running game, if `seat` is one of them.
    fn check_playing(&self, seat: Seat) -> Result<Seats, GameError<P::IllegalMove>> {
        self.check_running()?;
        let position = self.position();
        let seats: Seats = Seats::all(position.seat_count())
            .iter()
            .filter(|&seat| !position.is_out(seat))
            .collect();
        if seats.contains(seat) { Ok(seats) } else { Err(GameError::NotPlaying(seat)) }
    }

    #[cold]
    fn refusal(&self, why: P::IllegalMove) -> GameError<P::IllegalMove> {
        self.outcome().map_or(GameError::Illegal(why), GameError::Over)
    }

    #[inline]
    fn check_superko(&self, m: P::Move) -> Result<(), P::IllegalMove> {
        let Some(index) = &self.superko else { return Ok(()) };
        let Some(key) = self.position().superko_key_after(m) else { return Ok(()) };
        index.moments(key).try_for_each(|moment| self.check_against(m, moment))
    }

    #[cold]
    fn check_against(&self, m: P::Move, moment: usize) -> Result<(), P::IllegalMove> {
        self.position().check_superko(m, &self.moment(moment).position)
    }

    fn end(&mut self, event: Event<P::Move>, outcome: Outcome) -> Played<P> {
        self.check_running()?;
        self.record(event);
        self.stop = Some(outcome);
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn record(&mut self, event: Event<P::Move>) {
        self.undone.clear();
        self.events.push(event);
        if self.events.len() >> self.snapshot_shift == self.snapshots.len() {
            self.snapshots.push(self.now.clone());
        }
    }

    /// Indexes the position just reached, and stops the game if a draw by history holds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn judge(&mut self, step: Step) {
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
        let times = self.limits.repetition;
        let has_repeated = || reached(key_count, times) && self.has_stood(times);
        if let Some(reason) =
            self.limits.draw(step.dead, self.now.quiet, has_repeated, self.now.moves)
        {
            self.stop = Some(Outcome::draw(reason));
        }
    }

    /// Whether this position has stood `times` times. Keys only nominate: positions decide.
    #[cold]
    fn has_stood(&self, times: u32) -> bool {
        let Some(index) = &self.positions else { return false };
        let moments = || index.moments(self.position().key());
        let skipped = times as usize - 1;
        moments().nth(skipped).is_some()
            && moments()
                .filter(|&at| self.moment(at).position.same_position(self.position()))
                .nth(skipped)
                .is_some()
    }

    /// The game as it stood after `events` events.
    fn moment(&self, events: usize) -> Moment<P> {
        let snapshot = events >> self.snapshot_shift;
        let mut moment = self.snapshots[snapshot].clone();
        self.events[snapshot << self.snapshot_shift..events]
            .iter()
            .for_each(|&event| moment.replay(event));
        moment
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
        self.limits == other.limits && self.events == other.events && self.start() == other.start()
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
