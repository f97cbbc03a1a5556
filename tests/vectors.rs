//! The rulebook's vectors, put to the `referee` example's own code.

mod common;
#[path = "../examples/referee"]
mod referee {
    mod event;
    pub mod reply;
    mod request;
    mod scene;
}

use std::fs;

use ludorum::prelude::*;
use serde_json::{Value, json};

/// Deeper counts are left to `perft`, run by hand.
const MAX_PERFT_NODES: u64 = 5_000_000;

fn ask(request: &Value) -> Value {
    let mut reply = referee::reply::answer(request.to_string().as_bytes());
    if let Some(Value::Array(legal)) = reply.get_mut("legal") {
        legal.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
    }
    reply
}

fn is_chosen(spec: &str) -> bool {
    common::games().any(|entry| Some(entry.name()) == spec.split(':').next())
}

fn move_count(state: &Value) -> Value {
    state["legal"].as_array().unwrap().len().into()
}

#[test]
fn every_reply_is_the_rulebooks() {
    for file in common::games().map(|entry| entry.name()).chain(["endings", "go-scoring"]) {
        for row in common::vectors(file) {
            let name = format!("{file}: {}", row["name"]);
            let mut request = row["request"].clone();
            request["trace"] = row.get("counts").is_some().into();
            let reply = ask(&request);
            if let Some(Value::Object(error)) = row["reply"].get("error") {
                for (field, expected) in error {
                    assert_eq!(&reply["error"][field], expected, "{name}: {reply}");
                }
                assert_ne!(reply["error"]["message"].as_str().unwrap(), "", "{name}");
                continue;
            }
            assert_eq!(reply.get("error"), None, "{name}");
            if let Some(counts) = row.get("counts") {
                let trace = reply["trace"].as_array().unwrap();
                assert_eq!(&Value::from_iter(trace.iter().map(move_count)), counts, "{name}");
            }
            if let Some(count) = row.get("count") {
                assert_eq!(&move_count(&reply), count, "{name}");
            }
            for (field, expected) in row["reply"].as_object().unwrap() {
                assert_eq!(
                    as_floats(&reply[field]),
                    as_floats(expected),
                    "{name}: {field} in {}",
                    reply["position"]
                );
            }
        }
    }
}

/// JSON does not tell `7` from `7.0`, though `Value` does.
fn as_floats(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(as_floats).collect(),
        other => other.as_f64().map_or_else(|| other.clone(), Value::from),
    }
}

#[test]
fn views_differ_exactly_where_the_seat_may_know() {
    for row in ["views", "views-stakes"].into_iter().flat_map(common::vectors) {
        if is_chosen(row["game"].as_str().unwrap()) {
            let [first, second] = [0, 1].map(|index| {
                ask(&json!({"game": row["game"], "moves": row["moves"][index], "view": row["seat"]}))
            });
            assert!(first["view"].is_object() && second["view"].is_object(), "{first} {second}");
            assert_eq!(first["view"] == second["view"], row["same"], "{}", row["name"]);
        }
    }
}

#[test]
fn perft_gives_the_known_counts() {
    for file in
        ["vectors/perft-chess.tsv", "vectors/perft-chess960.tsv", "vectors/perft-boards.tsv"]
    {
        for line in fs::read_to_string(common::data(file)).unwrap().lines().skip(1) {
            let [spec, text, depth, nodes, _source] = Vec::from_iter(line.split('\t'))[..] else {
                panic!("{file}: {line}");
            };
            let nodes: u64 = nodes.parse().unwrap();
            if nodes <= MAX_PERFT_NODES && is_chosen(spec) {
                let game = common::any_game(spec, Some(text).filter(|&text| text != "-")).unwrap();
                assert_eq!(game.position().perft(depth.parse().unwrap()), nodes, "{line}");
            }
        }
    }
}
