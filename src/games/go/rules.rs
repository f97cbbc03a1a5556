//! The options of Go.

use super::{cell::MAX_SIZE, handicap};
use crate::{
    Points, RulesError, Values,
    engine::options::{self, Field, Options, choice, rules_text},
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
    Ko {
        /// A ko may not be retaken at once.
        Simple = "simple",
        /// Nor may a stone bring back any earlier board.
        Positional = "positional",
        /// Nor may a stone bring back an earlier board with the same side on turn.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The points along each side, from 2 to 19. The default is 19.
    pub size: u8,
    /// What White adds to its score, from -400 to 400. `None`, the default, leaves it to [`komi()`](Self::komi()).
    pub komi: Option<Points>,
    /// Black's handicap stones. With 1, Black only moves first as usual. The default is 0.
    pub handicap: u8,
    /// Where the handicap stones go. The default is [`Placement::Fixed`].
    pub placement: Placement,
    /// What is counted. The default is [`Scoring::Territory`].
    pub scoring: Scoring,
    /// Whether a move may leave its own group of two or more stones with no liberty. The default is not.
    pub suicide: bool,
    /// Which repetitions are barred. The default is [`Ko::Simple`].
    pub ko: Ko,
    /// Whether territory in seki scores. The default is [`Seki::Counted`].
    pub seki: Seki,
    /// What White is paid for the handicap. The default is [`Compensation::None`].
    pub compensation: Compensation,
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

    pub(super) fn check(self) -> Result<(), RulesError> {
        options::check_ranges(self)?;
        handicap::check(self)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            size: MAX_SIZE,
            komi: None,
            handicap: 0,
            placement: Placement::Fixed,
            scoring: Scoring::Territory,
            suicide: false,
            ko: Ko::Simple,
            seki: Seki::Counted,
            compensation: Compensation::None,
        }
    }
}

impl Options for Rules {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        let sizes = 2..=MAX_SIZE.into();
        visit(Field::number("size", "the points along each side", &mut self.size, sizes));
        let help = "what White adds to its score; 0.5 by default with a handicap";
        let komis = Values::Halves(Points::new(-MAX_KOMI)..=Points::new(MAX_KOMI));
        visit(Field::new("komi", help, &mut self.komi, komis).usually("6.5"));
        let stones = 0..=handicap::most_free(MAX_SIZE).into();
        visit(Field::number("handicap", "Black's handicap stones", &mut self.handicap, stones));
        let help = "handicap stones go on the star points, or where Black likes";
        visit(Field::choice("placement", help, &mut self.placement));
        let help = "a side scores its territory and prisoners, or its territory and stones";
        visit(Field::choice("scoring", help, &mut self.scoring));
        let help = "a move may leave its own group of two or more stones with no liberty";
        visit(Field::choice("suicide", help, &mut self.suicide));
        let help = "bars retaking a ko, any earlier board, or one with the same side on turn";
        visit(Field::choice("ko", help, &mut self.ko));
        let help = "territory in seki scores, or is neutral as under Japanese rules";
        visit(Field::choice("seki", help, &mut self.seki));
        let help =
            "White scores a point for no handicap stone, for each, or for each but the first";
        visit(Field::choice("compensation", help, &mut self.compensation));
    }
}

rules_text!(Rules);
