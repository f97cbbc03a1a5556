//! Alpha-beta search for two seats with perfect information.
//!
//! It deepens a ply at a time, with a transposition table, late move reductions and a quiescence search
//! of captures. The line is kept in a list of frames and not on the call stack, so the search can stop
//! after any node and go on later. A seat may move several times in a row, as in a chain of hops, so
//! scores pass between frames as scores for seat 0.

mod evaluation;
mod frame;
mod ordering;
mod table;

use alloc::{vec, vec::Vec};

use self::{
    evaluation::{Mobility, evaluate},
    frame::{Frame, MARGIN},
    ordering::{Candidate, Ordering, tag_of},
    table::{Entry, Table},
};
use super::{Score, line::repetition_loss, material::Material, root::Root};
use crate::{GameState, Limits, Outcome, Rng, Seat, SeededRng};

/// The score of a win on the spot. Each ply until the win takes 1 off.
const WIN: i32 = 30_000;
/// Scores beyond this are wins.
const DECISIVE: i32 = WIN - 1000;
const INFINITY: i32 = WIN + 1;
/// What the bot would give to avoid a draw.
const CONTEMPT: i32 = 15;
/// The score of a repetition that would lose the game if it went on.
const LOSING_REPETITION: i32 = 300;
const MAX_DEPTH: i32 = 64;
const MAX_PLY: usize = 96;
/// How many positions of the game's past are searched for repetitions.
const MEMORY: usize = 128;
/// From this depth down, the quiescence search tries only recaptures.
const RECAPTURE_DEPTH: i32 = -5;
/// With this many moves or fewer, the search looks whether they are all captures.
const FEW_MOVES: u32 = 4;

pub(super) struct AlphaBeta<P: GameState> {
    /// The root and the line from it, up to `ply`. Later frames wait to be used again.
    frames: Vec<Frame<P, P::Move>>,
    ply: usize,
    /// The keys of the game's last positions, and then of the line.
    keys: Vec<u64>,
    table: Table,
    ordering: Ordering,
    material: Material<P>,
    limits: Limits,
    moves_before: u32,
    /// The score of a draw for seat 0.
    draw: i32,
    /// The score of the first of the root's moves, which is the best so far.
    score: Option<i32>,
    completed_depth: i32,
    is_finished: bool,
}

impl<P: GameState> AlphaBeta<P> {
    pub(super) fn new(
        root: &Root<'_, P>,
        first: P::Move,
        mut material: Material<P>,
        rng: &mut SeededRng,
    ) -> Self {
        let (counts, limits) = (root.counts(), root.game.limits());
        let mut frame = Frame::new(root.sample.clone());
        let mut keys = Vec::new();
        frame.mobility = Mobility::even(root.moves.len() as u32);
        for position in root.game.positions().skip(root.game.events().len().saturating_sub(MEMORY))
        {
            keys.push(position.key());
            if let Some(side) = side_to_move(&position) {
                let count = position.count_moves() as u32;
                frame.mobility.update(side, count, frame.mobility.has_collapsed(side, count));
            }
        }
        (frame.side, frame.key, frame.quiet) =
            (root.seat.index().min(1), root.sample.key(), counts.quiet);
        let armies = material.count(&root.sample);
        frame.evaluation =
            frame.relative(evaluate(armies, frame.mobility, frame.quiet, limits.quiet));
        for &m in &root.moves {
            let exchange = material.exchange(&root.sample, m);
            let priority =
                if m == first { i32::MAX } else { 256 * exchange.gain + rng.below(256) as i32 };
            frame.moves.push(Candidate { m, tag: tag_of(&m), exchange, priority });
        }
        frame.depth = 1;
        frame.select(0);
        Self {
            draw: frame.relative(-CONTEMPT),
            frames: vec![frame],
            ply: 0,
            keys,
            table: Table::new(),
            ordering: Ordering::new(),
            material,
            limits,
            moves_before: counts.moves,
            score: None,
            completed_depth: 0,
            is_finished: false,
        }
    }

    /// Whether more nodes would change nothing.
    pub(super) const fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub(super) const fn depth(&self) -> u32 {
        self.completed_depth as u32
    }

    pub(super) fn best_move(&self) -> P::Move {
        self.frames[0].moves[0].m
    }

    pub(super) fn score(&self) -> Score {
        match self.score.unwrap_or(self.frames[0].evaluation) {
            score if score > DECISIVE => Score::WinIn((WIN - score) as u32),
            score if score < -DECISIVE => Score::LossIn((WIN + score) as u32),
            score if score == -CONTEMPT => Score::Material(0),
            score => Score::Material(score),
        }
    }

