//! Parts for the games' unchecked set-ups.

use alloc::vec::Vec;

use super::Seat;

/// A value for any seat at all, so that it is validation that refuses a seat, and no setter has to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PerSeat<T>(
    /// Seats past the end have the default, and the last here does not.
    Vec<T>,
);

impl<T: Copy + Default + PartialEq> PerSeat<T> {
    pub(crate) const EMPTY: Self = Self(Vec::new());

    pub(crate) fn get(&self, seat: Seat) -> T {
        self.0.get(seat.index()).copied().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, seat: Seat, value: T) {
        self.0.resize(self.0.len().max(seat.index() + 1), T::default());
        self.0[seat.index()] = value;
        while self.0.pop_if(|last| *last == T::default()).is_some() {}
    }

    /// The highest seat that has been given anything.
    pub(crate) fn last_seat(&self) -> Option<Seat> {
        self.0.len().checked_sub(1).map(|index| Seat::new(index as u8))
    }

    /// The values of the first `N` seats.
    pub(crate) fn to_array<const N: usize>(&self) -> [T; N] {
        core::array::from_fn(|index| self.get(Seat::new(index as u8)))
    }
}

impl<T: Copy + Default + PartialEq> FromIterator<T> for PerSeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut all = Self::EMPTY;
        (0..=u8::MAX).zip(values).for_each(|(seat, value)| all.set(Seat::new(seat), value));
        all
    }
}

/// Defines a getter and a setter for each field: `name, set_name: Type;`. One that has another name
/// is `name, set_name: Type = field;`, and a [`PerSeat`] is `name, set_name: Type [field];`.
macro_rules! accessors {
    ($($(#[$doc:meta])* $get:ident, $set:ident: $type:ty $(= $other:ident)? $([$field:ident])?;)*) => {$(
        $crate::engine::setup::accessors!(@one $(#[$doc])* $get $set $type $(= $other)? $([$field])?);
    )*};
    (@one $(#[$doc:meta])* $get:ident $set:ident $type:ty) => {
        $crate::engine::setup::accessors!(@one $(#[$doc])* $get $set $type = $get);
    };
    (@one $(#[$doc:meta])* $get:ident $set:ident $type:ty = $field:ident) => {
        $(#[$doc])*
        pub const fn $get(&self) -> $type {
            self.$field
        }

        #[doc = concat!("Sets [`", stringify!($get), "`](Self::", stringify!($get), ").")]
        pub const fn $set(&mut self, $get: $type) {
            self.$field = $get;
        }
    };
    (@one $(#[$doc:meta])* $get:ident $set:ident $type:ty [$field:ident]) => {
        $(#[$doc])*
        pub fn $get(&self, seat: $crate::Seat) -> $type {
            self.$field.get(seat)
        }

        #[doc = concat!("Sets a seat's [`", stringify!($get), "`](Self::", stringify!($get), ").")]
        pub fn $set(&mut self, seat: $crate::Seat, $get: $type) {
            self.$field.set(seat, $get);
        }
    };
}
pub(crate) use accessors;

/// Defines `piece_at`, `put` and `remove` for a set-up whose field `pieces` has a `CellSet` for each of `$kinds`.
macro_rules! piece_accessors {
    ($cell:ty, $piece:ty, $kinds:expr) => {
        /// The piece on `cell`, if there is one.
        pub fn piece_at(&self, cell: $cell) -> Option<$piece> {
            self.pieces.iter().position(|cells| cells.contains(cell)).map(|index| $kinds[index])
        }

        /// Puts `piece` on `cell`, and returns the piece that stood there. Nothing else changes.
        pub fn put(&mut self, cell: $cell, piece: $piece) -> Option<$piece> {
            let replaced = self.remove(cell);
            for (cells, kind) in self.pieces.iter_mut().zip($kinds) {
                cells.extend((kind == piece).then_some(cell));
            }
            replaced
        }

        /// Empties `cell`, and returns the piece that stood there.
        pub fn remove(&mut self, cell: $cell) -> Option<$piece> {
            let removed = self.piece_at(cell);
            self.pieces = self.pieces.map(|cells| cells.without(cell));
            removed
        }
    };
}
pub(crate) use piece_accessors;

/// Implements `Default` as the type's `empty`.
macro_rules! default_is_empty {
    ($([$($generics:tt)*])? $type:path) => {
        impl<$($($generics)*)?> Default for $type {
            /// The same as [`empty`](Self::empty).
            fn default() -> Self {
                Self::empty()
            }
        }
    };
}
pub(crate) use default_is_empty;
