//! The board and the moves as data: the scene, and the action numbers.

use super::{
    board::Cell,
    notation::Move,
    position::{FULL_HAND, Position, seat},
};
use crate::{
    Color, GameState, MoveList, Seats,
    encoding::Encode,
    scene::{
        Counter, CounterRole, Describe, DescribeMoves, Detail, Equipment, Figure, Kind, MoveInfo,
        Piece, Place, Player, Zone, ZoneStyle, place_of,
    },
};

/// The index of the only kind of piece.
const MAN: usize = 0;

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        let points = Cell::all().map(|cell| Place::cell(cell, cell.file(), cell.rank()));
        let lines = Cell::all().flat_map(|from| {
            from.neighbours().iter().filter(move |&to| from < to).map(move |to| [from, to])
        });
        let in_hand = Counter::new("in hand", 0..=FULL_HAND.into());
        Equipment::new(Color::ALL.map(|color| Player::new(color, color)))
            .with_zone(Zone::new("board", ZoneStyle::Lines), points)
            .with_lines(lines)
            .with_kinds([Kind::new("man", Figure::Disc, "wb", Seats::all(2))])
            .with_counter_for_each_seat(in_hand.with_role(CounterRole::Reserve("man".into())))
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for color in Color::ALL {
            for cell in self.pieces(color) {
                visit(Piece::new(place_of(cell), MAN, seat(color)));
            }
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        for color in Color::ALL {
            visit(Detail::Counter(seat(color).index(), self.in_hand(color).into()));
        }
    }
}

impl DescribeMoves<Move> for Position {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        match m.from() {
            Some(from) => MoveInfo::moving(place_of(from), place_of(m.to())),
            None => MoveInfo::placing(MAN, place_of(m.to())),
        }
        .with_captured(m.capture().map(place_of))
    }
}

/// How many points there are. In an action this also stands for the hand, and for taking nothing.
const POINTS: usize = 24;

const fn action_of(from: usize, to: usize, taken: usize) -> usize {
    (taken * (POINTS + 1) + from) * POINTS + to
}

impl Encode for Position {
    fn action_count(&self, _: &Equipment) -> usize {
        action_of(POINTS, POINTS, POINTS)
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        let [from, taken] = [m.from(), m.capture()].map(|cell| cell.map_or(POINTS, place_of));
        Some(action_of(from, place_of(m.to()), taken))
    }

    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        let (rest, to) = (action / POINTS, action % POINTS);
        let map = |point: usize| places.get(point).map_or(POINTS, |&image| image % POINTS);
        Some(action_of(map(rest % (POINTS + 1)), map(to), map(rest / (POINTS + 1))))
    }
}
