//! Fox and geese: thirteen geese try to pen one fox on a cross of 33 points.
//!
//! The fox is seat 0. It alone may hop, in chains, and it wins when too few geese are left.
//!
//! ```
//! use ludorum::{fox_and_geese, prelude::*};
//!
//! let mut rules = fox_and_geese::Rules::default();
//! rules.fox_start = fox_and_geese::FoxStart::Any;
//! let mut position = fox_and_geese::Position::new(rules)?;
//! position.apply(fox_and_geese::Move::place("d2".parse()?))?;
//! assert_eq!(position.to_string(), "ppp/ppp/ppppppp/7/7/1h1/3 h -");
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
/// A point of the cross.
pub type Cell = lined::CrossPoint;
/// A set of points.
pub type CellSet = crate::CellSet<Cell>;
/// A piece, which is known by its side.
pub type Piece = Side;
/// A step, a hop, a `stop` or the placing of the fox.
pub type Move = lined::Move<Cell>;
/// A position that has not been checked, and can be edited.
pub type Setup = lined::Setup<Cell, Side>;
/// Why a move was refused.
pub type IllegalMove = lined::IllegalMove<Cell>;
/// What a position may not be.
pub type SetupError = lined::SetupError<Cell>;

choice! {
    /// Who moves first, once the fox is on the board.
    First {
        /// The hunter.
        Fox = "fox",
        /// The prey.
        Geese = "geese",
    }
}

choice! {
    /// Which lines the geese may step along.
    GeeseMove {
        /// Every line.
        Any = "any",
        /// Only ranks and files. Two more geese then start, on `a4` and `g4`.
        Straight = "straight",
    }
}

choice! {
    /// Where the fox starts.
    FoxStart {
        /// On `d4`.
        Centre = "centre",
        /// On an empty point that it chooses, with the game's first move.
        Any = "any",
    }
}

/// The options of fox and geese.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// `first`: the fox, unless set.
    pub first: First,
    /// `min-prey`: the fox wins when fewer geese than this are left. From 1 to 13, and 4 unless set.
    pub min_prey: u8,
    /// `geese-move`: along any line, unless set.
    pub geese_move: GeeseMove,
    /// `fox-start`: the centre, unless set.
    pub fox_start: FoxStart,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            first: First::Fox,
            min_prey: 4,
            geese_move: GeeseMove::Any,
            fox_start: FoxStart::Centre,
        }
    }
}

impl Options for Rules {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        visit(Field::choice("first", "who moves first", &mut self.first));
        let min_prey = "the fox wins when fewer geese than this are left";
        visit(Field::number("min-prey", min_prey, &mut self.min_prey, 1..=13));
        let geese_move = "`straight` bars the geese from diagonals, and adds two geese";
        visit(Field::choice("geese-move", geese_move, &mut self.geese_move));
        let fox_start = "whether the fox starts in the centre, or chooses an empty point";
        visit(Field::choice("fox-start", fox_start, &mut self.fox_start));
    }
}

rules_text!(Rules);

impl HuntRules for Rules {
    type Cell = Cell;
}

impl Variant for Rules {
    const ABOUT: &'static About = &About {
        name: "fox-and-geese",
        summary: "Thirteen geese try to pen one hopping fox on a cross of 33 points",
        seat_names: &["Fox", "Geese"],
        ..HUNT
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn terms(self) -> Terms {
        const GEESE: u64 = 0b0011100_0011100_1111111 << 28;
        const FLANKS: u64 = 0b1000001 << 21;
        let straight_prey = self.geese_move == GeeseMove::Straight;
        Terms {
            prey: if straight_prey { GEESE | FLANKS } else { GEESE },
            free_start: self.fox_start == FoxStart::Any,
            first: if self.first == First::Fox { Side::Hunter } else { Side::Prey },
            min_prey: self.min_prey,
            chains: true,
            straight_prey,
        }
    }
}
