//! Progressive play: the first turn is a series of one play, the second of two, and so on.
//!
//! [`Progressive`] fits chess and every game of the [`fortress`](crate::fortress) family.
//!
//! ```
//! use ludorum::{Progressive, prelude::*, yalta};
//!
//! let mut game = Game::new(Progressive::<yalta::Position>::default());
//! for text in ["Ae2Ae4", "Be2Be3", "Bd2Bd3"] {
//!     game.apply_text(text)?;
//! }
//! assert_eq!(game.turn(), Turn::Seat(Seat::new(2)));
//! assert_eq!(game.position().plays_left(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod sight;
mod view;

use crate::engine::ask_field;
use crate::engine::pick;
use alloc::vec::Vec;
use core::{fmt, hash::Hash};

pub use view::View;

use super::{ChessHooks, ChessLike, Played, Series};
use crate::{
    GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, PositionError, Rng, Rulebook,
    RulesError, Seat, SeededRng, Turn,
    diagram::{Diagram, Draw},
    engine::{
        key::key_of,
        plain,
        rulebook::{About, Listed, position_impls},
    },
};

/// A game that [`Progressive`] fits: any [`ChessLike`] that is in no wrapper. This trait is sealed.
pub trait Serial: ChessLike + SerialHooks {}

impl<P: SerialHooks> Serial for P {}

/// The side of [`Serial`] that only the library sees.
pub(crate) trait SerialHooks: ChessLike {
    /// The en passant captures that the position has no room for. If there are any, it holds one too.
    type MoreEnPassant: Copy + Default + Eq + Hash + Send + Sync;

    fn more_moves(&self, _: Self::MoreEnPassant) -> impl Iterator<Item = Self::Move> {
        core::iter::empty()
    }

    /// The cell of the pawn that one of the `more_moves` takes, and whose it is.
    fn more_victim(&self, _: Self::Move) -> Option<(Self::Cell, Seat)> {
        None
    }

    /// Plays a legal move, and counts it in `series`.
    fn play_in(
        &mut self,
        more: &mut Self::MoreEnPassant,
        series: &mut Series,
        m: Self::Move,
    ) -> Played;

    fn write_in(
        &self,
        more: Self::MoreEnPassant,
        series: &Series,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result;

    #[allow(clippy::type_complexity, reason = "these are the fields of `Progressive`")]
    fn parse_in(
        text: &str,
        rules: Self::Rules,
    ) -> Result<(Self, Self::MoreEnPassant, Series), PositionError<Self::SetupError>>;

    /// Resets what progressive text has no field for.
    fn drop_clocks(&mut self) {}

    fn hides_setup(_: &Self::View) -> bool {
        false
    }
}

/// A position of `P` in progressive play, by the Scottish rules.
///
/// It has `P`'s moves and rules. Its text is `P`'s first four fields, the length of the series, and
/// the plays left in it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Progressive<P: Serial> {
    position: P,
    more: P::MoreEnPassant,
    series: Series,
}

impl<P: Serial> Progressive<P> {
    /// The board as it stands, to ask about its pieces. Moves are listed and played on the wrapper.
    pub const fn position(&self) -> &P {
        &self.position
    }

    /// How many plays this series has, unless a check ends it early.
    pub const fn series_length(&self) -> u32 {
        self.series.length
    }

    /// How many plays are left in the series, this one included.
    pub const fn plays_left(&self) -> u32 {
        self.series.left
    }

    #[inline]
    fn has_more_moves(&self) -> bool {
        self.more != Default::default()
    }

    #[inline]
    fn is_among_more_moves(&self, m: P::Move) -> bool {
        self.has_more_moves() && self.position.more_moves(self.more).any(|more| more == m)
    }
}

impl<P: Serial> ChessLike for Progressive<P> {
    type Cell = P::Cell;
    type Setup = P::Setup;
}

impl<P: Serial> ChessHooks for Progressive<P> {
    #[inline]
    fn play(&mut self, m: P::Move) -> Played {
        self.position.play_in(&mut self.more, &mut self.series, m)
    }

