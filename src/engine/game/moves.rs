//! Listing, testing and playing a game's moves.

use super::{Game, Played};
use crate::engine::{
    Event, GameError, GameState, MoveList, Observer, Rng, Secrets, Turn, View, pick, state::Step,
};

impl<P: GameState> Game<P> {
    /// The position's legal moves less those that superko bars, and none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> MoveList<P::Move> {
        if self.stop.is_none() && self.superko.is_none() {
            self.position().legal_moves()
        } else {
            self.allowed_by_history()
        }
    }

    fn allowed_by_history(&self) -> MoveList<P::Move> {
        self.filter_by_history(self.position().legal_moves())
    }

    fn filter_by_history(&self, mut moves: MoveList<P::Move>) -> MoveList<P::Move> {
        moves.retain(|&m| self.stop.is_none() && self.check_superko(m).is_ok());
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

    /// A random legal move, as [`GameState::random_move`] samples it, or `None` if the game is over.
    pub fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<P::Move> {
        if self.stop.is_none() && self.superko.is_none() {
            return self.position().random_move(rng);
        }
        pick(&self.allowed_by_history(), rng)
    }

    /// Plays a move, and forgets whatever could be redone.
    ///
    /// # Errors
    /// The reason, if `m` is not legal. The game is then unchanged.
    #[doc(alias = "make_move", alias = "play", alias = "push")]
    #[inline]
    pub fn apply(&mut self, m: P::Move) -> Played<P> {
        self.begin_move(m).map(|step| self.update_history(step))
    }

    /// The first half of [`apply`](Self::apply). The caller must then give the step to
    /// [`update_history`](Self::update_history).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn begin_move(&mut self, m: P::Move) -> Result<Step, GameError<P::IllegalMove>> {
        if self.stop.is_some() || self.superko.is_some() {
            self.check_move(m)?;
        }
        let mut step = Step::new(self.positions.is_some());
        if let Err(why) = self.now.position.step_for_game(m, &mut step) {
            return Err(self.refusal(why));
        }
        self.now.count(step.pace);
        self.record(Event::Move(m));
        Ok(step)
    }

    /// Reads a move's text and plays it.
    ///
    /// # Errors
    /// The reason, if the text is no move or the move is not legal. The game is then unchanged.
    pub fn apply_text(&mut self, text: &str) -> Result<P::Move, GameError<P::IllegalMove>> {
        let m = self.position().parse_move(text).map_err(GameError::Parse)?;
        self.apply(m).map(|()| m)
    }

    /// Rolls, tosses or deals until a seat is to move or the game is over.
    pub fn play_chance<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        while self.turn() == Turn::Chance
            && self.random_move(rng).is_some_and(|m| self.apply(m).is_ok())
        {}
    }

    #[cold]
    fn refusal(&self, why: P::IllegalMove) -> GameError<P::IllegalMove> {
        self.outcome().map_or(GameError::Illegal(why), GameError::Over)
    }
}

impl<P: Secrets> Game<P> {
    /// The moves that a seat can make now, and none for a spectator.
    ///
    /// These are the moves of its [`view`](Self::view), less those that superko bars, and none once the
    /// game is over. They tell the seat no secret: in blind play they are its possible attempts.
    ///
    /// ```
    /// use ludorum::{chess, prelude::*};
    ///
    /// let mut game = Game::new(chess::Position::default());
    /// assert_eq!(game.legal_moves_for(Seat::FIRST).len(), 20);
    /// assert!(game.legal_moves_for(Seat::SECOND).is_empty());
    /// game.resign(Seat::SECOND)?;
    /// assert!(game.legal_moves_for(Seat::FIRST).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves_for(&self, observer: impl Into<Observer>) -> MoveList<P::Move> {
        self.filter_by_history(self.view(observer).legal_moves())
    }
}
