//! Replays the games in PGN, SGF, PDN and the library's own files.

mod common;
#[path = "common/result.rs"]
mod result;

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use ludorum::{
    catalog::AnyGame,
    records::{AnyReader, AnyRecord, Error, ErrorKind, ReadLimits},
};
use serde_json::json;

/// Prints a line for each game: its last position, or `error: ` and what is wrong with it.
///
/// The format is told by the content. The exit status is 1 if any game or file is bad.
#[derive(clap::Parser)]
struct Arguments {
    /// PGN, SGF, PDN or ludorum records; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Play each record by the rules, and print its spec, position, outcome and scores as JSON
    #[arg(long)]
    game: bool,
    /// The encoding of the files' text, such as windows-1251 or Shift_JIS
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

/// A file that is done sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// Lines are held until there are this many bytes, so that the bar is seldom redrawn around them.
const BATCH_BYTES: usize = 64 << 10;

/// Standard output, which shares a terminal with the bar.
struct Around<'a>(&'a ProgressBar);

impl Write for Around<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.suspend(|| io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path)?;
    let length = file.metadata().ok().filter(|data| data.is_file()).map(|data| data.len());
    Ok((Box::new(file), length))
}

fn line(record: &AnyRecord, as_game: bool) -> Result<String, Error> {
    let describe = |game: AnyGame| {
        let mut state = json!({ "spec": game.spec(), "position": game.position().to_string() });
        result::add(&mut state, &game);
        state.to_string()
    };
    if as_game { record.to_game().map(describe) } else { Ok(record.final_position()?.to_string()) }
}

/// Prints a line for each game and clears `all_good` for a bad one. The inner error is the file's own.
fn replay(
    path: &Path,
    arguments: &Arguments,
    all_good: &mut bool,
) -> io::Result<Result<(), String>> {
    let (source, length) = match open(path) {
        Ok(opened) => opened,
        Err(error) => return Ok(Err(error.to_string())),
    };
    let template =
        length.map_or("{spinner} {bytes}", |_| "{wide_bar} {bytes}/{total_bytes}, {eta} left");
    let style = ProgressStyle::with_template(template).map_err(io::Error::other)?;
    let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden()).with_style(style);
    let mut bar_is_due = io::stderr().is_terminal();
    let mut out = BufWriter::with_capacity(BATCH_BYTES, Around(&bar));

    let mut verdict = Err(ErrorKind::NoGame.to_string());
    let source = bar.wrap_read(source);
    let reader = match &arguments.encoding {
        Some(name) => AnyReader::with_encoding(source, name, ReadLimits::default())
            .map_err(io::Error::other)?,
        None => AnyReader::new(source),
    };
    for record in reader {
        verdict = Ok(());
        let line = match record.and_then(|record| line(&record, arguments.game)) {
            Ok(line) => line + "\n",
            Err(error) if matches!(error.kind(), ErrorKind::Io(_)) => {
                verdict = Err(error.kind().to_string());
                break;
            }
            Err(error) => {
                *all_good = false;
                format!("error: {error}\n")
            }
        };
        out.write_all(line.as_bytes())?;
        if bar_is_due && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar_is_due = false;
        }
    }
    bar.finish_and_clear();
    out.flush().map(|()| verdict)
}

fn main() -> ExitCode {
    let mut all_good = true;
    let status = common::run(|arguments: Arguments| {
        for path in &arguments.files {
            if let Err(why) = replay(path, &arguments, &mut all_good)? {
                all_good = false;
                writeln!(io::stderr(), "error: {}: {why}", path.display())?;
            }
        }
        Ok(())
    });
    if all_good { status } else { ExitCode::FAILURE }
}
