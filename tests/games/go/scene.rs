//! The board and the moves as data.

use ludorum::{
    prelude::*,
    scene::{Describe, DescribeMoves},
};

use super::{KO, position};
use crate::common::{after, read};

#[test]
fn a_capture_is_told_and_leaves_a_ko_mark_and_a_prisoner() {
    let game = after(position(KO, ""), "c2");
    let reports = game.reports(Observer::Spectator, 0);
    assert_eq!(reports[0].info.as_ref().unwrap().captured, ["b2"]);
    let scene = game.position().scene();
    assert_eq!((scene.places.len(), scene.lines.len(), scene.pieces.len()), (25, 40, 7));
    assert_eq!(Vec::from_iter(scene.marks.iter().map(|mark| &mark.place)), ["b2"]);
    let counters = scene.counters.iter().map(|it| (it.name.as_str(), it.text.as_str()));
    assert_eq!(Vec::from_iter(counters), [("prisoners", "1"), ("prisoners", "0"), ("komi", "6.5")]);
}

#[test]
fn a_suicide_takes_the_movers_own_stones() {
    let mut position = position("3/ww1/b1w b - 0 0 0 0", "suicide=on");
    let info = position.move_info(read("b1")).unwrap();
    assert_eq!(info.captured, ["a1"]);
    let mut pieces = position.scene().pieces;
    info.apply_to(&mut pieces, Some(Seat::FIRST));
    position.apply(read("b1")).unwrap();
    assert_eq!(pieces, position.scene().pieces);
}
