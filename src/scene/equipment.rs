//! What a game is played with.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use super::{Counter, Kind, Place, Zone};
use crate::{board::Color, engine::Seat};

/// What a game is played with under its rules: the players, the places, and what can be on them.
///
/// The indices in a [`Piece`](super::Piece), a [`Detail`](super::Detail) or a
/// [`MoveInfo`](super::MoveInfo) count from 0 in the order of these lists.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Equipment {
    /// One player for each seat.
    pub players: Vec<Player>,
    /// The boards and tables.
    pub zones: Vec<Zone>,
    /// Every square, point, field, hand and pile, each with a name of its own.
    pub places: Vec<Place>,
    /// The lines on the board, each between the centres of the two places that it names.
    pub lines: Vec<[String; 2]>,
    /// The kinds of piece or card, each with a name of its own.
    pub kinds: Vec<Kind>,
    /// The numbers that are kept beside the board.
    pub counters: Vec<Counter>,
    /// What a place can be marked as.
    pub marks: Vec<Mark>,
    /// Whether a seat can take over another's pieces, so that a piece may have an [`army`](super::Piece::army).
    pub takeovers: bool,
    /// Which score wins, in a game that keeps score.
    pub best_score: Option<BestScore>,
}

impl Equipment {
    /// These players, with nothing to play with yet.
    pub fn new(players: impl IntoIterator<Item = Player>) -> Self {
        Self { players: players.into_iter().collect(), ..Self::default() }
    }

    /// Adds a zone and its places.
    #[must_use]
    pub fn with_zone(mut self, zone: Zone, places: impl IntoIterator<Item = Place>) -> Self {
        for place in places {
            self.places.push(Place { zone: zone.name.clone(), ..place });
        }
        self.zones.push(zone);
        self
    }

    /// Adds lines, each between the two places that it names.
    #[must_use]
    pub fn with_lines<N: Display>(mut self, lines: impl IntoIterator<Item = [N; 2]>) -> Self {
        for [from, to] in lines {
            self.lines.push([from.to_string(), to.to_string()]);
        }
        self
    }

    /// Adds kinds of piece.
    #[must_use]
    pub fn with_kinds(mut self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        self.kinds.extend(kinds);
        self
    }

    /// Adds a counter.
    #[must_use]
    pub fn with_counter(mut self, counter: Counter) -> Self {
        self.counters.push(counter);
        self
    }

    /// Adds a counter like this one for each player, in the order of their seats.
    #[must_use]
    #[inline]
    pub fn with_counter_for_each_seat(mut self, counter: Counter) -> Self {
        for seat in Seat::each(self.players.len() as u8) {
            self.counters.push(Counter { seat: Some(seat), ..counter.clone() });
        }
        self
    }

    /// Adds a mark.
    #[must_use]
    pub fn with_mark(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    /// Says which score wins.
    #[must_use]
    pub fn with_best_score(mut self, best: BestScore) -> Self {
        self.best_score = Some(best);
        self
    }

    /// The index of the place with this name.
    pub fn place_index(&self, name: &str) -> Option<usize> {
        self.places.iter().position(|place| place.name == name)
    }

    /// An index with no place gets a name that shows the fault, since a user's game may give one.
    pub(super) fn place_name(&self, index: usize) -> String {
        self.places.get(index).map_or_else(|| format!("#{index}"), |place| place.name.clone())
    }

    pub(super) fn kind_name(&self, index: usize) -> String {
        self.kinds.get(index).map_or_else(|| format!("#{index}"), |kind| kind.name.clone())
    }
}

/// Whoever plays one seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Player {
    /// What the seat is called: `White`, `Attackers`, `Seat 2`.
    pub name: String,
    /// The colour of its pieces.
    pub paint: Paint,
    /// Where it sits, in degrees clockwise from the bottom of the board. On a board that has no sides,
    /// as in Go, every player sits at 0.
    pub angle: u16,
}

impl Player {
    /// A player who sits at the bottom of the board.
    pub fn new(name: impl Display, paint: impl Into<Paint>) -> Self {
        Self { name: name.to_string(), paint: paint.into(), angle: 0 }
    }

    /// This player, seated `angle` degrees clockwise from the bottom.
    #[must_use]
    pub fn with_angle(self, angle: u16) -> Self {
        Self { angle, ..self }
    }
}

/// The colour of a player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each name says it all")]
#[doc(alias("color", "colour"))]
pub enum Paint {
    White,
    Black,
    Red,
    Blue,
    Green,
    Yellow,
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        [Self::White, Self::Black][color as usize]
    }
}

/// Something that a place can be besides full or empty: a ko, an en passant square, a king in check.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mark {
    /// What it is, in a few small words: `ko`, `may be huffed`.
    pub name: String,
    /// Whether players want to see it. The other marks are there for encoders, and are in no scene.
    pub shown: bool,
}

impl Mark {
    /// A mark that players want to see.
    pub fn new(name: impl Display) -> Self {
        Self { name: name.to_string(), shown: true }
    }

    /// This mark, kept out of scenes.
    #[must_use]
    pub fn unshown(self) -> Self {
        Self { shown: false, ..self }
    }
}

/// Which of a game's [`scores`](crate::GameState::scores) wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum BestScore {
    /// Points are gains, as in Go.
    Highest,
    /// Points are penalties, as in Hearts.
    Lowest,
}
