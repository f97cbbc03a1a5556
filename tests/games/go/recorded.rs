//! Play as recorded.

use ludorum::{
    Color::{self, Black, White},
    go::{IllegalMove, Recorded, SetupError},
};

use super::{KO, cell, cells, position, start};

fn play(board: &mut Recorded, moves: &[(Color, &str)]) -> String {
    for &(side, m) in moves {
        board.play(side, m.parse().unwrap()).unwrap();
    }
    board.position().unwrap().to_string()
}

#[test]
fn kos_suicides_and_moves_after_the_end_are_played() {
    let mut board = Recorded::new(position(KO, ""));
    assert_eq!(
        play(&mut board, &[(Black, "c2"), (White, "b2")]),
        "5/5/1bw2/bw1w1/1bw2 b c2 1 1 0 0"
    );
    assert_eq!(play(&mut board, &[(White, "a1")]), "5/5/1bw2/bw1w1/w1w2 b b1 1 2 0 0");
    assert_eq!(play(&mut board, &[(Black, "c2")]), "5/5/1bw2/bw1w1/w1w2 w - 1 3 0 0");
    assert_eq!(play(&mut board, &[(White, "pass"); 3]), "5/5/1bw2/bw1w1/w1w2 b - 1 3 2 0");
    assert_eq!(play(&mut board, &[(White, "e5")]), "4w/5/1bw2/bw1w1/w1w2 b - 1 3 0 0");

    let before = board.clone();
    assert_eq!(board.play(Black, cell("e5").into()), Err(IllegalMove::Occupied(cell("e5"))));
    assert_eq!(board.play(White, cell("f5").into()), Err(IllegalMove::NoSuchCell(cell("f5"))));
    assert_eq!(board.set_up(cells("a1 f5"), None), Err(SetupError::NoSuchCell(cell("f5"))));
    assert_eq!(board, before);
}

#[test]
fn set_up_stones_overwrite_and_take_nothing() {
    let mut board = Recorded::new(position("3/3/b2 w c3 2 1 1 0", ""));
    board.set_up(cells("a2 b1"), Some(White)).unwrap();
    assert_eq!(board.position(), Err(SetupError::NoLiberty(cell("a1"))));
    board.play(Black, cell("c3").into()).unwrap();
    board.play(White, "pass".parse().unwrap()).unwrap();
    board.set_up(cells("a2"), Some(Black)).unwrap();
    board.set_up(cells("c3 c1"), None).unwrap();
    assert_eq!(play(&mut board, &[]), "3/b2/bw1 b - 2 1 0 0");
    assert_eq!(play(&mut board, &[(White, "a3"), (White, "b2")]), "w2/1w1/1w1 b - 2 3 0 0");
    board.set_side_to_move(White);
    assert_eq!(play(&mut board, &[]), "w2/1w1/1w1 w - 2 3 0 0");
}

#[test]
fn a_record_places_its_own_handicap() {
    let mut board = Recorded::new(start("size=3,handicap=3,placement=free"));
    assert_eq!(play(&mut board, &[(Black, "b2")]), "3/1b1/3 w - 0 0 0 0");
}

#[test]
fn a_resumed_position_keeps_the_ko_only_for_the_side_that_it_bars() {
    let ko = position("3/3/3 w a1 0 0 1 0", "");
    assert_eq!(ko.resumed(White), ko);
    assert_eq!(ko.resumed(Black).to_string(), "3/3/3 b - 0 0 0 0");
    assert_eq!(position("2/2 w - 0 0 2 0", "").resumed(White).to_string(), "2/2 w - 0 0 0 0");
}
