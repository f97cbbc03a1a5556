//! Who sees which cards. This is the one place that decides so.

use super::{super::seated, Table};
use crate::{Observer, Seat};

/// A pile of cards that some observers see only the backs of.
#[derive(Clone, Copy)]
pub(super) enum Secret {
    Hand(Seat),
    Passed(Seat),
    Kitty,
    Discards,
}

impl Secret {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_seen_by(self, observer: Observer, table: &Table) -> bool {
        let Some(seat) = seated(observer, table.rules.players) else { return false };
        match self {
            Self::Hand(holder) => holder == seat,
            Self::Passed(giver) => {
                giver == seat || table.opener.is_some() && table.recipient(giver) == seat.index()
            }
            Self::Kitty | Self::Discards => table.kitty_taker() == Some(seat),
        }
    }
}
