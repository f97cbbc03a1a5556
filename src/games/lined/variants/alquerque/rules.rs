//! The game's options, its set-up, and what the catalog says of it.

use super::{Cell, Color, Position, Setup, SetupError};
use crate::{
    PositionError, Reason, Rulebook, RulesError,
    engine::{
        generator::generated,
        options::{Field, Options, choice, rules_text},
        rulebook::{About, Listed, no_secrets, position_impls},
    },
    games::lined::board::Lined,
};

choice! {
    /// How the duty to capture is enforced.
    Captures {
        /// A side may pass up a capture, and the opponent may then take off a piece that did.
        Huff = "huff",
        /// Only hops are legal while there is one.
        Forced = "forced",
    }
}

/// The options of alquerque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// `captures`: by huffing, unless set.
    pub captures: Captures,
}

impl Default for Rules {
    fn default() -> Self {
        Self { captures: Captures::Huff }
    }
}

impl Options for Rules {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        let help = "whether a missed capture may be huffed, or is illegal";
        visit(Field::choice("captures", help, &mut self.captures));
    }
}

rules_text!(Rules);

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

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        let (ours, theirs) = (0b11000_11111_11111, 0b11111_11111_00011 << 10);
        Ok(Self { ours, theirs, chain: 0, marks: 0, side: Color::White, rules })
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        Self::from_setup(&text.parse()?, rules)
    }

    fn rules(&self) -> Rules {
        self.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "alquerque",
        aliases: &[("alquerques", "")],
        summary: "The ancestor of checkers: twelve pieces a side on a lined board, with huffing",
        family: "alquerque-and-hunts",
        seat_names: &["White", "Black"],
        reasons: &[Reason::NoPieces, Reason::Blocked],
        ..About::BOARD_GAME
    };

    generated!(Listed);
}

position_impls!(Position);
no_secrets!(Position);
