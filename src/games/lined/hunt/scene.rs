//! The board and the moves of a hunt as data.

use super::{position::Hunt, rules::HuntRules};
use crate::{
    GameState, MoveList,
    encoding::Encode,
    games::lined::{
        actions,
        moves::Move,
        scene::{self, MID_CHAIN},
        setup::{Side, seat},
    },
    scene::{
        Counter, CounterRole, Describe, DescribeMoves, Detail, Equipment, Figure, Kind, MoveInfo,
        Paint, Piece, Player, place_of,
    },
};

/// The index of the counter that is 1 until the hunter is placed, where it chooses its start.
const IN_HAND: usize = 0;

impl<R: HuntRules> Describe for Hunt<R> {
    fn equipment(&self) -> Equipment {
        let ([hunter, prey], names) = (R::PIECE_NAMES, R::ABOUT.seat_names);
        let players = [Player::new(names[0], Paint::Red), Player::new(names[1], Paint::White)];
        let equipment = scene::equipment::<R::Cell>(players).with_kinds([
            Kind::new(hunter, R::HUNTER_FIGURE, 'h', seat(Side::Hunter).into()).with_value(0),
            Kind::new(prey, Figure::Disc, 'p', seat(Side::Prey).into()),
        ]);
        if !self.rules.options().free_start {
            return equipment;
        }
        let in_hand = Counter::new("in hand", 0..=1).with_role(CounterRole::Reserve(hunter.into()));
        equipment.with_counter(Counter { seat: Some(seat(Side::Hunter)), ..in_hand })
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for side in Side::ALL {
            for point in self.pieces(side) {
                visit(Piece::new(place_of(point), side as usize, seat(side)));
            }
        }
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        if self.hunter().is_none() {
            visit(Detail::Counter(IN_HAND, 1));
        }
        if let Some(point) = self.chain() {
            visit(Detail::Mark(MID_CHAIN, place_of(point)));
        }
    }
}

impl<R: HuntRules> DescribeMoves<Move<R::Cell>> for Hunt<R> {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move<R::Cell>> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move<R::Cell>) -> MoveInfo {
        scene::describe_move(m)
    }
}

/// With `n` points, a step is `16 × from + direction` and a hop is 8 more. The directions run anticlockwise,
/// and 0 is to the right. Placing the hunter is `16 × n + point`, and `stop` is `17 × n`.
impl<R: HuntRules> Encode for Hunt<R> {
    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        actions::count::<R::Cell>()
    }

    #[inline]
    fn action(&self, m: Move<R::Cell>, _: &Equipment) -> Option<usize> {
        actions::of_move(m).filter(|_| m.huffed().is_none())
    }

    #[inline]
    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        actions::map::<R::Cell>(action, places)
    }
}
