//! The library's reports, with each run of small moves, such as a deal, put in one sentence.

use ludorum::{
    catalog::AnyGame,
    prelude::*,
    scene::{Describe, Effect, Equipment, Figure, MoveInfo, MoveKind, PlaceRole, Report},
};

use crate::words;

/// A longer run of dealt cards is a whole deal.
const MOST_DRAWN: usize = 2;

/// What `reports` tell, a line for each move or run of moves.
pub fn lines(game: &AnyGame, reports: &[Report]) -> Vec<String> {
    let teller = Teller { game, equipment: game.position().equipment() };
    let (mut lines, mut last) = (Vec::<String>::new(), None);
    for run in reports.chunk_by(|a, b| teller.continues(a, b)) {
        let Some(line) = teller.line(run) else { continue };
        match lines.last_mut().filter(|_| last.is_some_and(|last| leads_up_to(last, &run[0]))) {
            Some(start) => *start += &format!(" {line}"),
            None => lines.push(line),
        }
        last = run.last();
    }
    lines
}

/// Whether two reports share a line: a throw and the move that uses it, or the parts of a bid.
fn leads_up_to(last: &Report, next: &Report) -> bool {
    let Some(info) = last.info.as_ref().filter(|_| last.effects.is_empty()) else { return false };
    match info.kind {
        MoveKind::Roll => info.word.is_none(),
        MoveKind::Declare => {
            next.info.is_some() && next.seat.is_none_or(|it| Some(it) == last.seat)
        }
        _ => false,
    }
}

struct Teller<'a> {
    game: &'a AnyGame,
    equipment: Equipment,
}

impl Teller<'_> {
    /// Whether `next` belongs in the same sentence as `last`.
    fn continues(&self, last: &Report, next: &Report) -> bool {
        let (Some(a), Some(b)) = (&last.info, &next.info) else {
            return last.text == next.text && last.effects.contains(&Effect::Refused);
        };
        a.kind == b.kind
            && last.effects.is_empty()
            && match a.kind {
                MoveKind::Deal => self.is_to_hand(a) == self.is_to_hand(b),
                MoveKind::Roll | MoveKind::Give | MoveKind::Discard => {
                    a.from.is_some() && a.from == b.from
                }
                _ => false,
            }
    }

    fn line(&self, run: &[Report]) -> Option<String> {
        let last = run.last()?;
        let Some(info) = &last.info else {
            let times = if run.len() > 1 { format!(" ({} times)", run.len()) } else { "".into() };
            return Some(format!("{last}{times}"));
        };
        let cards = Vec::from_iter(run.iter().flat_map(|it| &it.info).flat_map(|it| &it.cards));
        let sentence = match info.kind {
            // The board shows a set-up better than a list could.
            MoveKind::Place if self.game.position().traits().has_setup() => return None,
            MoveKind::Deal if run.len() > MOST_DRAWN => "The cards are dealt.".into(),
            MoveKind::Deal if self.is_to_hand(info) => {
                format!("{} draws {}.", self.owner(&info.to)?, self.cards(&cards))
            }
            MoveKind::Roll if info.from.is_some() => {
                format!("{} rolls {}.", self.owner(&info.from)?, words::listed(&cards, "and"))
            }
            MoveKind::Give => format!("{} passes {}.", self.name(last.seat?), self.cards(&cards)),
            MoveKind::Discard => {
                format!("{} discards {}.", self.name(last.seat?), self.cards(&cards))
            }
            _ => return Some(last.text.clone()),
        };
        // A report's first sentence is its move, and the rest is what followed.
        Some(match last.text.split_once(". ") {
            Some((_, effects)) => format!("{sentence} {effects}"),
            None => sentence,
        })
    }

    fn is_to_hand(&self, info: &MoveInfo<String>) -> bool {
        let place = info.to.as_ref().and_then(|name| self.equipment.place_index(name));
        place.is_some_and(|place| self.equipment.places[place].role == PlaceRole::Hand)
    }

    fn name(&self, seat: Seat) -> &str {
        &self.equipment.players[seat.index()].name
    }

    fn owner(&self, place: &Option<String>) -> Option<&str> {
        let place = self.equipment.place_index(place.as_ref()?)?;
        Some(self.name(self.equipment.places[place].seat?))
    }

    /// The cards by name, or their number if they are face down.
    fn cards(&self, cards: &[&String]) -> String {
        let label = |name: &&String| {
            let kind = self.equipment.kinds.iter().find(|kind| kind.name == **name)?;
            (kind.figure == Figure::Card).then_some(format!("the {}", kind.label.as_ref()?))
        };
        match cards.iter().map(label).collect::<Option<Vec<_>>>() {
            Some(labels) => words::listed(labels, "and"),
            None if cards.len() == 1 => "a card".into(),
            None => format!("{} cards", cards.len()),
        }
    }
}
