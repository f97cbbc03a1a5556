//! OpenSpiel as a peer, through the Python scripts beside this package's manifest.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use crate::Runner;

struct Session {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Session {
    fn start(script: &str, game: &str) -> Self {
        let mut python = Command::new("python3");
        python.current_dir(env!("CARGO_MANIFEST_DIR"));
        python.args([script, game]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = python.spawn().expect("python3 runs");
        Self { replies: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn round(&mut self) -> Option<(u64, f64)> {
        writeln!(self.child.stdin.as_mut()?).ok()?;
        let reply = self.replies.next()?.ok()?;
        let (moves, seconds) = reply.split_once(' ')?;
        Some((moves.parse().ok()?, seconds.parse().ok()?))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}

impl Runner<'_> {
    /// Random playouts of one of OpenSpiel's games, such as `checkers` or `maedn(players=4)`.
    pub fn open_spiel(game: &'static str) -> Self {
        Self::script("open_spiel_playouts.py", game)
    }

    /// Random steps of one of its games from Python, each with a mask and an observation.
    pub fn open_spiel_steps(game: &'static str) -> Self {
        Self::script("open_spiel_steps.py", game)
    }

    fn script(script: &'static str, game: &'static str) -> Self {
        let mut session = None;
        Self::self_timed("OpenSpiel", move || {
            let session = session.get_or_insert_with(|| Session::start(script, game));
            session.round().expect("OpenSpiel answers: `pip install open_spiel==2.0.2`")
        })
    }
}
