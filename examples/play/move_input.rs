//! Moves as people type them, which is more loosely than the library writes them.

use ludorum::{
    GameError,
    catalog::{AnyError, AnyGame, AnyMove},
    prelude::*,
    scene::{Describe, Place},
};

use crate::{advice, algebraic};

/// No move takes more words than this.
const LONGEST_MOVE: usize = 12;

pub enum Refusal {
    /// Why the rules forbid what was meant.
    Illegal(String),
    /// What could have been typed instead.
    NotUnderstood(String),
}

impl From<GameError<AnyError>> for Refusal {
    fn from(error: GameError<AnyError>) -> Self {
        Self::Illegal(error.to_string())
    }
}

/// Plays the move or moves that `line` names, or says why not and leaves the game as it was.
pub fn play(game: &mut AnyGame, seat: Seat, line: &str) -> Result<(), Refusal> {
    let line = with_suit_letters(line);
    let is_word =
        |word: &&str| !["", "to", "takes", "and", "play"].contains(&&*word.to_lowercase());
    let words = Vec::from_iter(line.split([' ', '\t', ',']).filter(is_word));
    if words.is_empty() {
        let [only] = game.legal_moves_for(seat)[..] else {
            return Err(Refusal::Illegal("type a move, or `help`".into()));
        };
        return Ok(game.apply(only)?);
    }
    let hops = hops(game, &words);
    let words = hops.as_ref().map_or(words, |hops| hops.iter().map(String::as_str).collect());
    let mut played = game.clone();
    let result = play_words(&mut played, seat, &words);
    // Taking back an attempt would leave its player knowing what the umpire made of it.
    let is_blind = game.spec().contains("blind=on");
    if result.is_ok() || (is_blind && played != *game) {
        *game = played;
        return Ok(());
    }
    result.map_err(|why| {
        why.map_or_else(
            || {
                let examples = advice::examples(&game.legal_moves_for(seat));
                Refusal::NotUnderstood(format!("Try one like {examples}, or `moves` or `help`"))
            },
            Refusal::Illegal,
        )
    })
}

/// `Qs` for `Q♠`.
fn with_suit_letters(line: &str) -> String {
    let letter = |c| match c {
        '♣' | '♧' => Some('c'),
        '♦' | '♢' => Some('d'),
        '♥' | '♡' => Some('h'),
        '♠' | '♤' => Some('s'),
        // These follow a suit that was picked as an emoji.
        '\u{fe0e}' | '\u{fe0f}' => None,
        c => Some(c),
    };
    line.chars().filter_map(letter).collect()
}

/// The places that `text` names one after another, if it has nothing else but `-`, `x` and spaces.
pub fn route(places: &[Place], mut text: &str) -> Option<Vec<String>> {
    let mut route = Vec::new();
    while !text.is_empty() {
        let begins = |name: &&String| {
            text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
        };
        match places.iter().map(|place| &place.name).filter(begins).max_by_key(|name| name.len()) {
            Some(name) => {
                text = &text[name.len()..];
                route.push(name.clone());
            }
            None => text = text.strip_prefix(['-', 'x', 'X', ' '])?,
        }
    }
    Some(route)
}

/// Splits a chain such as `a1xc3xe5` into hops, in the games where each hop is a move of its own.
fn hops(game: &AnyGame, words: &[&str]) -> Option<Vec<String>> {
    let position = game.position();
    let (chain, stop) = words.split_at(words.len() - usize::from(words.ends_with(&["stop"])));
    let route = route(&position.equipment().places, &chain.join(" "))?;
    let is_one_move = ["", "-"].iter().any(|it| position.parse_move(&chain.join(it)).is_ok());
    // Several whole moves, as in progressive play, are not one piece's route.
    let are_moves = chain.iter().all(|word| position.parse_move(word).is_ok())
        || (game.spec().contains("progressive=on") && chain.len() > 1);
    if route.len() < 3 || is_one_move || are_moves {
        return None;
    }
    let hops = route.windows(2).map(<[String]>::concat);
    let hops = Vec::from_iter(hops.chain(stop.iter().map(ToString::to_string)));
    hops.iter().all(|hop| position.parse_move(hop).is_ok()).then_some(hops)
}

/// Plays `words`, giving each move as many as it will take. The error is `None` for what is no move.
fn play_words(game: &mut AnyGame, seat: Seat, mut words: &[&str]) -> Result<(), Option<String>> {
    let mut last: Option<AnyMove> = None;
    while !words.is_empty() {
        if let Some(last) = last.filter(|_| game.is_over() || game.turn() != seat.into()) {
            // A chain that has no hop left stops by itself.
            let why = format!("your turn would end with {last}, so nothing can follow it");
            return if words == ["stop"] { Ok(()) } else { Err(Some(why)) };
        }
        let mut lengths = (1..=words.len().min(LONGEST_MOVE)).rev();
        let found = lengths.find_map(|length| Some((length, read(game, seat, &words[..length])?)));
        let (length, m) = found.ok_or(None)?;
        let m = m?;
        game.apply(m).map_err(|why| why.to_string())?;
        (words, last) = (&words[length..], Some(m));
    }
    Ok(())
}

/// The one move that all of `words` mean, or why it cannot be played. It is `None` if they mean none.
fn read(game: &AnyGame, seat: Seat, words: &[&str]) -> Option<Result<AnyMove, String>> {
    let parse = |text: &String| game.position().parse_move(text).ok();
    let (first, rest) = (words[0].to_lowercase(), words[1..].join("+"));
    let verb = match &*first {
        "raise" => "bet",
        "discard" if game.position().parse_move("discard:As").is_err() => "pass",
        verb => verb,
    };
    let in_full = [words.join(" "), words.concat(), words.join("+"), words.join("-")];
    let in_full = in_full.into_iter().chain([format!("{verb}:{rest}")]);
    let in_full = in_full.chain((verb == "move").then(|| words[1..].concat()));
    let written = Vec::from_iter(in_full.filter_map(|text| parse(&text)));
    if let Some(&m) = written.iter().find(|&&m| game.is_legal(m)) {
        return Some(Ok(m));
    }

    // `17` is short for `move:17`, and `Qs` for `pass:Qs`.
    let verb_of = |m: &AnyMove| Some(m.to_string().split_once(':')?.0.to_owned());
    let offered = game.legal_moves_for(seat);
    let mut verbs = Vec::from_iter(offered.iter().filter_map(verb_of));
    verbs.sort();
    verbs.dedup();
    let short = verbs.iter().filter_map(|verb| parse(&format!("{verb}:{}", words.join("+"))));
    let short = Vec::from_iter(short);
    let legal = Vec::from_iter(short.iter().copied().filter(|&m| game.is_legal(m)));
    if let Some(choice) = algebraic::the_one(&legal) {
        return Some(choice);
    }
    let by_piece = match words {
        [word] => algebraic::read(game, seat, word),
        [name, to] => algebraic::read_named(game, seat, name, to),
        _ => None,
    };
    let meant = short.first().filter(|_| offered.iter().all(|m| verb_of(m).is_some()));
    match (by_piece, meant.or(written.first()).or(short.first())) {
        (Some(Ok(m)), _) | (None, Some(&m)) => Some(Ok(m)),
        (Some(Err(_)), Some(&m)) if !written.is_empty() => Some(Ok(m)),
        (by_piece, _) => by_piece,
    }
}
