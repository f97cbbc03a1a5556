//! The `replay` example.

use std::{fs, process::Output};

use crate::{common, end};

fn lines(bytes: &[u8]) -> Vec<&str> {
    str::from_utf8(bytes).unwrap().lines().collect()
}

#[test]
fn it_prints_a_line_for_each_game_of_each_file() {
    let folder = common::scratch("replay-good");
    let files =
        ["1. e4 *\n1. d4 *", "(;SZ[3];B[bb])", "ludorum-record 1\ngame checkers\nend unfinished"];
    let mut command = common::example("replay");
    for (index, text) in files.iter().enumerate() {
        fs::write(folder.join(index.to_string()), text).unwrap();
        command.arg(folder.join(index.to_string()));
    }
    let Output { status, stdout, stderr } = common::run(command.arg("-"), "1. 11-15 *");
    assert_eq!(
        lines(&stdout),
        [end("e4"), end("d4"), end(files[1]), end(files[2]), end("1. 11-15")]
    );
    assert!(status.success() && stderr.is_empty());
}

#[test]
fn a_bad_game_stops_nothing_and_sets_the_status() {
    let output = common::run(common::example("replay").arg("-"), "1. e4 e4 *\n1. d4 *");
    let [bad, good] = lines(&output.stdout).try_into().unwrap();
    assert!(bad.starts_with("error: line 1, move 1 (e4): "), "{bad}");
    assert_eq!((good, output.status.code()), (&*end("d4"), Some(1)));
}

#[test]
fn a_file_that_has_no_game_or_cannot_be_read_is_one_line_of_error() {
    let folder = common::scratch("replay-bad");
    fs::write(folder.join("letter"), "Dear Birch,").unwrap();
    for path in [folder.join("letter"), folder.join("missing"), folder] {
        let output = common::run(common::example("replay").arg(&path).arg("-"), "1. d4 *");
        let [error] = lines(&output.stderr).try_into().unwrap();
        assert!(error.starts_with(&format!("error: {}: ", path.display())), "{error}");
        assert_eq!((lines(&output.stdout), output.status.code()), (vec![&*end("d4")], Some(1)));
    }
}

#[test]
fn with_game_it_prints_what_the_rules_make_of_each_record() {
    let file = "(;SZ[2]KM[750];B[];W[];B[])(;SZ[2];B[aa];B[bb])";
    let output = common::run(common::example("replay").args(["--game", "-"]), file);
    let [good, bad] = lines(&output.stdout).try_into().unwrap();
    let expected = serde_json::json!({
        "spec": "go:size=2,komi=7.5",
        "position": "2/2 b - 0 0 2 0",
        "outcome": { "winners": [1], "reason": "score" },
        "scores": [0, 7.5],
    });
    assert_eq!(good.parse::<serde_json::Value>().unwrap(), expected);
    assert!(bad.ends_with("it is the other side's turn"), "{bad}");
}
