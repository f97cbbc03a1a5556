//! Other programs read what the library writes.

use std::fs;

use ludorum::{
    Color, chess, go,
    prelude::*,
    records::{pgn, sgf},
};

use crate::{common, ends, late_start, play_on};

const AWKWARD: &str = "\"é\" \\ ] { ) ; [Event \"?\"]";

#[test]
#[ignore = "needs Debian's pgn-extract"]
fn pgn_extract_reads_our_pgn() {
    let (mut file, mut expected) = (Vec::new(), Vec::new());
    for seed in 0..30 {
        let start = late_start(chess::Position::default(), seed as u32 % 3, seed);
        let game = play_on(start.clone(), 300, seed);
        let mut record = pgn::Record::from(&game);
        record.set_tag("White", AWKWARD).unwrap();
        let mut variation = record.root_mut().add_moves(play_on(start, 6, !seed).moves()).unwrap();
        variation.add_nag(14);
        variation.add_comment(AWKWARD).unwrap();
        variation.add_comment("} 1. d4 *").unwrap();
        record.write_to(&mut file).unwrap();
        expected.push(game.position().to_string());
    }
    let output = common::run(common::installed("pgn-extract").args(["--quiet", "-Wlalg"]), file);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(ends(output.stdout), expected);
}

#[test]
#[ignore = "needs Debian's gnugo"]
fn gnugo_reads_our_sgf() {
    let path = common::scratch("gnugo-sgf").join("game.sgf");
    let options = [
        "",
        "size=9,komi=-3,scoring=area",
        "size=13,handicap=5",
        "size=9,handicap=3,placement=free",
    ];
    for (seed, options) in (0..).zip(options) {
        let start = Game::new(go::Position::new(options.parse().unwrap()).unwrap());
        let game = play_on(start.clone(), 120, seed);
        let mut record = sgf::Record::from(&game);
        record.root_mut().set_property("C", AWKWARD).unwrap();
        record.root_mut().add_moves(play_on(start, 6, !seed).moves()).unwrap();
        fs::write(&path, record.to_bytes()).unwrap();

        let commands =
            format!("loadsgf {}\nget_komi\nlist_stones white\nlist_stones black\n", path.display());
        let output = common::run(common::installed("gnugo").args(["--mode", "gtp"]), commands);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let replies = String::from_utf8(output.stdout).unwrap();
        let replies: Vec<_> = replies.lines().filter_map(|line| line.strip_prefix('=')).collect();
        assert_eq!(replies[1].parse(), Ok(game.position().rules().komi()));
        for (reply, side) in replies[2..4].iter().zip([Color::White, Color::Black]) {
            let stones = reply.split_whitespace().map(|point| point.parse::<go::Cell>().unwrap());
            assert_eq!(stones.collect::<go::CellSet>(), game.position().pieces(side));
        }
    }
}
