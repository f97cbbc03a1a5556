//! What the fortress games, Chessers and the games for three and four have in common.
//!
//! Each game has a module of its own, whose `Position` is a [`Position`] of that module's `Rules`:
//! [`fortress_chess`](crate::fortress_chess), [`double_fortress_chess`](crate::double_fortress_chess),
//! [`chessers`](crate::chessers), [`fortress_chessers`](crate::fortress_chessers),
//! [`yalta`](crate::yalta) and [`grand_fortress_chessers`](crate::grand_fortress_chessers).
//! They share their cells, pieces and moves, so one front end can serve them all:
//!
//! ```
//! use ludorum::{chessers, fortress::{Position, Variant}, yalta};
//!
//! fn count_pieces<V: Variant>(position: &Position<V>) -> usize {
//!     position.outlines().filter(|outline| position.piece_at(outline.cell()).is_some()).count()
//! }
//!
//! assert_eq!(count_pieces(&chessers::Position::default()), 48);
//! assert_eq!(count_pieces(&yalta::Position::default()), 48);
//! ```

mod actions;
mod blind;
mod cell;
mod engine;
mod error;
mod geometry;
mod layout;
mod moves;
mod notation;
mod piece;
mod position;
mod progressive;
mod queries;
mod rules;
mod scene;
mod setup;
mod validate;
mod variant;
pub(super) mod variants;
mod view;

pub use cell::{Cell, CellSet};
pub use error::{IllegalMove, LayoutError, SetupError};
pub use geometry::Outline;
pub use layout::Layout;
pub use moves::{Action, Move};
pub use piece::{Piece, Role};
pub use position::Position;
pub use rules::{First, Gap, Mode};
pub use setup::{Chain, Setup, Stage};
pub use variant::Variant;
pub use view::View;

use crate::{
    PositionError, RulesError,
    rulebook::{About, Definition, game},
};

impl<V: Variant> Definition<V, SetupError> for Position<V> {
    const ABOUT: &'static About = V::ABOUT;

    fn start_position(rules: V) -> Self {
        Self { core: engine::Core::start(rules.config()), rules }
    }

    fn read_position(text: &str, rules: V) -> Result<Self, PositionError<SetupError>> {
        Self::read(text, rules, None)
    }

    fn rules_in_force(&self) -> V {
        self.rules
    }

    fn check_rules(rules: V) -> Result<(), RulesError> {
        rules.check()
    }

    fn has_chance(&self) -> bool {
        self.core.has_chance()
    }

    #[cfg(feature = "catalog")]
    fn layout_builder(
        &self,
        seat: crate::Seat,
    ) -> Option<alloc::boxed::Box<dyn crate::rulebook::LayoutBuilder>> {
        Some(alloc::boxed::Box::new(self.core.layout_builder(seat, V::ABOUT.layouts)?))
    }
}

game!([V: Variant] Position<V>, V, SetupError, view: View<V>);
