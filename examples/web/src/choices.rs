//! Between moves and clicks.

use std::collections::BTreeSet;

use ludorum::{
    catalog::{AnyGame, AnyMove},
    prelude::*,
    scene::{Describe, DescribeMoves, Equipment, MoveInfo, MoveKind},
};
use serde::{Deserialize, Serialize};

use crate::table::Refusal;

/// A move that a seat can make.
#[derive(Serialize)]
pub struct Choice {
    text: String,
    /// What a button for it says.
    label: String,
    #[serde(flatten)]
    info: MoveInfo<String>,
}

#[derive(Default, Serialize)]
pub struct Choices {
    moves: Vec<Choice>,
    /// The cards that can be played with others. Such plays are not listed, as a hand can have millions.
    combinable: BTreeSet<String>,
}

impl Choices {
    pub fn of(game: &AnyGame, seat: Seat) -> Self {
        let (view, mut choices) = (game.view(seat), Self::default());
        let (equipment, mut combinable) = (view.equipment(), BTreeSet::new());
        for &m in game.legal_moves_for(seat).iter() {
            let info = view.describe_move(m);
            if info.cards.len() > 1 {
                combinable.extend(info.cards);
            } else {
                let (info, text) = (info.named(&equipment), m.to_string());
                choices.moves.push(Choice { label: label(&info, &text), text, info });
            }
        }
        choices.tell_apart(&equipment);
        choices.combinable.extend(combinable.iter().map(|&it| equipment.kinds[it].name.clone()));
        choices
    }

    /// A bet or a declaration names its place, if it could be made on another too.
    fn tell_apart(&mut self, equipment: &Equipment) {
        let is_said = |it: &&mut Choice| matches!(it.info.kind, MoveKind::Bet | MoveKind::Declare);
        let mut said = Vec::from_iter(self.moves.iter_mut().filter(is_said));
        let labels = Vec::from_iter(said.iter().map(|it| it.label.clone()));
        said.retain(|choice| labels.iter().filter(|&it| *it == choice.label).count() > 1);
        for Choice { label, info, .. } in said {
            let name = info.to.as_ref().or(info.from.as_ref());
            if let Some(place) = equipment.places.iter().find(|it| Some(&it.name) == name) {
                *label += &format!(" on {}", place.label.as_ref().unwrap_or(&place.name));
            }
        }
    }
}

fn label(info: &MoveInfo<String>, text: &str) -> String {
    let verb = match (&info.word, &info.piece, info.kind) {
        (Some(word), ..) => word,
        (_, Some(piece), _) => return piece.clone(),
        (.., MoveKind::Castle) => "castle",
        (.., MoveKind::Pass) => "pass",
        (.., MoveKind::Bet) => "bet",
        _ => return text.into(),
    };
    info.amount.map_or_else(|| verb.into(), |amount| format!("{verb} {amount}"))
}

/// Places or cards that a player has picked, and that the browser has no listed move for.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Gesture {
    places: Vec<String>,
    cards: Vec<String>,
}

impl Gesture {
    /// The move that plays these cards. Failing that, a move that names these places or cards, for the
    /// game to refuse with its reason.
    pub fn resolve(mut self, game: &AnyGame, seat: Seat) -> Result<AnyMove, Refusal> {
        let (view, moves) = (game.view(seat), game.legal_moves_for(seat));
        let equipment = view.equipment();
        self.cards.sort();
        let mut attempt = None;
        for &m in moves.iter() {
            let info = view.describe_move(m);
            if attempt.is_some() && (self.cards.is_empty() || info.cards.len() != self.cards.len())
            {
                continue;
            }
            let mut info = info.named(&equipment);
            attempt = attempt.or_else(|| self.in_the_form_of(&m.to_string(), &info, game));
            info.cards.sort();
            if !self.cards.is_empty() && info.cards == self.cards {
                return Ok(m);
            }
        }
        attempt.ok_or("that is not a legal move".into())
    }

    /// Moves name places and cards as scenes do, so the text of any legal move shows how to write this one.
    fn in_the_form_of(
        &self,
        text: &str,
        info: &MoveInfo<String>,
        game: &AnyGame,
    ) -> Option<AnyMove> {
        let written = match (&self.places[..], &info.from, &info.to) {
            ([], ..) => {
                let start = info.cards.iter().filter_map(|card| text.find(card)).min()?;
                let written = |joint| format!("{}{}", &text[..start], self.cards.join(joint));
                return ["+", ","]
                    .iter()
                    .find_map(|it| game.position().parse_move(&written(it)).ok());
            }
            ([to], None, Some(old)) => format!("{}{to}", text.strip_suffix(old)?),
            ([from, to], Some(old_from), Some(old_to)) if info.path.is_empty() => {
                format!("{from}{}{to}", text.strip_prefix(old_from)?.strip_suffix(old_to)?)
            }
            _ => return None,
        };
        game.position().parse_move(&written).ok()
    }
}
