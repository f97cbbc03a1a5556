//! Draws every game as SVG. The manual's pictures are made by this.

mod common;

use std::{fs, path::PathBuf, process::ExitCode};

use ludorum::{
    bot,
    catalog::{self, AnyGame, Entry},
    diagram::Diagram,
    prelude::*,
};

/// Writes NAME.svg for every game: the first seat's view, some way into a game.
#[derive(clap::Parser)]
struct Arguments {
    /// Where the pictures go
    #[arg(default_value = "docs/images")]
    folder: PathBuf,
}

const ITERATIONS: u32 = 1000;

/// How a game is shown: its options, its opening, and how many more moves the bot makes.
///
/// The bot knows no openings, so games that have well-known ones are given one.
fn staging(name: &str) -> (&'static str, &'static str, usize) {
    match name {
        "chess" => ("", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1g1", 0),
        "medieval-chess" => ("", "g2g3 g7g6 g3g4 f7f6 e2e3 e7e6 g1e2 d7d6 h1g1 c7c6 f2f3 b7b6", 0),
        "progressive-chess" => ("", "e2e4 e7e6 g8h6 d2d4 c1g5 g5d8 e8d8 d7d5 d5e4 f8e7", 0),
        "kriegspiel" => ("", "e2e4 d7d6 d2d4 g8f6 b1c3 g7g6 f2f4 f8g7 g1f3 e8g8", 0),
        "yalta" => (
            "",
            "Ae2Ae4 Be2Be3 Cd2Cd4 Ag1Af3 Bg1Bf3 Cb1Cc3 Af1Ae2 Bd2Bd3 Ce2Ce3 Ad2Ad3 Bb1Bc3 Cg1Cf3",
            0,
        ),
        "checkers" => ("", "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11", 0),
        "go" => (
            "size=13",
            "k10 c3 l4 d11 c9 e10 c6 d8 c8 f8 b11 j3 k5 g4 k8 h11 j12 h12 j11 l2 c4 d3 h13 h10 f13 \
             m3 m4 b4 b5 b3 h8 h9",
            0,
        ),
        "nine-mens-morris" => ("", "d2 d6 f4 b4 f2 f6 b6 b2 d1 d3 g4", 0),
        "grand-fortress-chessers" => ("players=3,first=0", "", 0),
        "double-fortress-chess" | "fortress-chess" | "fortress-chessers" => ("", "", 2),
        "haeseni-chess" => ("", "", 120),
        "hearts" => ("", "", 22),
        "brandubh" | "hound-and-hare" | "alquerque" | "chessers" | "chess960" => ("", "", 4),
        _ => ("", "", 6),
    }
}

fn staged(entry: &Entry) -> Result<AnyGame, common::Failure> {
    let (options, opening, length) = staging(entry.name());
    let mut game = catalog::start(&format!("{}:{options}", entry.name()))?;
    let rng = &mut SeededRng::new(1);
    // Each army takes the first of its inventor's layouts that fits.
    let mut layouts = entry.layouts().iter().copied().map(Some).chain([None]).peekable();
    while let Some(&layout) = layouts.peek() {
        match game.position().setup_moves(layout, rng) {
            Some(moves) => moves.into_iter().try_for_each(|m| game.apply(m))?,
            None => drop(layouts.next()),
        }
    }
    for text in opening.split_whitespace() {
        game.apply_text(text)?;
    }
    for _ in 0..length {
        // A game of pure chance is stopped in the middle too.
        let has_choices = game.positions().any(|position| position.turn() != Turn::Chance);
        if has_choices || entry.traits().has_secrets() {
            game.play_chance(rng);
        }
        let Some(m) = bot::choose(&game, ITERATIONS, rng) else { break };
        game.apply(m)?;
    }
    Ok(game)
}

fn main() -> ExitCode {
    common::run(|Arguments { folder }| {
        fs::create_dir_all(&folder).map_err(|why| format!("{}: {why}", folder.display()))?;
        for entry in catalog::games() {
            let game = staged(entry).map_err(|why| format!("{}: {why}", entry.name()))?;
            let reports = game.reports(Seat::FIRST, 0);
            let last = reports.iter().rfind(|report| report.seat.is_some());
            let diagram = last.into_iter().fold(game.view(Seat::FIRST).diagram(), Diagram::with_report);
            let path = folder.join(format!("{}.svg", entry.name()));
            fs::write(&path, diagram.to_svg())
                .map_err(|why| format!("{}: {why}", path.display()))?;
        }
        Ok(())
    })
}
