//! Those whom the bot plays. Each is made anew for a game, and moves go to and fro as text.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use ludorum::{catalog::AnyGame, prelude::*};

use crate::{Failure, budget::Budget};

pub trait Opponent {
    /// Hears of each move of the game, its own too.
    fn observe(&mut self, _turn: Turn, _text: &str) -> Result<(), Failure> {
        Ok(())
    }

    /// Its move, or `None` if it resigns.
    fn choose(&mut self, game: &AnyGame) -> Result<Option<String>, Failure>;

    /// The winner by its own count, if it is to decide a game that was played to the end.
    fn count(&mut self) -> Result<Option<Seat>, Failure> {
        Ok(None)
    }
}

pub struct Random(pub SeededRng);

impl Opponent for Random {
    fn choose(&mut self, game: &AnyGame) -> Result<Option<String>, Failure> {
        Ok(game.random_move(&mut self.0).map(|m| m.to_string()))
    }
}

/// The bot of release 0.1.0.
pub struct Released {
    game: released::catalog::AnyGame,
    budget: Budget,
    rng: released::SeededRng,
}

impl Released {
    pub fn new(spec: &str, budget: Budget, seed: u64) -> Result<Self, Failure> {
        Ok(Self {
            game: released::catalog::start(spec)?,
            budget,
            rng: released::SeededRng::new(seed),
        })
    }
}

impl Opponent for Released {
    fn observe(&mut self, _: Turn, text: &str) -> Result<(), Failure> {
        self.game.apply_text(text)?;
        Ok(())
    }

    fn choose(&mut self, _: &AnyGame) -> Result<Option<String>, Failure> {
        let m = released::bot::choose_until(&self.game, self.budget.start(), &mut self.rng);
        Ok(Some(m.ok_or("the versions differ on whether the game is over")?.to_string()))
    }
}

/// A program that takes and gives lines of text.
struct Program {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Program {
    fn start(command: &mut Command) -> Result<Self, Failure> {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child =
            child.map_err(|why| format!("{}: {why}", command.get_program().display()))?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        Ok(Self { child, lines })
    }

    /// Sends `request`, and returns the rest of the first line that starts with `prefix`.
    fn ask(&mut self, request: &str, prefix: &str) -> Result<String, Failure> {
        writeln!(self.child.stdin.as_mut().ok_or("no input")?, "{request}")?;
        loop {
            let line = self.lines.next().ok_or("the program has ended")??;
            if let Some(rest) = line.strip_prefix(prefix) {
                return Ok(rest.trim().into());
            } else if line.starts_with('?') {
                return Err(format!("{request}: {line}").into());
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        _ = self.child.wait();
    }
}

/// Stockfish at Skill Level 0, with 20 ms a move.
pub struct Stockfish(Program);

impl Stockfish {
    pub fn new() -> Result<Self, Failure> {
        let mut program = Program::start(&mut Command::new("stockfish"))?;
        program.ask("uci\nsetoption name Skill Level value 0\nucinewgame\nisready", "readyok")?;
        Ok(Self(program))
    }
}

impl Opponent for Stockfish {
    fn choose(&mut self, game: &AnyGame) -> Result<Option<String>, Failure> {
        let moves = Vec::from_iter(game.moves().map(|m| m.to_string())).join(" ");
        let reply =
            self.0.ask(&format!("position startpos moves {moves}\ngo movetime 20"), "bestmove")?;
        Ok(reply.split(' ').next().map(String::from))
    }
}

/// GNU Go at level 10, on 9×9 with area scoring, positional superko and a komi of 7.5.
pub struct GnuGo(Program);

impl GnuGo {
    pub const SPEC: &str = "go:size=9,scoring=area,ko=positional,komi=7.5";

    pub fn new(seed: u64) -> Result<Self, Failure> {
        let options =
            "--mode gtp --level 10 --boardsize 9 --chinese-rules --positional-superko --komi 7.5";
        let seed = (seed + 1).to_string();
        Program::start(Command::new("gnugo").args(options.split(' ')).args(["--seed", &seed]))
            .map(Self)
    }

    fn color(turn: Turn) -> &'static str {
        if turn == Seat::FIRST.into() { "black" } else { "white" }
    }
}

impl Opponent for GnuGo {
    fn observe(&mut self, turn: Turn, text: &str) -> Result<(), Failure> {
        self.0.ask(&format!("play {} {text}", Self::color(turn)), "=").map(drop)
    }

    fn choose(&mut self, game: &AnyGame) -> Result<Option<String>, Failure> {
        let reply =
            self.0.ask(&format!("genmove {}", Self::color(game.turn())), "=")?.to_lowercase();
        if reply == "resign" {
            return Ok(None);
        }
        self.0.ask("undo", "=")?;
        Ok(Some(reply))
    }

    fn count(&mut self) -> Result<Option<Seat>, Failure> {
        let is_blacks = self.0.ask("final_score", "=")?.starts_with('B');
        Ok(Some(if is_blacks { Seat::FIRST } else { Seat::SECOND }))
    }
}
