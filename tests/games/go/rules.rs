//! Points, moves, refusals and set-ups.

use std::hash::{BuildHasher, RandomState};

use ludorum::{
    Color, GameError, PositionError,
    go::{self, Cell, CellSet, IllegalMove, Move, Position, Rules, Setup, SetupError},
    prelude::*,
};

use super::{KO, cell, cells, position, start};
use crate::common::{after, assert_malformed};

#[test]
fn legal_positions_number_as_john_tromp_counted() {
    for (size, expected) in [(2, 57), (3, 12_675)] {
        let empty = start(&format!("size={size}"));
        let is_legal = |&number: &u32| {
            let (mut setup, mut digits) = (Setup::empty(), number);
            for cell in empty.cells() {
                if let Some(&stone) = Color::ALL.get(digits as usize % 3) {
                    setup.put(cell, stone);
                }
                digits /= 3;
            }
            Position::from_setup(&setup, empty.rules()).is_ok()
        };
        assert_eq!((0..3u32.pow(size * size)).filter(is_legal).count(), expected);
    }
}

#[test]
fn points_and_moves_read_back() {
    assert_eq!(CellSet::ALL.len(), 361);
    for point in CellSet::ALL {
        assert_eq!(Cell::new(point.file(), point.rank()), Some(point));
        assert_eq!(point.to_string().to_uppercase().parse(), Ok(Move::place(point)));
    }
    assert_eq!([cell("h1").file(), cell("j1").file(), cell("t19").file()], [7, 8, 18]);
    assert_eq!((Cell::new(19, 0), Cell::new(0, 19), Move::PASS.to()), (None, None, None));
    assert_malformed::<Move>(&["", "i5", "u1", "a0", "a20", "a257", "d4d5", "passe", "é4", "4"]);
    assert_eq!([go::seat(Color::Black), go::seat(Color::White)], [Seat::FIRST, Seat::SECOND]);
}

#[test]
fn a_position_shows_its_groups_prisoners_and_ko() {
    let before = position(KO, "");
    let white = before.group_at(cell("b2")).unwrap();
    assert_eq!((white.color(), white.stones()), (Color::White, cells("b2")));
    assert_eq!(white.liberties(), cells("c2"));
    assert_eq!((before.group_at(cell("c2")), before.group_at(cell("t19"))), (None, None));
    assert_eq!(before.groups().count(), 7);
    assert_eq!(before.captures(cell("c2").into()), cells("b2"));

    let game = after(before, "c2");
    let after = game.position();
    assert_eq!((after.ko(), after.piece_at(cell("c2"))), (Some(cell("b2")), Some(Color::Black)));
    assert_eq!(Color::ALL.map(|side| after.prisoners(side)), [0, 1]);
    assert_eq!(after.captures(cell("b2").into()), CellSet::EMPTY);
}

#[test]
fn each_refusal_names_its_cause_and_changes_nothing() {
    let corner = "5/5/5/ww3/b1w2 b - 0 0 0 0";
    let cycle = "5/5/5/bbw2/1w1w1 w - 0 0 0 0";
    let cases = [
        (after(position(KO, ""), ""), "b2", IllegalMove::Occupied(cell("b2")), "occupied"),
        (after(position(KO, ""), ""), "f1", IllegalMove::NoSuchCell(cell("f1")), "off the board"),
        (after(position(KO, ""), "c2"), "b2", IllegalMove::Ko(cell("b2")), "ko"),
        (
            after(position("3/w2/1w1 b - 0 0 0 0", "suicide=on"), ""),
            "a1",
            IllegalMove::Suicide(cell("a1")),
            "suicide",
        ),
        (after(position(corner, ""), ""), "b1", IllegalMove::Suicide(cell("b1")), "suicide"),
        (
            after(position(cycle, "ko=positional"), "a1 c1"),
            "b1",
            IllegalMove::Superko(cell("b1")),
            "superko",
        ),
        (
            after(start("handicap=2,placement=free"), "a1"),
            "pass",
            IllegalMove::MustPlace,
            "handicap",
        ),
    ];
    for (mut game, text, why, word) in cases {
        let before = game.clone();
        assert_eq!(game.apply_text(text), Err(GameError::Illegal(why)));
        assert_eq!((game.position(), game.events()), (before.position(), before.events()));
        assert!(why.to_string().contains(word), "{why}");
        let bare = game.position().check_move(text.parse().unwrap());
        assert_eq!(bare.err(), Some(why).filter(|_| word != "superko"));
    }
    let over = position("2/2 b - 0 0 2 0", "");
    assert_eq!(over.check_move(Move::PASS), Err(IllegalMove::GameOver));
}

