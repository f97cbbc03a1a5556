//! Plays any game of the catalog in a terminal.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod manual;
mod move_input;
mod narration;
mod saving;
mod table;
mod terminal;

use std::{
    io::Write,
    path::PathBuf,
    process::ExitCode,
    time::{Duration, SystemTime},
};

use commands::Next;
use ludorum::{catalog, records::native::Record};
use table::{Budget, Player, Table};
use terminal::Terminal;

/// Plays a game in the terminal. With no SPEC, lists the games and their options.
#[derive(clap::Parser)]
struct Arguments {
    /// A game and its options, such as `tablut` or `go:size=9`
    spec: Option<String>,
    /// Who sits where, from seat 0; the last kind fills the other seats [default: human,bot]
    #[arg(long, value_delimiter = ',', value_name = "KINDS")]
    seats: Vec<Player>,
    /// Start from this position text
    #[arg(long, requires = "spec", value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// Go on with a game that `save` wrote
    #[arg(long, conflicts_with = "spec", value_name = "FILE")]
    resume: Option<PathBuf>,
    /// The same seed gives the same rolls and deals
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long a bot thinks about a move
    #[arg(long, default_value = "0.5", value_name = "SECONDS", value_parser = common::seconds)]
    think: Duration,
    /// Let a bot think for this many playouts instead, so that a seed also repeats its moves
    #[arg(long, conflicts_with = "think", value_name = "N")]
    iterations: Option<u32>,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let mut terminal = Terminal::new();
        let record = match (&arguments.resume, &arguments.spec, &arguments.position) {
            (Some(path), ..) => saving::open(path)?,
            (None, Some(spec), Some(text)) => Record::from(catalog::start_from(spec, text)?),
            (None, Some(spec), None) => Record::from(catalog::start(spec)?),
            (None, None, _) => return Ok(manual::list_games(&mut terminal)?),
        };
        let kinds = match arguments.seats[..] {
            [] => saving::players(&record).unwrap_or(vec![Player::Human, Player::Bot]),
            _ => arguments.seats,
        };
        let seed = arguments.seed.unwrap_or_else(|| {
            SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_micros().into())
        });
        let budget = arguments.iterations.map_or(Budget::Time(arguments.think), Budget::Iterations);
        let mut table = Table::new(record, &kinds, budget, seed)?;
        writeln!(terminal, "{}", table.introduction())?;
        while let Some(seat) = table.next_person(&mut terminal)? {
            if commands::take_turn(&mut table, seat, &mut terminal)? == Next::Quit {
                break;
            }
        }
        Ok(())
    })
}
