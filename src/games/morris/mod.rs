//! Morris: lining up three pieces to take one of the enemy's.

mod army;
mod arrivals;
mod cell;
mod check;
mod diagram;
mod error;
mod mills;
mod movegen;
mod moves;
mod position;
mod rulebook;
mod rules;
mod setup;
mod state;
mod text;

pub mod nine_mens_morris {
    //! Nine men's morris: each side places nine pieces and then moves them, and a row of three takes
    //! an enemy piece.
    //!
    //! ```
    //! use ludorum::{nine_mens_morris::Position, prelude::*};
    //!
    //! let mut position = Position::default();
    //! for text in ["d1", "a7", "d3", "g7", "d2xa7"] {
    //!     position.apply(text.parse()?)?;
    //! }
    //! assert_eq!(position.to_string(), "2b/3/3/6/1w1/1w1/1w1 b 6 7");
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use super::{
        cell::Cell,
        error::{IllegalMove, SetupError},
        moves::Move,
        position::{Phase, Position, seat, side},
        rules::{Mills, Rules, Taking},
        setup::Setup,
    };
    pub use crate::Color;

    /// A set of points.
    pub type CellSet = crate::CellSet<Cell>;
    /// A piece, which has nothing to it but its colour.
    pub type Piece = Color;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/games/morris.md")]
struct Manual;
