//! Chessers: chess with a rank of checkers in front of the pawns.
//!
//! Start from [`Position`], which has an example.

pub use crate::games::fortress::First;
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
    /// use ludorum::{chessers::Position, prelude::*};
    ///
    /// let mut position: Position = "7k/8/5p2/8/3p4/2C5/8/7K w - -".parse()?;
    /// assert!(position.is_compelled());
    /// position.apply_chain("c3".parse()?, &["e5".parse()?, "g7".parse()?])?;
    /// assert_eq!(position.to_string(), "7k/6C1/8/8/8/8/8/7K b - -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    "Chessers"
}
options!("Chessers": first(of 2), duke_checks);

impl FortressRules for Rules {
    type Bits = Wide<1>;
    const ABOUT: &'static About = &About {
        name: "chessers",
        summary: "Chess and checkers on one board",
        chance: true,
        secrets: false,
        setup: false,
        ..TWO_SEATS
    };

    fn config(self) -> Config {
        let Self { first, duke_checks } = self;
        Config {
            has_checkers: true,
            first,
            duke_checks,
            ..Config::chess_only(Shape::Strip { ranks: 8 }, Deployment::ChessArray)
        }
    }
}
