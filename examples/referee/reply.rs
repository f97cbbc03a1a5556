//! Plays out a request, and describes where it ends.

#[path = "../common/result.rs"]
mod result;

use ludorum::{
    PositionError,
    catalog::{self, AnyGame},
    chess,
    encoding::Encoder,
    prelude::*,
    scene::Describe,
};
use serde_json::{Value, json};

use super::{
    request::{Refusal, Request},
    scene,
};

pub fn answer(line: &[u8]) -> Value {
    Request::read(line).and_then(|request| reply(&request)).unwrap_or_else(Value::from)
}

fn reply(request: &Request) -> Result<Value, Refusal> {
    let mut game = start(request)?;
    let viewer = request.view.map(Seat::new);
    if let Some(seat) = viewer.filter(|seat| seat.number() >= game.position().seat_count()) {
        return Err(Refusal::Request(format!("`view` names seat {seat}, which is not playing")));
    }

    let mut trace = Vec::new();
    for (index, entry) in request.moves.iter().enumerate() {
        trace.extend(request.trace.then(|| state(&game, viewer)));
        entry.play(&mut game).map_err(|why| Refusal::Move { index, message: why.to_string() })?;
    }

    let mut reply = state(&game, viewer);
    if request.trace {
        reply["trace"] = trace.into();
    }
    if let Some(points) = &request.dead {
        let preview = game.preview_settlement(points);
        let preview = preview.map_err(|why| Refusal::Request(format!("in `dead`: {why}")))?;
        reply["scores"] = result::numbers(preview.scores().to_vec());
    }
    if request.propose {
        let dead =
            game.propose_dead().map_err(|why| Refusal::Request(format!("in `propose`: {why}")))?;
        reply["dead"] = dead.into();
    }
    if request.polyglot {
        let position = game.position().downcast_ref::<chess::Position>();
        let position =
            position.ok_or_else(|| Refusal::Request("`polyglot` is only for `chess`".into()))?;
        reply["polyglot"] = format!("{:016x}", position.polyglot_key()).into();
    }
    if request.scene {
        let observer = viewer.map_or(Observer::Spectator, Observer::Seat);
        reply["scene"] = scene::scene(&game.view(observer).scene());
        reply["move_info"] = scene::move_infos(&game, observer);
    }
    if request.encode {
        let seat = viewer.ok_or_else(|| Refusal::Request("`encode` needs a `view`".into()))?;
        reply["encoding"] = encoding(&game, seat);
    }
    if let Some(depth) = request.perft {
        reply["nodes"] = game.position().perft(depth).into();
    }
    Ok(reply)
}

fn start(request: &Request) -> Result<AnyGame, Refusal> {
    match &request.position {
        Some(text) => catalog::start_from(&request.game, text),
        None => catalog::start(&request.game).map_err(PositionError::Rules),
    }
    .map_err(|error| match error {
        PositionError::Rules(error) => Refusal::Game(error.to_string()),
        other => Refusal::Position(other.to_string()),
    })
}

fn state(game: &AnyGame, viewer: Option<Seat>) -> Value {
    let outcome = game.outcome();
    let mut state = json!({
        "position": game.position().to_string(),
        "turn": match game.turn() {
            _ if outcome.is_some() => Value::Null,
            Turn::Seat(seat) => seat.number().into(),
            Turn::Chance => "chance".into(),
        },
        "legal": texts(&game.legal_moves()),
    });
    result::add(&mut state, game);
    if let Some(seat) = viewer {
        state["view"] = json!({
            "position": game.view(seat).to_string(),
            "events": texts(&game.events_seen_by(seat)),
        });
    }
    state
}

fn encoding(game: &AnyGame, seat: Seat) -> Value {
    let encoder = Encoder::new(game.start());
    let mut observation = vec![0.0_f32; encoder.observation_len()];
    encoder.observe(&game.view(seat), &mut observation).expect("the length is the encoder's own");
    let numbered = |m| (format!("{m}"), encoder.action(m).into());
    json!({
        "actions": encoder.action_count(),
        "legal": Value::Object(game.legal_moves_for(seat).into_iter().map(numbered).collect()),
        "shape": encoder.shape(),
        "observation": observation,
    })
}

fn texts(items: &[impl ToString]) -> Value {
    items.iter().map(ToString::to_string).collect()
}
