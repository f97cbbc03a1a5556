//! Answers questions about any game, one line of JSON each, for scripts and other languages.

#[path = "../common/mod.rs"]
mod common;
mod event;
mod reply;
mod request;
mod scene;

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

/// Reads one JSON request a line from standard input, and writes one reply a line.
#[derive(clap::Parser)]
#[command(after_help = r#"Request fields:
  game      a spec, such as "go:size=9"; the only one that is required
  position  position text; the game's start if absent
  moves     move texts to play from there, or events: {"resign": 1}, {"timeout": 1},
            {"foul": 1}, {"adjudicate": [0]}, {"settle": ["e2"]}, {"agree": true}, {"claim": true}
  trace     if true, the reply also has the state before each move
  view      a seat: each state also has what that seat may know
  dead      Go: points of dead groups, taken off for the reply's scores
  propose   Go: if true, the reply also has `dead`, the stones that the library takes for dead
  scene     if true, the reply also has the `view` seat's `scene` and `move_info`
  encode    if true, the reply also has the `view` seat's `encoding`: its actions and observation
  perft     a depth: the reply also has the perft count, as `nodes`

Example:
  {"game": "chess", "moves": ["f2f3", "e7e5", "g2g4", "d8h4"]}"#)]
struct Arguments {}

fn main() -> ExitCode {
    common::run(|Arguments {}| {
        let mut out = io::stdout().lock();
        for line in io::stdin().lock().split(b'\n') {
            writeln!(out, "{}", reply::answer(&line?))?;
            out.flush()?;
        }
        Ok(())
    })
}
