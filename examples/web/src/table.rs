//! One game, and what its players may do.

use std::{collections::BTreeSet, error::Error};

use ludorum::{
    bot,
    catalog::{AnyGame, AnyLayout, AnyMove},
    prelude::*,
    scene::{Describe, DescribeMoves, MoveKind},
};
use serde::{Deserialize, Serialize};

use crate::{SystemRng, choices::Gesture, update::Log};

/// Why a request is refused, in words that are safe to show to whoever made it.
pub type Refusal = Box<dyn Error + Send + Sync>;

/// What a browser can ask for its seat.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Move(String),
    Gesture(Gesture),
    Throw,
    Arrange(Arrangement),
    /// The set-up is complete.
    Ready,
    /// The group on this place is dead if it was alive, and alive if it was dead.
    Toggle(String),
    /// The dead stones are right.
    Confirm,
    /// Takes back the seat's last move: against the bot, or to play on over disputed stones.
    Undo,
    Draw,
    /// In a game for three or more, the bot takes the seat.
    Resign,
}

/// A change to a secret set-up.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    Place { kind: String, to: String },
    Move { from: String, to: String },
    TakeBack(String),
    Load(String),
    Fill,
    Clear,
}

pub struct Player {
    /// The person's name, or `None` for the bot.
    pub name: Option<String>,
    /// The seat's set-up, until the game has taken it.
    pub layout: Option<AnyLayout>,
    /// Whether the set-up is complete, or the dead stones are confirmed.
    pub is_ready: bool,
    pub wants_draw: bool,
    /// How many events there were before each of the seat's moves.
    undo_points: Vec<usize>,
}

pub struct Table {
    pub game: AnyGame,
    pub players: Vec<Player>,
    /// The stones that are proposed as dead, while the players have yet to agree on them.
    pub dead: Option<BTreeSet<String>>,
    /// One for each seat, and the last for spectators.
    pub logs: Vec<Log>,
    /// Whether the dice wait for a person, so that a game of pure chance does not play itself.
    pub awaits_throw: bool,
}

impl Table {
    pub fn new(game: AnyGame, names: Vec<Option<String>>) -> Self {
        let player = |(seat, name)| Player {
            name,
            layout: game.position().layout(seat),
            is_ready: false,
            wants_draw: false,
            undo_points: Vec::new(),
        };
        let players = Vec::from_iter(Seats::all(names.len() as u8).iter().zip(names).map(player));
        let logs = Vec::from_iter((0..=players.len()).map(|_| Log::default()));
        let mut table = Self { game, players, dead: None, logs, awaits_throw: false };
        table.advance();
        table.awaits_throw = table.game.turn() == Turn::Chance && table.people().count() > 0;
        table
    }

