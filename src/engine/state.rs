//! The one trait that the rest of the library knows a game by.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{error::Error, fmt, hash::Hash, ops::ControlFlow};

use super::{
    Endings, Limits, MoveList, Outcome, Pace, Playout, Points, Rng, Seat, SeededRng, Turn, pick,
};
use crate::text::{ParseError, Scanner};

/// A position of a game, with its rules and without its history.
///
/// Implement the six required methods for a game of your own, and it has [`Game`](crate::Game),
/// perft, playouts and the bot. The other methods have defaults, to override for speed or for a rule
/// that needs them.
///
/// A position is over exactly when it has no legal move. `Eq` and `Hash` cover everything in it, its
/// rules and clocks too.
///
/// ```
/// use ludorum::{chess, prelude::*};
///
/// fn winning_move<P: GameState>(position: &P) -> Option<P::Move> {
///     let mover = position.turn().seat()?;
///     position.legal_moves().into_iter().find(|&m| {
///         let mut child = position.clone();
///         child.apply_unchecked(m);
///         child.outcome().and_then(Outcome::winner) == Some(mover)
///     })
/// }
///
/// let position: chess::Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?;
/// assert_eq!(winning_move(&position), Some("a1a8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("State", "position"))]
pub trait GameState: Clone + Eq + Hash + fmt::Debug + Send + Sync {
    /// One decision, or one chance event.
    type Move: Copy + Eq + Hash + fmt::Debug + fmt::Display + Send + Sync + 'static;
    /// Why a move was refused.
    type IllegalMove: Error + Send + Sync + 'static;

    /// How many seats play.
    fn seat_count(&self) -> u8;

    /// Whose move it is. This does not test whether the game is over, and means nothing if it is.
    #[doc(alias("current_player"))]
    fn turn(&self) -> Turn;

    /// Every legal move, each once, in an unspecified order.
    #[doc(alias("movegen", "generate_moves"))]
    fn legal_moves(&self) -> MoveList<Self::Move>;

    /// Tests one move.
    ///
    /// # Errors
    /// The reason, if `m` is not among the legal moves.
    fn check_move(&self, m: Self::Move) -> Result<(), Self::IllegalMove>;

    /// Plays a move that the caller knows to be legal.
    ///
    /// After an illegal one, later calls may panic or answer wrongly, but are still memory-safe.
    #[doc(alias("make_move_unchecked", "play_unchecked"))]
    fn apply_unchecked(&mut self, m: Self::Move);

    /// How the game ended, or `None` while there is a legal move.
    fn outcome(&self) -> Option<Outcome>;

    /// Makes a move.
    ///
    /// # Errors
    /// The reason, if `m` is not legal. The position is then unchanged.
    #[doc(alias("make_move", "play", "do_move"))]
    #[inline]
    fn apply(&mut self, m: Self::Move) -> Result<(), Self::IllegalMove> {
        self.check_move(m)?;
        self.apply_unchecked(m);
        Ok(())
    }

    /// Whether `m` is among the legal moves.
    #[inline]
    fn is_legal(&self, m: Self::Move) -> bool {
        self.check_move(m).is_ok()
    }

