//! What a person is told that they can do.

use ludorum::{
    catalog::{AnyGame, AnyMove},
    prelude::*,
    scene::{Describe, DescribeMoves, MoveKind, PlaceRole},
};

use crate::{
    dead_stones, set_up,
    table::{self, Table},
    words,
};

/// Up to this many moves are listed without being asked for.
const FEW_MOVES: usize = 13;
/// The same, where there is no board to take up the screen or to show what can move.
const FEW_CARD_MOVES: usize = 20;
const MAX_LISTED_MOVES: usize = 300;

pub fn introduction(table: &Table, seed: u64) -> String {
    let game = table.game();
    let has_many = game.position().seat_count() > 2;
    let name = |seat: Seat| match words::seat_name(game, seat) {
        // Plain diagrams tell more than two seats apart by number.
        name if has_many && !name.ends_with(&seat.to_string()) => format!("{name} (seat {seat})"),
        name => name,
    };
    let role = match words::listed(table.people().map(name), "and") {
        people if people.is_empty() => people,
        _ if table::only_keeps_score(game) => "\nYou keep the score. Try `rules` or `help`.".into(),
        people => format!("\nYou play {people}. Try `rules` or `help`."),
    };
    format!("{}, with seed {seed}.{role}", game.spec())
}

/// What `seat` can type now, where that is not plain from the board.
pub fn advise(table: &Table, seat: Seat) -> Vec<String> {
    let game = table.game();
    if let Some(dead) = &table.dead {
        return dead_stones::advice(game, dead);
    } else if game.is_over() {
        return vec!["You can read the `history`, `undo`, `save` or `quit`.".into()];
    } else if table.is_throwing() {
        return vec!["There is nothing to decide. Enter throws, and `bot` throws for you.".into()];
    } else if let Some(layout) = game.position().layout(seat) {
        return set_up::advice(game, &layout);
    }
    let mut lines = Vec::from_iter(on_moving(table, seat));
    // In blind play only the umpire knows whether a claim would stand.
    if let Some(reason) = game.claimable_draw().filter(|_| !game.position().traits().has_secrets())
    {
        lines.push(format!("You may `claim` a draw ({}).", reason.as_str().replace('-', " ")));
    }
    lines
}

fn on_moving(table: &Table, seat: Seat) -> Option<String> {
    let (game, position) = (table.game(), table.game().position());
    let moves = game.legal_moves_for(seat);
    let has_board = position.equipment().places.iter().any(|it| it.role == PlaceRole::Cell);
    let is_new = || {
        let is_play = |before: &ludorum::catalog::AnyPosition| {
            before.turn() == seat.into() && before.layout(seat).is_none()
        };
        !game.positions().take(game.events().len()).any(|before| is_play(&before))
    };
    let are_all = |kind| moves.iter().all(|&m| position.describe_move(m).kind == kind);
    Some(match moves[..] {
        _ if table::only_keeps_score(game) => {
            let is_count = moves.iter().any(|m| m.to_string().starts_with("score"));
            let question = match is_count {
                true => "scores. How many of its balls count, from 1 to 4?",
                false => "bowls. Which side is nearest: `0`, `1` or `none`? (`void`: jack out)",
            };
            format!("{} {question}", words::seat_name(game, seat))
        }
        [only] => format!("Your only move is `{only}`. Enter plays it."),
        _ if are_all(MoveKind::Give) => match cards_to_give(game, seat) {
            1 => format!("Pick a card to pass, as in {}.", cards(&moves, 1)),
            count => format!("Pick {count} cards to pass, as in {}.", cards(&moves, count)),
        },
        _ if are_all(MoveKind::Discard) && moves.len() > FEW_MOVES / 2 => {
            format!("Pick cards to discard, as in {}.", cards(&moves, 2))
        }
        _ if moves.len() <= if has_board { FEW_MOVES } else { FEW_CARD_MOVES } => {
            list_moves(game, seat, "")
        }
        _ if !has_board || is_new() => {
            let has_knights = position.equipment().kinds.iter().any(|kind| kind.name == "knight");
            let examples = match has_knights {
                true => format!("{}, or in the style of `Nf3`", examples(&moves[..1])),
                false => examples(&moves),
            };
            format!("Type a move, such as {examples}. `moves` lists them.")
        }
        _ => return None,
    })
}

/// How many more cards `seat` must pass, found by passing any.
fn cards_to_give(game: &AnyGame, seat: Seat) -> usize {
    let (mut position, mut count) = (game.position().clone(), 0);
    while let Some(&m) = position.legal_moves().first()
        && position.turn() == seat.into()
        && position.describe_move(m).kind == MoveKind::Give
    {
        position.apply_unchecked(m);
        count += 1;
    }
    count
}

/// The first `count` cards that `moves` name, as one would type them.
fn cards(moves: &[AnyMove], count: usize) -> String {
    let card = |m: &AnyMove| m.to_string().rsplit(':').next().unwrap_or_default().to_owned();
    format!("`{}`", Vec::from_iter(moves.iter().take(count).map(card)).join(" "))
}

/// The middle one and the last of `moves`, to show how they are written. The first is often a corner.
pub fn examples(moves: &[AnyMove]) -> String {
    let middle = moves.get(moves.len().saturating_sub(1) / 2);
    let mut shown = Vec::from_iter(middle.into_iter().chain(moves.last()));
    shown.dedup();
    words::listed(shown.iter().map(|m| format!("`{m}`")), "or")
}

/// The legal moves whose text has `part` in it.
pub fn list_moves(game: &AnyGame, seat: Seat, part: &str) -> String {
    let mut texts = Vec::from_iter(game.legal_moves_for(seat).iter().map(ToString::to_string));
    texts.retain(|text| text.to_lowercase().contains(&part.to_lowercase()));
    texts.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    if texts.len() > MAX_LISTED_MOVES {
        let more = texts.drain(MAX_LISTED_MOVES..).len();
        texts.push(format!("and {more} more; `moves TEXT` narrows the list."));
    } else if texts.is_empty() {
        texts.push("none".into());
    }
    format!("Moves: {}", texts.join(" "))
}
