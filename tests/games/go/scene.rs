//! The board and the moves as data.

use ludorum::{
    encoding::Encode,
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

#[test]
fn actions_go_rank_by_rank_and_end_with_the_pass() {
    let position = position(KO, "");
    let equipment = position.equipment();
    let actions =
        ["a1", "b1", "a2", "e5", "pass", "f1"].map(|m| position.action(read(m), &equipment));
    assert_eq!(actions, [Some(0), Some(1), Some(5), Some(24), Some(25), None]);
    assert_eq!(position.action_count(&equipment), 26);
    let half_turn = Vec::from_iter((0..25).rev());
    let turned = [1, 25, 26].map(|action| position.map_action(action, &half_turn));
    assert_eq!(turned, [Some(23), Some(25), None]);
}