    /// Whether there is no legal move.
    #[doc(alias("is_terminal"))]
    #[inline]
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// How many legal moves there are.
    #[inline]
    fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }

    /// Calls `visit` with each legal move and the position it leads to. This is the fastest way to search.
    #[inline]
    fn for_each_child(&self, visit: impl FnMut(Self::Move, &Self)) {
        visit_listed(self, visit);
    }

    /// Reads a move's text. The move need not be legal, so that [`apply`](Self::apply) can say why not.
    ///
    /// The default looks for a legal move that is written so. It forgives letter case and spare white
    /// space only where that leaves one move.
    ///
    /// # Errors
    /// Where the text stops being a move, and what was expected there.
    fn parse_move(&self, text: &str) -> Result<Self::Move, ParseError> {
        let moves = self.legal_moves();
        let names: Vec<String> = moves.iter().map(ToString::to_string).collect();
        find_name(&names, text).map(|index| moves[index])
    }

    /// How likely a legal chance move is, beside the others. A seat's moves weigh 1.
    #[inline]
    fn weight(&self, _m: Self::Move) -> u32 {
        1
    }

    /// A random legal move, or `None` if the game is over: uniform for a seat, and by
    /// [`weight`](Self::weight) for chance. This is how a server rolls and deals.
    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Self::Move> {
        let moves = self.legal_moves();
        if self.turn() != Turn::Chance {
            return pick(&moves, rng);
        }
        let mut ticket =
            rng.below(moves.iter().fold(0, |sum, &m| self.weight(m).saturating_add(sum)));
        moves
            .iter()
            .copied()
            .find(|&m| ticket.checked_sub(self.weight(m)).map(|rest| ticket = rest).is_none())
    }

    /// A random move for a playout: as [`random_move`](Self::random_move), but Go spares its own eyes.
    #[inline]
    fn playout_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Self::Move> {
        self.random_move(rng)
    }

    /// Samples a move with the odds of [`playout_move`](Self::playout_move) and plays it, or returns
    /// `None` if the game is over.
    #[inline]
    fn playout_step<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Option<Pace> {
        let m = self.playout_move(rng)?;
        Some(self.advance(m))
    }

    /// Plays random moves to the end of the game, to insufficient material, or to the `quiet` or `max_moves`
    /// of `limits`. Repetition is ignored, and one number from `rng` seeds the whole playout.
    #[doc(alias("rollout"))]
    #[inline]
    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        super::playout::run(self, SeededRng::new(rng.next_u64()), limits)
    }

    /// Counts the sequences of exactly `depth` moves, a chance move being one branch.
    fn perft(&self, depth: u8) -> u64 {
        super::perft::counting_leaves(self, depth)
    }

    /// As [`perft`](Self::perft), but plays each last move and passes the position to `black_box`.
    fn perft_applied(&self, depth: u8) -> u64 {
        super::perft::applying_leaves(self, depth)
    }

    /// One score a seat, in games that keep score.
    fn scores(&self) -> Option<Vec<Points>> {
        None
    }

    /// Whether a seat has been put out of a game that the others play on.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// A determinization: a random position that `seat` cannot tell from this one, sampled without looking at any
    /// secret, or `None` where the game cannot sample one. A game with [`Secrets`](crate::Secrets) must override this.
    #[doc(alias("determinization", "determinize"))]
    fn resample<R: Rng + ?Sized>(&self, _seat: Seat, _rng: &mut R) -> Option<Self> {
        Some(self.clone())
    }

    /// Whether the two count as one position for repetition, which ignores clocks and move numbers.
    #[inline]
    fn same_position(&self, other: &Self) -> bool {
        self == other
    }

    /// The position's hash, as for a transposition table. It is equal wherever [`same_position`](Self::same_position)
    /// holds. Within one version of the library, its games' keys are the same on every platform.
    #[doc(alias("Zobrist", "hash", "transposition table"))]
    #[inline]
    fn key(&self) -> u64 {
        super::key::hash_key(self)
    }

    /// History hook: as [`apply_unchecked`](Self::apply_unchecked), and says how the move counts.
    #[inline]
    fn advance(&mut self, m: Self::Move) -> Pace {
        self.apply_unchecked(m);
        Pace::Quiet
    }

    /// History hook: the limits that a game from here has unless it is given others.
    fn default_limits(&self) -> Limits {
        Limits::NONE
    }

    /// History hook: whether a player may claim a draw by the chess rules of 50 moves and threefold repetition.
    fn allows_claims(&self) -> bool {
        false
    }

    /// History hook: the quiet count of a game that starts here, such as chess's halfmove clock.
    #[inline]
    fn quiet_count_at_start(&self) -> u32 {
        0
    }

    /// History hook: whether a game is drawn here by insufficient material, as neither side has the pieces to win.
    #[doc(alias("insufficient material", "is_insufficient_material"))]
    #[inline]
    fn is_dead_material(&self) -> bool {
        false
    }

    /// History hook: a hash of what superko forbids to come back, or `None` in a game without superko.
    #[inline]
    fn superko_key(&self) -> Option<u64> {
        None
    }

    /// History hook: the [`superko_key`](Self::superko_key) after a legal move, or `None` if superko
    /// never bars that move.
    #[inline]
    fn superko_key_after(&self, _m: Self::Move) -> Option<u64> {
        None
    }

    /// History hook: the exact test behind a match of superko keys.
    ///
    /// # Errors
    /// The refusal, if the legal move `m` would bring back `earlier`.
    fn check_superko(&self, _m: Self::Move, _earlier: &Self) -> Result<(), Self::IllegalMove> {
        Ok(())
    }

    /// Records a foul that `offender` made at a real table. Returns `false`, and changes nothing,
    /// where the game knows no foul or none can be made now.
    #[must_use]
    fn foul(&mut self, _offender: Seat) -> bool {
        false
    }

    /// All that `Game` asks on each move, in one call so that a type-erased game pays for one.
    #[doc(hidden)]
    #[inline]
    fn step_for_game(&mut self, m: Self::Move, step: &mut Step) -> Result<(), Self::IllegalMove> {
        self.check_move(m)?;
        step.pace = self.advance(m);
        step.dead = self.is_dead_material();
        if step.wants_key {
            step.key = self.key();
        }
        Ok(())
    }

    /// The game's rules for the endings that `Game` decides, where they are not the usual ones.
    #[doc(hidden)]
    fn endings_for_game(&self, _: &Step) -> Option<&dyn Endings> {
        None
    }

    /// What [`Children`](crate::Children) calls. A game overrides it to stop its generator too.
    #[doc(hidden)]
    #[inline]
    fn children_until(
        &self,
        _: &Step,
        mut visit: impl FnMut(Self::Move, &Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.legal_moves().iter().try_for_each(|&m| {
            let mut child = self.clone();
            child.apply_unchecked(m);
            visit(m, &child)
        })
    }

    /// The bytes that a clone copies, which sets how often `Game` keeps one.
    #[doc(hidden)]
    fn footprint_for_game(&self, _: &Step) -> usize {
        size_of::<Self>()
    }

    /// Whether the game has its own [`scene_for_bot`](Self::scene_for_bot).
    #[doc(hidden)]
    const HAS_SCENE_FOR_BOT: bool = false;

    /// The position's scene, from which the bot reads material. `scene_for_bot!` writes this.
    #[doc(hidden)]
    #[inline]
    fn scene_for_bot(&self, _: &Step) -> Option<&<Step as SceneType<Self::Move>>::Scene> {
        None
    }

    /// Whether [`playout_move`](Self::playout_move) could give `m` while it has other moves to give.
    #[doc(hidden)]
    #[inline]
    fn is_playout_move_for_bot(&self, m: Self::Move, _: &Step) -> bool {
        self.is_legal(m)
    }
}