    fn is_setting_up(&self) -> bool {
        self.position.is_setting_up()
    }
}

impl<P: Serial> GameState for Progressive<P> {
    type Move = P::Move;
    type IllegalMove = P::IllegalMove;

    ask_field! {
        position:
        fn seat_count(&self) -> u8;
        fn turn(&self) -> Turn;
        fn outcome(&self) -> Option<Outcome>;
        fn is_over(&self) -> bool;
        fn is_out(&self, seat: Seat) -> bool;
        fn parse_move(&self, text: &str) -> Result<P::Move, ParseError>;
        fn default_limits(&self) -> Limits;
        fn allows_claims(&self) -> bool;
        fn is_dead_material(&self) -> bool;
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<P::Move> {
        if !self.has_more_moves() {
            return self.position.legal_moves();
        }
        let mut moves = self.position.legal_moves();
        moves.extend(self.position.more_moves(self.more));
        moves
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Self::Move, &Self)) {
        plain::for_each_child(self, &mut visit);
    }

    fn count_moves(&self) -> usize {
        self.position.count_moves() + self.position.more_moves(self.more).count()
    }

    fn check_move(&self, m: P::Move) -> Result<(), P::IllegalMove> {
        if self.is_among_more_moves(m) { Ok(()) } else { self.position.check_move(m) }
    }

    fn is_legal(&self, m: P::Move) -> bool {
        self.position.is_legal(m) || self.is_among_more_moves(m)
    }

    #[inline]
    fn apply_unchecked(&mut self, m: P::Move) {
        self.play(m);
    }

    #[inline]
    fn advance(&mut self, m: P::Move) -> Pace {
        self.play(m).pace
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<P::Move> {
        if !self.has_more_moves() {
            return self.position.random_move(rng);
        }
        pick(&self.legal_moves(), rng)
    }

    #[inline]
    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        plain::playout(self, SeededRng::new(rng.next_u64()), limits, |position, rng| {
            position.playout_step(rng)
        })
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        Some(Self { position: self.position.resample(seat, rng)?, ..*self })
    }

    fn same_position(&self, other: &Self) -> bool {
        (self.more, self.series) == (other.more, other.series)
            && self.position.same_position(&other.position)
    }

    fn key(&self) -> u64 {
        key_of([self.position.key(), self.series.length.into(), self.series.left.into()])
    }
}

impl<P: Serial> Rulebook for Progressive<P> {
    type Rules = P::Rules;
    type SetupError = P::SetupError;

    fn new(rules: P::Rules) -> Result<Self, RulesError> {
        P::new(rules).map(Self::from)
    }

    fn parse(text: &str, rules: P::Rules) -> Result<Self, PositionError<P::SetupError>> {
        P::parse_in(text, rules).map(|(position, more, series)| Self { position, more, series })
    }

    fn rules(&self) -> P::Rules {
        self.position.rules()
    }
}

/// Starts progressive play from a position, with a series of one.
impl<P: Serial> From<P> for Progressive<P> {
    fn from(mut position: P) -> Self {
        position.drop_clocks();
        Self { position, more: Default::default(), series: Series::SINGLE }
    }
}

impl<P: Serial> Listed for Progressive<P> {
    const ABOUT: &'static About = P::ABOUT;

    fn switches() -> Vec<&'static str> {
        ["progressive"].into()
    }

    fn setup_moves(&self, layout: Option<&str>, rng: &mut dyn Rng) -> Option<Vec<P::Move>> {
        self.position.setup_moves(layout, rng)
    }
}

impl<P: Serial> Draw for Progressive<P> {
    fn diagram(&self) -> Diagram {
        sight::with_series(self.position.diagram(), self.series.length, Some(self.series.left))
    }
}

impl<P: Serial> fmt::Display for Progressive<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.write_in(self.more, &self.series, f)
    }
}

position_impls!([P: Serial] Progressive<P>);
