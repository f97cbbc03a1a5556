//! Blind play: each seat sees only its own pieces, and an umpire sees all.
//!
//! [`Blind`] fits chess, every game of the [`fortress`](crate::fortress) family, and any of them in
//! [`Progressive`](crate::Progressive) play.
//!
//! ```
//! use ludorum::{Blind, blind::Announcement, chessers, prelude::*};
//!
//! let mut game = Game::new(Blind::<chessers::Position>::default());
//! game.apply_text("first:0")?;
//! game.apply_text("a3a5")?; // a hop over an empty cell: White must try again
//! assert_eq!(game.turn(), Turn::Seat(Seat::FIRST));
//! assert_eq!(game.view(Seat::SECOND).announcements(), [Announcement::Illegal]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod notes;
mod position;
mod rules;
mod scene;
mod told;
mod umpired;
mod view;
mod words;

use alloc::vec::Vec;

pub use error::IllegalAttempt;
use notes::Notes;
pub use position::Blind;
pub use rules::{Rules, Umpire};
pub use umpired::Umpired;
pub(crate) use umpired::UmpiredHooks;
pub use view::View;
pub use words::{Announcement, SeenMove};

pub use crate::scene::CheckLine;
use crate::{
    GameState, PositionError, RulesError,
    rulebook::{About, Definition, game},
};

impl<P: Umpired> Definition<Rules<P::Rules>, P::SetupError> for Blind<P> {
    const ABOUT: &'static About = P::ABOUT;
    const HAS_SECRETS: bool = true;

    fn start_position(rules: Rules<P::Rules>) -> Self {
        Self::with_umpire(P::start_position(rules.game), rules.umpire)
    }

    fn read_position(
        text: &str,
        rules: Rules<P::Rules>,
    ) -> Result<Self, PositionError<P::SetupError>> {
        let position = P::read_position(notes::open_part(text), rules.game)?;
        let mut blind = Self::with_umpire(position, rules.umpire);
        let mut notes = Notes::new(rules.umpire);
        let would_refuse = |m| blind.is_legal(m) && !blind.position.is_legal(m);
        notes.read(text, &|cell| blind.position.has_cell(cell), &would_refuse)?;
        blind.notes = notes;
        Ok(blind)
    }

    fn rules_in_force(&self) -> Rules<P::Rules> {
        Rules { game: self.position.rules_in_force(), umpire: self.notes.umpire }
    }

    fn check_rules(rules: Rules<P::Rules>) -> Result<(), RulesError> {
        P::check_rules(rules.game)
    }

    fn switches() -> Vec<&'static str> {
        let mut switches = P::switches();
        switches.push("blind");
        switches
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

game!([P: Umpired] Blind<P>, Rules<P::Rules>, P::SetupError, view: View<P>);
