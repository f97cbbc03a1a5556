//! Any game's board, pieces and moves as data, so that one front end, bot or encoder serves them all.
//!
//! A position or a view that implements [`Describe`] gives a [`Scene`]: the places with their
//! outlines, what is on each, and the counters. [`DescribeMoves`] says what each move does, and finds
//! the moves from a place. [`Game::reports`](crate::Game::reports) tells what has happened.
//!
//! ```
//! use ludorum::{nine_mens_morris::Position, prelude::*, scene::{Describe, DescribeMoves}};
//!
//! let position: Position = "b1b/b1b/3/2w3/3/2w/w1w w 0 0".parse()?;
//! let scene = position.scene();
//! assert_eq!((scene.places.len(), scene.pieces.len()), (24, 8));
//!
//! let m = position.moves_between("c4", "c5")[0]; // two clicks make a move
//! assert_eq!(position.move_info(m).unwrap().to.as_deref(), Some("c5"));
//!
//! let mut game = Game::new(position);
//! game.apply(m)?;
//! let told = game.reports(Observer::Spectator, 0);
//! assert_eq!(told[0].to_string(), "White moves the man from c4 to c5.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Names and indices
//!
//! [`Piece`] and [`MoveInfo`] come in two forms. With `String`, places and kinds go by name, as a
//! client wants them. With `usize`, they are indices into the game's [`Equipment`], which a search or
//! an encoder can walk without allocating. A game describes itself by indices, and the names follow.
//!
//! Whatever is made from a [`View`] holds only what its observer may know. The scene of
//! a position shows every secret.

pub(crate) mod check_line;
mod counter;
mod dynamic;
mod english;
mod equipment;
mod geometry;
mod kind;
mod move_info;
mod narration;
mod place;
mod snapshot;
pub(crate) mod table;

use alloc::{string::String, vec::Vec};
use core::fmt;

pub use check_line::CheckLine;
pub use counter::{Counter, CounterRole, Reading};
#[cfg(feature = "bot")]
pub(crate) use dynamic::DynScene;
pub use equipment::{BestScore, Equipment, Mark, Paint, Player};
pub use kind::{Figure, Kind, Piece};
pub use move_info::{Change, MoveInfo, MoveKind};
pub use narration::{Effect, Report, Story};
pub(crate) use place::place_of;
pub use place::{Place, PlaceRole, Tint, Zone, ZoneStyle};
pub use snapshot::{Marking, Scene};

use crate::engine::{GameState, MoveList, Observer, OpenView, Turn, View};

/// A position or view that can say what is on its board or table.
///
/// Every position and view of the library has this. Implement it for a game of your own, and that game
/// has a [`scene`](Self::scene), and so a diagram.
pub trait Describe {
    /// The places, kinds of piece, counters and marks. They depend on the rules alone, so one call
    /// serves a whole game.
    fn equipment(&self) -> Equipment;

    /// Calls `visit` with each piece, stone or card, without allocating. Cards on one place come in the
    /// order in which they lie.
    fn for_each_piece(&self, visit: impl FnMut(Piece));

    /// Calls `visit` with all else that the rules depend on, without allocating: whose turn it is, the
    /// counters and the marks.
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>));

    /// All that there is to show, by name.
    fn scene(&self) -> Scene {
        Scene::new(self.equipment(), &pieces_of(self), &|visit| self.for_each_detail(visit))
    }
}

/// Something in a scene that is not a piece. The numbers are indices into the [`Equipment`].
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Detail<'a> {
    /// Whose move it is. This means nothing once the game is over.
    Turn(Turn),
    /// A counter and its value. A counter that is left out is not shown, and counts as 0.
    Counter(usize, i64),
    /// A mark, and a place that has it.
    Mark(usize, usize),
    /// A place that is not part of the board or table at present.
    Absent(usize),
    /// A line of plain English for people, which says nothing that a program needs.
    Note(&'a dyn fmt::Display),
}

impl fmt::Debug for Detail<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(turn) => write!(f, "Turn({turn:?})"),
            Self::Counter(counter, value) => write!(f, "Counter({counter}, {value})"),
            Self::Mark(mark, place) => write!(f, "Mark({mark}, {place})"),
            Self::Absent(place) => write!(f, "Absent({place})"),
            Self::Note(note) => write!(f, "Note({note})"),
        }
    }
}

