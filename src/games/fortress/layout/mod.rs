//! One seat's secret set-up.

#[cfg(feature = "catalog")]
mod builder;
mod grid;
mod reserve;

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, str::FromStr};

#[cfg(feature = "catalog")]
pub(super) use builder::Builder;
pub(super) use grid::Grid;
use grid::own_name;
pub(super) use reserve::{Reserve, place_at_random, then_ready};

use super::{
    Cell, CellSet, IllegalMove, LayoutError, Move, Position, Role, SetupError, Variant,
    engine::Core, variant::config_of,
};
use crate::{
    GameState, ParseError, PositionError, Rng, Rulebook, RulesError, Seat,
    engine::setup::default_is_empty, text::serde_as_text,
};

/// One seat's arrangement of its army, which it makes on its own and can use from any seat.
///
/// Its cells are `a1` to `h8` as the seat sees its own ranks, with `a1` at the left of its back rank.
/// Its text is board text, from the front rank to the back. Nothing is checked until
/// [`check`](Self::check) or [`Position::from_layouts`].
///
/// ```
/// use ludorum::{fortress::LayoutError, fortress_chess::{Layout, Role, Rules}, PositionError};
///
/// let mut layout = Layout::named("inventor").unwrap();
/// assert_eq!(layout.to_string(), "PP4N1/PPN5/1PP1BB2/1KPPRRQ1");
/// layout.put("h1".parse()?, Role::Rook)?;
/// let why = LayoutError::TooMany(Role::Rook);
/// assert_eq!(layout.check(Rules::default()), Err(PositionError::Invalid(why)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("setup", "deployment"))]
pub struct Layout<V: Variant> {
    grid: Grid,
    game: PhantomData<V>,
}

impl<V: Variant> Layout<V> {
    const fn of(grid: Grid) -> Self {
        Self { grid, game: PhantomData }
    }

    /// No piece placed.
    pub fn empty() -> Self {
        Self::of(Grid::empty(V::default().config().shape.home_ranks()))
    }

    /// A layout of the games' inventor, if it is one of this game's: `inventor` for Fortress Chess,
    /// and `slow-ride` for Fortress Chessers and its grand form.
    pub fn named(name: &str) -> Option<Self> {
        Self::empty().grid.named(name, V::ABOUT.layouts).map(Self::of)
    }

    /// The whole army, eggs and snakes included, on random cells. Any number of dukes is as likely as another.
    ///
    /// # Errors
    /// If the rules are not valid.
    pub fn random<R: Rng + ?Sized>(rules: V, rng: &mut R) -> Result<Self, RulesError> {
        Ok(Self::of(Grid::random(&config_of(rules)?, &mut || rng.next_u64())))
    }

    /// The piece on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Role> {
        self.grid.piece_at(cell)
    }

    /// Every piece, with its cell.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Role)> + Clone {
        self.grid.iter()
    }

    /// Puts a piece on `cell`, and returns the one that stood there.
    ///
    /// # Errors
    /// If the cell is not on the seat's own ranks.
    pub fn put(&mut self, cell: Cell, role: Role) -> Result<Option<Role>, LayoutError> {
        Ok(self.grid.slot(cell).ok_or(LayoutError::WrongRank(cell))?.replace(role))
    }

    /// Empties `cell`, and returns the piece that stood there.
    pub fn remove(&mut self, cell: Cell) -> Option<Role> {
        self.grid.slot(cell)?.take()
    }

    /// The same layout with left and right exchanged.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self::of(self.grid.mirrored())
    }

    /// Tests that a seat could set up so and say `ready`.
    ///
    /// # Errors
    /// The first fault found, with cells named as in the layout.
    pub fn check(&self, rules: V) -> Result<(), PositionError<LayoutError>> {
        self.grid.check(&config_of(rules)?).map_err(PositionError::Invalid)
    }

    /// The pieces that could be taken on the first move of the game, if an enemy set up for just that.
    ///
    /// # Errors
    /// If the rules are not valid.
    pub fn exposed(&self, rules: V) -> Result<CellSet, RulesError> {
        let config = config_of(rules)?;
        let alone = Core::<V::Bits>::assemble(config, &self.grid.alone(&config));
        Ok(alone.exposed_to_any_setup().iter().map(own_name).collect())
    }
}

impl<V: Variant> Position<V> {
    /// The position once each seat, in order, has set up its layout. Any toss is still to come.
    ///
    /// # Errors
    /// If the rules are not valid, the game has no set-up, or there is not one valid layout a seat.
    pub fn from_layouts(
        layouts: &[Layout<V>],
        rules: V,
    ) -> Result<Self, PositionError<SetupError>> {
        let mut position = Self::new(rules)?;
        let config = position.core.config;
        if config.has_chess_array() {
            return Err(PositionError::Invalid(SetupError::Stage));
        } else if layouts.len() != config.seats().into() {
            return Err(PositionError::Invalid(SetupError::LayoutCount));
        }
        for (seat, layout) in (0..).zip(layouts) {
            let blame = |why| PositionError::Invalid(SetupError::Layout(Seat::new(seat), why));
            let moves = layout.grid.moves(&config, seat, &[]).map_err(blame)?;
            moves.into_iter().for_each(|m| position.apply_unchecked(m));
        }
        Ok(position)
    }

    /// The position once each seat has set up a [`Layout::random`], or the start of a game with no set-up.
    ///
    /// # Errors
    /// If the rules are not valid.
    pub fn with_random_layouts<R: Rng + ?Sized>(rules: V, rng: &mut R) -> Result<Self, RulesError> {
        let mut position = Self::new(rules)?;
        while let Some(moves) = position.core.random_layout_moves(&mut || rng.next_u64()) {
            moves.into_iter().for_each(|m| position.apply_unchecked(m));
        }
        Ok(position)
    }

    /// The moves that finish the set-up of the seat to move as `layout`, with `ready` last.
    ///
    /// # Errors
    /// If nobody is setting up, the layout is not valid, or the seat has placed a piece that it lacks.
    pub fn layout_moves(&self, layout: &Layout<V>) -> Result<Vec<Move>, IllegalMove> {
        self.core.layout_moves(&layout.grid)
    }
}

default_is_empty!([V: Variant] Layout<V>);

impl<V: Variant> fmt::Display for Layout<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

impl<V: Variant> fmt::Debug for Layout<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({self})")
    }
}

impl<V: Variant> FromStr for Layout<V> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::empty().grid.filled(text).map(Self::of)
    }
}

serde_as_text!([V: Variant] Layout<V>);
