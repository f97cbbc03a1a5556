//! The one validation that makes a position of a set-up.

use super::{Captures, Cell, Color, Position, Rules, Setup, SetupError};
use crate::{PositionError, games::lined::board::Lined};

fn check(setup: &Setup, rules: Rules) -> Result<(), SetupError> {
    let (ours, theirs) = setup.ours_and_theirs();
    setup.check_chain()?;
    if ours | theirs == 0 {
        Err(SetupError::EmptyBoard)
    } else if setup.marks != 0 && rules.captures == Captures::Forced {
        Err(SetupError::MarksWithoutHuffing)
    } else if setup.marks != 0 && setup.chain.is_some() {
        Err(SetupError::MarksInChain)
    } else if setup.marks & !theirs != 0 {
        Err(SetupError::MarkWithoutPiece(Cell::of_bit(setup.marks & !theirs)))
    } else {
        Ok(())
    }
}

impl Position {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// # Errors
    /// If the board is empty, or it has a chain or marks that the side on turn, the pieces or `rules` rule out.
    pub fn from_setup(setup: &Setup, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check(setup, rules).map_err(PositionError::Invalid)?;
        let (ours, theirs) = setup.ours_and_theirs();
        let chain = setup.chain.map_or(0, Cell::bit);
        Ok(Self { ours, theirs, chain, marks: setup.marks, side: setup.side, rules })
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup {
        let pieces = Color::ALL.map(|color| self.pieces(color));
        Setup { pieces, side: self.side, chain: self.chain(), marks: self.marks }
    }
}
