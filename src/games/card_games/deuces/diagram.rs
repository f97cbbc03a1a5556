//! The picture of a position or view of Deuces.

use super::{Table, text::Sheet};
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
    if let Some((seat, play)) = table.last_play() {
        diagram = diagram.with_cards(Cards::new(format_args!("played by {seat}"), play.cards(), 0));
    }
    if table.winner().is_some() {
        return diagram.with_note(format_args!("scores: {}", joined(table.scores(), ", ")));
    }
    if table.passes > 0 {
        diagram = diagram.with_note(format_args!("passes since: {}", table.passes));
    }
    let on_last_card = table.on_last_card().iter();
    on_last_card
        .fold(diagram, |diagram, seat| diagram.with_note(format_args!("seat {seat}: last card")))
}