/// A position or view that can say what its moves do. `M` is the game's move.
pub trait DescribeMoves<M: Copy + Eq>: Describe {
    /// The legal moves of a position, or those of a view's observer.
    fn offered_moves(&self) -> MoveList<M>;

    /// What `m` does, by indices. A view tells only what its observer can know before the move is made.
    ///
    /// `m` is a legal move of whoever is to move, which a view's observer may see. For any other move the
    /// answer means nothing, but there is no panic.
    fn describe_move(&self, m: M) -> MoveInfo;

    /// Adds to the story of a position's legal move what follows from it, such as a check or a trick won.
    ///
    /// The story already has what `observer`'s view says of the move, if it sees the move whole. With
    /// no observer, the game is over and all may be told.
    fn narrate(&self, _m: M, _observer: Option<Observer>, _story: &mut Story) {}

    /// What `m` does, by name, or `None` if it is not among the [offered moves](Self::offered_moves).
    fn move_info(&self, m: M) -> Option<MoveInfo<String>> {
        self.offered_moves().contains(&m).then(|| self.describe_move(m).named(&self.equipment()))
    }

    /// Each offered move with what it does, by name: all that a client needs to turn clicks into moves.
    fn move_infos(&self) -> Vec<(M, MoveInfo<String>)> {
        let equipment = self.equipment();
        self.offered_moves().iter().map(|&m| (m, self.describe_move(m).named(&equipment))).collect()
    }

    /// The offered moves that start from the place with this name.
    ///
    /// ```
    /// use ludorum::{chess::Position, scene::DescribeMoves};
    ///
    /// let position = Position::default();
    /// assert_eq!(position.moves_from("g1").len(), 2);
    /// assert_eq!(position.moves_to("e4"), ["e2e4".parse()?]);
    /// # Ok::<(), ludorum::ParseError>(())
    /// ```
    fn moves_from(&self, from: &str) -> Vec<M> {
        let from = self.equipment().place_index(from);
        offered_where(self, |info| from.is_some() && info.from == from)
    }

    /// The offered moves that end on the place with this name, placements among them.
    fn moves_to(&self, to: &str) -> Vec<M> {
        let to = self.equipment().place_index(to);
        offered_where(self, |info| to.is_some() && info.to == to)
    }

    /// The offered moves from one place to another. There are several where the player still has a
    /// choice, as of a promotion or of a piece to take.
    fn moves_between(&self, from: &str, to: &str) -> Vec<M> {
        let equipment = self.equipment();
        let ends = equipment.place_index(from).zip(equipment.place_index(to));
        offered_where(self, |info| ends.is_some() && info.from.zip(info.to) == ends)
    }
}

fn offered_where<M: Copy + Eq>(
    source: &(impl DescribeMoves<M> + ?Sized),
    is_wanted: impl Fn(&MoveInfo) -> bool,
) -> Vec<M> {
    let moves = source.offered_moves();
    moves.iter().copied().filter(|&m| is_wanted(&source.describe_move(m))).collect()
}

pub(crate) fn pieces_of(source: &(impl Describe + ?Sized)) -> Vec<Piece> {
    let mut pieces = Vec::new();
    // The catalog walks pieces through the same type of closure, so the two share their code.
    source.for_each_piece(&mut (|piece| pieces.push(piece)) as &mut dyn FnMut(Piece));
    pieces
}

/// Writes the required methods of [`Describe`] for a type that shows exactly what another value does.
macro_rules! describe_as {
    (|$this:ident| $other:expr) => {
        fn equipment(&self) -> $crate::scene::Equipment {
            let $this = self;
            $crate::scene::Describe::equipment($other)
        }

        #[inline]
        fn for_each_piece(&self, visit: impl FnMut($crate::scene::Piece)) {
            let $this = self;
            $crate::scene::Describe::for_each_piece($other, visit);
        }

        #[inline]
        fn for_each_detail(&self, visit: &mut dyn FnMut($crate::scene::Detail<'_>)) {
            let $this = self;
            $crate::scene::Describe::for_each_detail($other, visit);
        }
    };
}
pub(crate) use describe_as;

impl<P: Describe> Describe for OpenView<P> {
    describe_as!(|view| view.position());
}

impl<P: GameState + DescribeMoves<P::Move> + fmt::Display> DescribeMoves<P::Move> for OpenView<P> {
    fn offered_moves(&self) -> MoveList<P::Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: P::Move) -> MoveInfo {
        self.position().describe_move(m)
    }
}
