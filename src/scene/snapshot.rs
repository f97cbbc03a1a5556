//! One moment of a game, by name.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{
    CounterRole, Detail, Equipment, Kind, Piece, Place, Player, Reading, Zone, ZoneStyle,
    geometry::turned,
};
use crate::engine::{Points, Seat, Turn};

/// All that there is to show of a position or view. It stands alone: a client needs nothing else to draw it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Scene {
    /// One player for each seat.
    pub players: Vec<Player>,
    /// The boards and tables.
    pub zones: Vec<Zone>,
    /// The places that there are at present.
    pub places: Vec<Place>,
    /// The lines on the board, each between the centres of the two places that it names.
    pub lines: Vec<[String; 2]>,
    /// The kinds of piece or card.
    pub kinds: Vec<Kind>,
    /// What is on the places. Cards on one place are in the order in which they lie.
    pub pieces: Vec<Piece<String>>,
    /// The counters that players want to see.
    pub counters: Vec<Reading>,
    /// The marks that players want to see.
    pub marks: Vec<Marking>,
    /// Lines of plain English for people.
    pub notes: Vec<String>,
    /// Whose move it is. This means nothing once the game is over.
    pub turn: Option<Turn>,
    /// How many degrees anticlockwise the scene has been turned.
    pub angle: u16,
}

/// A [`Mark`](super::Mark) on a place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Marking {
    /// The mark's name.
    pub name: String,
    /// The place's name.
    pub place: String,
}

type Walk<'a> = &'a dyn Fn(&mut dyn FnMut(Detail<'_>));

impl Scene {
    #[inline]
    pub(super) fn new(equipment: Equipment, pieces: &[Piece], details: Walk<'_>) -> Self {
        let (mut counters, mut marks, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut turn, mut absent) = (None, Vec::new());
        details(&mut |detail| match detail {
            Detail::Turn(now) => turn = Some(now),
            Detail::Counter(index, value) => {
                if let Some(counter) = equipment.counters.get(index).filter(|it| it.shown) {
                    counters.push(counter.reading(value));
                }
            }
            Detail::Mark(index, place) => {
                if let Some(mark) = equipment.marks.get(index).filter(|it| it.shown) {
                    let place = equipment.place_name(place);
                    marks.push(Marking { name: mark.name.clone(), place });
                }
            }
            Detail::Absent(place) => absent.push(equipment.place_name(place)),
            Detail::Note(note) => notes.push(note.to_string()),
        });
        let pieces = pieces.iter().map(|piece| piece.named(&equipment)).collect();
        let Equipment { players, zones, mut places, mut lines, kinds, .. } = equipment;
        places.retain(|place| !absent.contains(&place.name));
        lines.retain(|[from, to]| !absent.contains(from) && !absent.contains(to));
        Self {
            players,
            zones,
            places,
            lines,
            kinds,
            pieces,
            counters,
            marks,
            notes,
            turn,
            angle: 0,
        }
    }

    /// The place with this name.
    pub fn place(&self, name: &str) -> Option<&Place> {
        self.places.iter().find(|place| place.name == name)
    }

    /// The kind with this name.
    pub fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }

    /// The counters that are scores, in the order of their seats, if the game has any.
    #[inline]
    pub fn scores(&self) -> Option<Vec<Points>> {
        let scores = self.counters.iter().filter(|counter| counter.role == CounterRole::Score);
        let scores: Vec<_> = scores.map(|score| Points::new(score.value as i32)).collect();
        (!scores.is_empty()).then_some(scores)
    }

    /// What is on the place with this name.
    pub fn pieces_on(&self, place: &str) -> impl Iterator<Item = &Piece<String>> {
        self.pieces.iter().filter(move |piece| piece.place == place)
    }

    /// This scene with `seat` at the bottom. Centres and outlines move, and names stay. On a card
    /// table only the seats' own places move.
    ///
    /// A seat that is not at the table leaves it as it is.
    #[must_use]
    #[inline]
    #[doc(alias("flip", "rotate", "orientation"))]
    pub fn turned_to(mut self, seat: Seat) -> Self {
        let Some(player) = self.players.get(seat.index()) else { return self };
        let degrees = (player.angle % 360 + 360 - self.angle % 360) % 360;
        self.angle = player.angle % 360;
        let is_on_table = |place: &Place| {
            self.zones.iter().any(|zone| zone.name == place.zone && zone.style == ZoneStyle::Table)
        };
        let moves = |place: &Place| degrees != 0 && (place.seat.is_some() || !is_on_table(place));
        let mean = |axis: usize| {
            let moving = || self.places.iter().filter(|place| moves(place));
            let sum: f64 = moving().map(|place| f64::from(place.centre[axis])).sum();
            (sum / moving().count() as f64) as f32
        };
        let pivot = [mean(0), mean(1)];
        for place in self.places.iter_mut().filter(|place| moves(place)) {
            let stays_upright = is_on_table(place);
            let ([x, y], centre) = (place.centre, turned(place.centre, pivot, degrees));
            place.centre = centre;
            for corner in &mut place.outline {
                *corner = if stays_upright {
                    [corner[0] - x + centre[0], corner[1] - y + centre[1]]
                } else {
                    turned(*corner, pivot, degrees)
                };
            }
        }
        self
    }
}
