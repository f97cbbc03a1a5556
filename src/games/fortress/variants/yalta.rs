//! Yalta: chess for three, in which whoever checkmates a seat drafts its pieces.
//!
//! Start from [`Position`], which has an example.

use crate::{
    Limits, Reason,
    board::bits::Wide,
    games::fortress::{
        geometry::Shape,
        rules::{Config, Deployment, options},
        variant::{FortressRules, SEAT_NAMES, game_types},
    },
    rulebook::About,
};

game_types! {
    /// ```
    /// use ludorum::{prelude::*, yalta::Position};
    ///
    /// let mut position: Position = "K@Ah1,R@Ba3/K@Bh1,P@Bg2,P@Bh2/K@Cg1 0 - -".parse()?;
    /// position.apply("Ba3Ba1".parse()?)?;
    /// assert!(position.is_out(Seat::SECOND));
    /// assert_eq!(position.controller("Bg2".parse()?), Some(Seat::FIRST));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    "Yalta"
}
options!("Yalta": drafted_checks, sacrifice);

impl FortressRules for Rules {
    type Bits = Wide<2>;
    const ABOUT: &'static About = &About {
        name: "yalta",
        aliases: &[("three-player-chess", "")],
        summary: "Chess for three on a hexagonal board",
        family: "multi-seat",
        seats: 3..=3,
        seat_names: SEAT_NAMES.split_at(3).0,
        reasons: &[Reason::Checkmate, Reason::Stalemate],
        ..About::BOARD_GAME
    };
    const LIMITS: Limits = Limits::new(300, 5);

    fn config(self) -> Config {
        let Self { drafted_checks, sacrifice } = self;
        Config {
            is_multi_seat: true,
            drafted_checks,
            sacrifice,
            ..Config::chess_only(Shape::ThreeWay { ranks: 4 }, Deployment::ChessArray)
        }
    }
}
