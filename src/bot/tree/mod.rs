//! Monte Carlo tree search.
//!
//! A node holds moves and no position, so one tree serves every determinization: a move that is not
//! legal in this one is passed over. Under UCT a node gains its moves by one random sample a visit, so a
//! node with thousands of moves costs no more than one with ten. The other methods list them.

mod node;
mod rave;
mod skirmish;

use alloc::{vec, vec::Vec};

use self::{
    node::{Edge, Node, RELUCTANCE},
    rave::Rave,
};
use super::{
    RootMove,
    evaluation::{Evaluation, Evaluator},
    line::{Counts, Line, repeating, winning_move},
    material::Material,
    reward::{HORIZON, Rewards},
    root::{Method, Root},
};
use crate::{GameState, Outcome, Seat, SeededRng, Turn, engine::Step, scene::Equipment};

/// Progressive widening: a node samples at most the square root of this many times its visits.
const WIDENING: u64 = 8;
/// One sample in this many is from all legal moves, and not only from those that playouts make.
const ANY_MOVE_EVERY: u32 = 4;
/// Under RAVE, which never learns of a pass, one iteration in this many tries passing now.
const PASS_EVERY: u32 = 48;
/// The visits after which a node below the opponent's replies is searched for a win at once.
const WIN_CHECK_AFTER: u32 = 16;
/// A node with more moves than this is never searched so, and only the caller's policy lists it.
const WIDE: usize = 1000;
/// In how many determinizations a move must win at once for the search to end early.
const PROOF: u32 = 64;
/// These bound the memory, however long the search runs.
const MAX_DEPTH: u32 = 64;
const MAX_EDGES: usize = 1 << 21;
const MAX_NODES: usize = 1 << 19;

pub(super) struct Tree<P: GameState> {
    method: Method,
    /// The root comes first.
    nodes: Vec<Node<P::Move>>,
    edge_count: usize,
    /// The way that the present iteration has come.
    path: Vec<Visit>,
    counts: Counts,
    /// The first moves that end the game by its history.
    endings: Vec<(P::Move, Outcome)>,
    /// Whether a game that ends at once will still be settled, so that its outcome proves nothing.
    expects_settlement: bool,
    /// The root's edge for a pass that no playout would make.
    pass: Option<usize>,
    rewards: Rewards,
    rave: Option<Rave<P>>,
    material: Option<Material<P>>,
    rng: SeededRng,
}

#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    edge: usize,
    seat: Option<Seat>,
    won_at_once: bool,
}

impl<P: GameState> Tree<P> {
    pub(super) fn new(
        root: &Root<'_, P>,
        method: Method,
        equipment: Option<&Equipment>,
        expects_settlement: bool,
        mut rng: SeededRng,
    ) -> Self {
        let best_score = equipment.and_then(|equipment| equipment.best_score);
        let material = equipment.filter(|_| method == Method::Material);
        Self {
            method,
            nodes: vec![Node::new()],
            edge_count: 0,
            path: Vec::new(),
            counts: root.counts(),
            endings: if root.knows_all { repeating(root.game, &root.moves) } else { Vec::new() },
            expects_settlement,
            pass: None,
            rewards: Rewards::new(&root.sample, best_score, &mut rng),
            rave: (method == Method::Rave).then(|| Rave::new(root, equipment)),
            material: material
                .map(|equipment| Material::new(&root.sample, root.scene_of, equipment, &mut rng)),
            rng,
        }
    }

    pub(super) const fn method(&self) -> Method {
        self.method
    }

    /// Whether more iterations would change nothing.
    pub(super) fn is_finished(&self) -> bool {
        self.nodes[0].edges.iter().any(|edge| edge.wins && edge.visits >= PROOF)
    }

    fn best_edge(&self) -> Option<&Edge<P::Move>> {
        let node = &self.nodes[0];
        let tried = node.edges.iter().filter(|edge| edge.visits > 0);
        tried.reduce(|best, edge| if node.rank(edge) > node.rank(best) { edge } else { best })
    }

    /// The best first move, and its mean reward.
    pub(super) fn best(&self) -> Option<(P::Move, f32)> {
        let best = self.best_edge()?;
        let pass = self.pass_edge().filter(|pass| {
            pass.mean - 2.0 * RELUCTANCE * pass.uncertainty > best.mean + RELUCTANCE
        });
        let best = pass.filter(|pass| !best.wins && pass.visits >= 8).unwrap_or(best);
        Some((best.m, best.mean))
    }

    fn pass_edge(&self) -> Option<&Edge<P::Move>> {
        Some(&self.nodes[0].edges[self.pass?]).filter(|pass| pass.visits > 0)
    }

    /// The mean reward of passing now, if that has been tried beside the other moves.
    pub(super) fn value_of_passing(&self) -> Option<f32> {
        self.pass_edge().map(|pass| pass.mean)
    }

