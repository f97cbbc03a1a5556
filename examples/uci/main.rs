//! A chess engine that speaks the Universal Chess Interface, for Cute Chess, Arena or python-chess.

#[path = "../common/mod.rs"]
mod common;
mod input;
mod limits;
mod search;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use common::Failure;
use input::Input;
use limits::SearchLimits;
use ludorum::{chess, chess960, prelude::*};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// Front ends claim the draws by threefold repetition and fifty moves at once.
const CLAIMED_DRAWS: Limits = Limits::NONE.with_repetition(3).with_quiet(100);

/// Plays chess and Chess960 by UCI on standard input and output.
#[derive(clap::Parser)]
struct Arguments {
    /// The same seed plays the same moves, as long as `go depth` or `go nodes` is what stops the search
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

struct Engine {
    input: Input,
    rng: SeededRng,
    is_chess960: bool,
    /// What followed the last `position`.
    position: String,
}

fn main() -> ExitCode {
    common::run(|Arguments { seed }| {
        let (input, rng) = (Input::start(), SeededRng::new(seed));
        let mut engine = Engine { input, rng, is_chess960: false, position: "startpos".into() };
        let out = &mut io::stdout().lock();
        while let Some((command, rest)) = engine.input.next_command() {
            match command {
                "quit" => break,
                _ => engine.obey(command, &rest, out)?,
            }
        }
        Ok(())
    })
}

impl Engine {
    fn obey(&mut self, command: &str, rest: &str, out: &mut impl Write) -> io::Result<()> {
        match command {
            "uci" => {
                writeln!(out, "id name ludorum {}", env!("CARGO_PKG_VERSION"))?;
                writeln!(out, "id author the ludorum project")?;
                writeln!(out, "option name UCI_Chess960 type check default false")?;
                writeln!(out, "uciok")?;
            }
            "isready" => writeln!(out, "readyok")?,
            "setoption" => match &*rest.to_lowercase() {
                "name uci_chess960 value true" => self.is_chess960 = true,
                "name uci_chess960 value false" => self.is_chess960 = false,
                _ => writeln!(out, "info string the only option is UCI_Chess960, true or false")?,
            },
            "ucinewgame" => self.position = "startpos".into(),
            "position" => self.position = rest.into(),
            "go" if self.is_chess960 => self.go::<chess960::Position>(rest, out)?,
            "go" => self.go::<chess::Position>(rest, out)?,
            _ => {}
        }
        Ok(())
    }

    fn go<P: Rulebook>(&mut self, limits: &str, out: &mut impl Write) -> io::Result<()> {
        let best = match read_game::<P>(&self.position) {
            Ok(game) => {
                let limits = SearchLimits::read(limits, game.turn() == Seat::FIRST.into());
                search::run(&game, &limits, &mut self.input, &mut self.rng, out)?
            }
            Err(why) => writeln!(out, "info string bad position: {why}").map(|()| None)?,
        };
        writeln!(out, "bestmove {}", best.map_or("0000".into(), |m| m.to_string()))
    }
}

/// The game that the words after `position` give.
fn read_game<P: Rulebook>(text: &str) -> Result<Game<P>, Failure> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    let fen = match start.trim() {
        "startpos" => START,
        start => start.strip_prefix("fen ").ok_or("expected `startpos` or `fen`")?,
    };
    // It is for the front end to end a game, so play goes on past a draw.
    let mut game = Game::with_limits(fen.parse::<P>()?, CLAIMED_DRAWS);
    for text in moves.split_whitespace() {
        let mut position = game.position().clone();
        let m = position.parse_move(text).map_err(|why| format!("{text}: {why}"))?;
        position.apply(m).map_err(|why| format!("{text}: {why}"))?;
        if game.apply(m).is_err() {
            game = Game::with_limits(position, CLAIMED_DRAWS);
        }
    }
    Ok(if game.is_over() { Game::with_limits(game.position().clone(), Limits::NONE) } else { game })
}
