//! The object-safe face of a typed position. Every method passes straight to the typed one.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{any::Any, fmt, hash::Hasher};

use super::{
    AnyError, AnyMove, AnyPosition, AnyPositionError, AnyView, Traits, encoding::ErasedEncoding,
    handle::EntryId, scene::ErasedScene,
};
use crate::{
    Limits, MoveList, Observer, Outcome, Pace, ParseError, Playout, Points, PositionError, Rng,
    Rulebook, Seat, Turn,
    engine::{Endings, Step},
    rulebook::{LayoutBuilder, MoveCode},
};

/// A type of position with its rules, which is what a spec comes to.
pub(super) trait Maker {
    /// The start, or the position that `text` gives.
    fn position(&self, text: Option<&str>) -> Result<AnyPosition, AnyPositionError>;
    #[cfg(feature = "serde")]
    fn view(&self, text: &str, observer: Observer) -> Result<AnyView, AnyPositionError>;
}

pub(super) struct Rules<P: Rulebook>(pub(super) P::Rules);

impl<P: Rulebook> Maker for Rules<P> {
    fn position(&self, text: Option<&str>) -> Result<AnyPosition, AnyPositionError> {
        crate::rulebook::check_rules::<P>(self.0)?;
        match text {
            Some(text) => match P::read_position(text, self.0) {
                Ok(position) => Ok(position.into()),
                Err(why) => Err(PositionError::erase(why)),
            },
            None => Ok(P::start_position(self.0).into()),
        }
    }

    #[cfg(feature = "serde")]
    fn view(&self, text: &str, observer: Observer) -> Result<AnyView, AnyPositionError> {
        let view = crate::rulebook::ViewText::parse_view(text, self.0, observer);
        view.map(AnyView::new::<P>).map_err(PositionError::erase)
    }
}

/// A move of another game is refused before it gets here, so `code` is always one of this game's.
pub(super) trait Erased:
    ErasedScene + ErasedEncoding + Any + fmt::Display + Send + Sync
{
    fn boxed(&self) -> Box<dyn Erased>;
    /// Becomes a copy of `other`, if that is of the same type.
    fn copy_from(&mut self, other: &dyn Erased) -> bool;
    fn equals(&self, other: &dyn Erased) -> bool;
    fn feed(&self, hasher: &mut dyn Hasher);
    fn size(&self) -> usize;
    fn spec(&self) -> String;
    fn traits(&self) -> Traits;
    fn view(&self, observer: Observer) -> AnyView;
    fn seen_move(&self, code: u64, observer: Observer, now: &dyn Erased) -> Option<String>;
    fn layout_builder(&self, seat: Seat) -> Option<Box<dyn LayoutBuilder>>;

    fn seat_count(&self) -> u8;
    fn turn(&self) -> Turn;
    fn legal_moves(&self, entry_id: EntryId) -> MoveList<AnyMove>;
    fn check_move(&self, code: u64) -> Result<(), AnyError>;
    fn is_legal(&self, code: u64) -> bool;
    fn is_playout_move(&self, code: u64, step: &Step) -> bool;
    fn apply(&mut self, code: u64) -> Result<(), AnyError>;
    fn apply_unchecked(&mut self, code: u64);
    fn outcome(&self) -> Option<Outcome>;
    fn count_moves(&self) -> usize;
    fn for_each_child(&self, entry_id: EntryId, visit: &mut dyn FnMut(AnyMove, &dyn Erased));
    fn parse_move(&self, entry_id: EntryId, text: &str) -> Result<AnyMove, ParseError>;
    fn weight(&self, code: u64) -> u32;
    fn random_move(&self, entry_id: EntryId, rng: &mut dyn Rng) -> Option<AnyMove>;
    fn playout_move(&self, entry_id: EntryId, rng: &mut dyn Rng) -> Option<AnyMove>;
    fn playout(&mut self, seed: u64, limits: Limits) -> Playout;
    fn perft(&self, depth: u8) -> u64;
    fn perft_applied(&self, depth: u8) -> u64;
    fn scores(&self) -> Option<Vec<Points>>;
    fn is_out(&self, seat: Seat) -> bool;
    fn resample(&self, seat: Seat, rng: &mut dyn Rng) -> Option<Box<dyn Erased>>;
    fn same_position(&self, other: &dyn Erased) -> bool;
    fn key(&self) -> u64;
    fn advance(&mut self, code: u64) -> Pace;
    fn default_limits(&self) -> Limits;
    fn allows_claims(&self) -> bool;
    fn quiet_count_at_start(&self) -> u32;
    fn is_dead_material(&self) -> bool;
    fn superko_key(&self) -> Option<u64>;
    fn superko_key_after(&self, code: u64) -> Option<u64>;
    fn check_superko(&self, code: u64, earlier: &dyn Erased) -> Result<(), AnyError>;
    fn foul(&mut self, offender: Seat) -> bool;
    fn endings_for_game(&self, step: &Step) -> Option<&dyn Endings>;
    fn step(&mut self, code: u64, step: &mut Step) -> Result<(), AnyError>;
}

