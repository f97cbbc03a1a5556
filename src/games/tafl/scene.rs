//! The board and the moves as data.

use super::{
    actions,
    board::{Geometry, Grid, Piece, Side, file_and_rank, seat},
    moves::Move,
    position::Position,
    rules::Variant,
    setup::Setup,
};
use crate::{
    CellSet, GameState, MoveList,
    board::bits::Bits,
    encoding::{Encode, MoveCodes},
    rulebook::MoveCode,
    scene::{
        self, Describe, DescribeMoves, Detail, Equipment, Figure, Kind, MoveInfo, Paint, Place,
        Player, Tint, Zone, ZoneStyle,
    },
};

/// The board, and a kind for each of [`Piece::ALL`]. The places run rank by rank, from `a1`.
#[inline]
pub(super) fn equipment(grid: &Grid) -> Equipment {
    let place = |index: u32| {
        let (file, rank) = (index as u8 % grid.stride, index as u8 / grid.stride);
        let tint = if grid.restricted.has(index) { Tint::Special } else { Tint::Plain };
        let name = format_args!("{}{}", char::from(b'a' + file), rank + 1);
        Place::cell(name, file, rank).with_tint(tint)
    };
    let kind = |name: &str, figure, piece: Piece| {
        Kind::new(name, figure, piece.letter(), seat(piece.side()).into())
    };
    Equipment::new([
        Player::new(Side::Attackers, Paint::Black),
        Player::new(Side::Defenders, Paint::White),
    ])
    .with_zone(Zone::new("board", ZoneStyle::Squares), grid.squares.ones().map(place))
    .with_kinds([
        kind("attacker", Figure::Disc, Piece::Attacker),
        // There are half as many guards as attackers.
        kind("guard", Figure::Disc, Piece::Guard).with_value(200),
        kind("king", Figure::TaflKing, Piece::King).with_value(0),
    ])
}

#[inline]
fn place_on<G: Geometry>(size: u8, cell: G::Cell) -> usize {
    let (file, rank) = file_and_rank::<G>(cell);
    usize::from(rank) * usize::from(size) + usize::from(file)
}

#[inline]
pub(super) fn for_each_piece<G: Geometry>(setup: &Setup<G>, mut visit: impl FnMut(scene::Piece)) {
    for piece in Piece::ALL {
        for cell in setup.pieces[piece as usize] {
            visit(scene::Piece::new(
                place_on::<G>(setup.size, cell),
                piece as usize,
                seat(piece.side()),
            ));
        }
    }
}

pub(super) fn describe_move<G: Geometry>(
    m: Move<G>,
    captured: CellSet<G::Cell>,
    size: u8,
) -> MoveInfo {
    let place = |cell| place_on::<G>(size, cell);
    MoveInfo::moving(place(m.from()), place(m.to())).with_captured(captured.iter().map(place))
}

impl<V: Variant> Describe for Position<V> {
    fn equipment(&self) -> Equipment {
        equipment(V::GRID)
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(scene::Piece)) {
        for_each_piece(&self.to_setup(), visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
    }
}

impl<V: Variant> DescribeMoves<Move<V>> for Position<V> {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move<V>> {
        self.legal_moves()
    }

    fn describe_move(&self, m: Move<V>) -> MoveInfo {
        describe_move(m, self.captures(m), V::GRID.size)
    }
}

/// On a board of `n` ranks, a move along a rank is `2 × n × from + file`, and one along a file is
/// `2 × n × from + n + rank`, by where it ends. The squares count rank by rank from `a1`.
impl<V: Variant> Encode for Position<V> {
    const MOVE_CODES: MoveCodes<Move<V>> = MoveCodes::new(MoveCode::code);

    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        actions::count(V::GRID.size)
    }

    #[inline]
    fn action(&self, m: Move<V>, _: &Equipment) -> Option<usize> {
        actions::of_move(m, V::GRID.size)
    }

    #[inline]
    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        actions::map(action, places, V::GRID.size)
    }
}
