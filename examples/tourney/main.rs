//! Turns a spreadsheet of a season's results into its standings.

mod cells;
#[path = "../common/mod.rs"]
mod common;
mod dates;
mod decode;
mod names;
mod reports;
mod season;
mod sheet;
mod table;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use encoding_rs::Encoding;

use crate::{common::Failure, names::Names, season::Gathered};

/// Prints a season's standings: 8 points for first place, 5 for second, 3 for third, 1 for playing.
#[derive(clap::Parser)]
struct Arguments {
    /// A sheet saved as CSV or text, with a row for each player in each tourney. Its columns are
    /// `event`, `player` and `place` (empty for someone who only took part), and perhaps `date`, `game`,
    /// `time`, `host` and `prize`. A row with no player puts a tourney on the schedule
    file: PathBuf,
    /// Print CSV instead of a table; the standings are `rank,player,points`
    #[arg(long)]
    csv: bool,
    /// Print the schedule with its open spots, instead of the standings
    #[arg(long)]
    schedule: bool,
    /// Print each tourney's places and winner, instead of the standings
    #[arg(long)]
    results: bool,
    /// Print each player's points by event, instead of the standings
    #[arg(long)]
    points: bool,
    /// Print the champion, or all who share the title, instead of the standings
    #[arg(long)]
    champion: bool,
    /// Count the first name as the second; may be given many times
    #[arg(long, num_args = 2, value_names = ["NAME", "OTHER"])]
    same: Vec<String>,
    /// The encoding of the sheet's text, such as windows-1251 or macintosh
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("no encoding has that name")
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let in_file = |why: String| format!("{}: {why}", arguments.file.display());
        let bytes = fs::read(&arguments.file).map_err(|why| in_file(why.to_string()))?;
        let text = decode::text(&bytes, arguments.encoding).map_err(in_file)?;
        let rows = sheet::rows(&text).map_err(in_file)?;
        let players =
            rows.iter().filter(|row| !row.player.is_empty()).map(|row| (&*row.player, row.number));
        let names = Names::new(players, arguments.same.as_chunks().0).map_err(in_file)?;
        let gathered = season::gather(&rows, &names).map_err(in_file)?;
        let report = report(&gathered, &arguments)?;
        for note in &names.notes {
            writeln!(io::stderr(), "note: {note}")?;
        }
        for warning in &gathered.warnings {
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        Ok(io::stdout().write_all(&report)?)
    })
}

fn report(gathered: &Gathered, arguments: &Arguments) -> Result<Vec<u8>, Failure> {
    let season = &gathered.season;
    let tables = [
        arguments.schedule.then(|| reports::schedule(gathered)),
        arguments.results.then(|| reports::results(gathered)),
        arguments.points.then(|| reports::points(season)),
        arguments.champion.then(|| reports::champions(season)),
    ];
    match (&Vec::from_iter(tables.into_iter().flatten())[..], arguments.csv) {
        ([], false) => Ok(reports::standings_text(season).into()),
        ([], true) => reports::standings(season).to_csv(),
        ([table], true) => table.to_csv(),
        (_, true) => Err("a CSV file holds one table, so ask for one at a time".into()),
        (tables, false) => {
            Ok(Vec::from_iter(tables.iter().map(ToString::to_string)).join("\n").into())
        }
    }
}
