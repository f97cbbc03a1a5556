//! The types behind [`brandubh`](crate::brandubh), [`tablut`](crate::tablut),
//! [`tawlbwrdd`](crate::tawlbwrdd) and [`hnefatafl`](crate::hnefatafl).
//!
//! Each game's module names these types for its own board. Use them directly to write code that
//! serves several games. Only hnefatafl has a `Position` and `Rules` of its own.
//!
//! ```
//! use ludorum::{brandubh, tablut, tafl};
//!
//! fn attackers<V: tafl::Variant>(position: &tafl::Position<V>) -> usize {
//!     position.pieces(tafl::Side::Attackers).len()
//! }
//!
//! assert_eq!(attackers(&brandubh::Position::default()), 8);
//! assert_eq!(attackers(&tablut::Position::default()), 16);
//! ```

mod actions;
mod bitboard;
mod board;
mod error;
mod movegen;
mod moves;
mod position;
mod rules;
mod scene;
mod setup;
pub(super) mod variants;

pub use board::{Geometry, Piece, Side, seat, side};
pub use error::{IllegalMove, SetupError};
pub use moves::Move;
pub use position::Position;
pub use rules::{Blocked, King, Rules, Throne, Variant};
pub use setup::Setup;
pub use variants::{Brandubh, Hnefatafl, Tablut, Tawlbwrdd};

use crate::{
    PositionError,
    engine::generator::generated,
    rulebook::{About, Definition, game},
};

impl<V: Variant> Definition<Rules<V>, SetupError<V>> for Position<V> {
    const ABOUT: &'static About = V::ABOUT;

    generated!(Definition);

    fn start_position(rules: Rules<V>) -> Self {
        Self { pieces: Setup::start(V::GRID).to_pieces(), side: Side::Attackers, rules }
    }

    fn read_position(text: &str, rules: Rules<V>) -> Result<Self, PositionError<SetupError<V>>> {
        Self::from_setup(&text.parse()?, rules)
    }

    #[inline]
    fn rules_in_force(&self) -> Rules<V> {
        self.rules
    }
}

game!([V: Variant] Position<V>, Rules<V>, SetupError<V>);
