//! Writing the library's own record.

use alloc::{format, string::String};
use core::fmt;

use super::{Record, SIGNATURE, string::Quoted};
use crate::{
    Event, GameState, Outcome, Settlement,
    catalog::AnyGame,
    text::{joined, list_or_dash},
};

/// What follows `end`.
pub(super) fn ending(outcome: Option<Outcome>) -> String {
    match outcome {
        None => "unfinished".into(),
        Some(end) if end.is_draw() => format!("draw {}", end.reason()),
        Some(end) => format!("win {} {}", joined(end.winners().iter(), ","), end.reason()),
    }
}

/// A typed game can be given a limit that its spec has no option for.
fn spec_holds_limits(game: &AnyGame) -> bool {
    let (limits, usual) = (game.limits(), game.start().default_limits());
    limits.with_max_moves(0) == usual.with_max_moves(0)
        || game.start().entry().options().iter().any(|option| option.name() == "quiet")
}

/// The oldest version that holds the game, so that older releases read all that they can.
fn version(game: &AnyGame) -> u32 {
    // Each of these events ends a game, so only the last can be one.
    match game.events().last() {
        Some(Event::Timeout(_) | Event::Adjudication | Event::Settlement) => 2,
        _ => 1,
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "{SIGNATURE} {}\ngame {}", version(game), game.spec())?;
        if !spec_holds_limits(game) {
            let limits = game.limits();
            writeln!(f, "limits quiet={},repetition={}", limits.quiet, limits.repetition)?;
        }
        for (name, value) in self.tags() {
            writeln!(f, "tag {} {}", Quoted(name), Quoted(value))?;
        }
        writeln!(f, "start {}", game.start())?;
        let mut settlements = game.settlements().iter();
        for event in game.events() {
            match event {
                Event::Move(m) => writeln!(f, "move {m}")?,
                Event::Foul(seat) => writeln!(f, "foul {seat}")?,
                Event::Resignation(seat) => writeln!(f, "resign {seat}")?,
                Event::Agreement => writeln!(f, "agree")?,
                Event::Claim => writeln!(f, "claim")?,
                Event::Timeout(seat) => writeln!(f, "timeout {seat}")?,
                Event::Adjudication => {
                    let winners = game.outcome().into_iter().flat_map(Outcome::winners);
                    writeln!(f, "adjudicate {}", list_or_dash(winners))?;
                }
                Event::Settlement => {
                    let dead = settlements.next().into_iter().flat_map(Settlement::dead);
                    writeln!(f, "settle {}", list_or_dash(dead))?;
                }
            }
        }
        writeln!(f, "end {}", ending(game.outcome()))
    }
}
