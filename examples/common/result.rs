//! A game's outcome and scores, as `referee` and `replay` give them.

use ludorum::{Points, Seat, catalog::AnyGame};
use serde_json::{Value, json};

/// Gives `state` its `outcome` and, in a game that keeps score, its `scores`.
pub fn add(state: &mut Value, game: &AnyGame) {
    let outcome = game.outcome().map(|outcome| {
        let winners = Vec::from_iter(outcome.winners().iter().map(Seat::number));
        json!({ "winners": winners, "reason": outcome.reason().as_str() })
    });
    state["outcome"] = outcome.into();
    if let Some(scores) = game.scores() {
        state["scores"] = numbers(scores);
    }
}

/// Whole scores are written with no fraction.
pub fn numbers(scores: Vec<Points>) -> Value {
    let number = |points: Points| match points.halves() {
        halves if halves % 2 == 0 => Value::from(halves / 2),
        _ => Value::from(f64::from(points)),
    };
    scores.into_iter().map(number).collect()
}
