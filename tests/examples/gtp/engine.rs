//! The controller's end of GTP.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use crate::common;

/// A running engine.
pub struct Engine {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Engine {
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        Self { process, replies }
    }

    pub fn ours(arguments: &[&str]) -> Self {
        Self::start(common::example("gtp").args(arguments))
    }

    pub fn ask(&mut self, command: &str) -> Result<String, String> {
        writeln!(self.process.stdin.as_mut().unwrap(), "{command}").unwrap();
        let mut response = String::new();
        while !response.ends_with("\n\n") {
            assert!(self.replies.read_line(&mut response).unwrap() > 0, "ended at `{command}`");
        }
        let text = response[1..].trim().to_owned();
        if response.starts_with('=') { Ok(text) } else { Err(text) }
    }

    pub fn tell(&mut self, command: &str) -> String {
        self.ask(command).unwrap_or_else(|why| panic!("`{command}`: {why}"))
    }

    pub fn words(&mut self, command: &str) -> BTreeSet<String> {
        words(&self.tell(command))
    }

    /// Each line of `script` is a command, and then ` => ` and its response if that is more than `=`.
    #[track_caller]
    pub fn expect(&mut self, script: &str) {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (command, expected) = line.split_once(" => ").unwrap_or((line, "="));
            let response = match self.ask(command) {
                Ok(text) => format!("= {text}"),
                Err(text) => format!("? {text}"),
            };
            assert_eq!(response.trim_end(), expected, "after `{command}`");
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        _ = self.process.wait();
    }
}

/// A response's words, in whichever order the engine gave them.
pub fn words(response: &str) -> BTreeSet<String> {
    response.split_whitespace().map(String::from).collect()
}
