//! A search for one move.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{cmp::Reverse, fmt};

use super::{
    Evaluation, RootMove, Score,
    alpha_beta::AlphaBeta,
    evaluation::Evaluator,
    line::winning_move,
    material::Material,
    root::{Method, Root, SceneOf, has_varied_pieces},
    settlement, setup,
    tree::Tree,
};
use crate::{
    Game, GameState, Rng, SeededRng,
    engine::{Step, pick},
    scene::DescribeMoves,
};

/// How many positions alpha-beta visits in one iteration, which takes about as long as a playout.
const NODES_PER_ITERATION: u32 = 32;

/// A search for one move, by alpha-beta or by Monte Carlo tree search (MCTS), which can be run in slices
/// and asked what it thinks between them.
///
/// ```
/// use ludorum::{bot::Search, brandubh, prelude::*};
///
/// let game = Game::new("7/3t3/7/K6/t6/7/7 d".parse::<brandubh::Position>()?);
/// let mut search = Search::new(&game, &mut SeededRng::new(1));
/// search.run(100);
/// assert_eq!(search.best_move(), Some("a4a7".parse()?));
/// assert!(search.value() > Some(0.9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The methods that take and return a search change how it searches, and start it afresh.
#[doc(alias(
    "MCTS",
    "ISMCTS",
    "UCT",
    "RAVE",
    "alpha-beta",
    "minimax",
    "determinization",
    "engine"
))]
pub struct Search<'a, P: GameState> {
    game: &'a Game<P>,
    seed: u64,
    scene_of: SceneOf<P>,
    /// The moves to choose from, if not all that are legal.
    among: Option<Vec<P::Move>>,
    is_tree_only: bool,
    expects_settlement: bool,
    rng: SeededRng,
    /// The answer until something has been searched.
    fallback: Option<P::Move>,
    /// `None` if the game is over, chance is to move, a seat is setting up, or no position can be sampled.
    root: Option<Root<'a, P>>,
    /// Made by the first iteration.
    work: Option<Work<P>>,
    iterations: u32,
}

enum Work<P: GameState> {
    AlphaBeta(Box<AlphaBeta<P>>),
    Tree(Box<Tree<P>>),
}

impl<'a, P: GameState> Search<'a, P> {
    /// A search for the seat to move. One number from `rng` seeds all of it.
    pub fn new<R: Rng + ?Sized>(game: &'a Game<P>, rng: &mut R) -> Self {
        let seed = rng.next_u64();
        let search = Self {
            game,
            seed,
            scene_of: |position| position.scene_for_bot(&Step::new(false)),
            among: None,
            is_tree_only: false,
            expects_settlement: false,
            rng: SeededRng::new(seed),
            fallback: None,
            root: None,
            work: None,
            iterations: 0,
        };
        search.restarted()
    }

    /// This search, reading material from the scene of a game of your own. The library's games need no such call.
    #[must_use]
    pub fn with_scene(self) -> Self
    where
        P: DescribeMoves<P::Move> + 'static,
    {
        Self { scene_of: |position| Some(position), ..self }.restarted()
    }

    /// This search, as a Monte Carlo tree search even where alpha-beta would be stronger. Only a tree has
    /// visit counts for all its [`root_moves`](Self::root_moves).
    #[must_use]
    pub fn monte_carlo(self) -> Self {
        Self { is_tree_only: true, ..self }.restarted()
    }

    /// This search, choosing only among those of `moves` that are legal. If none is, it has no best move.
    #[must_use]
    #[doc(alias = "searchmoves")]
    pub fn among(self, moves: impl IntoIterator<Item = P::Move>) -> Self {
        Self { among: Some(moves.into_iter().collect()), ..self }.restarted()
    }

    /// This search, for a game of Go that will be [settled](Game::settle) by agreement. It passes as people
    /// do, with dead stones still on the board, where otherwise it would capture them first. In other games
    /// this changes nothing.
    #[must_use]
    pub fn expecting_settlement(self) -> Self {
        Self { expects_settlement: settlement::has_settlement(self.game.position()), ..self }
            .restarted()
    }

    fn restarted(mut self) -> Self {
        self.restart();
        self
    }

