//! The two sides and their pieces.

use crate::board::side_enum;

side_enum! {
    /// The attackers or the defenders.
    Side {
        /// Seat 0, which moves first and hunts the king.
        Attackers = 'a',
        /// Seat 1: the king and his guards.
        Defenders = 'd',
    }
}

crate::engine::two_sides!(Side: Attackers, Defenders);

/// A tafl piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Piece {
    /// One of the attackers, `t`.
    Attacker,
    /// One of the king's guards, `T`.
    Guard,
    /// The king, `K`.
    King,
}

impl Piece {
    /// Every kind of piece.
    pub const ALL: [Self; 3] = [Self::Attacker, Self::Guard, Self::King];

    /// Whose piece this is.
    #[inline]
    pub const fn side(self) -> Side {
        match self {
            Self::Attacker => Side::Attackers,
            Self::Guard | Self::King => Side::Defenders,
        }
    }

    /// The piece's letter in position text.
    pub const fn letter(self) -> char {
        ['t', 'T', 'K'][self as usize]
    }
}
