//! One seat's secret set-up, in any game that has one.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

use super::{AnyError, AnyGame, AnyMove, AnyPosition, handle::EntryId};
use crate::{
    GameError, GameState, Rng, Seat,
    diagram::{Diagram, Draw},
    rulebook::LayoutBuilder,
    scene::{Describe, Detail, Equipment, Piece},
};

/// One seat's secret set-up while it is being made, apart from the game. [`AnyPosition::layout`] starts one.
///
/// Every seat can work on its own at the same time. Places and kinds of piece go by the names that they
/// have in its [`scene`](Describe::scene), which shows the pieces placed, counts those left, and marks
/// the seat's empty places as `free`. A call that is refused changes nothing, and its error says why.
///
/// It shows as text that [`load`](Self::load) reads back, for any seat.
///
/// ```
/// use ludorum::{catalog, prelude::*};
///
/// let mut game = catalog::start("fortress-chess")?;
/// let mut black = game.position().layout(Seat::SECOND).unwrap();
/// black.place("king", "h8")?;
/// black.move_piece("h8", "g8")?;
/// let refusal = black.place("rook", "a1").unwrap_err();
/// assert_eq!(refusal.to_string(), "a1 is not on your own ranks");
/// black.fill_at_random(&mut SeededRng::new(1));
///
/// let mut white = game.position().layout(Seat::FIRST).unwrap();
/// white.load("inventor")?;
///
/// for layout in [white, black] {
///     game.apply_layout(&layout)?; // in the order of the seats
/// }
/// assert!(game.position().layout(Seat::SECOND).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("setup", "deployment", "placement"))]
pub struct AnyLayout {
    game: EntryId,
    seat: Seat,
    builder: Box<dyn LayoutBuilder>,
}

impl AnyLayout {
    /// The seat whose set-up this is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Each kind of piece that can still be placed, and how many. Kinds may draw on the same pieces, as
    /// a duke costs two checkers.
    pub fn reserve(&self) -> Vec<(String, u32)> {
        self.builder.reserve()
    }

    /// The places where one more piece of this kind can go.
    pub fn places_for(&self, kind: &str) -> Vec<String> {
        self.builder.places_for(kind)
    }

    /// Puts a piece, given by its kind's name or letter, on an empty place.
    ///
    /// # Errors
    /// If a name is unknown, no such piece is left, or it cannot go there.
    pub fn place(&mut self, kind: &str, place: &str) -> Result<(), AnyError> {
        self.builder.place(kind, place)
    }

    /// Moves a piece to another place. If a piece stands there, the two change places.
    ///
    /// # Errors
    /// If there is no piece on `from`, or either piece cannot go where it would.
    pub fn move_piece(&mut self, from: &str, to: &str) -> Result<(), AnyError> {
        self.builder.move_piece(from, to)
    }

    /// Returns the piece on `place` to the [reserve](Self::reserve).
    ///
    /// # Errors
    /// If there is none, or a move of the game placed it.
    pub fn take_back(&mut self, place: &str) -> Result<(), AnyError> {
        self.builder.take_back(place)
    }

    /// Takes back every piece that can be.
    pub fn clear(&mut self) {
        self.builder.clear();
    }

    /// Replaces the pieces by those of one of the game's named [`layouts`](super::Entry::layouts), or by
    /// those of a layout's text: the seat's own ranks as it sees them, from the front, as in
    /// `PP4N1/PPN5/1PP1BB2/1KPPRRQ1`. The layout need not be complete.
    ///
    /// # Errors
    /// If the text is neither, or the seat could not have placed those pieces.
    pub fn load(&mut self, text: &str) -> Result<(), AnyError> {
        self.builder.load(text)
    }

    /// Places all that is left at random, which completes the set-up. For a wholly random one,
    /// [`clear`](Self::clear) first.
    pub fn fill_at_random<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        self.builder.fill_at_random(&mut || rng.next_u64());
    }

    /// The moves that make this set-up and end it, to be played when the seat's turn comes.
    ///
    /// # Errors
    /// What is missing, if the set-up is not complete.
    pub fn moves(&self) -> Result<Vec<AnyMove>, AnyError> {
        Ok(self
            .builder
            .moves()?
            .into_iter()
            .map(|code| AnyMove::from_code(self.game, code))
            .collect())
    }
}

impl AnyPosition {
    /// The set-up of `seat`, with any pieces that it has placed by moves, or `None` if it has finished
    /// setting up or the game has no set-up. It holds nothing of any other seat's.
    pub fn layout(&self, seat: Seat) -> Option<AnyLayout> {
        Some(AnyLayout { game: self.entry_id(), seat, builder: self.inner.layout_builder(seat)? })
    }

    /// The moves that finish the set-up of the seat to move: by one of the game's
    /// [`layouts`](super::Entry::layouts), or at random if none is named.
    ///
    /// It is `None` if no seat is setting up, or the layout is unknown or does not fit what is placed.
    pub fn setup_moves<R: Rng + ?Sized>(
        &self,
        layout: Option<&str>,
        rng: &mut R,
    ) -> Option<Vec<AnyMove>> {
        let mut set_up = self.layout(self.turn().seat()?)?;
        match layout {
            Some(name) => {
                let mut known = self.entry().layouts().iter();
                set_up.load(known.find(|known| known.eq_ignore_ascii_case(name.trim()))?).ok()?;
            }
            None => set_up.fill_at_random(rng),
        }
        set_up.moves().ok()
    }
}

#[derive(Debug)]
struct OutOfTurn(Seat);

impl fmt::Display for OutOfTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "it is not the turn of seat {} to set up", self.0)
    }
}

impl core::error::Error for OutOfTurn {}

impl AnyGame {
    /// Plays the [`moves`](AnyLayout::moves) of a set-up, or as many as come before a draw by the game's
    /// move limit. The seats' set-ups are played in order, so keep one until its seat is to move.
    ///
    /// # Errors
    /// If the game is over, the layout's seat is not to move, or the layout is not complete or does not
    /// fit this position. The game is then unchanged.
    #[inline]
    pub fn apply_layout(&mut self, layout: &AnyLayout) -> Result<(), GameError<AnyError>> {
        if let Some(outcome) = self.outcome() {
            return Err(GameError::Over(outcome));
        } else if self.turn() != layout.seat.into() {
            return Err(GameError::Illegal(AnyError::new(OutOfTurn(layout.seat))));
        }
        let (moves, mut trial) =
            (layout.moves().map_err(GameError::Illegal)?, self.position().clone());
        moves.iter().try_for_each(|&m| trial.apply(m)).map_err(GameError::Illegal)?;
        _ = moves.into_iter().try_for_each(|m| self.apply(m));
        Ok(())
    }
}

impl Describe for AnyLayout {
    fn equipment(&self) -> Equipment {
        self.builder.equipment()
    }

    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        self.builder.for_each_piece(&mut visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        self.builder.for_each_detail(visit);
    }
}

impl Draw for AnyLayout {
    #[inline]
    fn diagram(&self) -> Diagram {
        self.scene().into()
    }
}

impl Clone for AnyLayout {
    fn clone(&self) -> Self {
        Self { builder: self.builder.boxed(), ..*self }
    }
}

impl fmt::Display for AnyLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.builder.fmt(f)
    }
}

impl fmt::Debug for AnyLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyLayout({}, {}, {self})", self.game.entry().name(), self.seat)
    }
}
