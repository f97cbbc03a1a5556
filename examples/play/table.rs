//! Who sits at the game, and the moves of those who are not people.

use std::time::{Duration, Instant};

use ludorum::{
    Rng,
    bot::Search,
    catalog::{AnyGame, AnyPosition},
    prelude::*,
    records::native::Record,
    scene::{Describe, DescribeMoves, Story},
};

use crate::words;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Player {
    /// A person at the keyboard
    #[value(alias = "person")]
    Human,
    /// The library's search
    Bot,
    /// Any legal move
    Random,
}

#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Iterations(u32),
}

pub struct Table {
    pub record: Record,
    pub players: Vec<Player>,
    /// The stones that are taken for dead, while people have yet to agree on them.
    pub dead: Option<Vec<String>>,
    /// The game before each change to the set-up that is being made.
    pub drafts: Vec<AnyGame>,
    /// For set-ups and bots. Chance has its own, so that a seed deals the same however long a bot thinks.
    pub rng: SeededRng,
    chance: SeededRng,
    budget: Budget,
    has_no_decisions: bool,
}

/// Whether the game is played on a real court, so that its moves are reports and not choices.
pub fn only_keeps_score(game: &AnyGame) -> bool {
    game.position().downcast_ref::<ludorum::bowles::Position>().is_some()
}

fn has_no_decisions(game: &AnyGame) -> bool {
    let position = game.position();
    position.downcast_ref::<ludorum::in_and_in::Position>().is_some()
        || position.downcast_ref::<ludorum::three_throws::Position>().is_some()
}

impl Table {
    pub fn new(
        record: Record,
        kinds: &[Player],
        budget: Budget,
        seed: u64,
    ) -> Result<Self, String> {
        let seats = usize::from(record.game().position().seat_count());
        if kinds.len() > seats {
            return Err(format!("--seats names {} seats, but the game has {seats}", kinds.len()));
        }
        // A resumed game must not roll its first dice over again.
        let mut chance = SeededRng::new(seed.wrapping_add(record.game().events().len() as u64));
        Ok(Self {
            players: Vec::from_iter((0..seats).map(|seat| kinds[seat.min(kinds.len() - 1)])),
            has_no_decisions: has_no_decisions(record.game()),
            dead: None,
            drafts: Vec::new(),
            rng: SeededRng::new(chance.next_u64()),
            chance,
            record,
            budget,
        })
    }

    pub fn game(&self) -> &AnyGame {
        self.record.game()
    }

    pub fn game_mut(&mut self) -> &mut AnyGame {
        self.record.game_mut()
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        words::seats(self.game()).filter(|seat| self.players[seat.index()] == Player::Human)
    }

    /// Whether no person has a move to come.
    pub fn is_only_watched(&self) -> bool {
        self.people().all(|seat| self.game().position().is_out(seat))
    }

    /// Whether all that a seat can do is throw its dice.
    pub fn is_throwing(&self) -> bool {
        self.has_no_decisions && !self.game().is_over()
    }

    /// The seat to move or, in a game with no decisions, the seat to throw.
    pub fn seat_to_act(&self) -> Option<Seat> {
        if !self.is_throwing() {
            return self.game().turn().seat();
        }
        let position = self.game().position();
        let cup = position.describe_move(*position.legal_moves().first()?).from?;
        position.equipment().places[cup].seat
    }

    /// The person whom the game waits for. At its end that is `last`, who had the keyboard, if they still play.
    pub fn person_to_ask(&self, last: Option<Seat>) -> Option<Seat> {
        let is_over = self.game().is_over();
        let wanted = if is_over { last } else { self.seat_to_act() };
        let person = self.people().find(|&seat| Some(seat) == wanted);
        person.or(self.people().next().filter(|_| is_over))
    }

    pub fn play_chance(&mut self) {
        self.record.game_mut().play_chance(&mut self.chance);
    }

    /// Throws the dice of the seat that has them, until something comes of it.
    pub fn throw(&mut self) {
        let (thrower, mut story) = (self.seat_to_act(), Story::default());
        while story.effects.is_empty() && self.seat_to_act() == thrower {
            let game = self.record.game_mut();
            let Some(roll) = game.random_move(&mut self.chance) else { return };
            game.position().narrate(roll, None, &mut story);
            game.apply(roll).expect("the roll is legal");
        }
    }

    /// Plays the turn of a seat that has no person.
    pub fn play(&mut self, seat: Seat) {
        if self.is_throwing() {
            return self.throw();
        }
        let is_bot = self.players[seat.index()] == Player::Bot;
        if let Some(mut layout) = self.game().position().layout(seat).filter(|_| !is_bot) {
            layout.fill_at_random(&mut self.rng);
            self.game_mut().apply_layout(&layout).expect("the layout is complete");
        }
        while self.game().turn() == seat.into() && !self.game().is_over() {
            let choice = if is_bot && !only_keeps_score(self.game()) {
                let search = self.search();
                let (choice, resigns) = (search.best_move(), search.should_resign());
                drop(search);
                if resigns && self.game_mut().resign(seat).is_ok() {
                    return;
                }
                choice
            } else {
                self.record.game().position().playout_move(&mut self.rng)
            };
            let game = self.record.game_mut();
            let choice = choice.filter(|&m| game.is_legal(m));
            let Some(m) = choice.or_else(|| game.random_move(&mut self.rng)) else { return };
            game.apply(m).expect("the move is legal");
        }
    }

    /// The bot's search for the seat to move, run for as long as it may.
    pub fn search(&mut self) -> Search<'_, AnyPosition> {
        let started = Instant::now();
        let mut search = Search::new(self.record.game(), &mut self.rng).expecting_settlement();
        match self.budget {
            Budget::Time(time) => search.run_until(|| started.elapsed() >= time),
            Budget::Iterations(iterations) => search.run(iterations),
        }
        search
    }

    /// Takes the library's view of the dead stones once a game of Go has been passed out. Bots agree to it at once.
    pub fn propose_dead(&mut self) {
        let game = self.record.game_mut();
        if !game.can_settle() || game.settlement().is_some() {
            self.dead = None;
            return;
        }
        let dead = self.dead.take().unwrap_or_else(|| game.propose_dead().unwrap_or_default());
        if self.players.contains(&Player::Human) {
            self.dead = Some(dead);
        } else {
            game.settle(dead).expect("the proposal names stones");
        }
    }
}