    fn restart(&mut self) {
        (self.rng, self.root, self.work, self.iterations) =
            (SeededRng::new(self.seed), None, None, 0);
        let (game, rng) = (self.game, &mut self.rng);
        let Some(seat) = game.turn().seat() else {
            self.fallback = game.random_move(rng);
            return;
        };
        let mut moves = game.legal_moves().to_vec();
        moves.retain(|m| self.among.as_ref().is_none_or(|among| among.contains(m)));
        let natural = game.position().playout_move(rng).filter(|m| moves.contains(m));
        self.fallback = natural.or_else(|| pick(&moves, rng));
        if let Some(m) = setup::next_move(game.position(), seat, &moves, self.scene_of, rng) {
            self.fallback = Some(m);
        } else if let Some(sample) = self.fallback.and_then(|_| game.position().resample(seat, rng))
        {
            let knows_all = game.position().resample(seat, rng).as_ref() == Some(&sample);
            if !self.expects_settlement {
                self.fallback = winning_move(&sample, seat, &moves).or(self.fallback);
            }
            let is_restricted = moves.len() != sample.count_moves();
            self.root = Some(Root {
                game,
                seat,
                sample,
                knows_all,
                moves,
                is_restricted,
                scene_of: self.scene_of,
            });
        }
    }

    /// Searches for up to `iterations` more. An iteration is one playout of a tree search, or 32 nodes of alpha-beta.
    pub fn run(&mut self, iterations: u32) {
        let mut left = 0..iterations;
        self.run_until(|| left.next().is_none());
    }

    /// Searches until `stop` returns `true`, or the move is plain: the only one, or a win that is proven.
    pub fn run_until(&mut self, mut stop: impl FnMut() -> bool) {
        self.restart_unless_guided(false);
        while !stop() && self.iterate(None) {}
    }

