//! Draws every game as SVG. The manual's pictures are made by this.

mod common;

use std::{fs, path::PathBuf, process::ExitCode};

use ludorum::{
    bot,
    catalog::{self, AnyGame},
    diagram::Diagram,
    prelude::*,
};

/// Writes NAME.svg for every game: the first seat's view, some way into a game between bots.
#[derive(clap::Parser)]
struct Arguments {
    /// Where the pictures go
    #[arg(default_value = "docs/images")]
    folder: PathBuf,
}

const ITERATIONS: u32 = 1000;

/// The options and the number of seats' moves that show a game best.
fn staging(name: &str) -> (&'static str, usize) {
    match name {
        "go" => ("size=9", 26),
        "haeseni-chess" => ("", 120),
        "hearts" => ("", 22),
        "brandubh" | "hound-and-hare" | "alquerque" => ("", 4),
        _ => ("", 12),
    }
}

fn opening(name: &str) -> Result<AnyGame, common::Failure> {
    let (options, length) = staging(name);
    let (mut game, mut rng) = (catalog::start(&format!("{name}:{options}"))?, SeededRng::new(1));
    while let Some(moves) = game.position().setup_moves(None, &mut rng) {
        moves.into_iter().try_for_each(|m| game.apply(m))?;
    }
    for _ in 0..length {
        game.play_chance(&mut rng);
        let Some(m) = bot::choose(&game, ITERATIONS, &mut rng) else { break };
        game.apply(m)?;
    }
    Ok(game)
}

fn main() -> ExitCode {
    common::run(|Arguments { folder }| {
        fs::create_dir_all(&folder).map_err(|why| format!("{}: {why}", folder.display()))?;
        for entry in catalog::games() {
            let game = opening(entry.name())?;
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