#[test]
fn undoing_a_move_lets_its_board_come_again() {
    let mut game = after(start("size=3,ko=positional"), "a1 c3");
    game.undo();
    assert!(game.apply_text("c3").is_ok());
}

#[test]
fn each_limit_on_a_set_up_is_checked() {
    let rules: Rules = "size=3".parse().unwrap();
    for (text, why) in [
        ("3/w2/bw1 b - 0 0 0 0", SetupError::NoLiberty(cell("a1"))),
        ("bbb/bbb/bbb w - 0 0 0 0", SetupError::NoLiberty(cell("a1"))),
        ("3/1b1/3 w b2 0 0 0 0", SetupError::KoOccupied(cell("b2"))),
        ("3/3/3 w d1 0 0 0 0", SetupError::NoSuchCell(cell("d1"))),
        ("3/3/3 b - 0 0 3 0", SetupError::TooManyPasses),
        ("3/3/3 w - 0 0 0 1", SetupError::PlacingAfterStart),
        ("3/1w1/3 b - 0 0 0 1", SetupError::PlacingAfterStart),
        ("3/3/3 b a1 0 0 0 1", SetupError::PlacingAfterStart),
        ("3/3/3 b - 0 0 1 1", SetupError::PlacingAfterStart),
        ("3/3/3 b - 0 0 0 5", SetupError::TooManyToPlace),
        ("3/3/bbb b - 0 0 0 2", SetupError::TooManyToPlace),
    ] {
        assert_eq!(Position::parse(text, rules), Err(PositionError::Invalid(why)), "{text}");
    }
    assert!(Position::parse("3/3/bbb b - 0 0 0 1", rules).is_ok());
    let small = "3/3/3 b - 0 0 0 0".parse::<Position>().unwrap_err();
    assert_eq!(small.to_string(), "the board has 3 ranks, but option `size` is 19");
}

#[test]
fn a_set_up_is_edited_and_then_checked() {
    let (mut setup, rules) = (Setup::empty(), "size=3".parse().unwrap());
    assert_eq!(setup.put(cell("a1"), Color::White), None);
    assert_eq!(setup.put(cell("a1"), Color::Black), Some(Color::White));
    setup.put(cell("a4"), Color::White);
    let off_board = PositionError::Invalid(SetupError::NoSuchCell(cell("a4")));
    assert_eq!(Position::from_setup(&setup, rules), Err(off_board));
    assert_eq!(setup.remove(cell("a4")), Some(Color::White));
    setup.set_side_to_move(Color::White);
    setup.set_ko(Some(cell("c3")));
    setup.set_prisoners(Color::Black, 7);
    setup.set_passes(1);
    let position = Position::from_setup(&setup, rules).unwrap();
    assert_eq!(position.to_string(), "3/3/b2 w c3 7 0 1 0");
    assert_eq!(position.to_setup(), setup);
}

#[test]
fn a_position_is_small() {
    assert!(size_of::<Position>() <= 6 * 1024);
}

#[test]
fn malformed_text_and_rules_are_refused() {
    let rules: Rules = "size=2".parse().unwrap();
    for text in [
        "",
        "2/2",
        "3/3 b - 0 0 0 0",
        "2/q1 b - 0 0 0 0",
        "2/2 x - 0 0 0 0",
        "2/2 b i1 0 0 0 0",
        "2/2 b - -1 0 0 0",
        "2/2 b - 0 0 0",
        "2/2 b - 0 0 0 0 0",
    ] {
        assert!(matches!(Position::parse(text, rules), Err(PositionError::Parse(_))), "{text}");
    }
    assert_malformed::<Rules>(&[
        "size=1",
        "size=20",
        "komi=6.25",
        "komi=400.5",
        "komi=-400.5",
        "ko=super",
    ]);
    for size in [0, 1, 20, 255] {
        let mut rules = rules;
        rules.size = size;
        assert!(Position::new(rules).is_err());
        assert!(matches!(Position::parse("", rules), Err(PositionError::Rules(_))));
        assert!(matches!(
            Position::from_setup(&Setup::empty(), rules),
            Err(PositionError::Rules(_))
        ));
    }
}

#[test]
fn the_order_of_the_moves_leaves_no_trace() {
    let games =
        ["a1 e5 b1 d5 c1 c5", "c1 c5 a1 e5 b1 d5"].map(|moves| after(start("size=5"), moves));
    let ([one, other], hasher) = (games.each_ref().map(Game::position), RandomState::new());
    assert_eq!(one, other);
    assert_eq!((one.key(), hasher.hash_one(one)), (other.key(), hasher.hash_one(other)));
    assert_eq!(one.legal_moves(), other.legal_moves());
}
