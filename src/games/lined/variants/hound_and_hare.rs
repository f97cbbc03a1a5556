//! Hound and hare: twelve hares try to pen one hound on the alquerque board.
//!
//! The hound is seat 0. It alone may hop, and it wins when too few hares are left.
//!
//! ```
//! use ludorum::{hound_and_hare, prelude::*};
//!
//! let mut position: hound_and_hare::Position = "5/1p3/5/1p3/phpp1 p -".parse()?;
//! position.apply("b4b3".parse()?)?;
//! assert_eq!(position.outcome().map(Outcome::reason), Some(Reason::Penned));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::lined::{Side, seat, side};
use crate::{
    engine::{
        options::{Field, Options, choice, rules_text},
        rulebook::About,
    },
    lined::{
        self, Hunt, HuntRules,
        hunt::{HUNT, Terms, Variant},
    },
};

/// A position. Its text is `board seat chain`.
pub type Position = Hunt<Rules>;
/// A point of the board, `a1` to `e5`.
pub type Cell = lined::SquarePoint;
/// A set of points.
pub type CellSet = crate::CellSet<Cell>;
/// A piece, which is known by its side.
pub type Piece = Side;
/// A step, a hop or a `stop`.
pub type Move = lined::Move<Cell>;
/// A position that has not been checked, and can be edited.
pub type Setup = lined::Setup<Cell, Side>;
/// Why a move was refused.
pub type IllegalMove = lined::IllegalMove<Cell>;
/// What a position may not be.
pub type SetupError = lined::SetupError<Cell>;

choice! {
    /// Who moves first.
    First {
        /// The hunter.
        Hound = "hound",
        /// The prey.
        Hares = "hares",
    }
}

/// The options of hound and hare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// `first`: the hound, unless set.
    pub first: First,
    /// `min-prey`: the hound wins when fewer hares than this are left. From 1 to 12, and 5 unless set.
    pub min_prey: u8,
    /// `chains`: whether the hound may hop several times in a turn. Off unless set.
    pub chains: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { first: First::Hound, min_prey: 5, chains: false }
    }
}

impl Options for Rules {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        visit(Field::choice("first", "who moves first", &mut self.first));
        let min_prey = "the hound wins when fewer hares than this are left";
        visit(Field::number("min-prey", min_prey, &mut self.min_prey, 1..=12));
        let chains = "whether the hound may hop several times in a turn";
        visit(Field::choice("chains", chains, &mut self.chains));
    }
}

rules_text!(Rules);

impl HuntRules for Rules {
    type Cell = Cell;
}

impl Variant for Rules {
    const ABOUT: &'static About = &About {
        name: "hound-and-hare",
        summary: "Twelve hares try to pen one hopping hound on the alquerque board",
        seat_names: &["Hound", "Hares"],
        ..HUNT
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn terms(self) -> Terms {
        Terms {
            prey: 0b11111_11111_10001 << 10,
            free_start: false,
            first: if self.first == First::Hound { Side::Hunter } else { Side::Prey },
            min_prey: self.min_prey,
            chains: self.chains,
            straight_prey: false,
        }
    }
}
