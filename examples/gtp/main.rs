//! A Go engine that speaks version 2 of the Go Text Protocol, for Sabaki, GoGui or a server's client.

mod clock;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod player;
mod protocol;
mod table;

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
    time::Duration,
};

use commands::Engine;
use ludorum::{SeededRng, go::Rules};
use player::Player;
use protocol::Request;
use table::Table;

/// Plays Go by GTP version 2 on standard input and output. `list_commands` says what it knows.
#[derive(clap::Parser)]
struct Arguments {
    /// Options of Go, such as `scoring=area,ko=positional`. The controller may change the size and komi
    #[arg(long, value_name = "OPTIONS")]
    rules: Option<Rules>,
    /// The longest to think about a move. It thinks less when its clock is short
    #[arg(long, default_value = "2", value_name = "S", value_parser = common::seconds)]
    seconds: Duration,
    /// The most playouts for a move
    #[arg(long, default_value_t = u32::MAX, hide_default_value = true, value_name = "N")]
    playouts: u32,
    /// The same seed plays the same moves, as long as `--playouts` is what stops the search
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Captures dead stones before it passes, for a server that counts every stone as alive
    #[arg(long)]
    capture_all_dead: bool,
    /// Plays every game to its end
    #[arg(long)]
    never_resign: bool,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let table = Table::new(arguments.rules.unwrap_or_default())?;
        let player = Player {
            longest: arguments.seconds,
            playouts: arguments.playouts,
            captures_all_dead: arguments.capture_all_dead,
            may_resign: !arguments.never_resign,
            rng: SeededRng::new(arguments.seed),
        };
        let mut engine = Engine::new(table, player);
        let mut out = io::stdout().lock();
        for line in io::stdin().lock().split(b'\n') {
            let line = protocol::preprocess(&line?);
            let Some(mut request) = Request::parse(&line) else { continue };
            let reply = engine.answer(&mut request);
            out.write_all(request.response(reply).as_bytes())?;
            out.flush()?;
            if request.name == "quit" {
                break;
            }
        }
        Ok(())
    })
}
