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
/// use ludorum::hound_and_hare::{Position, Side};
///
/// let position = Position::default();
/// assert_eq!((position.side_to_move(), position.pieces(Side::Prey).len()), (Side::Hunter, 12));
/// ```
pub type Position = Hunt<Rules>;
/// A point of the board, `a1` to `e5`.
pub type Cell = lined::SquarePoint;
/// A set of points, as a bitboard.
#[doc(alias = "bitboard")]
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

rules! {
    /// The options of hound and hare.
    pub struct Rules {
        first: First = First::Hound => "who moves first",
        min_prey: u8 = 5, in 1..=12 => "the fewest hares that play on; with fewer, the hound wins",
        chains: bool = false => "whether the hound may hop several times in a turn",
    }
}

impl HuntRules for Rules {
    type Cell = Cell;
}

impl HuntVariant for Rules {
    const ABOUT: &'static About = &About {
        name: "hound-and-hare",
        summary: "Twelve hares try to pen one hopping hound on the alquerque board",
        seat_names: &["Hound", "Hares"],
        ..HUNT
    };
    const PIECE_NAMES: [&'static str; 2] = ["hound", "hare"];
    const HUNTER_FIGURE: Figure = Figure::Hound;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn options(self) -> HuntOptions {
        HuntOptions {
            prey: 0b11111_11111_10001 << 10,
            free_start: false,
            first: if self.first == First::Hound { Side::Hunter } else { Side::Prey },
            min_prey: self.min_prey,
            chains: self.chains,
            straight_prey: false,
        }
    }
}
