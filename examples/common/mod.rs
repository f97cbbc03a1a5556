//! The frame that the command-line examples share.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

pub type Failure = Box<dyn Error>;

/// Reads the arguments and calls `main`. Any failure becomes one line on standard error.
pub fn run<A: clap::Parser>(main: impl FnOnce(A) -> Result<(), Failure>) -> ExitCode {
    let result = match A::try_parse() {
        Ok(arguments) => main(arguments),
        Err(help) if !help.use_stderr() => help.print().map_err(Failure::from),
        Err(error) => Err(first_paragraph(&error).into()),
    };
    match result {
        Err(error) if !reader_has_left(&*error) => {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Reads an argument such as `0.5`.
#[allow(dead_code, reason = "only the examples with a bot take a time")]
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds")
}

/// Piping into `head` is no failure.
fn reader_has_left(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn first_paragraph(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines: Vec<_> = text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    format!("{} (see --help)", lines.join(" ").trim_start_matches("error: "))
}