    /// The best move and the replies to it that the table remembers.
    pub(super) fn principal_variation(&self) -> Vec<P::Move> {
        let (mut line, mut position) = (Vec::new(), self.frames[0].position.clone());
        let mut next = Some(self.best_move());
        while let Some(m) = next.filter(|_| line.len() < self.depth().max(1) as usize) {
            line.push(m);
            position.apply_unchecked(m);
            let best = self.table.get(position.key()).map(|entry| entry.best);
            next = position.legal_moves().iter().copied().find(|m| Some(tag_of(m)) == best);
        }
        line
    }

    pub(super) fn run(&mut self, nodes: u32) {
        for _ in 0..nodes {
            if self.is_finished {
                return;
            }
            let mut score = self.enter();
            while let Some(known) = score {
                score = self.back_up(known);
            }
        }
    }

    /// Plays the current move. Returns its score if that is plain, and otherwise goes on from there.
    fn enter(&mut self) -> Option<i32> {
        let ply = self.ply + 1;
        if self.frames.len() == ply {
            self.frames.push(Frame::new(self.frames[0].position.clone()));
        }
        let may_extend = ply as i32 <= 2 * self.frames[0].depth;
        let (line, rest) = self.frames.split_at_mut(ply);
        let (parent, frame) = (&line[ply - 1], &mut rest[0]);
        frame.position.clone_from(&parent.position);
        frame.quiet = frame.position.advance(parent.current().m).next_quiet_count(parent.quiet);

        let count = frame.position.count_moves() as u32;
        if count == 0 {
            return Some(
                frame
                    .position
                    .outcome()
                    .map_or(self.draw, |outcome| score_of(outcome, WIN - ply as i32, self.draw)),
            );
        }
        let moves = self.moves_before.saturating_add(ply as u32);
        if self
            .limits
            .draw(frame.position.is_dead_material(), frame.quiet, || false, moves)
            .is_some()
        {
            return Some(self.draw);
        }
        frame.key = frame.position.key();
        let recent = &self.keys[self.keys.len().saturating_sub(frame.quiet as usize)..];
        if recent.contains(&frame.key) {
            return Some(repetition_loss(&frame.position).map_or(self.draw, |(times, outcome)| {
                let earlier = recent.iter().filter(|&&key| key == frame.key).count() as u32;
                let win = if earlier + 1 >= times { WIN - ply as i32 } else { LOSING_REPETITION };
                score_of(outcome, win, self.draw)
            }));
        }
        if count > 8
            && let Some(score) = parent.futile_score()
        {
            return Some(parent.relative(score));
        }

        let side = side_to_move(&frame.position);
        frame.side = side.unwrap_or(parent.side);
        let (alpha, beta) = parent.window();
        (frame.alpha, frame.beta) =
            if frame.side == parent.side { (alpha, beta) } else { (-beta, -alpha) };
        let armies = self.material.count(&frame.position);
        let armies = [0, 1].map(|seat| armies.get(seat).copied().unwrap_or_default());
        let is_capture = |&m: &P::Move| self.material.exchange(&frame.position, m).gain > 0;
        let is_compelled = parent.mobility.has_collapsed(frame.side, count)
            || (count <= FEW_MOVES && frame.position.legal_moves().iter().all(is_capture));
        frame.mobility = parent.mobility;
        frame.mobility.update(frame.side, count, is_compelled);
        let evaluation = evaluate(&armies, frame.mobility, frame.quiet, self.limits.quiet);
        if side.is_none() || ply == MAX_PLY {
            return Some(evaluation);
        }
        frame.evaluation = frame.relative(evaluation);
        frame.is_forced = (is_compelled || count == 1) && parent.depth > RECAPTURE_DEPTH;
        frame.depth = if frame.is_forced && may_extend && parent.depth > 0 {
            parent.depth
        } else {
            parent.depth - 1 - parent.reduction()
        };
        self.expand(ply)
    }