    pub fn people(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.name.is_some())
    }

    /// The seat that a link plays for. That of a seat which the bot has taken can only watch.
    pub fn seat_of(&self, observer: Observer) -> Option<Seat> {
        observer.seat().filter(|seat| self.players[seat.index()].name.is_some())
    }

    pub fn is_setting_up(&self) -> bool {
        self.players.iter().any(|player| player.layout.is_some()) && !self.game.is_over()
    }

    pub fn can_undo(&self, seat: Seat) -> bool {
        let is_allowed = self.people().count() == 1 || self.dead.is_some();
        is_allowed && !self.players[seat.index()].undo_points.is_empty()
    }

    /// Whether the whole record may be sent to anyone.
    pub fn has_no_secret(&self) -> bool {
        let (position, public) = (self.game.position(), self.game.view(Observer::Spectator));
        let is_unveiled =
            || !self.is_setting_up() && public.scene().pieces == position.scene().pieces;
        let traits = position.traits();
        self.game.is_over() || !traits.has_secrets() || traits.has_setup() && is_unveiled()
    }

    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let events = self.game.events().len();
        match action {
            Action::Move(text) => {
                self.check_turn(seat)?;
                self.game.apply_text(&text)?;
                self.note_move(seat, events);
            }
            Action::Gesture(gesture) => {
                self.check_turn(seat)?;
                self.game.apply(gesture.resolve(&self.game, seat)?)?;
                self.note_move(seat, events);
            }
            Action::Throw if self.awaits_throw => self.awaits_throw = false,
            Action::Throw => return Err("there is nothing to throw".into()),
            Action::Arrange(change) => arrange(self.open_layout(seat)?, change)?,
            Action::Ready => {
                self.open_layout(seat)?.moves()?;
                self.players[seat.index()].is_ready = true;
            }
            Action::Toggle(place) => {
                let dead = self.dead.as_mut().ok_or("the game is not being counted")?;
                *dead = &*dead ^ &BTreeSet::from_iter(self.game.group_at(place)?);
                self.players.iter_mut().for_each(|player| player.is_ready = false);
            }
            Action::Confirm if self.dead.is_some() => self.players[seat.index()].is_ready = true,
            Action::Confirm => return Err("the game is not being counted".into()),
            Action::Undo if self.can_undo(seat) => self.undo(seat),
            Action::Undo => return Err("a move can be taken back only against the bot".into()),
            Action::Draw => self.offer_draw(seat)?,
            Action::Resign if self.players.len() == 2 || self.game.is_over() => {
                self.game.resign(seat)?
            }
            Action::Resign => self.players[seat.index()].name = None,
        }
        self.advance();
        Ok(())
    }

    /// This comes before a move is read: why it is refused could tell one seat about another's hand.
    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.game.turn() {
            _ if self.game.is_over() => Err("the game is over".into()),
            _ if self.is_setting_up() => Err("the pieces are still being set up".into()),
            turn if turn == seat.into() => Ok(()),
            _ => Err("it is not your turn".into()),
        }
    }

    /// To move is to decline the others' offers of a draw.
    fn note_move(&mut self, seat: Seat, events_before: usize) {
        self.players[seat.index()].undo_points.push(events_before);
        for (index, player) in self.players.iter_mut().enumerate() {
            player.wants_draw &= index == seat.index();
        }
    }

    fn open_layout(&mut self, seat: Seat) -> Result<&mut AnyLayout, Refusal> {
        let player = &mut self.players[seat.index()];
        player
            .layout
            .as_mut()
            .filter(|_| !player.is_ready)
            .ok_or("you have nothing to set up".into())
    }

    fn undo(&mut self, seat: Seat) {
        let events = self.players[seat.index()].undo_points.pop().unwrap_or_default();
        while self.game.events().len() > events {
            self.game.undo();
        }
        for player in &mut self.players {
            player.undo_points.retain(|&point| point < events);
            (player.is_ready, player.wants_draw) = (false, false);
        }
        self.dead = None;
        self.logs.fill_with(Log::default);
    }

    fn offer_draw(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.game.claim_draw().is_ok() {
            return Ok(());
        } else if self.game.is_over() {
            return Err("the game is over".into());
        } else if self.players.iter().any(|player| player.name.is_none() && !player.wants_draw) {
            return Err("the bot declines a draw".into());
        }
        self.players[seat.index()].wants_draw = true;
        if self.players.iter().all(|player| player.wants_draw) {
            self.game.agree_draw()?;
        }
        Ok(())
    }

    /// Plays a move for the bot or for chance.
    pub fn play_unattended(&mut self, m: AnyMove) -> Result<(), Refusal> {
        self.game.apply(m)?;
        self.advance();
        if self.game.turn() == Turn::Chance && self.people().count() > 0 {
            // Where nobody has had anything to decide, each throw that counted is given time to sink in.
            let log = self.logs.last_mut().expect("spectators have a log");
            log.catch_up(&self.game, Observer::Spectator);
            self.awaits_throw = !log.has_decision && log.last_had_effect && !self.game.is_over();
        }
        Ok(())
    }

    /// Does all that needs neither a decision nor a pause: set-ups that are ready, deals, the count.
    fn advance(&mut self) {
        while self.take_set_up() || self.deal() {}
        if self.game.can_settle() && self.game.settlement().is_none() {
            let is_agreed = self.people().all(|player| player.is_ready);
            let proposal = || BTreeSet::from_iter(self.game.propose_dead().unwrap_or_default());
            let dead = self.dead.take().unwrap_or_else(proposal);
            if !is_agreed || self.game.settle(&dead).is_err() {
                self.dead = Some(dead);
            }
        }
    }

    /// The seats build at the same time, but the game takes their set-ups in turn.
    fn take_set_up(&mut self) -> bool {
        let Some(seat) = self.game.turn().seat() else { return false };
        let player = &mut self.players[seat.index()];
        let Some(layout) = &player.layout else { return false };
        let is_taken = match player.name {
            Some(_) => player.is_ready && self.game.apply_layout(layout).is_ok(),
            None => bot::choose(&self.game, 1, &mut SystemRng)
                .is_some_and(|m| self.game.apply(m).is_ok()),
        };
        if self.game.position().layout(seat).is_none() {
            (player.layout, player.is_ready) = (None, false);
        }
        is_taken
    }

    fn deal(&mut self) -> bool {
        let is_deal = |&m: &AnyMove| self.game.position().describe_move(m).kind == MoveKind::Deal;
        let card = self.chance_move().filter(is_deal);
        card.is_some_and(|m| self.game.apply(m).is_ok())
    }

    pub fn chance_move(&self) -> Option<AnyMove> {
        (self.game.turn() == Turn::Chance).then(|| self.game.random_move(&mut SystemRng))?
    }
}

fn arrange(layout: &mut AnyLayout, change: Arrangement) -> Result<(), Refusal> {
    match change {
        Arrangement::Place { kind, to } => layout.place(&kind, &to)?,
        Arrangement::Move { from, to } => layout.move_piece(&from, &to)?,
        Arrangement::TakeBack(place) => layout.take_back(&place)?,
        Arrangement::Load(text) => layout.load(&text)?,
        Arrangement::Fill => layout.fill_at_random(&mut SystemRng),
        Arrangement::Clear => layout.clear(),
    }
    Ok(())
}
