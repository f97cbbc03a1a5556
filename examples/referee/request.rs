//! What a line asks, and the ways in which it can be refused.

use serde_json::{Map, Value, json};

use super::event::Entry;

const FIELDS: &[&str] = &[
    "game", "position", "moves", "trace", "view", "dead", "propose", "polyglot", "scene", "encode",
    "perft",
];

#[derive(Debug)]
pub struct Request {
    pub game: String,
    pub position: Option<String>,
    pub moves: Vec<Entry>,
    pub trace: bool,
    pub view: Option<u8>,
    pub dead: Option<Vec<String>>,
    pub propose: bool,
    pub polyglot: bool,
    pub scene: bool,
    pub encode: bool,
    pub perft: Option<u8>,
}

#[derive(Debug)]
pub enum Refusal {
    Request(String),
    Game(String),
    Position(String),
    Move { index: usize, message: String },
}

impl Request {
    pub fn read(line: &[u8]) -> Result<Self, Refusal> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let mut fields: Map<String, Value> = serde_json::from_slice::<Value>(line)
            .map_err(|error| format!("the line is not JSON: {error}"))
            .and_then(|value| match value {
                Value::Object(fields) => Ok(fields),
                _ => Err("a request is a JSON object".into()),
            })
            .map_err(Refusal::Request)?;
        if let Some(name) = fields.keys().find(|name| !FIELDS.contains(&name.as_str())) {
            let known = FIELDS.join(", ");
            return Err(Refusal::Request(format!("unknown field `{name:.32}`; known: {known}")));
        }
        let fields = &mut fields;
        Ok(Self {
            game: take(fields, "game", "a spec")?
                .ok_or_else(|| Refusal::Request("the request has no `game`".into()))?,
            position: take(fields, "position", "position text")?,
            moves: take(fields, "moves", "a list of move texts and events")?.unwrap_or_default(),
            trace: take(fields, "trace", "true or false")?.unwrap_or_default(),
            view: take(fields, "view", "a seat's number")?,
            dead: take(fields, "dead", "a list of points")?,
            polyglot: take(fields, "polyglot", "true or false")?.unwrap_or_default(),
            propose: take(fields, "propose", "true or false")?.unwrap_or_default(),
            scene: take(fields, "scene", "true or false")?.unwrap_or_default(),
            encode: take(fields, "encode", "true or false")?.unwrap_or_default(),
            perft: take(fields, "perft", "a depth from 0 to 255")?,
        })
    }
}

fn take<T: serde::de::DeserializeOwned>(
    fields: &mut Map<String, Value>,
    name: &str,
    expected: &str,
) -> Result<Option<T>, Refusal> {
    serde_json::from_value(fields.remove(name).unwrap_or_default())
        .map_err(|_| Refusal::Request(format!("`{name}` must be {expected}")))
}

impl From<Refusal> for Value {
    fn from(refusal: Refusal) -> Self {
        let error = match refusal {
            Refusal::Request(message) => json!({"kind": "request", "message": message}),
            Refusal::Game(message) => json!({"kind": "game", "message": message}),
            Refusal::Position(message) => json!({"kind": "position", "message": message}),
            Refusal::Move { index, message } => {
                json!({"kind": "move", "index": index, "message": message})
            }
        };
        json!({ "error": error })
    }
}
