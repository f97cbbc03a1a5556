//! What a search learns across lines, in a game where a move means much the same whenever it is made.
//!
//! Rapid action value estimation (RAVE) credits a move with every line on which its seat made it later.
//! Playouts use the last good reply with forgetting: they answer a move, or a pair of moves, with what
//! last won against it.

use alloc::{vec, vec::Vec};
use core::hash::Hash;

use super::node::{Edge, Node};
use crate::{
    Event, GameState, Outcome, Seat, SeededRng,
    bot::{geometry::Geometry, line::Line, reward::Rewards, root::Root, root::SceneOf},
    engine::{Step, key::hash_key},
    scene::Equipment,
};

/// Moves are numbered from 1 up to this. Any others share 0, and nothing is learnt of them.
const MAX_IDS: usize = 1 << 10;
/// Good replies can make a cycle, so a playout is given up after this many moves and three for each number.
const HORIZON: u32 = 200;

// The first guess at a move: how much more than its statistics it is trusted while it has few visits.
const ANY_MOVE_BIAS: f32 = 0.03;
const CAPTURE_BIAS: f32 = 0.12;
const CONTACT_BIAS: f32 = 0.08;
const NEARBY_BIAS: f32 = 0.03;
const EDGE_BIAS: f32 = -0.08;

/// Numbers the moves in the order in which they are met.
struct MoveIds<M> {
    /// An open-addressed hash table of numbers, with 0 for a free slot.
    slots: Vec<u16>,
    moves: Vec<M>,
}

impl<M: Copy + Eq + Hash> MoveIds<M> {
    #[inline]
    fn id(&mut self, m: M) -> u16 {
        let mut slot = hash_key(&m) as usize;
        loop {
            slot %= 2 * MAX_IDS;
            match self.slots[slot] {
                0 if self.moves.len() + 1 == MAX_IDS => return 0,
                0 => {
                    self.moves.push(m);
                    self.slots[slot] = self.moves.len() as u16;
                }
                id if self.get(id) == Some(m) => return id,
                _ => slot += 1,
            }
        }
    }

    #[inline]
    fn get(&self, id: u16) -> Option<M> {
        self.moves.get(usize::from(id).wrapping_sub(1)).copied()
    }
}

pub(super) struct Rave<P: GameState> {
    ids: MoveIds<P::Move>,
    /// The game's last two moves and then the line's, each with its seat.
    trace: Vec<(u16, Option<Seat>)>,
    /// By move, the seat that made it first, in the part of the line that has been backed up.
    first_movers: Vec<Option<Seat>>,
    /// By seat, the last move and the one before it or else 0, the number of the last good reply.
    replies: Vec<u16>,
    /// How many bits of a move's number go into an index of `replies`.
    id_bits: u32,
    scene_of: SceneOf<P>,
    geometry: Option<Geometry>,
    /// By move, the place where it ends, once it has been in the tree.
    places: Vec<Option<usize>>,
}

impl<P: GameState> Rave<P> {
    pub(super) fn new(root: &Root<'_, P>, equipment: Option<&Equipment>) -> Self {
        let expected_ids =
            equipment.map_or(root.moves.len(), |equipment| equipment.places.len()) + 2;
        let id_bits = expected_ids.next_power_of_two().ilog2().min(9);
        let seats = usize::from(root.sample.seat_count()).next_power_of_two().min(4);
        let mut rave = Self {
            ids: MoveIds { slots: vec![0; 2 * MAX_IDS], moves: Vec::new() },
            trace: vec![(0, None); 2],
            first_movers: vec![None; MAX_IDS],
            replies: vec![0; seats << (2 * id_bits)],
            id_bits,
            scene_of: root.scene_of,
            geometry: equipment.map(Geometry::new),
            places: vec![None; MAX_IDS],
        };
        for (at, m) in [1, 0].into_iter().zip(root.game.moves().rev()) {
            rave.trace[at].0 = rave.ids.id(m);
        }
        if let [earlier @ .., Event::Move(last)] = root.game.events()
            && let Some(before) = root.game.positions().nth(earlier.len())
            && let Some(scene) = (root.scene_of)(&before)
        {
            rave.places[usize::from(rave.trace[1].0)] = scene.describe_move(*last).to;
        }
        rave
    }

