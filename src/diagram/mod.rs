//! Pictures of positions and views, as plain text, coloured text or SVG.
//!
//! A [`Diagram`] is drawn from a [`Scene`] alone, so a game of your own that has a scene has diagrams.
//! Pictures are for people. How they look may change in any release, so do not parse them.
//!
//! ```
//! use ludorum::{nine_mens_morris::Position, prelude::*};
//!
//! let mut game = Game::new(Position::default());
//! game.apply_text("d2")?;
//! let last = game.reports(Observer::Spectator, 0).pop().unwrap();
//! let diagram = game.position().diagram().with_report(&last);
//! assert!(diagram.to_string().contains("[w]"));
//! assert!(diagram.to_svg().contains(r#"<g data-place="d2"><title>d2: White man</title>"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod last_move;
mod svg;
mod text;
mod wording;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use crate::{
    engine::Seat,
    scene::{Effect, MoveInfo, Piece, Report, Scene},
};
use last_move::LastMove;

/// A position or view that can be drawn.
pub trait Draw {
    /// A picture of all that this value holds. That of a position shows its secrets, and that of a view does not.
    fn diagram(&self) -> Diagram;
}

/// A picture of a position or view. `Display` writes it as plain ASCII, with no final line end.
///
/// In plain text the places of the last move are in `[ ]`, a place whose piece it took shows `*`, and
/// a place that the scene marks, such as a ko, is in `( )`.
#[derive(Clone, Debug)]
pub struct Diagram {
    scene: Scene,
    last_move: LastMove,
    notes: Vec<String>,
    has_captions: bool,
    has_legend: bool,
}

impl From<Scene> for Diagram {
    fn from(scene: Scene) -> Self {
        let (last_move, notes) = Default::default();
        Self { scene, last_move, notes, has_captions: true, has_legend: false }
    }
}

impl Diagram {
    /// Adds a line of text at the bottom. It stays text: markup is escaped, and control characters become spaces.
    #[must_use]
    pub fn with_note(mut self, note: impl fmt::Display) -> Self {
        self.notes.push(note.to_string());
        self
    }

    /// Marks the cells and cards that a move's text names. On a view, pass the move as its observer saw it.
    ///
    /// [`with_report`](Self::with_report) also marks what the text leaves out, such as captures.
    #[must_use]
    pub fn with_last_move(self, m: impl fmt::Display) -> Self {
        Self { last_move: LastMove::named_in(&m.to_string(), &self.scene), ..self }
    }

    /// Marks the move that led here: its route, its cards, its captures, and a castling rook.
    #[must_use]
    #[inline]
    #[doc(alias("highlight"))]
    pub fn with_move_info(self, info: &MoveInfo<String>) -> Self {
        Self { last_move: LastMove::of(info), ..self }
    }

    /// Marks the move that a report tells of, as far as its observer saw it.
    #[must_use]
    #[inline]
    pub fn with_report(self, report: &Report) -> Self {
        let mut last_move = report.info.as_ref().map(LastMove::of).unwrap_or_default();
        for effect in &report.effects {
            match effect {
                Effect::Captured(Piece { place, .. })
                | Effect::ThrownOut(Piece { place, .. })
                | Effect::CapturedOn(place) => last_move.captured.push(place.clone()),
                Effect::Refused => last_move = LastMove::default(),
                _ => {}
            }
        }
        Self { last_move, ..self }
    }

    /// This picture with `seat` at the bottom. A seat that is not at the table leaves it as it is.
    #[must_use]
    #[inline]
    #[doc(alias("flip", "rotate", "orientation"))]
    pub fn turned_to(self, seat: Seat) -> Self {
        Self { scene: self.scene.turned_to(seat), ..self }
    }

    /// Adds to text a key to the pieces on the board, but for those of ordinary chess.
    #[must_use]
    pub fn with_legend(self) -> Self {
        Self { has_legend: true, ..self }
    }

    /// The lines of text under the SVG picture: the counters that it does not draw, the marks and the
    /// scene's notes.
    #[inline]
    pub fn captions(&self) -> Vec<String> {
        svg::captions(&self.scene)
    }

    /// Leaves out the [`captions`](Self::captions), for a page that shows them elsewhere and wants a
    /// picture whose size does not change.
    #[must_use]
    pub fn without_captions(self) -> Self {
        Self { has_captions: false, ..self }
    }

    /// The picture for a terminal, in Unicode and the 256 ANSI colours.
    #[inline]
    pub fn to_ansi(&self) -> String {
        text::render(self, text::Look::Colored)
    }

    /// The picture as an SVG document, which needs no other file.
    ///
    /// So that a page can make it respond to clicks, each place is a group with a `<title>` and its name
    /// in `data-place`. Each piece, card or die that shows there has its kind's name in `data-kind`.
    #[inline]
    pub fn to_svg(&self) -> String {
        svg::render(self)
    }
}

impl fmt::Display for Diagram {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::render(self, text::Look::Plain))
    }
}
