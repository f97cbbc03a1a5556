//! Plays random games, and holds the positions on the way to the laws.

use std::{
    collections::{HashMap, HashSet},
    thread,
};

use ludorum::{
    Rng,
    catalog::{self, AnyGame, AnyMove, AnyPosition, Entry},
    check_properties,
    prelude::*,
};
use serde_json::Value;

use crate::{
    common::{self, some},
    encodings::Encoded,
    history, scenes, texts, views,
};

/// How many positions of a walk, besides its first and last, meet every law.
const CHECKS_A_WALK: u32 = 30;

pub struct Walker {
    rng: SeededRng,
    /// Moves of other positions, most of them illegal here.
    strangers: Vec<AnyMove>,
    reasons: HashSet<Reason>,
    /// By the spec of a position.
    encoded: HashMap<String, Encoded>,
    /// How many pairs of positions that differ only in a secret have been compared.
    pub twins: usize,
}

/// Names the position in which a law broke.
struct Culprit<'a>(&'a AnyPosition);

impl Drop for Culprit<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("in {:?}", self.0);
        }
    }
}

/// The game that a vector's request asks for, as far as its moves are legal.
pub fn played(request: &Value) -> Option<AnyGame> {
    let mut game =
        common::any_game(request["game"].as_str()?, request["position"].as_str()).ok()?;
    let texts = request["moves"].as_array().into_iter().flatten().filter_map(Value::as_str);
    _ = texts.into_iter().try_for_each(|text| game.apply_text(text).map(drop));
    Some(game)
}

impl Walker {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: SeededRng::new(seed),
            strangers: Vec::new(),
            reasons: HashSet::new(),
            encoded: HashMap::new(),
            twins: 0,
        }
    }

    /// The reasons of the positions' own outcomes so far.
    pub fn reasons(&self) -> &HashSet<Reason> {
        &self.reasons
    }

    pub fn check(&mut self, game: &AnyGame) {
        let position = game.position();
        let _culprit = Culprit(position);
        let legal = position.legal_moves();
        let strangers = some(&self.strangers, 24, &mut self.rng);
        check_properties(position, 0, &mut self.rng).unwrap_or_else(|why| panic!("{why}"));
        for &m in strangers.iter().filter(|m| !legal.contains(m)) {
            common::refusal(position, m);
        }
        texts::read_back(position, &some(&legal, 16, &mut self.rng));
        self.twins += views::keep_secrets(position, &legal, &mut self.rng);
        scenes::describe_the_game(position, &some(&legal, 16, &mut self.rng), &strangers);
        let encoded = self.encoded.entry(position.spec()).or_insert_with(|| Encoded::new(position));
        encoded.check(position, &legal, &mut self.rng);
        if legal.len() <= 200 {
            common::assert_visit_stops(position);
        }
        history::game_agrees(game, &strangers);
        self.strangers.extend(some(&legal, 8, &mut self.rng));
        self.reasons.extend(position.outcome().map(Outcome::reason));
    }

    /// Plays up to `length` moves. A set-up is often finished at once, and its moves are not counted.
    pub fn walk(&mut self, mut game: AnyGame, length: u32) {
        self.check(&game);
        for _ in 0..length {
            if !game.is_over() && self.rng.below(4) == 0 {
                self.finish_setup(&mut game);
            }
            let Some(m) = game.random_move(&mut self.rng) else { break };
            {
                let before = game.position().clone();
                let _culprit = Culprit(&before);
                game.apply(m).unwrap_or_else(|why| panic!("{m} was drawn, but {why}"));
            }
            if self.rng.below(length) < CHECKS_A_WALK {
                self.check(&game);
            }
        }
        self.check(&game);
        let _culprit = Culprit(game.start());
        scenes::reports_follow_the_events(&game);
        history::undo_restores(game.clone());
    }

    fn finish_setup(&mut self, game: &mut AnyGame) {
        for m in game.position().setup_moves(None, &mut self.rng).unwrap_or_default() {
            // A limit can end a game in the middle of a set-up.
            assert!(game.apply(m).is_ok() || game.is_over(), "{m} in {:?}", game.position());
        }
    }

    /// Plays games out, for the endings that no vector shows.
    pub fn reach_endings(&mut self, entry: &Entry) {
        let start = catalog::start(entry.name()).unwrap();
        for _ in 0..200 {
            if entry.reasons().iter().all(|reason| self.reasons.contains(reason)) {
                return;
            }
            let mut position = start.position().clone();
            position.playout(&mut self.rng, Limits::NONE.with_max_moves(5000));
            self.check(&Game::new(position));
        }
    }
}
