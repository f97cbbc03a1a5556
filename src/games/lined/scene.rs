//! What the scenes of the games on lined boards share.

use super::{
    board::{Point, hopped},
    moves::{Action, Move},
};
use crate::{
    CellSet,
    scene::{Equipment, Mark, MoveInfo, MoveKind, Place, Player, Zone, ZoneStyle, place_of},
};

/// The index of the mark on a piece that is part of the way through a chain of hops.
pub(super) const MID_CHAIN: usize = 0;

/// The board and the players, of whom the second sits at the top. It has no kind of piece yet.
pub(super) fn equipment<P: Point>([first, second]: [Player; 2]) -> Equipment {
    let place = |point: P| {
        let (file, rank) = point.file_and_rank();
        Place::cell(point, file, rank)
    };
    let lines_up_from = |point: P| {
        let above = P::LINES.neighbours(point.bit_index()) & !(point.bit() - 1);
        CellSet::<P>::from_bits(above).iter().map(move |other| [point, other])
    };
    Equipment::new([first, second.with_angle(180)])
        .with_zone(Zone::new("board", ZoneStyle::Lines), CellSet::ALL.iter().map(place))
        .with_lines(CellSet::ALL.iter().flat_map(lines_up_from))
        .with_mark(Mark::new("in mid-chain"))
}

/// What a legal move does. The only piece that is ever placed is the hunter, which is the first kind.
pub(super) fn describe_move<P: Point>(m: Move<P>) -> MoveInfo {
    match m.0 {
        Action::Travel(from, to) => MoveInfo::moving(place_of(from), place_of(to))
            .with_captured(CellSet::<P>::from_bits(hopped(from, to)).iter().map(place_of)),
        Action::Stop => MoveInfo::new(MoveKind::Pass).with_word("stop"),
        Action::Huff(point) => {
            MoveInfo::new(MoveKind::Remove).with_word("huff").with_captured([place_of(point)])
        }
        Action::Place(point) => MoveInfo::placing(0, place_of(point)),
    }
}
