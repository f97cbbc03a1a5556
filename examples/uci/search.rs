//! One search, run in slices between which the input is heard and the progress told.

use std::{
    io::{self, Write},
    thread,
    time::{Duration, Instant},
};

use ludorum::{
    bot::{Score, Search},
    prelude::*,
};

use crate::{
    input::{Input, Interruption},
    limits::SearchLimits,
};

/// As `Search::run` documents it.
const NODES_PER_ITERATION: u64 = 32;
/// How long to wait for `stop` at a time, once there is nothing left to search.
const PAUSE: Duration = Duration::from_millis(2);

/// The best move, or `None` if there is no legal one.
pub fn run<P: GameState>(
    game: &Game<P>,
    limits: &SearchLimits<'_>,
    input: &mut Input,
    rng: &mut SeededRng,
    out: &mut impl Write,
) -> io::Result<Option<P::Move>> {
    let (position, started) = (game.position(), Instant::now());
    let listed = limits.moves.iter().filter_map(|text| position.parse_move(text).ok());
    let mut moves = Vec::from_iter(listed.filter(|&m| position.is_legal(m)));
    if moves.is_empty() {
        moves = position.legal_moves().to_vec();
    }
    let mut search = Search::new(game, rng).among(moves.iter().copied());
    let mut on_clock_since = (!limits.is_pondering).then_some(started);
    let mut depth = 0;
    loop {
        let before = search.iterations();
        search.run(1);
        if let Some(deeper) = search.depth().filter(|&reached| reached > depth) {
            depth = deeper;
            report(&search, started, out)?;
        }
        let has_ended = search.iterations() == before;
        let must_wait = limits.is_infinite || on_clock_since.is_none();
        // One ply takes no time to speak of, and is the least that keeps a queen from being given away.
        let is_spent = depth > 0
            && (limits.depth.is_some_and(|limit| u64::from(depth) >= limit)
                || limits.nodes.is_some_and(|limit| nodes(&search) >= limit)
                || limits
                    .time
                    .zip(on_clock_since)
                    .is_some_and(|(time, since)| since.elapsed() >= time));
        if (has_ended || is_spent) && !must_wait {
            break;
        } else if has_ended {
            thread::sleep(PAUSE);
        } else if depth == 0 {
            continue;
        }
        match input.interruption(must_wait || !limits.is_bounded()) {
            Some(Interruption::IsReady) => writeln!(out, "readyok")?,
            Some(Interruption::PonderHit) => on_clock_since = Some(Instant::now()),
            Some(Interruption::Stop) => break,
            None => {}
        }
    }
    report(&search, started, out)?;
    // With insufficient material the library's game is over, but the front end's may not be.
    Ok(search.best_move().or(moves.first().copied()))
}

fn nodes<P: GameState>(search: &Search<'_, P>) -> u64 {
    u64::from(search.iterations()) * NODES_PER_ITERATION
}

fn report<P: GameState>(
    search: &Search<'_, P>,
    started: Instant,
    out: &mut impl Write,
) -> io::Result<()> {
    let score = match search.score() {
        Some(Score::Material(lead)) => format!("cp {lead}"),
        Some(Score::WinIn(plies)) => format!("mate {}", plies.div_ceil(2)),
        Some(Score::LossIn(plies)) => format!("mate -{}", plies.div_ceil(2)),
        _ => return Ok(()),
    };
    let (depth, nodes, time) =
        (search.depth().unwrap_or(0), nodes(search), started.elapsed().as_millis());
    let line =
        Vec::from_iter(search.principal_variation().iter().map(ToString::to_string)).join(" ");
    writeln!(out, "info depth {depth} score {score} nodes {nodes} time {time} pv {line}")
}
