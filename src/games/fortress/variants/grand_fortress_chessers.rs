//! Grand Fortress Chessers: Fortress Chessers for two to four, with a neutral zone between the armies.
//!
//! Start from [`Position`], which has an example.

pub use crate::games::fortress::{First, Mode};
use crate::{
    Limits, Reason, RulesError,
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
    /// use ludorum::{grand_fortress_chessers::{Mode, Position, Rules}, prelude::*};
    ///
    /// let mut rules = Rules::default();
    /// rules.players = 3;
    /// rules.mode = Mode::Destruction;
    /// let mut rng = SeededRng::new(1);
    /// let mut game = Game::new(Position::with_random_layouts(rules, &mut rng)?);
    /// game.play_chance(&mut rng);
    /// assert_eq!(game.position().cells().len(), 288);
    /// assert!(!game.legal_moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    "Grand Fortress Chessers", Layout
}
options!("Grand Fortress Chessers": players, mode, first(of 4), eggs, snakes, duke_checks, drafted_checks);

impl FortressRules for Rules {
    type Bits = Wide<5>;
    const ABOUT: &'static About = &About {
        name: "grand-fortress-chessers",
        summary: "Fortress Chessers for two to four, with a neutral zone",
        family: "multi-seat",
        seats: 2..=4,
        seat_names: SEAT_NAMES,
        reasons: &[Reason::Checkmate, Reason::Stalemate, Reason::Stripped],
        chance: true,
        secrets: true,
        setup: true,
        layouts: &["slow-ride"],
        ..About::BOARD_GAME
    };
    const LIMITS: Limits = Limits::new(300, 5);

    fn check(self) -> Result<(), RulesError> {
        if matches!(self.first, First::Seat(seat) if seat.number() >= self.players) {
            return Err(RulesError::Conflict {
                option: "first",
                why: "the table has no such seat",
            });
        }
        Ok(())
    }

    fn config(self) -> Config {
        let Self { players, mode, first, eggs, snakes, duke_checks, drafted_checks } = self;
        let shape = match players {
            2 => Shape::Strip { ranks: 24 },
            3 => Shape::ThreeWay { ranks: 12 },
            _ => Shape::Cross,
        };
        Config {
            has_checkers: true,
            is_multi_seat: true,
            destruction: mode == Mode::Destruction,
            first,
            eggs,
            snakes,
            duke_checks,
            drafted_checks,
            ..Config::chess_only(shape, Deployment::Double)
        }
    }
}
