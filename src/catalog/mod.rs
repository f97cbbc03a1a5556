//! Any game, chosen at run time by its spec. It needs the feature `catalog`.
//!
//! A spec is a game's name and, after a colon, its options: `go:size=9,komi=5.5`. Letter case and
//! spare white space do not matter.

mod encoding;
mod entries;
mod entry;
mod erased;
mod handle;
mod layout;
mod position;
mod scene;
mod seen_move;
#[cfg(feature = "serde")]
mod stored;
mod traits;
mod view;
mod wrapped;

use alloc::string::String;

pub use entry::{Entry, GameOption};
pub use handle::AnyMove;
pub use layout::AnyLayout;
pub use position::AnyPosition;
pub use seen_move::AnySeenMove;
pub use traits::Traits;
pub use view::AnyView;

pub use crate::engine::any_error::{AnyError, AnyPositionError};
use crate::{
    Game, GameState, Rulebook, RulesError,
    engine::{spec, spec::Spec},
    rulebook::MoveCode,
    text::excerpt,
};

/// A game, with its history, that was chosen at run time.
pub type AnyGame = Game<AnyPosition>;

/// Every game of the library.
// Inlining would compile every game again in the caller's crate.
#[inline(never)]
pub fn games() -> &'static [Entry] {
    entries::ENTRIES
}

/// The game that a name, an alias or a whole spec names. Options are not looked at.
///
/// # Errors
/// If there is no such game. The error lists those that there are.
pub fn find(spec: &str) -> Result<&'static Entry, RulesError> {
    resolve(&mut Spec::parse(spec))
}

/// A new game.
///
/// # Errors
/// If the game, an option or a value is unknown. The error lists the known ones.
///
/// ```
/// use ludorum::catalog;
///
/// let mut game = catalog::start("go:size=9")?;
/// game.apply_text("e5")?;
/// assert_eq!(game.legal_moves().len(), 80 + 1); // the empty points, and a pass
/// assert!(catalog::start("go:size=99").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn start(spec: &str) -> Result<AnyGame, RulesError> {
    open(spec, None).map_err(|error| match error {
        AnyPositionError::Rules(error) => error,
        other => unreachable!("no position text was read: {other}"),
    })
}

/// A new game from the given position text.
///
/// # Errors
/// [`PositionError::Rules`](crate::PositionError::Rules) if the spec is refused, and otherwise why the text is.
///
/// ```
/// use ludorum::catalog;
///
/// let game = catalog::start_from("chess", "7k/8/8/8/8/8/8/KR6 b - - 0 1")?;
/// assert_eq!(game.legal_moves().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn start_from(spec: &str, position: &str) -> Result<AnyGame, AnyPositionError> {
    open(spec, Some(position))
}

fn resolve(spec: &mut Spec) -> Result<&'static Entry, RulesError> {
    for entry in games() {
        let names = [(entry.name(), "")].into_iter().chain(entry.about.aliases.iter().copied());
        if let Some((_, options)) = names.into_iter().find(|(name, _)| *name == spec.name) {
            spec.preset(entry.preset);
            spec.preset(options);
            return Ok(entry);
        }
    }
    let names = games().iter().map(Entry::name).chain(games().iter().flat_map(Entry::aliases));
    Err(RulesError::UnknownGame { name: excerpt(&spec.name), known: names.collect() })
}

fn open(spec: &str, text: Option<&str>) -> Result<AnyGame, AnyPositionError> {
    let mut spec = Spec::parse(spec);
    let entry = resolve(&mut spec)?;
    spec.check_names(entry.option_names())?;
    // The limits are tried first, so that a fault in the spec is reported before one in the text.
    spec.clone().take_limits(crate::Limits::NONE, entry.about.repeats)?;
    let position = (entry.open)(&mut spec)?.position(text)?;
    let limits = spec.take_limits(position.default_limits(), entry.about.repeats)?;
    Ok(Game::with_limits(position, limits))
}

impl AnyGame {
    /// The position's [`spec`](AnyPosition::spec), with the limits that differ from the game's defaults.
    pub fn spec(&self) -> String {
        let start = self.start();
        spec::with_limits(
            start.spec(),
            self.limits(),
            start.default_limits(),
            start.entry().about.repeats,
        )
    }

    /// A typed copy of this game, history and all, if its positions are `P`.
    pub fn downcast<P: Rulebook>(&self) -> Option<Game<P>> {
        self.translate(self.start().downcast_ref::<P>()?.clone(), |m| {
            Some(P::Move::from_code(m.code()))
        })
    }
}

impl<P: Rulebook> From<&Game<P>> for AnyGame {
    fn from(game: &Game<P>) -> Self {
        let start = AnyPosition::from(game.start().clone());
        let entry_id = start.entry_id();
        game.translate(start, |m| Some(AnyMove::new(entry_id, m)))
            .expect("an erased game plays as its typed game does")
    }
}
