//! Progressive play: the first turn is a series of one play, the second of two, and so on.
//!
//! [`Progressive`] fits chess and every game of the [`fortress`](crate::fortress) family.
//!
//! ```
//! use ludorum::{Progressive, prelude::*, yalta};
//!
//! let mut game = Game::new(Progressive::<yalta::Position>::default());
//! for text in ["Ae2Ae4", "Be2Be3", "Bd2Bd3"] {
//!     game.apply_text(text)?;
//! }
//! assert_eq!(game.turn(), Turn::Seat(Seat::new(2)));
//! assert_eq!(game.position().plays_left(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod position;
mod scene;
mod serial;
mod sight;
mod view;

pub use position::Progressive;
pub use serial::Serial;
pub(crate) use serial::SerialHooks;
pub use view::View;

use alloc::vec::Vec;

use crate::{
    PositionError, RulesError,
    rulebook::{About, Definition, game},
};

impl<P: Serial> Definition<P::Rules, P::SetupError> for Progressive<P> {
    const ABOUT: &'static About = P::ABOUT;

    fn start_position(rules: P::Rules) -> Self {
        P::start_position(rules).into()
    }

    fn read_position(text: &str, rules: P::Rules) -> Result<Self, PositionError<P::SetupError>> {
        let (position, more, series) = P::parse_in(text, rules)?;
        Ok(Self { position, more, series })
    }

    fn rules_in_force(&self) -> P::Rules {
        self.position.rules_in_force()
    }

    fn check_rules(rules: P::Rules) -> Result<(), RulesError> {
        P::check_rules(rules)
    }

    fn switches() -> Vec<&'static str> {
        ["progressive"].into()
    }

    fn has_chance(&self) -> bool {
        self.position.has_chance()
    }

    #[cfg(feature = "catalog")]
    fn layout_builder(
        &self,
        seat: crate::Seat,
    ) -> Option<alloc::boxed::Box<dyn crate::rulebook::LayoutBuilder>> {
        self.position.layout_builder(seat)
    }
}

game!([P: Serial] Progressive<P>, P::Rules, P::SetupError, view: View<P>);
