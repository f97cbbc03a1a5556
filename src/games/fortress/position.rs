//! The position of any of these games: a thin, typed face on the engine.

use core::fmt;

use super::{Setup, SetupError, Variant, diagram, engine::Core, text, variant::config_of};
use crate::{
    PositionError,
    diagram::{Diagram, Draw},
    games::wrappers::Series,
};

/// A position of the game whose rules are `V`. Each game's module has its own name for this type.
///
/// To list and play moves, see [`GameState`](crate::GameState). While the seats set up, a position
/// holds all their secrets: show a player only its [`view`](crate::Secrets::view).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position<V: Variant> {
    pub(super) core: Core<V::Bits>,
    pub(super) rules: V,
}

impl<V: Variant> Position<V> {
    /// The position that `setup` describes, judged from the seat that it names. An en passant cell
    /// with no legal capture is dropped.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game. Whether play could reach
    /// it is not tested.
    pub fn from_setup(setup: &Setup, rules: V) -> Result<Self, PositionError<SetupError>> {
        let core = Core::from_setup(config_of(rules)?, setup, None);
        Ok(Self { core: core.map_err(PositionError::Invalid)?, rules })
    }

    /// The position in a form that can be edited.
    pub fn to_setup(&self) -> Setup {
        self.core.setup()
    }

    pub(super) fn read(
        text: &str,
        rules: V,
        series: Option<&mut Series>,
    ) -> Result<Self, PositionError<SetupError>> {
        Ok(Self { core: Core::read(text, config_of(rules)?, series)?, rules })
    }
}

impl<V: Variant> Draw for Position<V> {
    fn diagram(&self) -> Diagram {
        diagram::draw(&self.core.config, &self.to_setup())
            .with_note_if(self.is_check(), "Check.")
            .with_note_if(self.is_compelled(), "A checker or duke must capture.")
    }
}

impl<V: Variant> fmt::Display for Position<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, &self.core.config, &self.to_setup(), None)
    }
}