pub(super) fn typed<P: Any>(position: &dyn Erased) -> Option<&P> {
    (position as &dyn Any).downcast_ref()
}

/// Its type depends only on `M`, so games that share their moves share the code that it is passed to.
#[cfg_attr(not(debug_assertions), inline(always))]
fn eraser<M: MoveCode>(entry_id: EntryId) -> impl Fn(M) -> AnyMove + Copy {
    move |m| AnyMove::new(entry_id, m)
}

pub(super) fn erase_moves<M: MoveCode + Copy>(entry_id: EntryId, moves: &[M]) -> MoveList<AnyMove> {
    MoveList::mapped(moves, eraser(entry_id))
}

/// Writes methods that only call the typed method of the same name.
macro_rules! pass_on {
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)*) => {$(
        fn $name(&self $(, $argument: $type)*) -> $result {
            crate::GameState::$name(self $(, $argument)*)
        }
    )*};
}

impl<P: Rulebook> Erased for P {
    pass_on! {
        fn seat_count(&self) -> u8;
        fn turn(&self) -> Turn;
        fn outcome(&self) -> Option<Outcome>;
        fn count_moves(&self) -> usize;
        fn perft(&self, depth: u8) -> u64;
        fn perft_applied(&self, depth: u8) -> u64;
        fn scores(&self) -> Option<Vec<Points>>;
        fn is_out(&self, seat: Seat) -> bool;
        fn key(&self) -> u64;
        fn default_limits(&self) -> Limits;
        fn allows_claims(&self) -> bool;
        fn quiet_count_at_start(&self) -> u32;
        fn is_dead_material(&self) -> bool;
        fn endings_for_game(&self, step: &Step) -> Option<&dyn Endings>;
        fn superko_key(&self) -> Option<u64>;
    }

    fn boxed(&self) -> Box<dyn Erased> {
        // The catalog shows the bot a scene of its own, and so would hide the loss from every test.
        const { assert!(P::HAS_SCENE_FOR_BOT, "a game's `impl GameState` lacks `scene_for_bot!()`") };
        Box::new(self.clone())
    }

    fn copy_from(&mut self, other: &dyn Erased) -> bool {
        let Some(other) = typed(other) else { return false };
        self.clone_from(other);
        true
    }

    fn equals(&self, other: &dyn Erased) -> bool {
        matches!(typed::<P>(other), Some(other) if other == self)
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }

    fn size(&self) -> usize {
        size_of::<P>()
    }

    fn spec(&self) -> String {
        Rulebook::spec(self)
    }

    fn traits(&self) -> Traits {
        Traits::new(self.has_chance(), P::HAS_SECRETS, P::ABOUT.setup)
    }

