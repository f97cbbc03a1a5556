//! What a search starts from, and which method suits it.

use alloc::vec::Vec;

use super::line::Counts;
use crate::{
    Game, GameState, Seat, SeededRng, Turn,
    scene::{DynScene, Equipment, MoveKind},
};

/// How many random moves show what kind of game this is.
const PROBE_LENGTH: usize = 48;

/// How the bot gets at the scene of a position, if the game has one.
pub(super) type SceneOf<P> =
    for<'a> fn(&'a P) -> Option<&'a (dyn DynScene<<P as GameState>::Move> + 'static)>;

/// The decision to be made, as far as the seat that makes it may know it.
pub(super) struct Root<'a, P: GameState> {
    pub(super) game: &'a Game<P>,
    pub(super) seat: Seat,
    /// One determinization, which is the position itself if nothing is hidden.
    pub(super) sample: P,
    /// Whether nothing is hidden from the seat. Only then is the history its to know.
    pub(super) knows_all: bool,
    /// The moves to choose from. There is at least one.
    pub(super) moves: Vec<P::Move>,
    /// Whether the position has legal moves besides those.
    pub(super) is_restricted: bool,
    pub(super) scene_of: SceneOf<P>,
}

/// The ways to search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    AlphaBeta,
    /// Tree search by UCB1, with random playouts.
    Uct,
    /// Tree search with rapid action value estimation, and playouts that learn replies.
    Rave,
    /// Tree search by PUCT, with material in place of playouts.
    Material,
    /// Tree search by PUCT, with the caller's policy and value.
    Guided,
}

impl<P: GameState> Root<'_, P> {
    pub(super) fn counts(&self) -> Counts {
        if self.knows_all {
            Counts::exact(self.game)
        } else {
            Counts::known_to(self.game, self.seat)
        }
    }

    pub(super) fn equipment(&self) -> Option<Equipment> {
        let equipment = (self.scene_of)(&self.sample)?.equipment();
        (!equipment.places.is_empty()).then_some(equipment)
    }

    pub(super) fn after(&self, m: P::Move) -> P {
        let mut position = self.sample.clone();
        position.apply_unchecked(m);
        position
    }

    pub(super) fn is_pass(&self, m: P::Move) -> bool {
        (self.scene_of)(&self.sample)
            .is_some_and(|scene| scene.describe_move(m).kind == MoveKind::Pass)
    }

    /// The method that suits the game from here.
    pub(super) fn method(&self, equipment: Option<&Equipment>, rng: &mut SeededRng) -> Method {
        if !self.knows_all {
            return Method::Uct;
        }
        let (mut position, mut own_moves, mut has_chance) =
            (self.sample.clone(), Vec::new(), false);
        for _ in 0..PROBE_LENGTH {
            let Some(m) = position.playout_move(rng) else { break };
            has_chance |= position.turn() == Turn::Chance;
            own_moves.extend((position.turn() == self.seat.into()).then_some(m));
            position.apply_unchecked(m);
        }
        let is_for_points = self.sample.scores().is_some();
        let suits_rave = match equipment {
            Some(_) if !is_for_points && !has_chance && self.sample.seat_count() == 2 => {
                return Method::AlphaBeta;
            }
            Some(equipment) if !is_for_points && has_varied_pieces(equipment) => {
                return Method::Material;
            }
            Some(_) => self.places_pieces(),
            None => self.could_come_in_any_order(&own_moves),
        };
        if suits_rave && !has_chance { Method::Rave } else { Method::Uct }
    }

    fn places_pieces(&self) -> bool {
        let scene = (self.scene_of)(&self.sample);
        scene.is_some_and(|scene| {
            self.moves.iter().any(|&m| scene.describe_move(m).kind == MoveKind::Place)
        })
    }

    /// Whether most of a seat's later moves are new ones that it could make now, as where stones are
    /// placed. RAVE rests on that.
    fn could_come_in_any_order(&self, later: &[P::Move]) -> bool {
        let is_open =
            |&at: &usize| self.sample.is_legal(later[at]) && !later[..at].contains(&later[at]);
        later.len() >= 3 && 4 * (0..later.len()).filter(is_open).count() >= 3 * later.len()
    }
}

/// Whether the seats have pieces of several values, so that material says who is ahead.
#[inline]
pub(super) fn has_varied_pieces(equipment: &Equipment) -> bool {
    let owned = equipment.kinds.iter().filter(|kind| !kind.seats.is_empty());
    let mut values = owned.map(|kind| kind.value).filter(|&value| value > 0);
    values.next().is_some_and(|first| values.any(|value| value != first))
}
