//! A board on which the nodes of an SGF record are played as they were recorded.

use super::{
    Node,
    points::{SETUPS, Setup, moves, read_move},
};
use crate::{
    Color, PositionError,
    go::{self, Move, Recorded},
    records::ErrorKind,
};

fn refuse_setup(why: go::SetupError) -> ErrorKind {
    ErrorKind::Setup(PositionError::Invalid(why).erase())
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    stones: Recorded,
    size: u8,
    /// Whether stones that are set up now give White the move: there is a handicap, and nothing has
    /// said who moves.
    awaits_handicap: bool,
}

impl Board {
    pub(super) fn empty(rules: go::Rules, has_handicap: bool) -> Result<Self, ErrorKind> {
        let start = go::Position::from_setup(&go::Setup::default(), rules);
        let stones = Recorded::new(start.map_err(|why| ErrorKind::Setup(why.erase()))?);
        Ok(Self { stones, size: rules.size, awaits_handicap: has_handicap })
    }

    /// Goes on from `start`, which has the same stones and player to move.
    pub(super) fn restart(&mut self, start: go::Position) {
        self.stones = Recorded::new(start);
    }

    pub(super) fn position(&self) -> Result<go::Position, ErrorKind> {
        self.stones.position().map_err(refuse_setup)
    }

    pub(super) fn set_up(&mut self, setup: &Setup) -> Result<(), ErrorKind> {
        for (points, (_, piece)) in setup.points.into_iter().zip(SETUPS) {
            if !points.is_empty() {
                self.stones.set_up(points, piece).map_err(refuse_setup)?;
                if self.awaits_handicap && piece.is_some() {
                    self.stones.set_side_to_move(Color::White);
                }
            }
        }
        if let Some(side) = setup.side {
            self.stones.set_side_to_move(side);
            self.awaits_handicap = false;
        }
        Ok(())
    }

    /// A node's set-up comes before its move, in whatever order they are written.
    pub(super) fn play(&mut self, node: Node<'_>) -> Result<Option<Move>, ErrorKind> {
        let setup = Setup::of(node, self.size)?;
        let steps = usize::from(setup.has_points() || setup.side.is_some()) + moves(node).count();
        // One step changes nothing if it fails, so only several need a copy to go back to.
        let before = (steps > 1).then(|| self.clone());
        let played = self.set_up(&setup).and_then(|()| {
            moves(node).try_fold(None, |_, (side, name, value)| {
                let m = read_move(name, value, self.size)?;
                self.stones.play(side, m).map_err(ErrorKind::illegal)?;
                self.awaits_handicap = false;
                Ok(Some(m))
            })
        });
        if let (Err(_), Some(before)) = (&played, before) {
            *self = before;
        }
        played
    }
}
