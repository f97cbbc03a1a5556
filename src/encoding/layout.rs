//! Where each fact of a scene goes in an observation.
//!
//! A *feature* is something that a place can have, such as a white pawn or a ko. A *field* is one number
//! for the whole game, such as a score. On a board, each of them is a plane. At a table, an observation is
//! flat: the features of each place, and then the fields.
//!
//! All of this is `#[inline]` so that only the programs that encode compile it.

use alloc::{format, string::String, vec, vec::Vec};
use core::cell::Cell;

use crate::{
    engine::{Observer, Seat, Turn},
    scene::{Counter, CounterRole, Detail, Equipment, Piece},
};

/// A number of which observations are made: `f32` or `u8`. This trait is sealed.
///
/// Both count pieces and marks alike. A counter is its height above its usual minimum as a `u8`, and that
/// height as a part of its usual range as an `f32`.
pub trait Element: Number + Copy {}

impl Element for f32 {}
impl Element for u8 {}

pub(crate) trait Number {
    const ZERO: Self;
    const ONE: Self;

    fn plus(self, count: u8) -> Self;
    /// A count, given both as a byte and scaled.
    fn either(byte: u8, scaled: f32) -> Self;
}

impl Number for f32 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    #[inline]
    fn plus(self, count: u8) -> Self {
        self + Self::from(count)
    }

    #[inline]
    fn either(_: u8, scaled: f32) -> Self {
        scaled
    }
}

impl Number for u8 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline]
    fn plus(self, count: u8) -> Self {
        self.saturating_add(count)
    }

    #[inline]
    fn either(byte: u8, _: f32) -> Self {
        byte
    }
}

/// The fields of one counter.
#[derive(Clone, Debug)]
struct Fields {
    first: usize,
    /// One for each word, or else as many as the counter's usual range needs bytes.
    len: usize,
    is_one_hot: bool,
    min: i64,
    scale: f32,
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
    holes: Vec<usize>,
    pub(super) features: Vec<String>,
    fields: Vec<String>,
    seats: usize,
    /// For each kind, where its feature starts for each seat, and last for no seat. Past the end if it has none.
    kinds: Vec<usize>,
    first_army: Option<usize>,
    first_mark: usize,
    absent: usize,
    counters: Vec<Fields>,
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

    /// Clears `out`, which has the observation's length, for `observer`'s scene to be written in.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn writer<'a, T: Element>(
        &'a self,
        observer: Observer,
        out: &'a mut [T],
    ) -> Writer<'a, T> {
        out.fill(T::ZERO);
        self.holes.iter().for_each(|cell| out[self.absent * self.plane + cell] = T::ONE);
        let (features, fields) = out.split_at_mut(self.len - self.fields.len() * self.plane);
        let [features, fields] =
            [features, fields].map(|it| Cell::from_mut(it).as_slice_of_cells());
        let writer = Writer {
            layout: self,
            offsets: &self.offsets,
            kinds: &self.kinds,
            seats: self.seats,
            first_army: self.first_army,
            features,
            fields,
        };
        if let Some(seat) = observer.seat().filter(|seat| seat.index() < self.seats) {
            writer.set_field(seat.index(), T::ONE);
        }
        writer
    }
}

/// An observation that is being written. Whatever has no room in it, as a piece of another game, is left out.
#[derive(Clone, Copy)]
pub(super) struct Writer<'a, T> {
    layout: &'a Layout,
    // These are the layout's. Behind its reference, they would be loaded again after every store.
    offsets: &'a [usize],
    kinds: &'a [usize],
    seats: usize,
    first_army: Option<usize>,
    features: &'a [Cell<T>],
    fields: &'a [Cell<T>],
}

impl<T: Element> Writer<'_, T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&self, start: usize, place: usize, count: u8) {
        let offset = self.offsets.get(place);
        if let Some(cell) = offset.and_then(|offset| self.features.get(start.wrapping_add(*offset)))
        {
            cell.set(cell.get().plus(count));
        }
    }

    #[inline]
    fn count_feature(&self, first: usize, nth: usize, place: usize) {
        self.count(first.wrapping_add(nth).wrapping_mul(self.layout.plane), place, 1);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn set_field(&self, field: usize, value: T) {
        match self.layout.plane {
            1 => self.fields[field].set(value),
            plane => self.fields[field * plane..][..plane].iter().for_each(|cell| cell.set(value)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pieces(&self, piece: Piece, count: u8) {
        let owner = piece.seat.map_or(self.seats, Seat::index);
        if let Some(&start) =
            self.kinds.get(piece.kind.wrapping_mul(self.seats + 1).wrapping_add(owner))
        {
            self.count(start, piece.place, count);
        }
        if let Some((army, first)) = piece.army.zip(self.first_army) {
            self.count_feature(first, army.index(), piece.place);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn detail(&self, detail: Detail<'_>) {
        let layout = self.layout;
        match detail {
            Detail::Turn(Turn::Seat(seat)) if seat.index() < layout.seats => {
                self.set_field(layout.seats + seat.index(), T::ONE);
            }
            Detail::Counter(counter, value) if counter < layout.counters.len() => {
                self.counter(&layout.counters[counter], value);
            }
            Detail::Mark(mark, place) => self.count_feature(layout.first_mark, mark, place),
            Detail::Absent(place) => self.count_feature(layout.absent, 0, place),
            _ => {}
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn counter(&self, fields: &Fields, value: i64) {
        let height = value.saturating_sub(fields.min);
        if fields.is_one_hot {
            if let Some(word) = usize::try_from(height).ok().filter(|&word| word < fields.len) {
                self.set_field(fields.first + word, T::ONE);
            }
        } else if fields.len == 1 && (height != 0 || self.layout.plane == 1) {
            let byte = height.clamp(0, u8::MAX.into()) as u8;
            self.set_field(fields.first, T::either(byte, height as f32 * fields.scale));
        } else if height != 0 {
            let above = |bytes: usize| height.max(0) >> (8 * bytes);
            let top = above(fields.len - 1).min(u8::MAX.into()) as u8;
            self.set_field(fields.first, T::either(top, height as f32 * fields.scale));
            for nth in 1..fields.len {
                let byte = above(fields.len - 1 - nth) as u8;
                self.set_field(fields.first + nth, T::either(byte, f32::from(byte) / 255.0));
            }
        }
    }
}
