//! Listing, playing and drawing moves, against the reference.

use std::collections::{BTreeSet, HashMap};

use ludorum::{
    prelude::*,
    tablut,
    tafl::{Brandubh, Move, Tablut, Tawlbwrdd, Variant},
};

use super::reference::Model;
use crate::common::{
    assert_generates, assert_moves_drawn_evenly, assert_playout_is_random_moves, texts,
};

fn agrees_with_the_model<V: Variant>(size: i8, boards: u32) {
    let mut rng = SeededRng::new(3);
    let cells = ludorum::CellSet::<V::Cell>::ALL;
    let mut reasons = BTreeSet::new();
    for _ in 0..boards {
        let model = Model::<V>::random(size, &mut rng);
        let (position, moves) = (model.position(), model.moves());
        assert_eq!(position.outcome(), model.outcome(), "{position:?}");

        let after = |m| {
            let mut model = model.clone();
            (model.play(m), model)
        };
        let played =
            HashMap::<_, _>::from_iter(moves.into_iter().map(|(text, m)| (text, after(m))));
        let children = played.iter().map(|(text, (_, model))| (text.clone(), model.position()));
        let pairs = cells.iter().flat_map(|from| cells.iter().map(move |to| Move::new(from, to)));
        assert_generates(
            &position,
            &children.collect(),
            |m, child| (m.to_string(), child.clone()),
            pairs,
        );

        position.for_each_child(|m, child| {
            let (victims, model) = &played[&m.to_string()];
            assert_eq!(
                &BTreeSet::from_iter(texts(position.captures(m))),
                victims,
                "{m} in {position:?}"
            );
            if let Some(outcome) = child.outcome() {
                assert_eq!(Some(outcome), model.outcome(), "{child:?}");
                reasons.insert(outcome.reason().as_str());
            }
        });
    }
    assert_eq!(reasons, ["blocked", "escape", "king-captured"].into());
}

#[test]
fn brandubh_agrees_with_the_model_under_all_options() {
    agrees_with_the_model::<Brandubh>(7, 800);
}

#[test]
fn tablut_agrees_with_the_model_under_all_options() {
    agrees_with_the_model::<Tablut>(9, 500);
}

#[test]
fn tawlbwrdd_agrees_with_the_model_under_all_options() {
    agrees_with_the_model::<Tawlbwrdd>(11, 250);
}

#[test]
fn random_moves_are_uniform() {
    let position: tablut::Position = "9/1T5t1/9/9/9/2K3T2/9/4T4/9 d".parse().unwrap();
    assert_moves_drawn_evenly(&position, 1000, 130, &mut SeededRng::new(1));
}

#[test]
fn a_playout_is_a_game_of_random_moves() {
    let limits = Limits::NONE.with_max_moves(150).with_quiet(50);
    for seed in 0..50 {
        assert_playout_is_random_moves(tablut::Position::default(), limits, seed);
    }
}
