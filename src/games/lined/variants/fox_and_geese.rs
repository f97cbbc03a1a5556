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
    engine::options::{choice, rules},
    lined::{
        self, Hunt, HuntRules,
        hunt::{HUNT, HuntOptions, HuntVariant},
    },
    rulebook::About,
    scene::Figure,
};

/// A position. Its text is `board seat chain`.
///
/// ```
/// use ludorum::fox_and_geese::{Position, Side};
///
/// let position = Position::default();
/// assert_eq!((position.side_to_move(), position.pieces(Side::Prey).len()), (Side::Hunter, 13));
/// ```
pub type Position = Hunt<Rules>;
/// A point of the cross.
pub type Cell = lined::CrossPoint;
/// A set of points, as a bitboard.
#[doc(alias = "bitboard")]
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

rules! {
    /// The options of fox and geese.
    pub struct Rules {
        first: First = First::Fox => "who moves first",
        min_prey: u8 = 4, in 1..=13 => "the fewest geese that play on; with fewer, the fox wins",
        geese_move: GeeseMove = GeeseMove::Any => "whether the geese step along any line, or keep to ranks and files and are two more",
        fox_start: FoxStart = FoxStart::Centre => "whether the fox starts in the centre, or chooses an empty point",
    }
}

impl HuntRules for Rules {
    type Cell = Cell;
}

impl HuntVariant for Rules {
    const ABOUT: &'static About = &About {
        name: "fox-and-geese",
        summary: "Thirteen geese try to pen one hopping fox on a cross of 33 points",
        seat_names: &["Fox", "Geese"],
        ..HUNT
    };
    const PIECE_NAMES: [&'static str; 2] = ["fox", "goose"];
    const HUNTER_FIGURE: Figure = Figure::Fox;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn options(self) -> HuntOptions {
        const GEESE: u64 = 0b0011100_0011100_1111111 << 28;
        const FLANKS: u64 = 0b1000001 << 21;
        let straight_prey = self.geese_move == GeeseMove::Straight;
        HuntOptions {
            prey: if straight_prey { GEESE | FLANKS } else { GEESE },
            free_start: self.fox_start == FoxStart::Any,
            first: if self.first == First::Fox { Side::Hunter } else { Side::Prey },
            min_prey: self.min_prey,
            chains: true,
            straight_prey,
        }
    }
}
