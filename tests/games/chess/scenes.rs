//! What a front end is told of the special moves.

use ludorum::{
    chess960,
    prelude::*,
    scene::{Describe, DescribeMoves, Effect, MoveKind},
};

use super::{position, uci};
use crate::common::{after, read};

#[test]
fn castling_ends_where_the_king_lands_and_names_the_rook() {
    let standard = position("4k3/8/8/8/8/8/8/R3K3 w Q -").move_info(uci("e1c1"));
    let shuffled = read::<chess960::Position>("4k3/8/8/8/8/8/8/6KR w K -").move_info(uci("g1h1"));
    for (info, king, rook) in
        [(standard, ["e1", "c1"], ["a1", "d1"]), (shuffled, ["g1", "g1"], ["h1", "f1"])]
    {
        let info = info.unwrap();
        assert_eq!((info.kind, info.captured.len()), (MoveKind::Castle, 0));
        assert_eq!([info.from.unwrap(), info.to.unwrap()], king);
        assert_eq!(
            [&info.also[0].before, &info.also[0].after].map(|it| &it.as_ref().unwrap().place),
            rook
        );
    }
}

#[test]
fn a_promotion_is_told_with_its_capture_and_its_check() {
    let game = after(position("1r2k3/P7/8/8/8/8/8/4K3 w - -"), "a7b8q");
    let report = &game.reports(Observer::Spectator, 0)[0];
    assert_eq!(report.info.as_ref().unwrap().piece.as_deref(), Some("queen"));
    assert!(
        matches!(&report.effects[..], [Effect::Captured(rook), Effect::Check(Seat::SECOND)] if rook.kind == "rook")
    );
}

#[test]
fn a_setup_shows_the_pieces_of_its_position() {
    let position = position("4k3/8/8/3pP3/8/8/8/4K2R w K d6");
    let [mut ours, mut its] = [position.scene().pieces, position.to_setup().scene().pieces];
    ours.sort();
    its.sort();
    assert_eq!((ours.len(), &ours), (5, &its));
}
