//! The options of hnefatafl.

use crate::{
    engine::options::{choice, rules},
    tafl::{
        Hnefatafl,
        board::{Grid, Layout},
    },
};

choice! {
    /// How many squares wide the board is.
    Size {
        /// The usual board, with 24 attackers and 12 guards.
        Eleven = "11",
        /// With 32 attackers and 16 guards.
        Thirteen = "13",
        /// With 40 attackers and 20 guards.
        Fifteen = "15",
    }
}

impl Size {
    /// How many ranks the board has, and how many files.
    #[inline]
    pub const fn ranks(self) -> u8 {
        self.grid().size
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn grid(self) -> &'static Grid {
        &Hnefatafl::GRIDS[self as usize]
    }
}

choice! {
    /// What comes of a position that stands for the third time in a [`Game`](crate::Game).
    Perpetual {
        /// The defenders lose, whoever made the last move.
        Loss = "loss",
        /// Nothing, unless the game's [`Limits`](crate::Limits) draw it.
        Off = "off",
    }
}

rules! {
    /// The options of hnefatafl. The defaults are the Copenhagen rules.
    ///
    /// ```
    /// use ludorum::hnefatafl::{Rules, Size};
    ///
    /// let mut rules = Rules::FETLAR;
    /// rules.size = Size::Thirteen;
    /// assert_eq!(rules.to_string(), "size=13,shieldwall=off,forts=off,perpetual=off");
    /// ```
    pub struct Rules {
        size: Size = Size::Eleven => "how many squares wide the board is",
        shieldwall: bool = true => "whether a row of pieces on the edge can be captured at once",
        forts: bool = true => "whether the defenders win by an exit fort",
        perpetual: Perpetual = Perpetual::Loss => "whether the defenders lose when a position stands for the third time",
    }
}

impl Rules {
    /// The rules of the Fetlar Hnefatafl Panel, which have no shieldwall, exit fort or loss by repetition.
    ///
    /// The spec `fetlar` also draws by threefold repetition. For that, give the [`Game`](crate::Game) a
    /// [limit](crate::Limits::with_repetition) of 3.
    pub const FETLAR: Self =
        Self { size: Size::Eleven, shieldwall: false, forts: false, perpetual: Perpetual::Off };
}
