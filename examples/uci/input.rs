//! The front end's commands, read on a thread of their own so that some can be heard during a search.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

/// A command's name, and the words after it with single spaces between them.
type Command = (&'static str, String);

pub struct Input {
    commands: Receiver<Command>,
    /// Commands that came during a search, and wait for its end.
    waiting: VecDeque<Command>,
}

/// What a search must heed at once.
pub enum Interruption {
    IsReady,
    PonderHit,
    Stop,
}

impl Input {
    pub fn start() -> Self {
        let (sender, commands) = mpsc::channel();
        thread::spawn(move || {
            let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines
                .filter_map(|line| parse(&String::from_utf8_lossy(&line)))
                .try_for_each(|command| sender.send(command))
        });
        Self { commands, waiting: VecDeque::new() }
    }

    /// Waits for a command, or returns `None` at the end of the input.
    pub fn next_command(&mut self) -> Option<Command> {
        self.waiting.pop_front().or_else(|| self.commands.recv().ok())
    }

    /// Looks for an interruption, without waiting.
    ///
    /// A script may send many searches at once, so what follows another `go` is left for that one. Only a
    /// search that `is_endless` is stopped by such a `go`, or by the end of the input.
    pub fn interruption(&mut self, is_endless: bool) -> Option<Interruption> {
        loop {
            if self.waiting.iter().any(|command| command.0 == "go") {
                return is_endless.then_some(Interruption::Stop);
            }
            match self.commands.try_recv() {
                Ok(("isready", _)) => return Some(Interruption::IsReady),
                Ok(("ponderhit", _)) => return Some(Interruption::PonderHit),
                Ok(("stop", _)) => return Some(Interruption::Stop),
                Ok(quit @ ("quit", _)) => {
                    self.waiting.push_back(quit);
                    return Some(Interruption::Stop);
                }
                Ok(command) => self.waiting.push_back(command),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => return is_endless.then_some(Interruption::Stop),
            }
        }
    }
}

/// UCI has an engine skip the words that it does not know, up to the first command.
fn parse(line: &str) -> Option<Command> {
    let mut words = line.split_whitespace();
    let name = words.find_map(|word| COMMANDS.into_iter().find(|&name| name == word))?;
    Some((name, Vec::from_iter(words).join(" ")))
}