    /// Lists the moves of the frame just entered, unless the table or the evaluation settles it.
    fn expand(&mut self, ply: usize) -> Option<i32> {
        let last_square = self.frames[ply - 1].current().exchange.to;
        let frame = &mut self.frames[ply];
        let is_quiescent = frame.depth <= 0 && !frame.is_forced;
        let is_null_window = frame.beta == frame.alpha + 1;
        (frame.best_score, frame.best_tag) = (-INFINITY, 0);
        if is_quiescent {
            if frame.evaluation >= frame.beta {
                return Some(frame.relative(frame.evaluation));
            }
            (frame.best_score, frame.alpha) = (frame.evaluation, frame.alpha.max(frame.evaluation));
        } else if is_null_window
            && !frame.is_forced
            && frame.depth <= 3
            && frame.beta > -DECISIVE
            && frame.evaluation - MARGIN * frame.depth >= frame.beta
        {
            return Some(frame.relative(frame.beta));
        }

        let entry = if frame.depth > 0 { self.table.get(frame.key) } else { None };
        if let Some(entry) =
            entry.filter(|entry| is_null_window && i32::from(entry.depth) >= frame.depth)
        {
            let [lower, upper] =
                [entry.lower, entry.upper].map(|bound| delayed(bound.into(), ply as i32));
            if lower >= frame.beta || upper <= frame.alpha {
                return Some(frame.relative(if lower >= frame.beta { lower } else { upper }));
            }
        }

        frame.moves.clear();
        for &m in frame.position.legal_moves().iter() {
            let exchange = self.material.exchange(&frame.position, m);
            if is_quiescent {
                if exchange.gain <= 0
                    || (frame.depth <= RECAPTURE_DEPTH && exchange.to != last_square)
                {
                    continue;
                }
                let hope = frame.evaluation + exchange.gain + exchange.gain / 2 + MARGIN;
                if hope <= frame.alpha {
                    frame.best_score = frame.best_score.max(hope);
                    continue;
                }
            }
            let tag = tag_of(&m);
            let priority = if entry.is_some_and(|entry| entry.best == tag) {
                i32::MAX
            } else {
                self.ordering.priority(tag, exchange, frame.side, ply)
            };
            frame.moves.push(Candidate { m, tag, exchange, priority });
        }
        if !frame.select(0) {
            return Some(frame.relative(frame.best_score));
        }
        self.ply = ply;
        self.keys.push(frame.key);
        None
    }

    /// Takes the score of the current move. Returns the frame's own score if that completes it.
    fn back_up(&mut self, score: i32) -> Option<i32> {
        let ply = self.ply;
        let frame = &mut self.frames[ply];
        let score = frame.relative(score);
        if frame.retry(score) {
            return None;
        }
        frame.best_score = frame.best_score.max(score);
        if score > frame.alpha {
            (frame.alpha, frame.best_tag) = (score, frame.current().tag);
            if ply == 0 {
                frame.moves[..=frame.index].rotate_right(1);
                self.score = Some(score);
            }
        }
        let is_cut_off = score >= frame.beta;
        if !is_cut_off && score < WIN - 1 - ply as i32 && frame.select(frame.index + 1) {
            return None;
        }
        if ply == 0 {
            self.deepen();
            return None;
        }
        if frame.depth > 0 {
            if is_cut_off {
                self.ordering.learn(&frame.moves[..=frame.index], frame.side, ply, frame.depth);
            }
            let score = delayed(frame.best_score, -(ply as i32));
            self.table.put(Entry {
                key: frame.key,
                lower: if frame.best_tag == 0 { -INFINITY } else { score } as i16,
                upper: if is_cut_off { INFINITY } else { score } as i16,
                best: frame.best_tag,
                depth: frame.depth as u8,
            });
        }
        self.ply -= 1;
        self.keys.pop();
        Some(frame.relative(frame.best_score))
    }

    /// Starts the root's moves again, in the order that they now have and one ply deeper.
    fn deepen(&mut self) {
        let root = &mut self.frames[0];
        self.completed_depth = root.depth;
        self.is_finished = root.depth == MAX_DEPTH || WIN - root.best_score.abs() <= root.depth;
        (root.depth, root.alpha, root.best_score) = (root.depth + 1, -INFINITY, -INFINITY);
        root.moves.iter_mut().for_each(|candidate| candidate.priority = 0);
        root.select(0);
    }
}

/// `None` if chance is to move.
fn side_to_move<P: GameState>(position: &P) -> Option<usize> {
    position.turn().seat().map(|seat| seat.index().min(1))
}

/// The score of an outcome for seat 0.
#[inline]
fn score_of(outcome: Outcome, win: i32, draw: i32) -> i32 {
    outcome.winner().map_or(draw, |winner| if winner == Seat::FIRST { win } else { -win })
}

/// A score as seen from `plies` earlier, from where a win or a loss is further off.
#[inline]
const fn delayed(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE && score.abs() < INFINITY {
        score - score.signum() * plies
    } else {
        score
    }
}
