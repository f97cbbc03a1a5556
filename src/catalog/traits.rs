//! What a front end must be ready for.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    struct Flags: u8 {
        const CHANCE = 1;
        const SECRETS = 2;
        const SETUP = 4;
    }
}

/// What a front end must be ready for in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Traits(Flags);

impl Traits {
    pub(super) fn new(chance: bool, secrets: bool, setup: bool) -> Self {
        let mut flags = Flags::empty();
        flags.set(Flags::CHANCE, chance);
        flags.set(Flags::SECRETS, secrets);
        flags.set(Flags::SETUP, setup);
        Self(flags)
    }

    /// Whether chance moves: a die, a toss or a deal.
    pub const fn has_chance(self) -> bool {
        self.0.contains(Flags::CHANCE)
    }

    /// Whether a view ever hides anything.
    pub const fn has_secrets(self) -> bool {
        self.0.contains(Flags::SECRETS)
    }

    /// Whether the seats arrange their own pieces before play.
    pub const fn has_setup(self) -> bool {
        self.0.contains(Flags::SETUP)
    }
}
