//! Draws every game as SVG. The manual's pictures are made by this.

mod common;

use std::{fs, path::PathBuf, process::ExitCode};

use ludorum::{
    bot,
    catalog::{self, AnyGame, Entry},
    diagram::Diagram,
    prelude::*,
    scene::{DescribeMoves, MoveKind},
};

/// Writes NAME.svg for every game: the first seat's view, some way into a game.
#[derive(clap::Parser)]
struct Arguments {
    /// Where the pictures go
    #[arg(default_value = "docs/images")]
    folder: PathBuf,
    /// The games to draw, if not all
    names: Vec<String>,
}

const ITERATIONS: u32 = 300;

/// How a game is shown: its options, its opening, and how many more moves the bot and the dice make.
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
        "chess960" => ("start=300", "e2e4 e7e5 d2d3 d7d6", 2),
        "chessers" => ("first=0", "", 2),
        "grand-fortress-chessers" => ("players=3,first=0", "", 0),
        "fortress-chessers" => ("first=0", "", 0),
        "fortress-chess" | "double-fortress-chess" => ("", "", 0),
        "hnefatafl" => ("", "d1d3 f4i4 h11h9 e7e9 k4j4 f8c8", 0),
        "haeseni-chess" => ("", "", 241),
        "hearts" => ("", "", 25),
        "in-and-in" | "three-throws" | "thirty-one" => ("", "", 11),
        "bowles" => ("", "nearest:0 nearest:0 nearest:1 nearest:0 nearest:0", 0),
        "glic" => ("", "", 21),
        "brandubh" | "hound-and-hare" | "alquerque" | "tawlbwrdd" | "primero" => ("", "", 4),
        _ => ("", "", 6),
    }
}

/// The inventor's `slow-ride` without its checkers, for the game that has no layout of its own.
const DOUBLE_ARMY: &str = "PPPN4/PPPN4/PPPN4/PPPN4/PPRQ4/PPRB4/R1BB4/RKBQ4";

fn staged(entry: &Entry) -> Result<AnyGame, common::Failure> {
    let (options, opening, mut length) = staging(entry.name());
    let mut game = catalog::start(&format!("{}:{options}", entry.name()))?;
    let rng = &mut SeededRng::new(1);
    while let Some(mut layout) = game.turn().seat().and_then(|seat| game.position().layout(seat)) {
        let mut known = entry.layouts().iter().chain([&DOUBLE_ARMY]);
        known.find(|text| layout.load(text).is_ok()).ok_or("no layout fits")?;
        game.apply_layout(&layout)?;
    }
    for text in opening.split_whitespace() {
        game.apply_text(text)?;
    }
    while length > 0 {
        let Some(m) = bot::choose(&game, ITERATIONS, rng) else { break };
        length -= usize::from(game.position().describe_move(m).kind != MoveKind::Deal);
        game.apply(m)?;
    }
    Ok(game)
}

fn main() -> ExitCode {
    common::run(|Arguments { folder, names }| {
        fs::create_dir_all(&folder).map_err(|why| format!("{}: {why}", folder.display()))?;
        let named = names.iter().map(|name| catalog::find(name)).collect::<Result<Vec<_>, _>>()?;
        for entry in catalog::games().iter().filter(|it| named.is_empty() || named.contains(it)) {
            let game = staged(entry).map_err(|why| format!("{}: {why}", entry.name()))?;
            let reports = game.reports(Seat::FIRST, 0);
            let last = reports.iter().rfind(|report| report.seat.is_some());
            let diagram =
                last.into_iter().fold(game.view(Seat::FIRST).diagram(), Diagram::with_report);
            let path = folder.join(format!("{}.svg", entry.name()));
            fs::write(&path, diagram.to_svg())
                .map_err(|why| format!("{}: {why}", path.display()))?;
        }
        Ok(())
    })
}
