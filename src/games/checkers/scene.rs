//! The board and the moves as data, with Black at the top as in PDN.

use super::{
    board::{Cell, far_row},
    moves::Move,
    position::{Position, seat},
};
use crate::{
    Color, GameState, MoveList, Seats,
    scene::{
        Describe, DescribeMoves, Detail, Equipment, Figure, Kind, MoveInfo, Piece, Place, Player,
        Zone, ZoneStyle, place_of,
    },
};

// The indices of the kinds of piece.
const MAN: usize = 0;
const KING: usize = 1;

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        let squares =
            Cell::all().map(|cell| Place::cell(cell, cell.file(), cell.rank()).chequered());
        let [white, black] = Color::ALL.map(|color| Player::new(color, color));
        Equipment::new([black.with_angle(180), white])
            .with_zone(Zone::new("board", ZoneStyle::Squares).with_file_letters(""), squares)
            .with_kinds([
                Kind::new("man", Figure::Disc, "bw", Seats::all(2)),
                Kind::new("king", Figure::CrownedDisc, "BW", Seats::all(2)).with_value(140),
            ])
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for color in Color::ALL {
            for cell in self.pieces(color) {
                let kind = if self.kings().contains(cell) { KING } else { MAN };
                visit(Piece::new(place_of(cell), kind, seat(color)));
            }
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
    }
}

impl DescribeMoves<Move> for Position {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        let hopped = m.route().zip(m.route().skip(1)).filter_map(|(at, to)| at.hopped_toward(to));
        let is_crowned = !self.kings().contains(m.from()) && m.to().bit() & far_row(self.side) != 0;
        MoveInfo {
            path: (0..m.stop_count()).map(|leg| place_of(m.landing(leg))).collect(),
            piece: is_crowned.then_some(KING),
            ..MoveInfo::moving(place_of(m.from()), place_of(m.to()))
        }
        .with_captured(hopped.map(place_of))
    }
}