    fn view(&self, observer: Observer) -> AnyView {
        AnyView::new::<P>(crate::Secrets::view(self, observer))
    }

    fn seen_move(&self, code: u64, observer: Observer, now: &dyn Erased) -> Option<String> {
        crate::Secrets::seen_move(self, MoveCode::from_code(code), observer, typed(now)?)
            .as_ref()
            .map(ToString::to_string)
    }

    fn layout_builder(&self, seat: Seat) -> Option<Box<dyn LayoutBuilder>> {
        crate::rulebook::Definition::layout_builder(self, seat)
    }

    fn legal_moves(&self, entry_id: EntryId) -> MoveList<AnyMove> {
        self.legal_moves_as(eraser(entry_id))
    }

    fn check_move(&self, code: u64) -> Result<(), AnyError> {
        crate::GameState::check_move(self, MoveCode::from_code(code)).map_err(AnyError::new)
    }

    fn is_legal(&self, code: u64) -> bool {
        crate::GameState::is_legal(self, MoveCode::from_code(code))
    }

    fn is_playout_move(&self, code: u64, step: &Step) -> bool {
        self.is_playout_move_for_bot(MoveCode::from_code(code), step)
    }

    fn apply(&mut self, code: u64) -> Result<(), AnyError> {
        crate::GameState::apply(self, MoveCode::from_code(code)).map_err(AnyError::new)
    }

    fn apply_unchecked(&mut self, code: u64) {
        crate::GameState::apply_unchecked(self, MoveCode::from_code(code));
    }

    fn for_each_child(&self, entry_id: EntryId, visit: &mut dyn FnMut(AnyMove, &dyn Erased)) {
        crate::engine::visit_children(self, &mut |m, child| {
            visit(AnyMove::new(entry_id, m), child)
        });
    }

    fn parse_move(&self, entry_id: EntryId, text: &str) -> Result<AnyMove, ParseError> {
        crate::GameState::parse_move(self, text).map(eraser(entry_id))
    }

    fn weight(&self, code: u64) -> u32 {
        crate::GameState::weight(self, MoveCode::from_code(code))
    }

    fn random_move(&self, entry_id: EntryId, rng: &mut dyn Rng) -> Option<AnyMove> {
        crate::GameState::random_move(self, rng).map(eraser(entry_id))
    }

    fn playout_move(&self, entry_id: EntryId, rng: &mut dyn Rng) -> Option<AnyMove> {
        crate::GameState::playout_move(self, rng).map(eraser(entry_id))
    }

    fn playout(&mut self, seed: u64, limits: Limits) -> Playout {
        crate::GameState::playout(self, &mut || seed, limits)
    }

    fn resample(&self, seat: Seat, rng: &mut dyn Rng) -> Option<Box<dyn Erased>> {
        Some(Box::new(crate::GameState::resample(self, seat, rng)?))
    }

    fn same_position(&self, other: &dyn Erased) -> bool {
        matches!(typed(other), Some(other) if crate::GameState::same_position(self, other))
    }

    fn advance(&mut self, code: u64) -> Pace {
        crate::GameState::advance(self, MoveCode::from_code(code))
    }

    fn superko_key_after(&self, code: u64) -> Option<u64> {
        crate::GameState::superko_key_after(self, MoveCode::from_code(code))
    }

    fn check_superko(&self, code: u64, earlier: &dyn Erased) -> Result<(), AnyError> {
        let Some(earlier) = typed(earlier) else { return Ok(()) };
        crate::GameState::check_superko(self, MoveCode::from_code(code), earlier)
            .map_err(AnyError::new)
    }

    fn foul(&mut self, offender: Seat) -> bool {
        crate::GameState::foul(self, offender)
    }

    fn step(&mut self, code: u64, step: &mut Step) -> Result<(), AnyError> {
        crate::GameState::step_for_game(self, MoveCode::from_code(code), step)
            .map_err(AnyError::new)
    }
}
