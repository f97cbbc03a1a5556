//! The endings that a record tells of, where its moves lead to none.

use super::ErrorKind;
use crate::{Game, GameState, Seat, Seats};

/// How a game of two seats was ended from outside its rules.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    /// The winner, or none for a draw. A record gives no cause for a resignation or an agreement.
    Conceded(Option<Seat>),
    Timeout(Option<Seat>),
    Adjudication(Option<Seat>),
}

impl Ending {
    /// Ends `game` in this way, unless its moves have ended it.
    pub(super) fn apply<P: GameState>(self, game: &mut Game<P>) -> Result<(), ErrorKind> {
        let opponent = |seat: Seat| Seat::new(seat.number() ^ 1);
        let ended = match self {
            _ if game.is_over() => Ok(()),
            Self::Conceded(Some(winner)) => game.resign(opponent(winner)),
            Self::Conceded(None) => game.claim_draw().or_else(|_| game.agree_draw()),
            Self::Adjudication(winner) => game.adjudicate(Seats::from_iter(winner)),
            Self::Timeout(winner) => {
                // A draw does not say whose time ran out. Where the recorded result follows from
                // neither, as servers differ on who can mate, it stands as the arbiter's decision.
                let on_move = game.position().turn().seat().unwrap_or(Seat::FIRST);
                for loser in [on_move, opponent(on_move)] {
                    game.time_out(loser).map_err(ErrorKind::refused)?;
                    if game.outcome().is_some_and(|end| end.winner() == winner) {
                        return Ok(());
                    }
                    game.undo();
                }
                game.adjudicate(Seats::from_iter(winner))
            }
        };
        ended.map_err(ErrorKind::refused)
    }
}
