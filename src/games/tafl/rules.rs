//! The options of Brandubh, Tablut and Tawlbwrdd, and what sets those games apart.

use core::{fmt::Debug, hash::Hash, marker::PhantomData, slice, str::FromStr};

use super::{
    bitboard::Bitboard,
    board::{Geometry, Grid, Layout},
};
use crate::{
    BoardCell, ParseError,
    engine::options::{choice, rules},
    rulebook::About,
};

/// One of the tafl games that share their [`Rules`]: [`Brandubh`](super::Brandubh),
/// [`Tablut`](super::Tablut) or [`Tawlbwrdd`](super::Tawlbwrdd). This trait is sealed.
pub trait Variant: Preset {
    /// A square of the game's board.
    type Cell: BoardCell<Bits: Bitboard> + FromStr<Err = ParseError> + Ord + Send + Sync + 'static;
}

/// A variant's name, board and default options.
pub(crate) trait Preset: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    const ABOUT: &'static About;
    const GRID: &'static Grid;
    const BLOCKED: Blocked;
    const THRONE: Throne;
    const KING: King;
}

impl<V: Variant> Layout for V {
    const GRIDS: &'static [Grid] = slice::from_ref(V::GRID);
}

impl<V: Variant> Geometry for V {
    type Cell = <V as Variant>::Cell;
}

choice! {
    /// What a side gets when it is to move and has no move.
    Blocked {
        /// The game is drawn.
        Draw = "draw",
        /// It loses.
        Loss = "loss",
    }
}

choice! {
    /// Whether the empty throne helps to capture.
    Throne {
        /// It captures nothing.
        Plain = "plain",
        /// It stands in for a piece of the mover's, against any piece but the king.
        Hostile = "hostile",
    }
}

choice! {
    /// How hard the king is to capture.
    King {
        /// He falls like any piece.
        Weak = "weak",
        /// On the throne it takes four attackers.
        Enthroned = "enthroned",
        /// On the throne it takes four attackers, and next to it three.
        Strong = "strong",
    }
}

rules! {
    /// The options of a tafl game. Each game has defaults of its own.
    ///
    /// ```
    /// use ludorum::brandubh::{King, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.king = King::Strong;
    /// assert_eq!(rules.to_string(), "king=strong");
    /// ```
    pub struct Rules<V: Variant> {
        blocked: Blocked = V::BLOCKED => "what a side with no move gets",
        throne: Throne = V::THRONE => "whether the empty throne helps to capture pieces other than the king",
        king_returns: bool = false => "whether the king may go back to the throne",
        king: King = V::KING => "where the king must be surrounded: nowhere, on the throne, or next to it too",
    }
}

impl<V: Variant> Rules<V> {
    pub(super) const fn of(
        blocked: Blocked,
        throne: Throne,
        king_returns: bool,
        king: King,
    ) -> Self {
        Self { blocked, throne, king_returns, king, variant: PhantomData }
    }
}
