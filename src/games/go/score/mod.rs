//! Counting a game.

mod seki;
mod settlement;

use core::{cmp::Ordering, fmt};

use self::seki::territory_in_seki;
use super::{
    Cell, CellSet, NoStone, Position, Scoring, Seki,
    cell::{flood, touching},
    seat,
};
use crate::{Color, Outcome, Points, Reason, board::TwoSided};

/// The count of a game, with its parts. It reads as `B+3.5`, `W+12`, or `0` for a draw.
///
/// ```
/// use ludorum::{Color, go, prelude::*};
///
/// let text = "1bw2/1bw2/1bw1b/1bw1b/1bw2 b - 0 0 2 0";
/// let position = go::Position::parse(text, "size=5,komi=1.5".parse()?)?;
/// assert_eq!(position.score().to_string(), "B+3.5");
///
/// let score = position.score_with_dead(["e2".parse()?])?;
/// assert_eq!(score.territory(Color::White).len(), 10);
/// assert_eq!(score.prisoners(Color::White), 2);
/// assert_eq!(score.to_string(), "W+8.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    scoring: Scoring,
    komi: Points,
    compensation: Points,
    dead: CellSet,
    seki: CellSet,
    // These three are indexed by colour.
    territory: [CellSet; 2],
    stones: [CellSet; 2],
    prisoners: [u32; 2],
}

impl Position {
    /// The score if the game ended now, with every stone counted as alive.
    pub fn score(&self) -> Score {
        self.score_without(CellSet::EMPTY)
    }

    /// The score with the groups that the players agree are dead taken off as prisoners.
    /// Any point of a group names all of it.
    ///
    /// # Errors
    /// If one of the points has no stone.
    #[doc(alias = "final_score")]
    pub fn score_with_dead(&self, dead: impl IntoIterator<Item = Cell>) -> Result<Score, NoStone> {
        let dead = dead.into_iter().try_fold(CellSet::EMPTY, |dead, cell| {
            self.group_at(cell).map(|group| dead | group.stones()).ok_or(NoStone(cell))
        })?;
        Ok(self.score_without(dead))
    }

    fn score_without(&self, dead: CellSet) -> Score {
        let stones = Color::ALL.map(|side| self.pieces(side) - dead);
        let empty = self.board.empty() | dead;
        let [white_reach, black_reach] = stones.map(|stones| flood(touching(stones, empty), empty));
        let taken = |side: Color| (self.pieces(!side) & dead).len() as u32;
        let territory = [white_reach - black_reach, black_reach - white_reach];
        let in_seki = |side: Color| {
            territory_in_seki(territory[side as usize], empty | stones[side as usize])
        };
        let seki = match self.rules.seki {
            Seki::Counted => CellSet::EMPTY,
            Seki::Neutral => in_seki(Color::White) | in_seki(Color::Black),
        };
        Score {
            scoring: self.rules.scoring,
            komi: self.rules.komi(),
            compensation: self.rules.compensation_points(),
            dead,
            seki,
            territory: territory.map(|points| points - seki),
            stones,
            prisoners: Color::ALL.map(|side| self.prisoners(side).saturating_add(taken(side))),
        }
    }
}

impl Score {
    /// Whether [`prisoners`](Self::prisoners) or [`stones`](Self::stones) count toward the totals.
    pub const fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The empty regions that touch only this side's stones, once the dead are off, less any
    /// [`seki`](Self::seki).
    pub const fn territory(&self, side: Color) -> CellSet {
        self.territory[side as usize]
    }

    /// This side's living stones.
    pub const fn stones(&self, side: Color) -> CellSet {
        self.stones[side as usize]
    }

    /// The enemy stones that this side holds, the dead included.
    pub const fn prisoners(&self, side: Color) -> u32 {
        self.prisoners[side as usize]
    }

    /// What White adds.
    pub const fn komi(&self) -> Points {
        self.komi
    }

    /// What White adds for the handicap, by the rules' [`Compensation`](super::Compensation).
    pub const fn compensation(&self) -> Points {
        self.compensation
    }

    /// The eyes of both colours that score for nobody under [`Seki::Neutral`]. Otherwise it is empty.
    pub const fn seki(&self) -> CellSet {
        self.seki
    }

    /// The stones of both colours that were taken off as dead.
    pub const fn dead(&self) -> CellSet {
        self.dead
    }

    /// The side that has this point as territory or has a living stone on it.
    pub fn owner(&self, cell: Cell) -> Option<Color> {
        let owns = |&side: &Color| (self.territory(side) | self.stones(side)).contains(cell);
        Color::ALL.into_iter().find(owns)
    }

    /// All that this side scores.
    pub fn total(&self, side: Color) -> Points {
        saturated(self.halves(side))
    }

    /// The totals by seat: Black's, then White's.
    pub fn totals(&self) -> [Points; 2] {
        [self.total(Color::Black), self.total(Color::White)]
    }

    /// The side with the higher total, or `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        match self.black_lead().cmp(&0) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// How far the winner is ahead. It is never negative.
    pub fn margin(&self) -> Points {
        saturated(self.black_lead().abs())
    }

    pub(super) fn outcome(&self) -> Outcome {
        match self.winner() {
            Some(side) => Outcome::win(seat(side), Reason::Score),
            None => Outcome::draw(Reason::Score),
        }
    }

    fn black_lead(&self) -> i64 {
        self.halves(Color::Black) - self.halves(Color::White)
    }

    /// Wider than `Points`, so that the winner is right with any number of prisoners.
    fn halves(&self, side: Color) -> i64 {
        let beside_territory = match self.scoring {
            Scoring::Territory => self.prisoners(side).into(),
            Scoring::Area => self.stones(side).len() as i64,
        };
        let bonus = if side == Color::White { self.komi + self.compensation } else { Points::ZERO };
        2 * (self.territory(side).len() as i64 + beside_territory) + i64::from(bonus.halves())
    }
}

fn saturated(halves: i64) -> Points {
    Points::from_halves(halves.try_into().unwrap_or(i32::MAX))
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(side) => write!(f, "{}+{}", side.letter().to_ascii_uppercase(), self.margin()),
            None => f.write_str("0"),
        }
    }
}
