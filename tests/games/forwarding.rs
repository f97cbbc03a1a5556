//! A type that wraps a position answers every question of `GameState`, and leaves none to a default by oversight.

use std::{fs, path::Path};

/// Defaults that are written in terms of the other methods, and so are right for any wrapper.
const DERIVED: [&str; 8] = [
    "apply",
    "is_legal",
    "is_over",
    "count_moves",
    "playout_step",
    "children_until",
    "step_for_game",
    "footprint_for_game",
];
/// Rules that neither chess nor any fortress game has.
const NOT_CHESS_LIKE: [&str; 6] = [
    "playout_move",
    "is_playout_move_for_bot",
    "superko_key",
    "superko_key_after",
    "check_superko",
    "foul",
];

fn source(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)).unwrap()
}

/// The item that starts with `head`, up to the brace that closes it in the first column.
fn item<'a>(source: &'a str, head: &str) -> Option<&'a str> {
    source.split_once(head)?.1.split("\n}\n").next()
}

fn functions(item: &str) -> Vec<String> {
    let name = |line: &str| Some(line.trim().strip_prefix("fn ")?.split(['(', '<']).next()?.into());
    item.lines().filter_map(name).collect()
}

/// The methods in a file's `impl GameState`, with those that the engine's macros write there.
fn overridden(path: &str) -> Vec<String> {
    let (file, macros) = (source(path), source("engine/state.rs") + &source("engine/compact.rs"));
    let body = item(&file, " GameState for ").unwrap();
    let invoked =
        body.lines().filter_map(|line| line.trim().strip_suffix("!();")?.rsplit("::").next());
    let written = invoked.filter_map(|name| item(&macros, &format!("macro_rules! {name} ")));
    written.chain([body]).flat_map(functions).collect()
}

#[test]
fn the_wrappers_and_the_catalog_forward_every_method() {
    let methods = functions(item(&source("engine/state.rs"), "pub trait GameState").unwrap());
    assert!(DERIVED.iter().chain(&NOT_CHESS_LIKE).all(|&name| methods.contains(&name.into())));
    for (path, needless) in [
        ("games/wrappers/blind/position.rs", &NOT_CHESS_LIKE[..]),
        ("games/wrappers/progressive/position.rs", &NOT_CHESS_LIKE),
        ("catalog/position.rs", &[]),
    ] {
        let overridden = overridden(path);
        let mut missing = methods.clone();
        missing.retain(|name| {
            !(overridden.contains(name)
                || DERIVED.contains(&&**name)
                || needless.contains(&&**name))
        });
        assert!(missing.is_empty(), "{path} does not forward {missing:?}");
    }
}

#[test]
fn no_wrapped_game_has_a_rule_that_the_wrappers_leave_out() {
    for path in ["games/chess/state.rs", "games/fortress/position.rs"] {
        let overridden = overridden(path);
        assert!(overridden.len() > 10, "{path} was not understood");
        assert!(NOT_CHESS_LIKE.iter().all(|&name| !overridden.contains(&name.into())), "{path}");
    }
}
