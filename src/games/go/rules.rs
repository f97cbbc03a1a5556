//! The options of Go.

use super::{cell::MAX_SIZE, handicap};
use crate::{
    Points,
    engine::options::{choice, rules},
};

const MAX_KOMI: i32 = 400;

choice! {
    /// Where the stones of a handicap of 2 or more go.
    Placement {
        /// On the star points, as GTP's `fixed_handicap` puts them.
        Fixed = "fixed",
        /// Wherever Black likes, as its first moves.
        Free = "free",
    }
}

choice! {
    /// What a side scores beside its territory.
    Scoring {
        /// Its prisoners.
        Territory = "territory",
        /// Its stones on the board.
        Area = "area",
    }
}

choice! {
    /// Which repetitions are barred. Superko needs a [`Game`](crate::Game): a bare position knows only simple ko.
    #[doc(alias = "superko")]
    Ko {
        /// A ko may not be retaken at once.
        Simple = "simple",
        /// Nor may a stone bring back any earlier board.
        Positional = "positional",
        /// Nor may a stone bring back an earlier board with the same side to move.
        Situational = "situational",
    }
}

choice! {
    /// Whether the eyes of groups in seki score. In a seki, groups of both colours live without two
    /// eyes, because whoever fills a liberty that they share is captured.
    Seki {
        /// They are territory like any other, as under Chinese rules.
        Counted = "counted",
        /// They score for nobody, as under Japanese and Korean rules.
        Neutral = "neutral",
    }
}

choice! {
    /// What White is paid for a handicap of 2 or more, whose stones are points for Black under area scoring.
    Compensation {
        /// Nothing.
        None = "none",
        /// A point for each handicap stone, as under Chinese rules.
        All = "all",
        /// A point for each but the first, as under AGA, British and French rules.
        AllButOne = "all-but-one",
    }
}

rules! {
    /// The options of a game of Go.
    ///
    /// ```
    /// use ludorum::go::{Rules, Scoring};
    ///
    /// let mut rules = Rules::default();
    /// rules.size = 9;
    /// rules.scoring = Scoring::Area;
    /// assert_eq!("size=9,scoring=area".parse(), Ok(rules));
    /// ```
    pub struct Rules {
        size: u8 = 19, in 2..=MAX_SIZE as i64 => "the points along each side",
        /// `None` leaves it to [`komi()`](Self::komi()).
        komi: Option<Points> = None, in Points::new(-MAX_KOMI)..=Points::new(MAX_KOMI), usually "6.5"
            => "what White adds to its score; 0.5 by default with a handicap",
        /// With 1, Black only moves first as usual.
        handicap: u8 = 0, in 0..=handicap::most_free(MAX_SIZE) as i64 => "Black's handicap stones",
        placement: Placement = Placement::Fixed
            => "whether handicap stones go on the star points, or where Black likes",
        scoring: Scoring = Scoring::Territory
            => "whether a side scores its territory and prisoners, or its territory and stones",
        suicide: bool = false
            => "whether a move may leave its own group of two or more stones with no liberty",
        ko: Ko = Ko::Simple
            => "what is barred: retaking a ko, any earlier board, or one with the same side to move",
        seki: Seki = Seki::Counted
            => "whether territory in seki scores, or is neutral as under Japanese rules",
        compensation: Compensation = Compensation::None
            => "whether White scores a point for no handicap stone, for each, or for each but the first",
    }
}

impl Rules {
    /// The komi in force: the one that is set, or else 6.5, or 0.5 with a handicap.
    pub fn komi(self) -> Points {
        self.komi.unwrap_or(Points::from_halves(if self.handicap == 0 { 13 } else { 1 }))
    }

    pub(super) fn compensation_points(self) -> Points {
        Points::new(match (self.handicap, self.compensation) {
            (..2, _) | (_, Compensation::None) => 0,
            (stones, Compensation::All) => stones.into(),
            (stones, Compensation::AllButOne) => i32::from(stones) - 1,
        })
    }
}
