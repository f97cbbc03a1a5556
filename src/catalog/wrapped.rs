//! Turns the options `progressive`, `blind` and `umpire` into types.

use alloc::boxed::Box;

use super::{
    Entry,
    entry::{open_as, visit_fields},
    erased::Maker,
};
use crate::{
    Blind, Progressive, RulesError,
    blind::{Umpire, Umpired},
    chess,
    engine::{
        options::{Field, Options},
        spec::Spec,
    },
    progressive::Serial,
    rulebook::{About, Definition},
};

#[derive(Clone, Copy, Default)]
struct Wrappers {
    progressive: bool,
    blind: bool,
}

impl Options for Wrappers {
    fn fields(&mut self, visit: &mut dyn FnMut(Field<'_>)) {
        let progressive = "each turn is a series, one play longer than the last";
        visit(Field::choice("progressive", progressive, &mut self.progressive));
        visit(Field::choice("blind", "each seat sees only its own pieces", &mut self.blind));
    }
}

fn open_wrapped<P: Serial + Umpired>(spec: &mut Spec) -> Result<Box<dyn Maker>, RulesError> {
    let Wrappers { progressive, blind } = spec.take(Wrappers::default())?;
    if !blind {
        // It does nothing then, but must still have a value that it takes.
        spec.take(Umpire::default())?;
    }
    match (progressive, blind) {
        (false, false) => open_as::<P>(spec),
        (true, false) => open_as::<Progressive<P>>(spec),
        (false, true) => open_as::<Blind<P>>(spec),
        (true, true) => open_as::<Blind<Progressive<P>>>(spec),
    }
}

const CHESS: About = About {
    family: "progressive-and-blind",
    seat_names: chess::Position::ABOUT.seat_names,
    reasons: chess::Position::ABOUT.reasons,
    ..About::BOARD_GAME
};

impl Entry {
    pub(super) const PROGRESSIVE_CHESS: Self = Self {
        about: &About {
            name: "progressive-chess",
            summary: "Chess in which each turn is one move longer than the last",
            ..CHESS
        },
        preset: "progressive=on",
        ..Self::wrappable::<chess::Position>()
    };

    pub(super) const KRIEGSPIEL: Self = Self {
        about: &About {
            name: "kriegspiel",
            aliases: &[("blind-chess", "")],
            summary: "Chess in which each side sees only its own pieces, and an umpire sees all",
            secrets: true,
            ..CHESS
        },
        preset: "blind=on",
        ..Self::wrappable::<chess::Position>()
    };

    /// A game that can also be played progressive, blind or both.
    pub(super) const fn wrappable<P: Serial + Umpired>() -> Self {
        Self {
            fields: |spec, visit| {
                visit_fields::<P::Rules>(spec, visit);
                visit_fields::<Wrappers>(spec, visit);
                visit_fields::<Umpire>(spec, visit);
            },
            open: open_wrapped::<P>,
            ..Self::of::<P>()
        }
    }
}