/// Names the type that [`GameState::scene_for_bot`] returns. The scene model, a layer above, fills it in.
pub trait SceneType<M> {
    /// The scene of a game whose moves are `M`.
    type Scene: ?Sized;
}

/// Writes [`GameState::scene_for_bot`] for a position that describes its board and its moves.
macro_rules! scene_for_bot {
    () => {
        const HAS_SCENE_FOR_BOT: bool = true;

        #[inline]
        fn scene_for_bot(
            &self,
            _: &$crate::engine::Step,
        ) -> Option<&<$crate::engine::Step as $crate::engine::SceneType<Self::Move>>::Scene> {
            Some(self)
        }
    };
}
pub(crate) use scene_for_bot;

/// What [`GameState::step_for_game`] reports. Other crates cannot name it, which keeps that method
/// out of the API.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub(super) wants_key: bool,
    pub(super) pace: Pace,
    pub(super) dead: bool,
    pub(super) key: u64,
}

impl Step {
    #[inline]
    pub(crate) const fn new(wants_key: bool) -> Self {
        Self { wants_key, pace: Pace::Quiet, dead: false, key: 0 }
    }
}

/// The index of the name that is `text` exactly, or else of the only one that is close to it.
fn find_name(names: &[String], text: &str) -> Result<usize, ParseError> {
    let exactly = |text| names.iter().position(|name| name == text);
    if let Some(index) = exactly(text).or_else(|| exactly(text.trim())) {
        return Ok(index);
    }
    let mut close = (0..names.len()).filter(|&i| names[i].trim().eq_ignore_ascii_case(text.trim()));
    match (close.next(), close.next()) {
        (Some(index), None) => Ok(index),
        (None, _) => Err(Scanner::new(text).error("a legal move")),
        _ => Err(Scanner::new(text).error("a legal move in its exact case, as several are alike")),
    }
}

/// [`GameState::for_each_child`] for any game, by listing its moves and playing each on a copy.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn visit_listed<P: GameState>(position: &P, mut visit: impl FnMut(P::Move, &P)) {
    for &m in position.legal_moves().iter() {
        let mut child = position.clone();
        child.apply_unchecked(m);
        visit(m, &child);
    }
}

/// Writes [`GameState`] methods that put the same question to the position in a field.
macro_rules! ask_field {
    ($field:ident: $(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)*) => {$(
        #[inline]
        fn $name(&self $(, $argument: $type)*) -> $result {
            self.$field.$name($($argument),*)
        }
    )*};
}
pub(crate) use ask_field;