    pub(super) fn root_moves(&self) -> Vec<RootMove<P::Move>> {
        let edges = self.nodes[0].edges.iter();
        edges
            .map(|edge| RootMove {
                m: edge.m,
                visits: edge.visits,
                value: (edge.visits > 0).then_some(edge.mean),
            })
            .collect()
    }

    /// Searches one line of `sample`.
    pub(super) fn iterate(
        &mut self,
        root: &Root<'_, P>,
        sample: P,
        mut evaluator: Option<Evaluator<'_, P>>,
    ) {
        let line = &mut Line::new(sample, root.game.limits(), self.counts);
        self.path.clear();
        if let Some(outcome) = self.descend(root, line, &mut evaluator) {
            self.rewards.finish(line, outcome);
        }
        for visit in &self.path {
            let reward = visit.seat.map_or(0.0, |seat| self.rewards.of(seat));
            let node = &mut self.nodes[visit.node];
            node.visits += 1;
            node.mean += (reward - node.mean) / (node.visits as f32 + 1.0);
            node.edges[visit.edge].record(reward, visit.won_at_once);
        }
        if let Some(rave) = &mut self.rave {
            let even = 1.0 / f32::from(line.position.seat_count());
            rave.back_up(&mut self.nodes, &self.path, &self.rewards, even);
        }
    }

    /// Follows the line to the end of the game and returns its outcome, or else sets the rewards.
    fn descend(
        &mut self,
        root: &Root<'_, P>,
        line: &mut Line<P>,
        evaluator: &mut Option<Evaluator<'_, P>>,
    ) -> Option<Outcome> {
        let mut node = 0;
        while line.length < MAX_DEPTH {
            let seat = line.position.turn().seat();
            if let Some(seat) = seat
                && self.nodes[node].visits == 0
                && !self.nodes[node].is_listed
            {
                self.expand(root, node, seat, line, evaluator);
                if evaluator.is_some() && node != 0 {
                    return None;
                }
            }
            let edge = match seat {
                Some(seat) => self.decide(root, node, seat, line),
                None => {
                    line.position.random_move(&mut self.rng).and_then(|m| self.edge_for(node, m))
                }
            };
            let Some(edge) = edge else { break };
            let Edge { m, child, visits, .. } = self.nodes[node].edges[edge];
            line.play(m);
            if let Some(rave) = &mut self.rave {
                rave.push(m, seat);
            }
            let by_history = self.endings.iter().filter(|_| node == 0).find(|ending| ending.0 == m);
            let outcome = by_history.map(|ending| ending.1).or_else(|| line.outcome());
            let won_at_once = seat.is_some()
                && !self.expects_settlement
                && outcome.and_then(Outcome::winner) == seat;
            self.path.push(Visit { node, edge, seat, won_at_once });
            if outcome.is_some() {
                return outcome;
            }
            if child == 0 {
                if visits < self.visits_to_expand(line) || self.is_full() {
                    break;
                }
                self.nodes[node].edges[edge].child = self.nodes.len() as u32;
                self.nodes.push(Node::new());
            }
            node = self.nodes[node].edges[edge].child as usize;
        }
        self.evaluate_leaf(line, evaluator)
    }

    const fn is_full(&self) -> bool {
        self.edge_count >= MAX_EDGES || self.nodes.len() >= MAX_NODES
    }

    /// How often a move is tried before it gets a node. Listed nodes are large, so they come ever later.
    fn visits_to_expand(&self, line: &Line<P>) -> u32 {
        match self.method {
            Method::Guided => u32::from(line.position.turn() == Turn::Chance),
            Method::Rave | Method::Material => 3 + (self.edge_count >> 16) as u32,
            _ => 1,
        }
    }

    fn evaluate_leaf(
        &mut self,
        line: &mut Line<P>,
        evaluator: &mut Option<Evaluator<'_, P>>,
    ) -> Option<Outcome> {
        if let Some(evaluator) = evaluator {
            while line.position.turn() == Turn::Chance && line.length < HORIZON {
                let Some(m) = line.position.random_move(&mut self.rng) else { break };
                line.play(m);
                if let Some(outcome) = line.outcome() {
                    return Some(outcome);
                }
            }
            Evaluation::ask(
                evaluator,
                line,
                &line.position.legal_moves(),
                self.rewards.by_seat_mut(),
            );
        } else if let Some(material) = &mut self.material {
            skirmish::evaluate(material, line, &mut self.rewards, &mut self.rng);
        } else if let Some(outcome) =
            self.rave.as_mut().and_then(|rave| rave.play_out(line, &mut self.rng))
        {
            return Some(outcome);
        } else {
            self.rewards.play_out(line, &mut self.rng);
        }
        None
    }

