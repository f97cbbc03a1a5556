//! The start of a round, as a scorekeeper gives it.

use super::{
    error::SetupError,
    seats::seats_where,
    table::{Heaps, Table},
};
use crate::{Seat, engine::setup::PerSeat};

/// Defines a `Setup` that has a round's number, eldest and purses, and the fields that are listed.
macro_rules! round_setup {
    ($(#[$doc:meta])* pub struct $setup:ident { $($field:ident: $type:ty = $empty:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $setup {
            round: u32,
            eldest: $crate::Seat,
            purses: $crate::engine::setup::PerSeat<u32>,
            $($field: $type,)*
        }

        impl $setup {
            /// The first round, with seat 0 as the eldest and no counters anywhere.
            pub const fn empty() -> Self {
                let purses = $crate::engine::setup::PerSeat::EMPTY;
                Self { round: 1, eldest: $crate::Seat::FIRST, purses, $($field: $empty,)* }
            }

            $crate::engine::setup::accessors! {
                /// The number of the round, from 1.
                round, set_round: u32;
                /// The seat that has the first turn in it.
                eldest, set_eldest: $crate::Seat;
                /// The counters in a seat's purse before the ante. A seat with none has left the match.
                purse, set_purse: u32 [purses];
            }
        }

        $crate::engine::setup::default_is_empty!($setup);
    };
}
pub(super) use round_setup;

impl Table {
    /// This first round, changed to another. It is yet to be [checked](Self::check).
    #[inline]
    pub(super) fn at_round(
        self,
        round: u32,
        eldest: Seat,
        purses: &PerSeat<u32>,
    ) -> Result<Self, SetupError> {
        if let Some(seat) = purses.last_seat().filter(|seat| seat.number() >= self.players) {
            return Err(SetupError::NoSuchSeat(seat));
        }
        let purses = Heaps(purses.to_array());
        let seated = seats_where(self.seated, |seat| purses.0[seat] > 0);
        Ok(Self { round, eldest: eldest.number(), purses, seated, ..self })
    }
}
