//! The laws that every game of the catalog obeys, under every option.
//!
//! `GAMES=go,hearts` narrows the run, and `PROPTEST_CASES=500` deepens it.

#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod history;
mod scenes;
mod specs;
mod texts;
mod views;
mod walk;

use std::collections::HashSet;

use ludorum::catalog::{self, Entry};
use proptest::{
    prelude::*,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use rayon::prelude::*;
use walk::Walker;

/// Random games for each game of the catalog, beside one for each value of each option.
const CASES: u32 = 8;

fn for_each_game(test: impl Fn(&'static Entry) + Sync) {
    Vec::from_iter(common::games()).into_par_iter().with_max_len(1).for_each(&test);
}

#[test]
fn each_value_of_each_option_obeys_the_laws() {
    for_each_game(|entry| {
        let mut walker = Walker::new(1);
        for spec in specs::one_option_each(entry) {
            let (game, twins) = (catalog::start(&spec).unwrap(), walker.twins);
            let is_blind = game.spec().contains("blind=on");
            walker.walk(game, 120);
            assert!(!is_blind || walker.twins > twins, "no secret of {spec} was tried");
        }
        assert!(
            !entry.traits().has_secrets() || walker.twins > 0,
            "{entry:?}: no secret was tried"
        );
    });
}

#[test]
fn random_games_under_random_options_obey_the_laws() {
    for_each_game(|entry| {
        let mut config =
            Config { failure_persistence: None, max_shrink_iters: 32, ..Config::default() };
        if std::env::var_os("PROPTEST_CASES").is_none() {
            config.cases = CASES;
        }
        let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        let cases = (specs::any_options(entry), any::<u64>());
        let result = TestRunner::new_with_rng(config, rng).run(&cases, |(spec, seed)| {
            Walker::new(seed).walk(catalog::start(&spec).unwrap(), 600);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    });
}

#[test]
fn play_from_the_vectors_obeys_the_laws_and_reaches_every_reason() {
    for_each_game(|entry| {
        let (mut walker, mut walked) = (Walker::new(2), 0);
        for row in common::vectors(entry.name()) {
            let Some(mut game) = walk::played(&row["request"]) else {
                assert!(row["reply"]["error"].is_object(), "{} does not start", row["request"]);
                continue;
            };
            walker.check(&game);
            game.undo();
            walker.walk(game, 8);
            walked += 1;
        }
        assert!(walked > 0, "{entry:?} has no vectors");
        walker.reach_endings(entry);
        let listed = HashSet::from_iter(entry.reasons().iter().copied());
        assert_eq!(walker.reasons(), &listed, "{}: reached, and listed", entry.name());
    });
}
