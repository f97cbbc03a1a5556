//! Action numbers and observation planes, which trained networks depend on.

use ludorum::{catalog, encoding::Encoder, prelude::*};
use serde_json::{Value, json};

use crate::{common, golden};

/// Options that change the actions or the planes, beside each game's defaults.
const OTHERS: [&str; 7] = [
    "go:size=9",
    "hearts:players=3",
    "deuces:players=5,decks=2",
    "haeseni-chess:players=2",
    "hnefatafl:size=13",
    "chessers:progressive=on",
    "grand-fortress-chessers:players=3,mode=destruction,snakes=2,progressive=on,blind=on",
];

/// FNV-1a, which no release of Rust can change.
fn digest(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes
        .into_iter()
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The actions of these moves, and digests of what their movers saw and could have done.
fn encode<'a>(spec: &str, moves: impl Iterator<Item = &'a str>) -> Value {
    let mut game = catalog::start(spec).unwrap();
    let encoder = Encoder::new(game.position());
    let mut bytes = vec![0_u8; encoder.observation_len()];
    let mut floats = vec![0.0_f32; encoder.observation_len()];
    let (mut texts, mut actions, mut digests) = (Vec::new(), Vec::new(), Vec::new());
    for text in moves {
        let view = game.turn().seat().map(|seat| game.view(seat));
        texts.push(text);
        actions.extend(encoder.action(game.apply_text(text).unwrap()));
        let Some(view) = view.filter(|_| actions.len() % 8 == 1) else { continue };
        encoder.observe(&view, &mut bytes).unwrap();
        encoder.observe(&view, &mut floats).unwrap();
        let legal = encoder.legal_actions(&view).into_iter().map(|action| action as u64);
        digests.push([
            digest(legal.flat_map(u64::to_le_bytes)),
            digest(bytes.iter().copied()),
            digest(
                floats.iter().filter(|&&value| value != 0.0).flat_map(|value| value.to_le_bytes()),
            ),
        ]);
    }
    let names = encoder.names();
    json!({
        "action_count": encoder.action_count(),
        "shape": encoder.shape(),
        "symmetries": Vec::from_iter((0..encoder.symmetry_count()).map(|it| encoder.map_action(it, 1))),
        // A table has a thousand fields and more.
        "names": if names.len() < 200 { json!(names) } else { digest(names.join("\n").bytes()).into() },
        "moves": texts.join(" "),
        "actions": actions,
        "digests": digests,
    })
}

fn fresh(spec: &str) -> Vec<u8> {
    let (mut game, mut rng) = (catalog::start(spec).unwrap(), SeededRng::new(1));
    common::play_randomly(&mut game, 20, &mut rng);
    while let Some(moves) = game.position().setup_moves(None, &mut rng) {
        moves.into_iter().for_each(|m| game.apply(m).unwrap());
    }
    common::play_randomly(&mut game, 140, &mut rng);
    let moves = Vec::from_iter(game.moves().map(|m| m.to_string()));
    format!("{}\n", encode(spec, moves.iter().map(String::as_str))).into()
}

#[test]
fn actions_and_observations_are_as_they_were_released() {
    for spec in catalog::games().iter().map(catalog::Entry::name).chain(OTHERS) {
        let name = format!("encoding-{}", spec.replace([':', ',', '='], "-"));
        let stored: Value =
            serde_json::from_slice(&golden::open(&name, "json", || fresh(spec))).unwrap();
        let moves = stored["moves"].as_str().unwrap().split(' ');
        assert_eq!(encode(spec, moves), stored, "{spec}");
    }
}

#[test]
fn the_manual_has_each_game_s_action_count_and_shape() {
    let page = include_str!("../../docs/learning.md");
    let row = |spec: &str| {
        let encoder = Encoder::new(catalog::start(spec).unwrap().position());
        let shape = Vec::from_iter(encoder.shape().iter().map(usize::to_string)).join(" × ");
        format!(
            "| `{spec}` | {} | {shape} | {} |",
            encoder.action_count(),
            encoder.symmetry_count()
        )
    };
    let rows = catalog::games().iter().map(catalog::Entry::name).chain(["go:size=9"]).map(row);
    let missing = Vec::from_iter(rows.filter(|row| !page.contains(row)));
    assert!(missing.is_empty(), "docs/learning.md lacks:\n{}", missing.join("\n"));
}
