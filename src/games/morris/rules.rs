//! The options of nine men's morris.

use crate::engine::options::{choice, rules};

choice! {
    /// What a mill takes when every enemy piece on the board stands in a mill.
    Mills {
        /// Nothing.
        Safe = "safe",
        /// Any one of them, as in most modern play.
        Breakable = "breakable",
    }
}

choice! {
    /// Whether a mill has to take a piece.
    Taking {
        /// It takes one if it can.
        Must = "must",
        /// The player may leave the enemy's pieces alone.
        May = "may",
    }
}

rules! {
    /// The options of nine men's morris.
    ///
    /// ```
    /// use ludorum::nine_mens_morris::{Mills, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.mills = Mills::Breakable;
    /// assert_eq!(rules.to_string(), "mills=breakable");
    /// ```
    pub struct Rules {
        mills: Mills = Mills::Safe => "whether a piece in a mill can be taken when the enemy has no other",
        taking: Taking = Taking::Must => "whether a mill has to take a piece",
        flying: bool = true => "whether a side with three pieces moves to any empty point",
    }
}
