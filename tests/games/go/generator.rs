//! The fast board against the reference.

use ludorum::{
    Color,
    go::{Move, Position},
    prelude::*,
};

use super::{reference::Plain, start};

fn compare(game: &Game<Position>, history: &[Plain]) {
    let (position, plain) = (game.position(), history.last().unwrap());
    let (mut legal, mut legal_in_game) = (Vec::new(), Vec::new());
    for m in plain.cells().map(Move::place).chain([Move::PASS]) {
        let mut child = position.clone();
        let expected = plain.after(m);
        assert_eq!(child.apply(m).is_ok(), expected.is_some(), "{m} in {position:?}");
        let Some((after, taken)) = expected else { continue };
        assert_eq!((&child.to_setup(), position.captures(m)), (&after.setup, taken));
        legal.push(m);
        if m.is_pass() || !history.iter().any(|earlier| after.repeats(earlier)) {
            legal_in_game.push(m);
        }
    }
    assert_eq!(position.count_moves(), legal.len());
    for (mut listed, expected) in
        [(position.legal_moves(), legal), (game.legal_moves(), legal_in_game)]
    {
        listed.sort();
        assert_eq!(listed[..], expected, "{game:?}");
    }
    for group in position.groups() {
        let cell = group.stones().iter().next().unwrap();
        let expected = (plain.at(cell), plain.region(cell).0, plain.liberties(cell));
        assert_eq!((Some(group.color()), group.stones(), group.liberties()), expected);
    }
    for side in Color::ALL {
        assert_eq!(position.score().total(side), plain.score(side), "{position:?}");
        assert!(plain.cells().all(|cell| position.is_eye(cell, side) == plain.is_eye(cell, side)));
    }
}

fn play_and_compare(rules: &str, compare_every: u32, rng: &mut SeededRng) {
    let mut game = Game::new(start(rules));
    let mut history = vec![Plain::of(game.position())];
    for _ in 0..700 {
        if rng.below(compare_every) == 0 {
            compare(&game, &history);
        }
        let Some(m) = game.random_move(rng) else { break };
        game.apply(m).unwrap();
        history.push(history.last().unwrap().after(m).unwrap().0);
        assert_eq!(game.position().to_setup(), history.last().unwrap().setup);
    }
    compare(&game, &history);
}

#[test]
fn small_boards_agree_with_the_plain_rules_under_every_option() {
    let mut rng = SeededRng::new(1);
    for ko in ["simple", "positional", "situational"] {
        for more in ["", "suicide=on", "suicide=on,scoring=area,handicap=2,placement=free"] {
            for size in [2, 3, 4, 5].repeat(6) {
                play_and_compare(&format!("size={size},ko={ko},{more}"), 1, &mut rng);
            }
        }
    }
}

#[test]
fn every_size_agrees_with_the_plain_rules() {
    let mut rng = SeededRng::new(2);
    for size in 6..=19 {
        for more in ["", "suicide=on,ko=positional"] {
            play_and_compare(&format!("size={size},{more}"), 40, &mut rng);
        }
    }
}
