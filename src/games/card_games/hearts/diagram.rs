//! The picture of a position or view of Hearts.

use alloc::format;

use super::{Direction, Phase, Table, points, text::Sheet};
use crate::{
    diagram::{Cards, Diagram},
    text::joined,
};

#[inline]
pub(super) fn draw(table: &Table, sheet: &Sheet) -> Diagram {
    let mut diagram = Diagram::new();
    for (seat, hand) in sheet.hands.iter().enumerate() {
        diagram = diagram.with_cards(hand.row(format_args!("seat {seat}")));
    }
    for (seat, passed) in sheet.passed.iter().enumerate() {
        if table.played == 0 && !passed.faces.is_empty() {
            diagram = diagram.with_cards(passed.row(format_args!("passed by {seat}")));
        }
    }
    if let Some(taker) = table.kitty_taker() {
        diagram = diagram.with_cards(sheet.discards.row(format_args!("discarded by {taker}")));
    } else if table.has_kitty() {
        diagram = diagram.with_cards(sheet.kitty.row("kitty"));
    }
    for trick in table
        .tricks()
        .filter(|trick| trick.is_complete())
        .last()
        .into_iter()
        .chain(table.current_trick())
    {
        let label = if trick.is_complete() {
            format!("last trick, to {}", trick.winner())
        } else {
            format!("trick, led by {}", trick.leader())
        };
        diagram = diagram.with_cards(Cards::new(label, trick.cards(), 0));
    }
    match (table.phase, table.direction) {
        (Phase::Dealing | Phase::Passing, Direction::Hold) => {
            diagram = diagram.with_note("no passing")
        }
        (Phase::Dealing | Phase::Passing, direction) => {
            diagram = diagram.with_note(format_args!("pass to the {direction} seat"));
        }
        (Phase::Playing | Phase::Discarding, _) => {
            let taken = table.seats().map(|seat| points(table.taken(seat)));
            diagram = diagram.with_note(format_args!("points in tricks: {}", joined(taken, ", ")));
        }
        (Phase::Over, _) => {}
    }
    diagram.with_note(format_args!("scores: {}", joined(table.scores(), ", ")))
}
