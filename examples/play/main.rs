//! Plays any game of the catalog in a terminal.

mod advice;
mod algebraic;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod dead_stones;
mod games;
mod markdown;
mod move_input;
mod rules;
mod saving;
mod screen;
mod set_up;
mod story;
mod table;
mod terminal;
mod words;

use std::{
    io,
    path::PathBuf,
    process::ExitCode,
    time::{Duration, SystemTime},
};

use commands::Next;
use games::Ranks;
use ludorum::{catalog, records::native::Record};
use screen::Screen;
use table::{Budget, Player, Table};
use terminal::Terminal;

/// Plays a game in the terminal. With no SPEC, lists the games and their options.
#[derive(clap::Parser)]
struct Arguments {
    /// A game and its options, such as `tablut`, `Fox and Geese` or `go:size=9`
    spec: Vec<String>,
    /// Who sits where, from seat 0; the last kind fills the other seats [default: human,bot]
    #[arg(long, value_delimiter = ',', value_name = "KINDS")]
    seats: Vec<Player>,
    /// Start from this position text
    #[arg(long, requires = "spec", value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// Go: your rank and your opponent's, such as `12k,8k`, which set the handicap
    #[arg(long, requires = "spec", conflicts_with = "position", value_name = "YOURS,THEIRS")]
    ranks: Option<Ranks>,
    /// Go on with a game that `save` wrote, or the first game of a PGN, SGF or PDN file
    #[arg(long, conflicts_with = "spec", value_name = "FILE")]
    resume: Option<PathBuf>,
    /// The same seed gives the same rolls and deals
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long a bot thinks about a move
    #[arg(long, default_value = "0.5", value_name = "SECONDS", value_parser = common::seconds)]
    think: Duration,
    /// Let a bot think for this many iterations instead, so that a seed also repeats its moves
    #[arg(long, conflicts_with = "think", value_name = "N")]
    iterations: Option<u32>,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let mut terminal = Terminal::new();
        let (record, usual_players) = match &arguments.resume {
            Some(path) => saving::open(path)?,
            None if arguments.spec.is_empty() => return Ok(games::list(&mut terminal)?),
            None => start(&arguments)?,
        };
        let players = if arguments.seats.is_empty() { usual_players } else { arguments.seats };
        let seed = arguments.seed.unwrap_or_else(|| {
            SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_micros().into())
        });
        let budget = arguments.iterations.map_or(Budget::Time(arguments.think), Budget::Iterations);
        let mut table = Table::new(record, &players, budget, seed)?;
        let mut screen = Screen::new(&table, terminal);
        screen.greet(&advice::introduction(&table, seed))?;
        Ok(play(&mut table, &mut screen)?)
    })
}

/// A new game, and who plays it unless `--seats` says otherwise.
fn start(arguments: &Arguments) -> Result<(Record, Vec<Player>), common::Failure> {
    let mut spec = games::spec(&arguments.spec)?;
    if let Some(ranks) = arguments.ranks {
        spec = ranks.handicapped(&spec)?;
    }
    let game = match &arguments.position {
        Some(text) => catalog::start_from(&spec, text)?,
        None => catalog::start(&spec)?,
    };
    let players = match arguments.ranks {
        Some(ranks) if ranks.yours > ranks.theirs => vec![Player::Bot, Player::Human],
        _ if table::only_keeps_score(&game) => vec![Player::Human],
        _ => vec![Player::Human, Player::Bot],
    };
    Ok((game.into(), players))
}

/// Takes turns until a person leaves, or a game with no person in it ends.
fn play(table: &mut Table, screen: &mut Screen) -> io::Result<()> {
    loop {
        table.propose_dead();
        if let Some(seat) = table.person_to_ask(screen.viewer()) {
            if !screen.give_to(seat, table)? || commands::ask(table, seat, screen)? == Next::Quit {
                return Ok(());
            }
        } else if table.game().is_over() {
            return screen.show(table, &[]);
        } else if let Some(seat) = table.seat_to_act() {
            screen.terminal.wait_for(&words::seat_name(table.game(), seat), || table.play(seat))?;
            if table.is_only_watched() && !table.game().is_over() {
                screen.show(table, &[])?;
            }
        } else {
            table.play_chance();
        }
    }
}
