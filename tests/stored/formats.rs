//! What can be stored, and its way through JSON and postcard and back.

use std::fmt::Debug;

use ludorum::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

pub trait Storable:
    Rulebook<Rules: Stored, Move: Stored, View: Stored, SeenMove: Stored> + Stored
{
}

impl<P> Storable for P where
    P: Rulebook<Rules: Stored, Move: Stored, View: Stored, SeenMove: Stored> + Stored
{
}

fn is_safe_for_javascript(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_u64().is_some_and(|number| number <= u32::MAX.into()),
        Value::Array(items) => items.iter().all(is_safe_for_javascript),
        Value::Object(fields) => fields.values().all(is_safe_for_javascript),
        _ => true,
    }
}

pub fn round_trip<T: Stored>(value: &T) -> Value {
    let text = serde_json::to_vec(value).unwrap();
    let json = serde_json::from_slice(&text).unwrap();
    assert!(is_safe_for_javascript(&json), "{json}");
    assert_eq!(&serde_json::from_slice::<T>(&text).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
    json
}
