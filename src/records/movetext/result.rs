//! How a game of PGN or PDN ended: its result marker and its `Termination` tag.

use super::tag::find_tag;
use crate::{
    Outcome, Reason, Seat,
    records::{encoding::normalized, ending::Ending, tree::Tree},
};

/// The markers of chess. Draughts has these too.
pub(super) const CHESS_MARKERS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The result that `word` gives, as it is written. `0-0` is left out, since in chess it castles.
pub(super) fn marker(word: &[u8]) -> Option<&'static str> {
    let mut known = CHESS_MARKERS.into_iter().chain(["2-0", "0-2", "1-1"]);
    match word {
        b"1/2" | b"\xBD-\xBD" | b"\xC2\xBD-\xC2\xBD" | b"0.5-0.5" => Some("1/2-1/2"),
        _ => known.find(|result| result.as_bytes() == word),
    }
}

/// As [`marker`], for a place where `0-0` is no move.
pub(super) fn draughts_marker(word: &[u8]) -> Option<&'static str> {
    marker(word).or((word == b"0-0").then_some("0-0"))
}

pub(super) fn of(outcome: Option<Outcome>) -> &'static str {
    match outcome.map(|end| end.winner()) {
        None => "*",
        Some(None) => "1/2-1/2",
        Some(Some(Seat::FIRST)) => "1-0",
        Some(Some(_)) => "0-1",
    }
}

/// The standard's `Termination`, unless it is `normal`.
pub(super) fn termination(outcome: Outcome) -> Option<&'static str> {
    match outcome.reason() {
        Reason::Timeout => Some("time forfeit"),
        Reason::Adjudication => Some("adjudication"),
        _ => None,
    }
}

pub(super) fn read_ending(tree: &Tree) -> Option<Ending> {
    let winner = match tree.result {
        "1-0" | "2-0" => Some(Seat::FIRST),
        "0-1" | "0-2" => Some(Seat::SECOND),
        "1/2-1/2" | "1-1" => None,
        _ => return None,
    };
    let termination = find_tag(tree, "Termination").map(|tag| normalized(tree.bytes(tag.value)));
    let termination = termination.unwrap_or_default();
    // Servers write sentences, such as `Alder won on time`.
    let is_any = |ends: &[&str]| ends.iter().any(|end| termination.ends_with(end.as_bytes()));
    Some(if is_any(&["timeforfeit", "ontime", "timeout", "timeoutvsinsufficientmaterial"]) {
        Ending::Timeout(winner)
    } else if is_any(&["adjudication", "abandoned", "rulesinfraction", "death", "emergency"]) {
        Ending::Adjudication(winner)
    } else {
        Ending::Conceded(winner)
    })
}