    /// Searches for up to `iterations` more, by a policy and a value of your own in place of playouts.
    ///
    /// This is AlphaZero's tree search (PUCT). It asks `evaluate` about the root, and then about at most one
    /// position in each iteration. Changing between this and [`run`](Self::run) starts the search afresh.
    ///
    /// ```
    /// use ludorum::{bot::Search, chess, prelude::*};
    ///
    /// let game = Game::new(chess::Position::default());
    /// let favourite = "e2e4".parse()?;
    /// let mut search = Search::new(&game, &mut SeededRng::new(1));
    /// search.run_with(100, |leaf| {
    ///     if let Some(index) = leaf.moves().iter().position(|&m| m == favourite) {
    ///         leaf.policy_mut()[index] = 20.0;
    ///     }
    ///     leaf.values_mut().copy_from_slice(&[0.55, 0.45]);
    /// });
    /// let moves = search.root_moves();
    /// assert_eq!(moves[0].m, favourite);
    /// assert_eq!(moves.iter().map(|root_move| root_move.visits).sum::<u32>(), 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("PUCT", "AlphaZero"))]
    pub fn run_with(&mut self, iterations: u32, mut evaluate: impl FnMut(&mut Evaluation<'_, P>)) {
        self.restart_unless_guided(true);
        let mut left = 0..iterations;
        while left.next().is_some() && self.iterate(Some(&mut evaluate)) {}
    }

    fn restart_unless_guided(&mut self, is_guided: bool) {
        let was_guided = self.tree().is_some_and(|tree| tree.method() == Method::Guided);
        if self.work.is_some() && was_guided != is_guided {
            self.restart();
        }
    }

    /// The best move so far, as [`choose`](super::choose) gives it.
    pub fn best_move(&self) -> Option<P::Move> {
        let Some((best, value)) = self.best() else { return self.fallback };
        let root = self.root.as_ref().filter(|_| self.expects_settlement);
        let value_of_passing = self.tree().and_then(Tree::value_of_passing);
        root.and_then(|root| settlement::pass_instead(root, best, value, value_of_passing))
            .or(Some(best))
    }

    /// How the seat fares after the [`best_move`](Self::best_move), from 0 (lost) to 1 (won), or
    /// `None` if nothing has been searched. An even game is near 1 divided by the number of seats,
    /// or near a half while it is judged by its scores.
    pub fn value(&self) -> Option<f32> {
        self.best().map(|(_, value)| value)
    }

    /// The first moves with their visit counts and values, the most visited first.
    ///
    /// The visits add up to the [`iterations`](Self::iterations), and a move that was never tried may be
    /// missing. Alpha-beta gives only its best move: see [`monte_carlo`](Self::monte_carlo).
    #[doc(alias("visit_counts", "policy"))]
    pub fn root_moves(&self) -> Vec<RootMove<P::Move>> {
        let mut moves = match (self.tree(), self.best()) {
            (Some(tree), _) => tree.root_moves(),
            (None, Some((m, value))) => {
                vec![RootMove { m, visits: self.iterations, value: Some(value) }]
            }
            (None, None) => Vec::new(),
        };
        moves.sort_by_key(|root_move| Reverse(root_move.visits));
        moves
    }

    /// Whether a person would resign this game of Go: the board is well filled, the count is against the
    /// seat, and a search of at least 1,000 iterations sees next to no chance. Other games are played out.
    pub fn should_resign(&self) -> bool {
        let searched = self.root.as_ref().zip(self.value());
        searched.is_some_and(|(root, value)| settlement::is_hopeless(root, value, self.iterations))
    }

    /// How many iterations have been run.
    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// How many plies deep alpha-beta has searched every move, or `None` unless it has been running.
    pub fn depth(&self) -> Option<u32> {
        self.alpha_beta().map(AlphaBeta::depth)
    }

    /// What alpha-beta makes of the best move, or `None` unless it has been running.
    pub fn score(&self) -> Option<Score> {
        self.alpha_beta().map(AlphaBeta::score)
    }

    /// The best move, and from alpha-beta the moves that it expects to follow.
    #[doc(alias = "pv")]
    pub fn principal_variation(&self) -> Vec<P::Move> {
        self.alpha_beta()
            .map_or_else(|| self.best_move().into_iter().collect(), AlphaBeta::principal_variation)
    }

    fn alpha_beta(&self) -> Option<&AlphaBeta<P>> {
        if let Some(Work::AlphaBeta(search)) = &self.work { Some(search) } else { None }
    }

    fn tree(&self) -> Option<&Tree<P>> {
        if let Some(Work::Tree(tree)) = &self.work { Some(tree) } else { None }
    }

    fn best(&self) -> Option<(P::Move, f32)> {
        match self.work.as_ref()? {
            Work::AlphaBeta(search) => Some((search.best_move(), search.score().value())),
            Work::Tree(tree) => tree.best(),
        }
    }

    /// Runs one iteration, unless more would change nothing.
    fn iterate(&mut self, evaluator: Option<Evaluator<'_, P>>) -> bool {
        let (Some(root), Some(first)) = (&self.root, self.fallback) else { return false };
        if self.iterations == if root.moves.len() == 1 { 1 } else { u32::MAX } {
            return false;
        }
        let rng = &mut self.rng;
        let work = self.work.get_or_insert_with(|| {
            let equipment = root.equipment();
            let method = match root.method(equipment.as_ref(), rng) {
                _ if evaluator.is_some() => Method::Guided,
                Method::AlphaBeta if self.is_tree_only => {
                    if equipment.as_ref().is_some_and(has_varied_pieces) {
                        Method::Material
                    } else {
                        Method::Uct
                    }
                }
                method => method,
            };
            match (method, &equipment) {
                (Method::AlphaBeta, Some(equipment)) => {
                    let material = Material::new(&root.sample, root.scene_of, equipment, rng);
                    Work::AlphaBeta(Box::new(AlphaBeta::new(root, first, material, rng)))
                }
                _ => {
                    let rng = SeededRng::new(rng.next_u64());
                    Work::Tree(Box::new(Tree::new(
                        root,
                        method,
                        equipment.as_ref(),
                        self.expects_settlement,
                        rng,
                    )))
                }
            }
        });
        match work {
            Work::AlphaBeta(search) if search.is_finished() => return false,
            Work::AlphaBeta(search) => search.run(NODES_PER_ITERATION),
            Work::Tree(tree) if tree.is_finished() => return false,
            Work::Tree(tree) => match self.game.position().resample(root.seat, rng) {
                Some(sample) => tree.iterate(root, sample, evaluator),
                None => return false,
            },
        }
        self.iterations += 1;
        true
    }
}

impl<P: GameState> fmt::Debug for Search<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("iterations", &self.iterations())
            .field("best_move", &self.best_move())
            .field("value", &self.value())
            .finish_non_exhaustive()
    }
}
