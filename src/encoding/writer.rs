//! Writing a scene into an observation.

use core::convert::identity;

use super::{
    Element,
    layout::{Fields, Layout},
};
use crate::{
    engine::{Observer, Seat, Turn},
    scene::{Describe, Detail, Piece},
};

/// What a game tells its scene to. Users cannot name it.
pub trait Sink {
    /// There are `count` like pieces.
    fn pieces(&mut self, piece: Piece, count: u8);

    /// Gives `len` numbers that lie side by side in the observation, one for each bit of `bits`, starting
    /// with the number that counts `first`. On a board they count such pieces on the places that follow,
    /// and at a table they count the kinds that follow on that place.
    ///
    /// It overwrites those numbers, of which there are at most 64. Unlike a loop over the set bits, it has
    /// no branch to mispredict.
    fn run(&mut self, first: Piece, bits: u64, len: usize);

    fn detail(&mut self, detail: Detail<'_>);

    /// Takes a whole scene, piece by piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn scene(&mut self, scene: &impl Describe)
    where
        Self: Sized,
    {
        scene.for_each_piece(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |piece| self.pieces(piece, 1),
        );
        self.details_of(scene);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn details_of(&mut self, scene: &impl Describe)
    where
        Self: Sized,
    {
        // Only as an argument may a closure have an attribute.
        scene.for_each_detail(&mut identity(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |detail: Detail<'_>| self.detail(detail),
        ));
    }
}

/// The catalog's games write through one of these.
impl Sink for &mut dyn Sink {
    #[inline]
    fn pieces(&mut self, piece: Piece, count: u8) {
        (**self).pieces(piece, count);
    }

    #[inline]
    fn run(&mut self, first: Piece, bits: u64, len: usize) {
        (**self).run(first, bits, len);
    }

    #[inline]
    fn detail(&mut self, detail: Detail<'_>) {
        (**self).detail(detail);
    }
}

/// An observation that is being written. Whatever has no room in it, as a piece of another game, is left out.
pub(super) struct Writer<'a, T> {
    layout: &'a Layout,
    // These are the layout's. Behind its reference, they would be loaded again after every store.
    offsets: &'a [usize],
    kinds: &'a [usize],
    seats: usize,
    plane: usize,
    first_army: Option<usize>,
    features: &'a mut [T],
    fields: &'a mut [T],
}

impl<'a, T: Element> Writer<'a, T> {
    /// Starts `observer`'s observation in `out`, which has the right length. It is whole only after
    /// [`finish`](Self::finish), so the planes that are written then are not cleared now.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(layout: &'a Layout, observer: Observer, out: &'a mut [T]) -> Self {
        let Layout { offsets, kinds, .. } = layout;
        let &Layout { seats, plane, first_army, .. } = layout;
        let first_field = layout.len - layout.fields.len() * plane;
        if plane == 1 {
            out.fill(T::ZERO);
        } else {
            out[..first_field].fill(T::ZERO);
            (0..layout.fields.len()).for_each(|field| out[first_field + field * plane] = T::ZERO);
        }
        layout.holes.iter().for_each(|cell| out[layout.absent * plane + cell] = T::ONE);
        let (features, fields) = out.split_at_mut(first_field);
        let mut writer =
            Self { layout, offsets, kinds, seats, plane, first_army, features, fields };
        if let Some(seat) = observer.seat().filter(|seat| seat.index() < seats) {
            writer.set_field(seat.index(), T::ONE);
        }
        writer
    }

    /// Where the number is that counts `piece`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn index_of(&self, piece: Piece) -> Option<usize> {
        let owner = piece.seat.map_or(self.seats, Seat::index);
        let start = self.kinds.get(piece.kind.wrapping_mul(self.seats + 1).wrapping_add(owner))?;
        Some(start.wrapping_add(*self.offsets.get(piece.place)?))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&mut self, index: Option<usize>, count: u8) {
        if let Some(number) = index.and_then(|index| self.features.get_mut(index)) {
            *number = number.plus(count);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_feature(&mut self, first: usize, nth: usize, place: usize) {
        let start = first.wrapping_add(nth).wrapping_mul(self.plane);
        self.count(self.offsets.get(place).map(|offset| start.wrapping_add(*offset)), 1);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn set_field(&mut self, field: usize, value: T) {
        self.fields[field * self.plane] = value;
    }

    /// Ends the observation, by copying each field from the first cell of its plane to the rest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn finish(self) {
        let mut rest = if self.plane == 1 { &mut [] } else { self.fields };
        while let Some((plane, later)) = rest.split_at_mut_checked(self.plane) {
            let value = plane[0];
            write_by_eights(plane, |_| [value; 8]);
            rest = later;
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn counter(&mut self, fields: &Fields, value: i64) {
        // No real counter is far enough from its minimum to wrap. Saturating adds 4% to the instructions of a Hearts step.
        let height = value.wrapping_sub(fields.min);
        if fields.is_one_hot {
            if let Some(word) = usize::try_from(height).ok().filter(|&word| word < fields.len) {
                self.set_field(fields.first + word, T::ONE);
            }
        } else if fields.len == 1 {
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

impl<T: Element> Sink for Writer<'_, T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pieces(&mut self, piece: Piece, count: u8) {
        self.count(self.index_of(piece), count);
        if let Some((army, first)) = piece.army.zip(self.first_army) {
            self.count_feature(first, army.index(), piece.place);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(&mut self, first: Piece, bits: u64, len: usize) {
        let index = self.index_of(first);
        if let Some(numbers) = index.and_then(|at| self.features.get_mut(at..at.wrapping_add(len)))
        {
            spread(bits, numbers);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn detail(&mut self, detail: Detail<'_>) {
        let layout = self.layout;
        match detail {
            Detail::Turn(Turn::Seat(seat)) if seat.index() < self.seats => {
                self.set_field(self.seats + seat.index(), T::ONE);
            }
            Detail::Counter(counter, value) if counter < layout.counters.len() => {
                self.counter(&layout.counters[counter], value);
            }
            Detail::Mark(mark, place) => self.count_feature(layout.first_mark, mark, place),
            Detail::Absent(place) => self.count_feature(layout.absent, 0, place),
            _ => {}
        }
    }
}

/// Sets each of at most 64 `numbers` to its bit of `bits`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spread<T: Element>(bits: u64, numbers: &mut [T]) {
    write_by_eights(
        numbers,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |from| {
            let (bits, mut eight) = ((bits >> from) as u32, [T::ZERO; 8]);
            for (nth, number) in eight.iter_mut().enumerate() {
                *number = if bits & 1 << nth == 0 { T::ZERO } else { T::ONE };
            }
            eight
        },
    );
}

/// Fills `numbers` with whole vectors, where `eight(i)` gives the numbers from index `i` on. The last vector
/// overlaps the one before it, which costs less than a loop over the rest.
#[cfg_attr(not(debug_assertions), inline(always))]
fn write_by_eights<T: Element>(numbers: &mut [T], eight: impl Fn(usize) -> [T; 8]) {
    let len = numbers.len();
    let Some(last) = numbers.last_chunk_mut() else {
        return numbers.copy_from_slice(&eight(0)[..len]);
    };
    *last = eight(len - 8);
    for (nth, chunk) in numbers[..len - 1].as_chunks_mut().0.iter_mut().enumerate() {
        *chunk = eight(8 * nth);
    }
}
