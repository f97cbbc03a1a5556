//! The position of any of these games: a thin, typed face on the engine.

use core::fmt;

use super::{
    IllegalMove, Move, Setup, SetupError, Variant, engine::Core, notation, variant::config_of,
};
use crate::{
    GameState, Limits, MoveList, Outcome, Pace, ParseError, Playout, PositionError, Rng, Seat,
    SeededRng, Turn,
    engine::{compact, playout},
    games::wrappers::Series,
};

/// A position of the game whose rules are `V`. Each game's module has its own name for this type.
///
/// To list and play moves, see [`GameState`](crate::GameState). While the seats set up, a position
/// holds all their secrets: show a player only its [`view`](crate::Secrets::view).
///
/// ```
/// use ludorum::{fortress::Position, prelude::*, yalta};
///
/// let mut position = Position::<yalta::Rules>::default();
/// position.apply("Ae2Ae4".parse()?)?;
/// assert_eq!(position.side_to_move(), Seat::SECOND);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position<V: Variant> {
    pub(super) core: Core<V::Bits>,
    pub(super) rules: V,
}

impl<V: Variant> Position<V> {
    /// The position that `setup` describes, with the turn passed on if the seat that it names has no
    /// move. An en passant cell with no legal capture is dropped.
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
        Ok(Self { core: Core::read(text, rules.config(), series)?, rules })
    }
}

impl<V: Variant> fmt::Display for Position<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, &self.core.config, &self.to_setup(), None)
    }
}

impl<V: Variant> GameState for Position<V> {
    type Move = Move;
    type IllegalMove = IllegalMove;

    crate::engine::scene_for_bot!();

    fn seat_count(&self) -> u8 {
        self.core.config.seats()
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.core.turn()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        compact::list(&|list| self.core.push_legal_moves(list))
    }

    compact::tree_walks!();

    fn count_moves(&self) -> usize {
        self.core.count_moves()
    }

    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        self.core.check_move(m)
    }

    fn is_legal(&self, m: Move) -> bool {
        self.core.verify(m).is_ok()
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.advance(m);
    }

    #[inline]
    fn advance(&mut self, m: Move) -> Pace {
        self.core.play(m, &mut { Series::SINGLE }).pace
    }

    fn outcome(&self) -> Option<Outcome> {
        self.core.outcome()
    }

    fn is_over(&self) -> bool {
        !self.core.has_move()
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        self.core.random_move(SeededRng::following(rng))
    }

    #[inline]
    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        let stop = V::playout(&mut self.core, SeededRng::new(rng.next_u64()), limits);
        playout::report(self, stop)
    }

    fn is_out(&self, seat: Seat) -> bool {
        seat.number() < self.seat_count() && !self.core.is_in(seat)
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        let core =
            self.core.seen_by(Some(seat)).determinized(Some(seat), SeededRng::following(rng));
        Some(Self { core, rules: self.rules })
    }

    fn same_position(&self, other: &Self) -> bool {
        self.core.same_position(&other.core)
    }

    fn key(&self) -> u64 {
        self.core.key()
    }

    fn default_limits(&self) -> Limits {
        V::LIMITS
    }

    #[inline]
    fn is_dead_material(&self) -> bool {
        self.core.is_dead_material()
    }
}
