//! The count and its parts.

use ludorum::{
    Color::{Black, White},
    Points,
    go::{CellSet, Scoring},
    prelude::*,
};

use super::{cell, cells, position};
use crate::common::after;

const WALLS: &str = "1b1w1/1b1w1/1b1wb/1b1wb/wb1w1 b - 3 1 2 0";

#[test]
fn a_score_has_its_parts_and_each_points_owner() {
    let score = position("1b1w1/1b1w1/1b1w1/1b1w1/1b1w1 b - 3 1 0 0", "komi=-1.5").score();
    assert_eq!(score.territory(Black), cells("a1 a2 a3 a4 a5"));
    assert_eq!((score.prisoners(Black), score.prisoners(White)), (3, 1));
    assert_eq!((score.scoring(), score.komi()), (Scoring::Territory, Points::from_halves(-3)));
    assert_eq!(score.totals(), [Points::new(8), Points::from_halves(9)]);
    assert_eq!((score.winner(), score.margin()), (Some(Black), Points::from_halves(7)));
    assert_eq!(score.to_string(), "B+3.5");
    let owners = ["a1", "b1", "c1", "d1", "e1", "f1"].map(|point| score.owner(cell(point)));
    assert_eq!(owners, [Some(Black), Some(Black), None, Some(White), Some(White), None]);
}

#[test]
fn dead_groups_become_prisoners_and_territory() {
    let end = position(WALLS, "komi=0");
    assert_eq!(end.score().to_string(), "B+2");
    assert_eq!(end.score_with_dead([]), Ok(end.score()));
    let score = end.score_with_dead(["e2", "a1", "e3", "e2"].map(cell)).unwrap();
    assert_eq!((score.dead(), score.owner(cell("e3"))), (cells("a1 e2 e3"), Some(White)));
    assert_eq!((score.prisoners(Black), score.prisoners(White)), (4, 3));
    assert_eq!(score.to_string(), "B+1");

    let area = position(WALLS, "komi=0,scoring=area").score_with_dead(cells("a1 e2")).unwrap();
    assert_eq!((area.stones(Black).len(), area.total(Black)), (5, Points::new(10)));
    assert_eq!((area.winner(), area.to_string()), (None, "0".into()));

    let bare = end.score_with_dead(end.pieces(Black) | end.pieces(White)).unwrap();
    assert_eq!(bare.territory(Black) | bare.territory(White), CellSet::EMPTY);
    for point in ["c3", "t19"].map(cell) {
        assert_eq!(end.score_with_dead([cell("a1"), point]).unwrap_err().cell(), point);
    }
}

#[test]
fn huge_counts_saturate_and_still_give_the_winner() {
    let text = "3/b2/w2 b - 4294967295 4000000000 0 0";
    let game = after(position(text, "komi=400"), "b1 pass pass");
    assert_eq!(game.position().prisoners(Black), u32::MAX);
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Score)));
}
