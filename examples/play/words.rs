//! Names and lists, as sentences have them.

use ludorum::{catalog::AnyGame, prelude::*, scene::Describe};

/// How alike two words must be, by the Jaro-Winkler measure, for one to be offered for the other.
const ALIKE: f64 = 0.83;

pub fn seat_name(game: &AnyGame, seat: Seat) -> String {
    game.position().equipment().players.swap_remove(seat.index()).name
}

pub fn seats(game: &AnyGame) -> impl Iterator<Item = Seat> + use<> {
    (0..game.position().seat_count()).map(Seat::new)
}

/// The seat that `text` gives by its number or its name.
pub fn read_seat(game: &AnyGame, text: &str) -> Result<Seat, String> {
    let is_named = |&seat: &Seat| {
        let names = [seat.to_string(), format!("seat {seat}"), seat_name(game, seat)];
        names.iter().any(|name| name.eq_ignore_ascii_case(text))
    };
    let last = game.position().seat_count() - 1;
    let why = || format!("{} is no seat; they are numbered from 0 to {last}", quoted(text));
    seats(game).find(is_named).ok_or_else(why)
}

/// `a`, `a or b`, or `a, b or c`.
pub fn listed(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// What a person typed, made short and safe to print.
pub fn quoted(text: &str) -> String {
    format!("`{}`", console::truncate_str(&text.replace(char::is_control, " "), 40, "..."))
}

/// Those of `known` that `word` may be a slip for, the likeliest first.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let likeness = |name| (strsim::jaro_winkler(word, name), name);
    let mut near = Vec::from_iter(known.into_iter().map(likeness).filter(|it| it.0 >= ALIKE));
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().map(|(_, name)| name).collect()
}

/// `a win for White`, or `a draw`.
pub fn verdict(game: &AnyGame, outcome: Outcome) -> String {
    let winners = outcome.winners().iter().map(|seat| seat_name(game, seat));
    if outcome.is_draw() {
        "a draw".into()
    } else {
        format!("a win for {}", listed(winners, "and"))
    }
}

/// `Black 12, White 20.5`.
pub fn scores(game: &AnyGame, scores: &[ludorum::Points]) -> String {
    let score = |(seat, points)| match seat_name(game, seat) {
        name if name.ends_with(|c: char| c.is_ascii_digit()) => format!("{name} has {points}"),
        name => format!("{name} {points}"),
    };
    Vec::from_iter(seats(game).zip(scores).map(score)).join(", ")
}
