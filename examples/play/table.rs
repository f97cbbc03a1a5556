//! Who sits at the game, and the round of turns.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use ludorum::{
    Rng, bot,
    catalog::{AnyGame, AnyMove},
    prelude::*,
    records::native::Record,
};

use crate::{
    narration::{self, Audience, seat_name},
    terminal::Terminal,
};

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
    /// For set-ups and bots. Chance has its own, so that a seed deals the same however long a bot thinks.
    rng: SeededRng,
    chance: SeededRng,
    seed: u64,
    budget: Budget,
    /// The person who had the keyboard last, or `None` at a table of bots.
    viewer: Option<Seat>,
    /// How many events each seat, and last of all an onlooker, has been told of.
    told: Vec<usize>,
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
        let players = Vec::from_iter((0..seats).map(|seat| kinds[seat.min(kinds.len() - 1)]));
        let played = record.game().events().len();
        // A resumed game must not roll its first dice over again.
        let mut chance = SeededRng::new(seed.wrapping_add(played as u64));
        Ok(Self {
            viewer: players
                .iter()
                .position(|&kind| kind == Player::Human)
                .map(|seat| Seat::new(seat as u8)),
            told: vec![played; seats + 1],
            rng: SeededRng::new(chance.next_u64()),
            chance,
            record,
            players,
            seed,
            budget,
        })
    }

    pub fn game(&self) -> &AnyGame {
        self.record.game()
    }

    pub fn introduction(&self) -> String {
        let humans =
            (0..).map(Seat::new).zip(&self.players).filter(|(_, kind)| **kind == Player::Human);
        let names = Vec::from_iter(humans.map(|(seat, _)| seat_name(self.game(), seat)));
        let role = match names[..] {
            [] => String::new(),
            _ => format!("\nYou play {}. Type a move, `rules` or `help`.", names.join(" and ")),
        };
        format!("{}, with seed {}.{role}", self.game().spec(), self.seed)
    }

    /// Plays on until a person has the keyboard. Returns `None` at the end of input or of a game of bots.
    pub fn next_person(&mut self, terminal: &mut Terminal) -> io::Result<Option<Seat>> {
        // The last person may have undone moves that were already told.
        let played = self.game().events().len();
        self.told.iter_mut().for_each(|told| *told = played.min(*told));

        let is_shared = self.players.iter().filter(|&&kind| kind == Player::Human).count() > 1;
        loop {
            let turn = self.game().turn();
            let person = match turn.seat() {
                _ if self.game().is_over() => self.viewer,
                seat => seat.filter(|seat| self.players[seat.index()] == Player::Human),
            };
            if let Some(seat) = person {
                return Ok(self.seat_person(seat, terminal)?.then_some(seat));
            } else if self.game().is_over() {
                return self.show(terminal).map(|()| None);
            } else {
                self.play_unattended(turn);
                if self.viewer.is_none() && turn != Turn::Chance && !self.game().is_over() {
                    self.show(terminal)?;
                } else if !is_shared {
                    self.narrate(terminal)?;
                }
            }
        }
    }

    /// Gives the keyboard to `seat`, and shows it the game. Returns `false` at the end of input.
    fn seat_person(&mut self, seat: Seat, terminal: &mut Terminal) -> io::Result<bool> {
        let picture = |seat| self.game().view(seat).diagram().to_string();
        let has_secrets = self.viewer.is_some_and(|last| picture(last) != picture(seat));
        if has_secrets && !terminal.hand_over(&seat_name(self.game(), seat))? {
            return Ok(false);
        }
        self.viewer = Some(seat);
        self.show(terminal).map(|()| true)
    }

    /// Plays for chance or a bot, for as long as it stays on turn.
    fn play_unattended(&mut self, turn: Turn) {
        let Turn::Seat(seat) = turn else {
            return self.record.game_mut().play_chance(&mut self.chance);
        };
        self.set_up(None);
        while self.game().turn() == turn {
            let choice = match self.players[seat.index()] {
                Player::Random => self.record.game().position().playout_move(&mut self.rng),
                _ => self.think(),
            };
            let choice = choice.filter(|&m| self.game().is_legal(m));
            let Some(m) = choice.or_else(|| self.record.game().random_move(&mut self.rng)) else {
                return;
            };
            self.record.game_mut().apply(m).expect("the move is legal");
        }
    }

    /// Finishes the set-up of the seat on turn, if it is setting up and the layout fits.
    pub fn set_up(&mut self, layout: Option<&str>) -> bool {
        let game = self.record.game_mut();
        let moves = game.position().setup_moves(layout, &mut self.rng);
        // Only a limit on the game's length can refuse one of these.
        moves.map(|moves| moves.into_iter().try_for_each(|m| game.apply(m))).is_some()
    }

    pub fn think(&mut self) -> Option<AnyMove> {
        let (game, started) = (self.record.game(), Instant::now());
        match self.budget {
            Budget::Time(time) => {
                bot::choose_until(game, || started.elapsed() >= time, &mut self.rng)
            }
            Budget::Iterations(iterations) => bot::choose(game, iterations, &mut self.rng),
        }
    }

    /// Tells the viewer what has happened, draws the game as it may see it, and gives any result.
    pub fn show(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        self.narrate(terminal)?;
        terminal.draw(&Audience(self.viewer).picture(self.game()))?;
        narration::result(self.game()).iter().try_for_each(|result| writeln!(terminal, "{result}"))
    }

    fn narrate(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        let (game, listener) =
            (self.record.game(), self.viewer.map_or(self.players.len(), Seat::index));
        let from = std::mem::replace(&mut self.told[listener], game.events().len());
        Audience(self.viewer)
            .story(game, from)
            .iter()
            .try_for_each(|line| writeln!(terminal, "{line}"))
    }
}
