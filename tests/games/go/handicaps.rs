//! Ranks, handicaps and the games that they make.

use ludorum::{
    Color, Points,
    go::{self, Placement, Position, Rank, Rules},
    prelude::*,
};

use super::{cells, start};
use crate::common::{after, assert_malformed};

fn rank(text: &str) -> Rank {
    text.parse().unwrap()
}

#[test]
fn every_rank_reads_back_in_every_form_and_is_one_step_from_the_next() {
    let ranks = (1..=30).rev().map(Rank::kyu).chain((1..=9).map(Rank::dan));
    let ranks = Vec::from_iter(ranks.map(Option::unwrap));
    for &each in &ranks {
        let forms = [format!("{each}"), format!("{each:#}")];
        assert!(
            forms.iter().map(String::as_str).chain(each.title()).all(|form| rank(form) == each)
        );
        assert_eq!(each.title().is_some(), each.is_dan());
    }
    assert!(ranks.windows(2).all(|pair| pair[0] < pair[1] && pair[0].handicap(pair[1]) == 1));
    assert_eq!(format!("{:>4}|{:#}", rank(" 15 KYU "), rank("3D")), " 15k|3 dan");
    assert_eq!([rank("shodan"), rank("1-dan")].map(Rank::title), [Some("Shodan"); 2]);
    assert_eq!((rank("Shichidan").number(), rank("30k").number()), (7, 30));
    assert_eq!([Rank::kyu(0), Rank::kyu(31), Rank::dan(0), Rank::dan(10)], [None; 4]);
    assert_malformed::<Rank>(&[
        "", "0k", "31k", "10d", "3", "dan", "3p", "3 dans", "-1d", "256k", "初段",
    ]);
}

#[test]
fn ranks_and_margins_give_handicaps() {
    for (one, other, stones) in
        [("15k", "12k", 3), ("3d", "2k", 4), ("5k", "5k", 0), ("30k", "9d", 38)]
    {
        assert_eq!(Rules::for_ranks(19, rank(one), rank(other)).unwrap().handicap, stones);
    }
    for (margin, stones) in [("9.5", 0), ("10", 1), ("30", 3), ("39.5", 3), ("-39.5", 3)] {
        assert_eq!(Rules::for_margin(9, margin.parse().unwrap()).unwrap().handicap, stones);
    }
    assert_eq!(go::handicap_for_margin(Points::from_halves(i32::MIN)), u8::MAX);
}

#[test]
fn a_game_is_placed_freely_only_where_there_is_no_pattern() {
    use Placement::{Fixed, Free};
    for (size, stones, placement) in [
        (19, 9, Fixed),
        (19, 10, Free),
        (8, 4, Fixed),
        (8, 5, Free),
        (7, 5, Free),
        (6, 2, Free),
        (2, 1, Fixed),
        (19, 180, Free),
    ] {
        assert_eq!(Rules::for_handicap(size, stones).unwrap().placement, placement);
        let fixed = format!("size={size},handicap={stones}").parse().unwrap();
        assert_eq!(Position::new(fixed).is_ok(), placement == Fixed);
    }
    for (size, stones) in [(5, 13), (19, 181), (19, 255), (0, 0), (255, 2)] {
        assert!(Rules::for_handicap(size, stones).is_err());
    }
}

#[test]
fn fixed_stones_stand_where_gtp_puts_them() {
    for (size, points) in [
        (19, "d4 q16"),
        (19, "d4 q16 d16"),
        (19, "d4 q16 d16 q4"),
        (19, "d4 q16 d16 q4 k10"),
        (19, "d4 q16 d16 q4 d10 q10"),
        (19, "d4 q16 d16 q4 d10 q10 k10"),
        (19, "d4 q16 d16 q4 d10 q10 k4 k16"),
        (19, "d4 q16 d16 q4 d10 q10 k4 k16 k10"),
        (13, "d4 k10"),
        (12, "c3 k10"),
        (7, "c3 e5 c5 e3"),
    ] {
        let position = start(&format!("size={size},handicap={}", cells(points).len()));
        assert_eq!(position.pieces(Color::Black), cells(points));
        assert_eq!(position.side_to_move(), Color::White);
    }
}

#[test]
fn free_stones_are_blacks_first_turn() {
    let state =
        |moves| after(start("size=3,handicap=2,placement=free"), moves).position().to_string();
    assert_eq!(state("a1"), "3/3/b2 b - 0 0 0 1");
    assert_eq!(state("a1 c3"), "2b/3/b2 w - 0 0 0 0");
    assert_eq!(start("size=2,handicap=1,placement=free").to_string(), "2/2 b - 0 0 0 0");
}

#[test]
fn a_handicap_lowers_the_komi_unless_that_is_set() {
    for (rules, komi) in [("", "6.5"), ("handicap=1", "0.5"), ("handicap=3,komi=6.5", "6.5")] {
        assert_eq!(start(rules).score().komi().to_string(), komi);
    }
}
