//! Fouls, and the endings that come from outside the rules.

use super::{Game, Played, endings_of};
use crate::engine::{
    Event, GameError, GameState, Limits, Outcome, Reason, Seat, Seats, limits::reached, state::Step,
};

/// What chess lets a player claim: 50 moves a side, and threefold repetition.
const CLAIMS: Limits = Limits::new(100, 3);

impl<P: GameState> Game<P> {
    /// Ends the game as a loss for `seat`, whoever is to move. Every other seat that is still in wins.
    ///
    /// # Errors
    /// If the game is over, or `seat` is not in it.
    pub fn resign(&mut self, seat: Seat) -> Played<P> {
        let winners = self.check_playing(seat)?.without(seat);
        self.end(Event::Resignation(seat), Outcome::win(winners, Reason::Resignation))
    }

    /// Ends the game because `seat` has run out of time, whoever is to move. The library keeps no clock.
    ///
    /// Every other seat that is still in wins. In chess, though, the game is drawn if the other side
    /// [cannot mate](crate::chess::Position::can_mate).
    ///
    /// ```
    /// use ludorum::{chess, prelude::*};
    ///
    /// let mut game = Game::<chess::Position>::new("4k3/8/8/8/8/8/8/3QK3 w - - 0 1".parse()?);
    /// game.time_out(Seat::FIRST)?;
    /// assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Timeout)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, or `seat` is not in it.
    #[doc(alias = "timeout", alias = "flag", alias = "lose_on_time")]
    pub fn time_out(&mut self, seat: Seat) -> Played<P> {
        let others = self.check_playing(seat)?.without(seat);
        let endings = endings_of(self.position());
        let can_win = |&other: &Seat| endings.is_none_or(|rules| rules.can_win_on_time(other));
        let winners: Seats = others.iter().filter(can_win).collect();
        self.end(Event::Timeout(seat), Outcome::win(winners, Reason::Timeout))
    }

    /// Ends the game by an arbiter's decision, as after a forfeit. [`Seats::EMPTY`] makes it a draw.
    ///
    /// # Errors
    /// If the game is over, or one of the `winners` is not a seat at this table.
    #[doc(alias = "forfeit", alias = "abandon", alias = "arbiter")]
    pub fn adjudicate(&mut self, winners: impl Into<Seats>) -> Played<P> {
        self.check_running()?;
        let (winners, seat_count) = (winners.into(), self.position().seat_count());
        match winners.iter().find(|seat| seat.number() >= seat_count) {
            Some(stranger) => Err(GameError::NotPlaying(stranger)),
            None => self.end(Event::Adjudication, Outcome::win(winners, Reason::Adjudication)),
        }
    }

    /// Ends the game in a draw that every seat has agreed to.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_draw(&mut self) -> Played<P> {
        self.end(Event::Agreement, Outcome::draw(Reason::Agreement))
    }

    /// The draw that a player may claim now, by the fifty-move rule or threefold repetition:
    /// [`Reason::FiftyMoves`] or [`Reason::ThirdRepetition`].
    ///
    /// In blind play this is the umpire's knowledge: do not pass it on, and let a seat only try to claim.
    #[doc(alias = "threefold", alias = "fifty_moves", alias = "can_claim_draw")]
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
        self.update_history(Step {
            dead: position.is_dead_material(),
            key: position.key(),
            ..Step::new(true)
        });
        Ok(())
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

    fn end(&mut self, event: Event<P::Move>, outcome: Outcome) -> Played<P> {
        self.check_running()?;
        self.record(event);
        self.stop = Some(outcome);
        Ok(())
    }
}
