//! Fortress Chessers: a secret set-up of the double army and sixteen checkers, on sixteen ranks.
//!
//! Start from [`Position`], which has an example.

pub use crate::games::fortress::{First, Gap};
use crate::{
    board::bits::Wide,
    games::fortress::{
        geometry::Shape,
        rules::{Config, Deployment, options},
        variant::{FortressRules, TWO_SEATS, game_types},
    },
    rulebook::About,
};

game_types! {
    /// ```
    /// use ludorum::{fortress_chessers::{First, Gap, Layout, Position, Rules}, prelude::*};
    ///
    /// let mut rules = Rules::default();
    /// rules.first = First::Seat(Seat::SECOND);
    /// rules.gap = Gap::Always;
    /// let slow_ride = Layout::named("slow-ride").unwrap();
    /// let position = Position::from_layouts(&[slow_ride; 2], rules)?;
    /// assert_eq!(position.cells().len(), 8 * 18);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    "Fortress Chessers", Layout
}
options!("Fortress Chessers": first(of 2), gap, eggs, snakes, duke_checks);

impl FortressRules for Rules {
    type Bits = Wide<3>;
    const ABOUT: &'static About = &About {
        name: "fortress-chessers",
        summary: "Chessers with a double army, set up in secret on sixteen ranks",
        chance: true,
        layouts: &["slow-ride"],
        ..TWO_SEATS
    };

    fn config(self) -> Config {
        let Self { first, gap, eggs, snakes, duke_checks } = self;
        Config {
            has_checkers: true,
            first,
            gap: Some(gap),
            eggs,
            snakes,
            duke_checks,
            ..Config::chess_only(Shape::Strip { ranks: 16 }, Deployment::Double)
        }
    }
}
