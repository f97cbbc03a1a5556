//! How a game of SGF ended: `RE`, and the territory that `TB` and `TW` mark.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{
    Node, Record,
    edit::put_points,
    points::{move_name, read_points},
};
use crate::{
    Color, Game, Reason,
    go::{self, CellSet},
    records::{ErrorKind, ending::Ending, tree::Tree},
};

const TERRITORIES: [(&str, Color); 2] = [("TB", Color::Black), ("TW", Color::White)];

/// The value of `RE`, if the game is over.
pub(super) fn text(game: &Game<go::Position>) -> Option<String> {
    let end = game.outcome()?;
    let winner = Color::ALL.into_iter().find(|&side| end.winner() == Some(go::seat(side)));
    Some(match (winner.map(move_name), end.reason()) {
        (_, Reason::Score) => game.score().to_string(),
        (None, _) => "0".into(),
        (Some(side), Reason::Timeout) => format!("{side}+T"),
        (Some(side), Reason::Adjudication) => format!("{side}+F"),
        (Some(side), _) => format!("{side}+R"),
    })
}

/// A forfeit is the arbiter's decision, and so is a count of a game that two passes have not ended.
pub(super) fn read_ending(record: &Record) -> Option<Ending> {
    let value = record.main_line().find_map(|node| node.property("RE"))?;
    let text = value.decode().replace(char::is_whitespace, "").to_ascii_uppercase();
    let (winner, cause) = match text.split_once('+') {
        Some(("B", cause)) => (Some(go::seat(Color::Black)), cause),
        Some(("W", cause)) => (Some(go::seat(Color::White)), cause),
        _ => return matches!(&*text, "0" | "DRAW" | "JIGO").then_some(Ending::Conceded(None)),
    };
    Some(match cause.as_bytes() {
        [b'R', ..] => Ending::Conceded(winner),
        [b'T', ..] => Ending::Timeout(winner),
        _ => Ending::Adjudication(winner),
    })
}

/// Marks the territory of a game that has been settled. Every dead stone is marked as the other side's,
/// even one whose point scores for nobody, so that it is read back as dead.
pub(super) fn mark_territory(tree: &mut Tree, node: u32, game: &Game<go::Position>) {
    if game.settlement().is_none() {
        return;
    }
    let (score, position) = (game.score(), game.position());
    for (name, side) in TERRITORIES {
        let points = (score.territory(side) | score.dead()) - position.pieces(side);
        put_points(tree, node, name, points, position.size(), &[b""]);
    }
}

/// Settles a game that two passes have ended, if its last node marks territory.
pub(super) fn settle(game: &mut Game<go::Position>, node: Node<'_>) -> Result<(), ErrorKind> {
    let (position, mut dead) = (game.position(), None);
    for (name, side) in TERRITORIES {
        for item in node.items_named(name) {
            let points = read_points(node.tree().bytes(item.value), position.size());
            *dead.get_or_insert(CellSet::EMPTY) |=
                points.unwrap_or_default() & position.pieces(!side);
        }
    }
    match dead {
        Some(dead) if game.can_settle() => game.settle(dead.iter()).map_err(ErrorKind::refused),
        _ => Ok(()),
    }
}
