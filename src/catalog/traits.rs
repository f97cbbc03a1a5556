//! What a front end must be ready for.

/// What a front end must be ready for in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Traits {
    chance: bool,
    secrets: bool,
    setup: bool,
}

impl Traits {
    pub(super) fn new(chance: bool, secrets: bool, setup: bool) -> Self {
        Self { chance, secrets, setup }
    }

    /// Whether chance moves: a die, a toss or a deal.
    pub const fn has_chance(self) -> bool {
        self.chance
    }

    /// Whether a view ever hides anything.
    pub const fn has_secrets(self) -> bool {
        self.secrets
    }

    /// Whether the seats arrange their own pieces before play.
    pub const fn has_setup(self) -> bool {
        self.setup
    }
}
