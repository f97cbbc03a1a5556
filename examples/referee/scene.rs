//! Scenes and move infos in the shape of their serde forms, since the default features leave serde out.

use std::fmt::Debug;

use ludorum::{
    catalog::AnyGame,
    prelude::*,
    scene::{CounterRole, Describe, DescribeMoves, MoveInfo, Piece, Scene},
};
use serde_json::{Value, json};

/// A variant's name as serde writes it: `crowned-disc` for `CrownedDisc`.
fn word(variant: impl Debug) -> Value {
    let name = format!("{variant:?}");
    let parts = name.chars().map(|c| if c.is_uppercase() { format!("-{c}") } else { c.into() });
    parts.collect::<String>()[1..].to_lowercase().into()
}

fn list<T>(items: &[T], write: impl Fn(&T) -> Value) -> Value {
    items.iter().map(write).collect()
}

fn piece(it: &Piece<String>) -> Value {
    let [seat, army] = [it.seat, it.army].map(|seat| seat.map(Seat::number));
    json!({"place": it.place, "kind": it.kind, "seat": seat, "army": army, "number": it.number})
}

pub fn scene(scene: &Scene) -> Value {
    json!({
        "players": list(&scene.players, |it| json!({
            "name": it.name, "paint": word(it.paint), "angle": it.angle,
        })),
        "zones": list(&scene.zones, |it| json!({
            "name": it.name, "style": word(it.style), "file_letters": it.file_letters,
            "captions": it.captions,
        })),
        "places": list(&scene.places, |it| json!({
            "name": it.name, "label": it.label, "zone": it.zone, "role": word(it.role),
            "seat": it.seat.map(Seat::number), "tint": word(it.tint), "grid": it.grid,
            "centre": it.centre, "outline": it.outline,
        })),
        "lines": scene.lines,
        "kinds": list(&scene.kinds, |it| json!({
            "name": it.name, "label": it.label, "figure": word(it.figure), "letters": it.letters,
            "value": it.value, "seats": Vec::from_iter(it.seats.iter().map(Seat::number)),
        })),
        "pieces": list(&scene.pieces, piece),
        "counters": list(&scene.counters, |it| json!({
            "name": it.name, "seat": it.seat.map(Seat::number), "value": it.value, "text": it.text,
            "role": match &it.role {
                CounterRole::Reserve(kind) => json!({"reserve": kind}),
                CounterRole::Words(words) => json!({"words": words}),
                role => word(role),
            },
        })),
        "marks": list(&scene.marks, |it| json!({"name": it.name, "place": it.place})),
        "notes": scene.notes,
        "turn": scene.turn.map(|turn| match turn {
            Turn::Seat(seat) => json!({"seat": seat.number()}),
            Turn::Chance => json!("chance"),
        }),
        "angle": scene.angle,
    })
}

fn move_info(it: &MoveInfo<String>) -> Value {
    json!({
        "kind": word(it.kind), "from": it.from, "to": it.to, "path": it.path,
        "captured": it.captured, "piece": it.piece, "cards": it.cards, "amount": it.amount,
        "word": it.word,
        "also": list(&it.also, |change| json!({
            "before": change.before.as_ref().map(piece), "after": change.after.as_ref().map(piece),
        })),
    })
}

/// What each move that `observer` can make does, by the move's text.
pub fn move_infos(game: &AnyGame, observer: Observer) -> Value {
    let view = game.view(observer);
    let equipment = view.equipment();
    let entry = |m| (format!("{m}"), move_info(&view.describe_move(m).named(&equipment)));
    Value::Object(game.legal_moves_for(observer).into_iter().map(entry).collect())
}
