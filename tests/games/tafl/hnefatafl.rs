//! What hnefatafl has that the other tafl games lack.

use std::collections::{BTreeMap, HashMap};

use ludorum::{
    PositionError, catalog,
    encoding::Encoder,
    hnefatafl::{
        Cell, CellSet, IllegalMove, Move, Piece, Position, Rules, Setup, SetupError, Size,
    },
    prelude::*,
    scene::DescribeMoves,
};

use super::copenhagen_reference::Model;
use crate::common::{
    assert_generates, assert_moves_drawn_evenly, assert_playout_is_random_moves, pick, read,
    refusal,
};

#[test]
fn the_generator_agrees_with_the_model_under_all_options() {
    let mut rng = SeededRng::new(5);
    let mut seen = BTreeMap::<&str, u32>::new();
    for _ in 0..300 {
        let model = Model::random(&mut rng);
        let (position, children) = (model.position(), model.children());
        assert_eq!(position.outcome(), model.outcome(), "{position:?}");

        // A child that was played equals one that was set up only if both found the same ending.
        let expected =
            HashMap::from_iter(children.iter().map(|(m, _, child)| (*m, child.position())));
        let mut starts = vec![pick(&Vec::from_iter(Cell::all()), &mut rng)];
        starts.extend(
            position.king().into_iter().chain(children.first().map(|(m, ..)| Move::from(*m))),
        );
        let tries =
            starts.into_iter().flat_map(|from| Cell::all().map(move |to| Move::new(from, to)));
        assert_generates(&position, &expected, |m, child| (m, child.clone()), tries);

        for (m, victims, child) in &children {
            let (captures, outcome) = (position.captures(*m), expected[m].outcome());
            assert_eq!(
                captures,
                CellSet::from_iter(victims.iter().copied()),
                "{m} in {position:?}"
            );
            if outcome.is_some() || !victims.is_empty() || rng.below(8) == 0 {
                assert_eq!(outcome, child.outcome(), "{m} in {position:?}");
            }
            let is_far = |it: &Cell| {
                it.file().abs_diff(m.to().file()) + it.rank().abs_diff(m.to().rank()) > 1
            };
            let shieldwall = victims.iter().any(is_far).then_some("shieldwall");
            for event in outcome.map(|it| it.reason().as_str()).into_iter().chain(shieldwall) {
                *seen.entry(event).or_default() += 1;
            }
        }
    }
    for event in ["blocked", "encircled", "escape", "exit-fort", "king-captured", "shieldwall"] {
        assert!(seen.get(event).is_some_and(|&count| count >= 3), "too few of {event}: {seen:?}");
    }
}

#[test]
fn random_moves_are_uniform() {
    let text = "15/1T11t1/15/15/15/15/15/2K9T2/15/15/15/15/15/7T7/15 d";
    let position = Position::parse(text, read("size=15")).unwrap();
    assert_moves_drawn_evenly(&position, 1000, 140, &mut SeededRng::new(1));
}

#[test]
fn a_playout_is_a_game_of_random_moves() {
    for seed in 0..12 {
        let size = [11, 13, 15][seed as usize % 3];
        let start = Position::new(read(&format!("size={size},perpetual=off"))).unwrap();
        assert_playout_is_random_moves(start, Limits::NONE.with_max_moves(300), seed);
    }
}

#[test]
fn a_square_of_a_larger_board_is_refused_by_name() {
    let start = Position::default();
    for (text, cell) in [("k4l4", "l4"), ("d11d12", "d12"), ("o15o1", "o15")] {
        let why = refusal(&start, read(text));
        assert_eq!(why, IllegalMove::OffBoard(read(cell)));
        assert_eq!(why.to_string(), format!("{cell} is not on the board"));
    }
    assert!("p1a1".parse::<Move>().is_err() && "a16a1".parse::<Move>().is_err());
    assert_eq!((start.cells().len(), Cell::all().len()), (121, 225));

    let mut setup = start.to_setup();
    setup.put(read("m2"), Piece::Guard);
    let refused = PositionError::Invalid(SetupError::OffBoard(read("m2")));
    assert_eq!(Position::from_setup(&setup, Rules::default()), Err(refused));
}

#[test]
fn a_board_is_read_at_its_own_size_and_must_fit_the_rules() {
    let large = Position::new(read("size=13")).unwrap();
    let setup: Setup = read(&large.to_string());
    assert_eq!((setup.size(), &setup), (Size::Thirteen, &large.to_setup()));
    let why = SetupError::WrongSize { board: 13, rules: 11 };
    assert_eq!(large.to_string().parse::<Position>(), Err(PositionError::Invalid(why)));
    assert_eq!(why.to_string(), "the board has 13 ranks, but the rules have `size=11`");
}

#[test]
fn a_third_repetition_loses_in_copenhagen_and_draws_in_fetlar() {
    let loss = Outcome::win(Seat::FIRST, Reason::Perpetual);
    for (spec, outcome) in [("copenhagen", loss), ("fetlar", Outcome::draw(Reason::Repetition))] {
        let mut game = catalog::start(spec).unwrap();
        for text in ["d1d2", "f4e4", "d2d1", "e4f4"].repeat(2) {
            game.apply_text(text).unwrap();
        }
        assert_eq!((game.outcome(), game.position().outcome()), (Some(outcome), None));
        game.undo();
        assert_eq!(game.outcome(), None);
    }
    let fetlar = catalog::start("fetlar").unwrap().downcast::<Position>().unwrap();
    assert_eq!(fetlar.position().rules(), Rules::FETLAR);
}

#[test]
fn a_move_names_its_whole_shieldwall_and_has_an_action_on_its_own_board() {
    let position: Position = read("11/11/11/11/11/5K5/11/11/5t5/3tt6/2tTT6 a");
    assert_eq!(position.move_info(read("f3f1")).unwrap().captured, ["d1", "e1"]);
    let encoder = Encoder::new(&position);
    let actions = ["f3f1", "f3k3", "f3l3", "f3g4"].map(|m| encoder.action(read(m)));
    assert_eq!(actions, [Some(22 * 27 + 11), Some(22 * 27 + 10), None, None]);
    assert_eq!((encoder.action_count(), encoder.symmetry_count()), (22 * 121, 8));
}
