//! The position of progressive play.

use alloc::vec::Vec;
use core::fmt;

use super::Serial;
use crate::{
    GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, Points, Rng, Seat, SeededRng,
    Turn,
    engine::{Endings, Step, ask_field, compact, key::key_of, pick},
    games::wrappers::{ChessHooks, ChessLike, Played, Series},
};

/// A position of `P` in progressive play, by the Scottish rules.
///
/// It has `P`'s moves and rules. Its text is `P`'s first four fields, the length of the series, and
/// the plays left in it.
///
/// ```
/// use ludorum::{Progressive, chess, prelude::*};
///
/// let mut position = Progressive::<chess::Position>::default();
/// position.apply("e2e4".parse()?)?;
/// assert_eq!((position.series_length(), position.plays_left()), (2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("Scottish chess", "series"))]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Progressive<P: Serial> {
    pub(super) position: P,
    pub(super) more: P::MoreEnPassant,
    pub(super) series: Series,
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

/// Starts progressive play from a position, with a series of one.
impl<P: Serial> From<P> for Progressive<P> {
    fn from(mut position: P) -> Self {
        position.drop_clocks();
        Self { position, more: Default::default(), series: Series::SINGLE }
    }
}

impl<P: Serial> fmt::Display for Progressive<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.write_in(self.more, &self.series, f)
    }
}

impl<P: Serial> Progressive<P> {
    #[inline]
    fn has_more_moves(&self) -> bool {
        self.more != Default::default()
    }

    #[inline]
    pub(super) fn is_among_more_moves(&self, m: P::Move) -> bool {
        self.has_more_moves() && self.position.more_moves(self.more).contains(&m)
    }
}

impl<P: Serial> GameState for Progressive<P> {
    type Move = P::Move;
    type IllegalMove = P::IllegalMove;

    crate::engine::scene_for_bot!();

    ask_field! {
        position:
        fn seat_count(&self) -> u8;
        fn turn(&self) -> Turn;
        fn outcome(&self) -> Option<Outcome>;
        fn is_over(&self) -> bool;
        fn weight(&self, m: P::Move) -> u32;
        fn scores(&self) -> Option<Vec<Points>>;
        fn is_out(&self, seat: Seat) -> bool;
        fn parse_move(&self, text: &str) -> Result<P::Move, ParseError>;
        fn default_limits(&self) -> Limits;
        fn allows_claims(&self) -> bool;
        fn quiet_count_at_start(&self) -> u32;
        fn is_dead_material(&self) -> bool;
        fn endings_for_game(&self, step: &Step) -> Option<&dyn Endings>;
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

    compact::tree_walks!();

    fn count_moves(&self) -> usize {
        self.position.count_moves()
            + if self.has_more_moves() { self.position.more_moves(self.more).len() } else { 0 }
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
        compact::playout(self, SeededRng::new(rng.next_u64()), limits, |position, rng| {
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
