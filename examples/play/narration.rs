//! What is said and shown of a game, and to whom.

use ludorum::{Event, catalog::AnyGame, diagram::Diagram, prelude::*};

/// A longer run of moves by one seat, such as a deal or a set-up, is only summed up.
const MOVES_A_LINE: usize = 6;

/// A seat, which is shown only its view, or with `None` an onlooker of bots, who is shown all.
#[derive(Clone, Copy)]
pub struct Audience(pub Option<Seat>);

impl Audience {
    pub fn picture(self, game: &AnyGame) -> Diagram {
        let diagram = match self.0 {
            Some(seat) => game.view(seat).diagram(),
            None => game.position().diagram(),
        };
        let recent = self.seen(game, game.events().len().saturating_sub(2));
        match recent.into_iter().rfind(|(mover, _)| *mover != Turn::Chance) {
            Some((_, m)) => diagram.with_last_move(m),
            None => diagram,
        }
    }

    /// The moves after the first `from` events, a line for each turn.
    pub fn story(self, game: &AnyGame, from: usize) -> Vec<String> {
        let line = |run: &[(Turn, String)]| {
            let mover = run[0].0.seat().map_or("Chance".into(), |seat| seat_name(game, seat));
            let moves = Vec::from_iter(run.iter().map(|(_, m)| m.as_str()));
            match moves[..] {
                [.., last] if moves.len() > MOVES_A_LINE => {
                    format!("{mover}: {} moves, the last `{last}`", moves.len())
                }
                _ => format!("{mover}: {}", moves.join(", ")),
            }
        };
        self.seen(game, from).chunk_by(|a, b| a.0 == b.0).map(line).collect()
    }

    fn seen(self, game: &AnyGame, from: usize) -> Vec<(Turn, String)> {
        let steps = game.positions().zip(game.events()).skip(from);
        let seen = steps.filter_map(|(before, &event)| {
            let Event::Move(m) = event else { return None };
            let text = match self.0 {
                Some(seat) => before.seen_move(m, seat.into(), game.position())?.to_string(),
                None => m.to_string(),
            };
            Some((before.turn(), text))
        });
        seen.collect()
    }
}

pub fn seat_name(game: &AnyGame, seat: Seat) -> String {
    match game.position().entry().seat_name(seat) {
        Some(name) if game.position().seat_count() == 2 => name.into(),
        // Plain diagrams tell more than two seats apart by number.
        Some(name) => format!("{name} (seat {seat})"),
        None => format!("Seat {seat}"),
    }
}

/// How the game ended, if it has.
pub fn result(game: &AnyGame) -> Option<String> {
    let outcome = game.outcome()?;
    let winners = Vec::from_iter(outcome.winners().iter().map(|seat| seat_name(game, seat)));
    let verdict = match winners[..] {
        [] => "a draw".into(),
        _ => format!("a win for {}", winners.join(" and ")),
    };
    let mut result = format!("Game over: {verdict} ({}).", outcome.reason());
    if let Some(scores) = game.position().scores() {
        let score = |(seat, points)| format!("{} {points}", seat_name(game, Seat::new(seat)));
        result +=
            &format!("\nScores: {}.", Vec::from_iter((0..).zip(scores).map(score)).join(", "));
    }
    Some(result)
}
