//! Agreeing on the dead stones at the end of a game of Go.

use ludorum::catalog::AnyGame;

use crate::{move_input::Refusal, table::Table, words};

const CHOICES: &str = "Type `agree`, a stone to mark or unmark its group, or `resume` to play on";

/// The proposal, what it would come to, and how to answer it.
pub fn advice(game: &AnyGame, dead: &[String]) -> Vec<String> {
    let count = game.preview_settlement(dead).expect("only stones are marked");
    let proposal = match dead.len() {
        0 => "No stone is dead".into(),
        1..=3 => format!("Dead: {}", dead.join(" ")),
        stones => format!("The {stones} marked stones are dead"),
    };
    let (scores, verdict) =
        (words::scores(game, count.scores()), words::verdict(game, count.outcome()));
    vec![format!("{proposal}. That gives {scores}: {verdict}."), format!("{CHOICES}.")]
}

pub fn obey(table: &mut Table, line: &str) -> Result<(), Refusal> {
    let (game, dead) = (table.record.game_mut(), table.dead.get_or_insert_default());
    match &*line.to_lowercase() {
        "agree" | "yes" | "ok" => game.settle(&*dead)?,
        "resume" | "play on" => {
            game.undo().ok_or(Refusal::Illegal("the passes are not on record".into()))?;
            game.undo();
            table.dead = None;
        }
        "" => return Err(Refusal::Illegal("type `agree` if these stones are dead".into())),
        points => {
            let mut marked = dead.clone();
            for point in points.split([' ', ',']).filter(|point| !point.is_empty()) {
                if point.parse::<ludorum::go::Cell>().is_err() {
                    return Err(Refusal::NotUnderstood(CHOICES.into()));
                }
                let group = game.group_at(point)?;
                if marked.contains(&group[0]) {
                    marked.retain(|stone| !group.contains(stone));
                } else {
                    marked.extend(group);
                }
            }
            *dead = marked;
        }
    }
    Ok(())
}
