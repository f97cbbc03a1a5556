//! Proposed dead stones, in composed positions whose life and death is known.

use ludorum::{
    Color::{Black, White},
    catalog::AnyGame,
    go::{Cell, CellSet, Position, Setup},
    prelude::*,
};

use super::{cells, start};
use crate::common::{self, after, read};

/// Reads a picture in which `X` and `O` live, and `x` and `o` are dead. Returns the dead stones too.
fn composed(picture: &str) -> (Position, CellSet) {
    let (mut setup, mut dead, mut size) = (Setup::empty(), CellSet::EMPTY, 0);
    for (row, rank) in picture.split_whitespace().rev().zip(0..) {
        size += 1;
        for (letter, file) in row.chars().zip(0..).filter(|&(letter, _)| letter != '.') {
            let cell = Cell::new(file, rank).unwrap();
            setup.put(cell, if letter.eq_ignore_ascii_case(&'x') { Black } else { White });
            dead.extend(letter.is_lowercase().then_some(cell));
        }
    }
    (Position::from_setup(&setup, read(&format!("size={size}"))).unwrap(), dead)
}

#[track_caller]
fn check(picture: &str) -> Position {
    let (position, dead) = composed(picture);
    assert_eq!(position.propose_dead(), dead, "\n{}", position.diagram());
    position
}

#[test]
fn a_group_with_one_eye_or_a_false_second_eye_is_dead() {
    check(
        ".O.O.OO
         OOOOOO.
         .....OO
         OOOOO..
         xxxOOO.
         xxxxxO.
         .xxxxO.",
    );
    check(
        ".O.O.OO
         OOOOOO.
         .....OO
         OOOOO..
         OOOOOO.
         xxxOOO.
         .x.xxO.",
    );
}

#[test]
fn a_big_eye_is_dead_if_it_can_be_filled_with_a_killing_shape() {
    check(
        ".O.O.OO
         OOOOOO.
         OOOOOOO
         xxxOO..
         .OxxO..
         OO.xO..
         xxxxO..",
    );
    check(
        ".O.O.OO
         OOOOOO.
         .....OO
         OOOO...
         xxxO...
         ..xO...
         ..xO...",
    );
}

#[test]
fn a_straight_four_lives() {
    check(
        ".O.O.OO
         OOOOOO.
         .....OO
         .......
         OOOOOO.
         XXXXXO.
         ....XO.",
    );
}

#[test]
fn stones_in_seki_live() {
    let one_eye_each = check(
        "...OX..
         ...OX..
         ...OX..
         ...OX..
         OOOXXXX
         XXXOOOO
         .XX.OO.",
    );
    assert_eq!(one_eye_each.propose_seki(), cells("a2 b2 c2 b1 c1 d2 e2 f2 g2 e1 f1"));
    // A fourth white stone would give Black a straight four.
    let no_eyes = check(
        ".O.O.OO
         OOOOOO.
         .....OO
         .......
         OOOOOOO
         XXXXXXO
         .OOO.XO",
    );
    assert_eq!(no_eyes.propose_seki(), cells("a2 b2 c2 d2 e2 f2 f1 b1 c1 d1"));
}

#[test]
fn a_group_that_lives_by_two_false_eyes_is_found_by_bensons_algorithm() {
    check(
        ".XXXXXX
         XOOOOOX
         XO.O.OX
         XOOOOOX
         XO.O.OX
         XOOOOOX
         XXXXXX.",
    );
}

#[test]
fn a_proposal_is_whole_groups_and_depends_only_on_the_stones() {
    for (size, moves) in [(2, 3), (3, 0), (5, 12), (7, 45)] {
        let (mut game, mut rng) = (after(start(&format!("size={size}")), ""), SeededRng::new(size));
        for _ in 0..moves {
            game.apply(game.position().playout_move(&mut rng).unwrap()).unwrap();
        }
        let (position, dead) = (game.position(), game.position().propose_dead());
        assert_eq!(position.score_with_dead(dead).unwrap().dead(), dead);
        let reread = Position::parse(&position.to_string(), position.rules()).unwrap();
        assert_eq!(reread.resumed(!position.side_to_move()).propose_dead(), dead);
        assert_eq!(AnyGame::from(&game).propose_dead().unwrap(), common::texts(dead));
    }
}
