//! Double Fortress Chess: a secret set-up of two chess armies, with one king, on sixteen ranks.
//!
//! Start from [`Position`], which has an example.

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
    /// use ludorum::{double_fortress_chess::Position, prelude::*};
    ///
    /// let mut game = Game::new(Position::default());
    /// for text in ["K@a1", "R@b8", "ready", "K@h16", "ready", "b8b16"] {
    ///     game.apply_text(text)?;
    /// }
    /// assert!(game.position().is_check());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    "Double Fortress Chess", Layout
}
options!("Double Fortress Chess": eggs, snakes);

impl FortressRules for Rules {
    type Bits = Wide<2>;
    const ABOUT: &'static About = &About {
        name: "double-fortress-chess",
        summary: "Fortress Chess with a double army on sixteen ranks",
        ..TWO_SEATS
    };

    fn config(self) -> Config {
        let Self { eggs, snakes } = self;
        Config {
            eggs,
            snakes,
            ..Config::chess_only(Shape::Strip { ranks: 16 }, Deployment::Double)
        }
    }
}
