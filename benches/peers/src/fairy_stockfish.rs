//! Fairy-Stockfish as a peer. It is another process, so its time is the CPU time that Linux reports.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::Runner;

impl Runner<'_> {
    /// Perft of shatranj, which must come to `expected`. `None` if the engine is not installed.
    pub fn fairy_stockfish(depth: u8, expected: u64) -> Option<Self> {
        let spawn = |path| Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut engine =
            spawn("fairy-stockfish").or_else(|_| spawn("/usr/games/fairy-stockfish")).ok()?;
        let (mut input, output) = (engine.stdin.take()?, engine.stdout.take()?);
        let mut lines = BufReader::new(output).lines().map(Result::unwrap);
        writeln!(
            input,
            "uci\nsetoption name UCI_Variant value shatranj\nposition startpos\nisready"
        )
        .ok()?;
        lines.find(|line| line == "readyok")?;
        let cpu_seconds = move || -> f64 {
            let threads = fs::read_dir(format!("/proc/{}/task", engine.id())).unwrap();
            let stats =
                threads.map(|task| fs::read_to_string(task.unwrap().path().join("schedstat")));
            stats
                .map(|stat| stat.unwrap().split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9)
                .sum()
        };
        Some(Self::self_timed("fairy-stockfish", move || {
            let started = cpu_seconds();
            writeln!(input, "go perft {depth}").unwrap();
            let nodes = lines.find_map(|line| line.strip_prefix("Nodes searched: ")?.parse().ok());
            assert_eq!(nodes, Some(expected));
            (expected, cpu_seconds() - started)
        }))
    }
}