    /// The edge for a move of the position that the line has reached.
    pub(super) fn edge(&mut self, position: &P, m: P::Move) -> Edge<P::Move> {
        let (id, mut bias) = (self.ids.id(m), ANY_MOVE_BIAS);
        if let (Some(geometry), Some(scene)) = (&self.geometry, (self.scene_of)(position)) {
            let info = scene.describe_move(m);
            self.places[usize::from(id)] = info.to;
            let last = self.trace.last().and_then(|&(last, _)| self.places[usize::from(last)]);
            let distance =
                info.to.zip(last).map_or(f32::MAX, |(to, last)| geometry.distance(to, last));
            bias += if !info.captured.is_empty() {
                CAPTURE_BIAS
            } else if info.to.is_some_and(|to| geometry.height(to) < 0.5) {
                if distance < 1.5 { 0.0 } else { EDGE_BIAS }
            } else if distance < 1.5 {
                CONTACT_BIAS
            } else if distance < 2.5 {
                NEARBY_BIAS
            } else {
                0.0
            };
        }
        let mut edge = Edge::new(m, bias);
        edge.id = id;
        edge
    }

    /// Notes a move of the line.
    pub(super) fn push(&mut self, m: P::Move, seat: Option<Seat>) {
        self.trace.push((self.ids.id(m), seat));
    }

    /// Where `seat`'s replies are kept: to the two moves before `at` in the trace, and to the last alone.
    #[inline]
    fn reply_slots(&self, seat: Seat, at: usize) -> [usize; 2] {
        let (before, last) = (usize::from(self.trace[at - 2].0), usize::from(self.trace[at - 1].0));
        let row = ((seat.index() << self.id_bits) + last) << self.id_bits;
        [row + before, row].map(|slot| slot & (self.replies.len() - 1))
    }

    /// Plays on to the end of the game, unless that is too far off.
    pub(super) fn play_out(&mut self, line: &mut Line<P>, rng: &mut SeededRng) -> Option<Outcome> {
        let step = Step::new(false);
        while line.length < HORIZON + 3 * self.ids.moves.len() as u32 {
            let seat = line.position.turn().seat();
            let reply = seat.and_then(|seat| {
                self.reply_slots(seat, self.trace.len()).into_iter().find_map(|slot| {
                    let id = self.replies[slot];
                    let m = self.ids.get(id)?;
                    line.position.is_playout_move_for_bot(m, &step).then_some((id, m))
                })
            });
            let (id, m) = match reply {
                Some(reply) => reply,
                None => match line.position.playout_move(rng) {
                    Some(m) => (self.ids.id(m), m),
                    None => break,
                },
            };
            self.trace.push((id, seat));
            line.play(m);
            if line.draw_by_limits().is_some() {
                break;
            }
        }
        line.outcome()
    }

    /// Learns from the line, which went through the nodes of `path`, and then forgets it.
    pub(super) fn back_up(
        &mut self,
        nodes: &mut [Node<P::Move>],
        path: &[super::Visit],
        rewards: &Rewards,
        even: f32,
    ) {
        for at in (2..self.trace.len()).rev() {
            let (id, Some(seat)) = self.trace[at] else { continue };
            let reward = rewards.of(seat);
            for slot in self.reply_slots(seat, at) {
                let known = self.replies[slot];
                self.replies[slot] =
                    if reward > even { id } else { known * u16::from(known != id) };
            }
            self.first_movers[usize::from(id)] = Some(seat);
            let Some(visit) = path.get(at - 2) else { continue };
            self.first_movers[0] = None;
            let node = &mut nodes[visit.node];
            for edge in &mut node.edges {
                let was_made = self.first_movers[usize::from(edge.id)] == Some(seat);
                edge.record_rave(reward, f32::from(u8::from(was_made)));
            }
            if node.visits.is_multiple_of(1 << 16) {
                node.edges.iter_mut().for_each(Edge::age);
            }
        }
        self.first_movers[..=self.ids.moves.len()].fill(None);
        self.trace.truncate(2);
    }
}
