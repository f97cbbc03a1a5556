//! Where each fact of a scene goes in an observation.
//!
//! A *feature* is something that a place can have, such as a white pawn or a ko. A *field* is one number
//! for the whole game, such as a score. On a board, each of them is a plane. At a table, an observation is
//! flat: the features of each place, and then the fields.
//!
//! All of this is `#[inline]` so that only the programs that encode compile it.

use alloc::{format, string::String, vec, vec::Vec};

use crate::{
    engine::Seat,
    scene::{Counter, CounterRole, Equipment},
};

/// The fields of one counter.
#[derive(Clone, Debug)]
pub(super) struct Fields {
    pub(super) first: usize,
    /// One for each word, or else as many as the counter's usual range needs bytes.
    pub(super) len: usize,
    pub(super) is_one_hot: bool,
    pub(super) min: i64,
    pub(super) scale: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) shape: Vec<usize>,
    pub(super) len: usize,
    /// The size of a plane, which at a table is 1.
    pub(super) plane: usize,
    /// Where each place lies in a plane or, at a table, where its features start.
    pub(super) offsets: Vec<usize>,
    /// The cells of a plane on which there is no place.
    pub(super) holes: Vec<usize>,
    pub(super) features: Vec<String>,
    pub(super) fields: Vec<String>,
    pub(super) seats: usize,
    /// For each kind, where its feature starts for each seat, and last for no seat. Past the end if it has none.
    pub(super) kinds: Vec<usize>,
    pub(super) first_army: Option<usize>,
    pub(super) first_mark: usize,
    pub(super) absent: usize,
    pub(super) counters: Vec<Fields>,
}

/// Lays the zones one above another, with rank 0 in the first row of each, and any place that is on no grid
/// in rows after those. Returns each place's cell, the height and the width, or `None` if no place is on a grid.
#[inline]
fn stack_zones(equipment: &Equipment) -> Option<(Vec<usize>, usize, usize)> {
    let places = &equipment.places;
    let width = places.iter().filter_map(|place| Some(usize::from(place.grid?[0]) + 1)).max()?;
    let (mut cells, mut height) = (vec![None; places.len()], 0);
    for zone in &equipment.zones {
        let bottom = height;
        for (cell, place) in cells.iter_mut().zip(places).filter(|it| it.1.zone == zone.name) {
            if let Some([file, rank]) = place.grid.map(|grid| grid.map(usize::from)) {
                *cell = Some((bottom + rank) * width + file);
                height = height.max(bottom + rank + 1);
            }
        }
    }
    let mut end = height * width;
    let mut append = || {
        end += 1;
        end - 1
    };
    let cells = cells.into_iter().map(|cell| cell.unwrap_or_else(&mut append)).collect();
    Some((cells, end.div_ceil(width), width))
}

/// Adds the names of a counter's fields.
#[inline]
fn add_counter(counter: &Counter, fields: &mut Vec<String>) -> Fields {
    let name = match counter.seat {
        Some(seat) => format!("{} of seat {seat}", counter.name),
        None => counter.name.clone(),
    };
    let (first, range) = (fields.len(), counter.max.abs_diff(counter.min).max(1));
    if let CounterRole::Words(words) = &counter.role {
        fields.extend(words.iter().map(|word| format!("{name}: {word}")));
    } else {
        fields.push(name.clone());
        fields.extend((0..range.ilog2() / 8).rev().map(|byte| format!("{name}, byte {byte}")));
    }
    let is_one_hot = matches!(counter.role, CounterRole::Words(_));
    Fields {
        first,
        len: fields.len() - first,
        is_one_hot,
        min: counter.min,
        scale: 1.0 / range as f32,
    }
}

impl Layout {
    #[inline]
    pub(super) fn new(equipment: &Equipment) -> Self {
        let (seats, places) = (equipment.players.len(), equipment.places.len());
        let each_seat = || Seat::each(seats as u8);
        let board = stack_zones(equipment);
        let plane = board.as_ref().map_or(1, |(_, height, width)| height * width);

        let (mut features, mut kinds) = (Vec::new(), Vec::new());
        for kind in &equipment.kinds {
            for seat in each_seat().map(Some).chain([None]) {
                let name = match seat {
                    Some(seat) if kind.seats.contains(seat) => {
                        format!("{} of seat {seat}", kind.name)
                    }
                    None if kind.seats.is_empty() => kind.name.clone(),
                    _ => {
                        kinds.push(usize::MAX / 2);
                        continue;
                    }
                };
                kinds.push(features.len() * plane);
                features.push(name);
            }
        }
        let first_army = equipment.takeovers.then_some(features.len());
        let armies = each_seat().filter(|_| equipment.takeovers);
        features.extend(armies.map(|seat| format!("taken over from seat {seat}")));
        let first_mark = features.len();
        features.extend(equipment.marks.iter().map(|mark| mark.name.clone()));
        let absent = features.len();
        features.push("absent".into());

        let mut fields: Vec<_> = each_seat().map(|seat| format!("seat {seat} observes")).collect();
        fields.extend(each_seat().map(|seat| format!("seat {seat} to move")));
        let counters = equipment.counters.iter().map(|it| add_counter(it, &mut fields)).collect();

        let (offsets, shape) = match board {
            Some((cells, height, width)) => {
                (cells, vec![features.len() + fields.len(), height, width])
            }
            None => {
                let offsets = (0..places).map(|place| place * features.len()).collect();
                (offsets, vec![places * features.len() + fields.len()])
            }
        };
        let holes = (0..plane).filter(|cell| shape.len() > 1 && !offsets.contains(cell)).collect();
        let len = shape.iter().product();
        Self {
            shape,
            len,
            plane,
            offsets,
            holes,
            features,
            fields,
            seats,
            kinds,
            first_army,
            first_mark,
            absent,
            counters,
        }
    }

    #[inline]
    pub(super) fn names(&self, equipment: &Equipment) -> Vec<String> {
        let mut names = self.features.clone();
        if self.shape.len() == 1 {
            let of_place = |place| self.features.iter().map(move |name| format!("{place}: {name}"));
            names = equipment.places.iter().flat_map(|place| of_place(&place.name)).collect();
        }
        names.extend_from_slice(&self.fields);
        names
    }
}
