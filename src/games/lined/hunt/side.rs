//! The two sides of a hunt.

use crate::{board::side_enum, engine::two_sides, games::lined::setup::Team};

side_enum! {
    /// The hunter or the prey.
    Side {
        /// The hound or the fox: seat 0.
        Hunter = 'h',
        /// The hares or the geese: seat 1.
        Prey = 'p',
    }
}

two_sides!(Side: Hunter, Prey);

impl Team for Side {}
