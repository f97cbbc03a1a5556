//! An entry of the request's `moves`: a move's text, or an event such as `{"resign": 1}`.

use ludorum::{
    GameError,
    catalog::{AnyError, AnyGame},
    prelude::*,
};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Resign(u8),
    Timeout(u8),
    Foul(u8),
    Adjudicate(Vec<u8>),
    Settle(Vec<String>),
    Agree(True),
    Claim(True),
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Entry {
    Move(String),
    Event(Event),
}

/// `{"agree": false}` is refused, and never taken for an agreement.
#[derive(Debug, Deserialize)]
#[serde(try_from = "bool")]
pub struct True;

impl TryFrom<bool> for True {
    type Error = &'static str;

    fn try_from(value: bool) -> Result<Self, Self::Error> {
        value.then_some(Self).ok_or("expected true")
    }
}

impl Entry {
    pub fn play(&self, game: &mut AnyGame) -> Result<(), GameError<AnyError>> {
        match self {
            Self::Move(text) => game.apply_text(text).map(drop),
            Self::Event(Event::Resign(seat)) => game.resign(Seat::new(*seat)),
            Self::Event(Event::Timeout(seat)) => game.time_out(Seat::new(*seat)),
            Self::Event(Event::Foul(seat)) => game.foul(Seat::new(*seat)),
            Self::Event(Event::Adjudicate(winners)) => {
                game.adjudicate(Seats::from_iter(winners.iter().copied().map(Seat::new)))
            }
            Self::Event(Event::Settle(dead)) => game.settle(dead),
            Self::Event(Event::Agree(True)) => game.agree_draw(),
            Self::Event(Event::Claim(True)) => game.claim_draw(),
        }
    }
}
