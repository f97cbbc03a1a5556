//! Handicaps: how many stones, and where they go.

use super::{Cell, CellSet, Placement, Position, Rank, Rules, Setup};
use crate::{Color, Points, RulesError, rulebook::check_rules};

/// The margin of an even game that is worth one stone.
const POINTS_A_STONE: u32 = 10;

impl Rules {
    /// The rules for a game between two ranks, in either order. The weaker player takes Black.
    ///
    /// ```
    /// use ludorum::go::Rules;
    ///
    /// let rules = Rules::for_ranks(19, "2 kyu".parse()?, "Sandan".parse()?)?;
    /// assert_eq!(rules.to_string(), "handicap=4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`for_handicap`](Self::for_handicap).
    pub fn for_ranks(size: u8, one: Rank, other: Rank) -> Result<Self, RulesError> {
        Self::for_handicap(size, one.handicap(other))
    }

    /// The rules for the next game of two players whose even game ended by `margin`. The loser takes Black.
    ///
    /// # Errors
    /// As [`for_handicap`](Self::for_handicap).
    pub fn for_margin(size: u8, margin: Points) -> Result<Self, RulesError> {
        Self::for_handicap(size, handicap_for_margin(margin))
    }

    /// The rules for a game with this handicap, placed freely where it has no fixed pattern.
    ///
    /// # Errors
    /// If `size` is not from 2 to 19, or the stones would fill over half the points.
    pub fn for_handicap(size: u8, handicap: u8) -> Result<Self, RulesError> {
        let placement =
            if handicap <= most_fixed(size) { Placement::Fixed } else { Placement::Free };
        let rules = Self { size, handicap, placement, ..Self::default() };
        check_rules::<Position>(rules).map(|()| rules)
    }
}

/// The stones that the loser of an even game gets: one for each full 10 points of `margin`, up to 255.
///
/// ```
/// assert_eq!(ludorum::go::handicap_for_margin("39.5".parse()?), 3);
/// # Ok::<(), ludorum::ParseError>(())
/// ```
pub fn handicap_for_margin(margin: Points) -> u8 {
    u8::try_from(margin.halves().unsigned_abs() / (2 * POINTS_A_STONE)).unwrap_or(u8::MAX)
}

pub(super) const fn most_free(size: u8) -> u16 {
    size as u16 * size as u16 / 2
}

/// A handicap of 1 puts no stone down, so every board allows it.
const fn most_fixed(size: u8) -> u8 {
    match size {
        ..7 => 1,
        _ if size == 7 || size.is_multiple_of(2) => 4,
        _ => 9,
    }
}

pub(super) fn check(Rules { size, handicap, placement, .. }: Rules) -> Result<(), RulesError> {
    let why = match placement {
        Placement::Free if u16::from(handicap) > most_free(size) => {
            "the stones may fill at most half the points"
        }
        Placement::Fixed if handicap > most_fixed(size) => match most_fixed(size) {
            1 => "a board below size 7 has no fixed pattern; try `placement=free`",
            4 => "the fixed pattern has 4 stones on size 7 or an even size; try `placement=free`",
            _ => "the fixed pattern has at most 9 stones; try `placement=free`",
        },
        _ => return Ok(()),
    };
    Err(RulesError::Conflict { option: "handicap", why })
}

/// The start of a game under valid rules.
pub(super) fn start(rules: Rules) -> Setup {
    let empty = Setup::empty();
    match (rules.handicap, rules.placement) {
        (..2, _) => empty,
        (stones, Placement::Free) => Setup { stones_to_place: stones, ..empty },
        (stones, Placement::Fixed) => Setup {
            pieces: [CellSet::EMPTY, fixed(rules.size, stones)],
            side: Color::White,
            ..empty
        },
    }
}

/// The points that a board marks with a dot.
pub(super) fn star_points(size: u8) -> CellSet {
    match most_fixed(size) {
        1 => CellSet::EMPTY,
        9 if size < 15 => fixed(size, 5),
        stones => fixed(size, stones),
    }
}

fn fixed(size: u8, stones: u8) -> CellSet {
    let near = if size < 13 { 2 } else { 3 };
    let (middle, far) = (size / 2, size - 1 - near);
    let corners = [(near, near), (far, far), (near, far), (far, near)];
    let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
    let centre = (stones > 4 && stones % 2 == 1).then_some((middle, middle));
    let points = centre.into_iter().chain(corners).chain(sides).take(stones.into());
    points.filter_map(|(file, rank)| Cell::new(file, rank)).collect()
}
