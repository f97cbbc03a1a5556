//! Running the examples and other programs.

use std::{
    env,
    io::Write,
    process::{Command, Output, Stdio},
    thread,
};

/// An example's binary. A plain `cargo test` builds them all, and `cargo test --test NAME` none.
pub fn example(name: &str) -> Command {
    let profile = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let binary = profile.join("examples").join(format!("{name}{}", env::consts::EXE_SUFFIX));
    assert!(binary.exists(), "first run `cargo build --example {name}`");
    Command::new(binary)
}

/// A program that Debian installs in `/usr/games`, which is not on every `PATH`.
pub fn installed(name: &str) -> Command {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut places = env::split_paths(&path).chain(["/usr/games".into()]).map(|dir| dir.join(name));
    Command::new(places.find(|place| place.is_file()).unwrap_or_else(|| panic!("install {name}")))
}

/// Runs a command to its end, with `input` as its standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A command may rightly end before it has read everything.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// What an example prints and what it notes, or else its error, which must be one line and no more.
#[track_caller]
pub fn report(example: &mut Command, input: impl AsRef<[u8]>) -> Result<(String, String), String> {
    let Output { status, stdout, stderr } = run(example, input);
    let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if status.success() {
        return Ok((out, err));
    }
    assert_eq!((status.code(), &*out, err.lines().count()), (Some(1), "", 1), "{err}");
    Err(err)
}

/// What an example prints for these arguments, which it must accept.
#[track_caller]
pub fn printed(name: &str, arguments: &[&str]) -> String {
    report(example(name).args(arguments), "").unwrap().0
}