    /// Lists the moves of a new node, if the method does.
    #[inline(never)]
    fn expand(
        &mut self,
        root: &Root<'_, P>,
        node: usize,
        seat: Seat,
        line: &Line<P>,
        evaluator: &mut Option<Evaluator<'_, P>>,
    ) {
        let position = &line.position;
        if self.method == Method::Uct || (evaluator.is_none() && position.count_moves() > WIDE) {
            return;
        }
        let legal = position.legal_moves();
        let moves = if node == 0 { &root.moves[..] } else { &legal[..] };
        let mut edges = Vec::with_capacity(moves.len());
        if let Some(evaluator) = evaluator {
            let policy = Evaluation::ask(evaluator, line, moves, self.rewards.by_seat_mut());
            edges.extend(moves.iter().zip(policy).map(|(&m, prior)| Edge::new(m, prior)));
            self.nodes[node].mean = self.rewards.of(seat);
        } else if let Some(material) = &mut self.material {
            edges.extend(moves.iter().map(|&m| Edge::new(m, 0.0)));
            skirmish::set_priors(material, position, &mut edges);
            self.nodes[node].mean = 1.0;
        } else if let Some(rave) = &mut self.rave {
            let is_natural =
                |m: &&P::Move| position.is_playout_move_for_bot(**m, &Step::new(false));
            edges.extend(moves.iter().filter(is_natural).map(|&m| rave.edge(position, m)));
            let pass =
                moves.iter().filter(|m| node == 0 && !is_natural(m)).find(|&&m| root.is_pass(m));
            // The count that a last pass brings is not the one that will be agreed.
            let misleads = |pass| self.expects_settlement && root.after(pass).is_over();
            if let Some(&pass) = pass.filter(|&&pass| edges.is_empty() || !misleads(pass)) {
                let mut edge = Edge::new(pass, f32::MIN);
                edge.is_natural = edges.is_empty();
                self.pass = Some(edges.len());
                edges.push(edge);
            }
        }
        self.edge_count += edges.len();
        self.nodes[node].is_listed = true;
        self.nodes[node].edges = edges;
    }

    /// The edge that `seat` tries: a win, or else a move newly sampled, or else the most urgent.
    #[inline(never)]
    fn decide(
        &mut self,
        root: &Root<'_, P>,
        node: usize,
        seat: Seat,
        line: &Line<P>,
    ) -> Option<usize> {
        self.check_for_win(root, node, seat, line);
        let best = self.nodes[node].select(self.method, |m| line.position.is_legal(m));
        let Node { visits, is_listed, ref edges, .. } = self.nodes[node];
        if best.is_some_and(|best| edges[best].wins) {
            best
        } else if node == 0 && self.pass.is_some() && visits % PASS_EVERY == PASS_EVERY - 1 {
            self.pass
        } else if is_listed && root.knows_all && best.is_some() {
            best
        } else {
            self.sample(root, node, line, best.is_none()).or(best)
        }
    }

    /// Samples a move, and returns its edge if that is new.
    fn sample(
        &mut self,
        root: &Root<'_, P>,
        node: usize,
        line: &Line<P>,
        is_needed: bool,
    ) -> Option<usize> {
        let Node { visits, edges, .. } = &mut self.nodes[node];
        let is_natural = *visits % ANY_MOVE_EVERY != ANY_MOVE_EVERY - 1;
        let (position, rng) = (&line.position, &mut self.rng);
        let mut m =
            if is_natural { position.playout_move(rng) } else { position.random_move(rng) }?;
        if node == 0 && root.is_restricted && !root.moves.contains(&m) {
            m = crate::engine::pick(&root.moves, rng)?;
        }
        if let Some(known) = edges.iter_mut().find(|edge| edge.m == m) {
            known.is_natural |= is_natural;
            return None;
        }
        if !is_needed && (edges.len() as u64).pow(2) > WIDENING * u64::from(*visits) {
            return None;
        }
        let edge = self.edge_for(node, m).filter(|_| position.is_legal(m))?;
        self.nodes[node].edges[edge].is_natural = is_natural;
        Some(edge)
    }

    /// Looks once for a win at once, which samples could miss for long. Replies to the first move are
    /// looked at early, so that even a short search does not hand over the game.
    fn check_for_win(&mut self, root: &Root<'_, P>, node: usize, seat: Seat, line: &Line<P>) {
        let (position, due) = (&line.position, if line.length <= 1 { 0 } else { WIN_CHECK_AFTER });
        if self.nodes[node].visits != due || self.expects_settlement {
            return;
        }
        let winning = match node {
            0 => winning_move(position, seat, &root.moves),
            _ if position.count_moves() > WIDE => None,
            _ => winning_move(position, seat, &position.legal_moves()),
        };
        if let Some(edge) = winning.and_then(|m| self.edge_for(node, m)) {
            self.nodes[node].edges[edge].wins = true;
        }
    }

    /// Finds or adds the edge for `m`, unless the tree is full.
    fn edge_for(&mut self, node: usize, m: P::Move) -> Option<usize> {
        let has_space = !self.is_full();
        let edges = &mut self.nodes[node].edges;
        edges.iter().position(|edge| edge.m == m).or_else(|| {
            has_space.then(|| {
                self.edge_count += 1;
                edges.push(Edge::new(m, 1.0 / (edges.len() as f32 + 1.0)));
                edges.len() - 1
            })
        })
    }
}
