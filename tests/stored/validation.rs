//! Stored values that must be refused.

use ludorum::{
    catalog::{AnyGame, AnyPosition, AnyView},
    chess, go, kriegspiel, medieval_chess,
    prelude::*,
};
use serde_json::{Value, json};

use crate::formats::Stored;

fn refusal<T: Stored>(json: Value) -> String {
    serde_json::from_slice::<T>(json.to_string().as_bytes()).unwrap_err().to_string()
}

#[test]
fn what_is_read_is_validated() {
    let start = serde_json::to_value(chess::Position::default()).unwrap();
    let kingless = json!({"game": "chess", "position": "8/8/8/8/8/8/8/K7 w - -"});
    assert!(refusal::<chess::Position>(kingless.clone()).contains("king"));
    assert!(refusal::<AnyPosition>(kingless).contains("king"));
    assert!(refusal::<medieval_chess::Position>(start.clone()).contains("medieval-chess"));
    assert!(refusal::<kriegspiel::Position>(start.clone()).contains("blind"));
    assert!(refusal::<go::Rules>(json!("size=20")).contains("2 to 19"));
    assert!(refusal::<chess::Move>(json!("e2e9")).contains("expected"));
    assert!(
        refusal::<AnyView>(json!({"game": "hearts", "seat": 0, "view": "?"})).contains("expected")
    );
    let events = json!([{"move": "e2e4"}, {"move": "e2e4"}]);
    let game = json!({"start": start, "limits": Limits::NONE, "events": events});
    assert!(refusal::<AnyGame>(game).starts_with("event 1: "));
}
