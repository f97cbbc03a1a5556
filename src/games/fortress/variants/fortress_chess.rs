//! Fortress Chess: each side arranges its sixteen pieces in secret, on its own four ranks.
//!
//! Start from [`Position`], which has an example.

use crate::{
    Limits, Reason, SeededRng,
    board::bits::Wide,
    games::fortress::{
        engine::Core,
        geometry::Shape,
        rules::{Config, Deployment, options},
        variant::{FortressRules, TWO_SEATS, game_types},
    },
    rulebook::About,
};

game_types! {
    /// ```
    /// use ludorum::{fortress_chess::{Layout, Position, Rules}, prelude::*};
    ///
    /// let rules = Rules::default();
    /// let white: Layout = "PP4N1/PPN5/1PP1BB2/1KPPRRQ1".parse()?;
    /// let black = Layout::random(rules, &mut SeededRng::new(1))?;
    /// let position = Position::from_layouts(&[white, black], rules)?;
    /// assert_eq!(position.pieces(Seat::SECOND).len(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    "Fortress Chess", Layout
}
options!("Fortress Chess": eggs, snakes);

impl FortressRules for Rules {
    type Bits = Wide<1>;
    const ABOUT: &'static About = &About {
        name: "fortress-chess",
        summary: "Chess in which each side sets up its army in secret",
        layouts: &["inventor"],
        ..TWO_SEATS
    };

    fn config(self) -> Config {
        let Self { eggs, snakes } = self;
        Config { eggs, snakes, ..Config::chess_only(Shape::Strip { ranks: 8 }, Deployment::Single) }
    }

    #[inline]
    fn playout(core: &mut Core<Wide<1>>, rng: SeededRng, limits: Limits) -> (u32, Reason) {
        core.playout_as_chess(rng, limits)
    }
}
