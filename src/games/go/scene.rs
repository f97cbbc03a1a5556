//! The board and the moves as data, and the moves as action numbers.

use super::{
    Cell, Move, Position,
    cell::{FILE_LETTERS, STRIDE, three_ranks, touching},
    handicap::{most_free, star_points},
    position::PASSES_TO_END,
    seat,
};
use crate::{
    Color, GameState, MoveList, Observer, Seats,
    encoding::{Encode, MoveCodes, Sink},
    rulebook::MoveCode,
    scene::{
        BestScore, Counter, CounterRole, Describe, DescribeMoves, Detail, Equipment, Figure, Kind,
        Mark, MoveInfo, MoveKind, Piece, Place, Player, Tint, Zone, ZoneStyle,
    },
};

const STONE: usize = 0;
const KO: usize = 0;

// The counters that follow each seat's prisoners.
const KOMI: usize = 2;
const PASSES: usize = 3;
const STONES_TO_PLACE: usize = 4;

impl Position {
    /// The places go rank by rank, over a board of this size only.
    #[inline]
    fn place_of(&self, cell: Cell) -> usize {
        usize::from(cell.0)
            - usize::from(cell.rank()) * usize::from(STRIDE - u16::from(self.size()))
    }

    #[inline]
    fn pass_action(&self) -> usize {
        usize::from(self.size()).pow(2)
    }
}

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        let (cells, stars) = (self.cells(), star_points(self.size()));
        let points = cells.iter().map(|cell| {
            let tint = if stars.contains(cell) { Tint::Special } else { Tint::Plain };
            Place::cell(cell, cell.file(), cell.rank()).with_tint(tint)
        });
        let lines = cells.iter().flat_map(|from| {
            touching(from.into(), cells)
                .iter()
                .filter(move |&to| from < to)
                .map(move |to| [from, to])
        });
        let half_the_points = most_free(self.size()).into();
        Equipment::new([Color::Black, Color::White].map(|color| Player::new(color, color)))
            .with_zone(Zone::new("board", ZoneStyle::Goban).with_file_letters(FILE_LETTERS), points)
            .with_lines(lines)
            .with_kinds([Kind::new("stone", Figure::Disc, "XO", Seats::all(2))])
            .with_counter_for_each_seat(Counter::new("prisoners", 0..=half_the_points))
            .with_counter(Counter::new("komi", 0..=30).with_role(CounterRole::Halves))
            .with_counter(Counter::new("passes in a row", 0..=PASSES_TO_END.into()))
            .with_counter(Counter::new("stones to place", 0..=9))
            .with_mark(Mark::new("ko"))
            .with_best_score(BestScore::Highest)
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for color in Color::ALL {
            let stones = self.pieces(color).iter();
            stones.for_each(|cell| visit(Piece::new(self.place_of(cell), STONE, seat(color))));
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        for color in [Color::Black, Color::White] {
            visit(Detail::Counter(seat(color).index(), self.prisoners(color).into()));
        }
        visit(Detail::Counter(KOMI, self.rules.komi().halves().into()));
        for (counter, value) in [(PASSES, self.passes), (STONES_TO_PLACE, self.stones_to_place)] {
            if value > 0 {
                visit(Detail::Counter(counter, value.into()));
            }
        }
        if let Some(ko) = self.ko() {
            visit(Detail::Mark(KO, self.place_of(ko)));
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
        let Some(cell) = m.to().filter(|&cell| self.board.is_empty(cell)) else {
            return MoveInfo::new(MoveKind::Pass);
        };
        let (place, side) = (self.place_of(cell), self.side);
        let lost = |color| self.board.in_atari_at(cell, color).iter().map(|at| self.place_of(at));
        let info = MoveInfo::placing(STONE, place);
        if self.board.liberty_sides(cell, side, false) != 0 {
            return info.with_captured(lost(!side));
        }
        // A suicide takes the mover's own group, and then the stone that was played.
        info.with_captured(lost(side)).with_change(Some(Piece::new(place, STONE, seat(side))), None)
    }
}

/// A stone's action is `rank * size + file`, both counted from 0 at `a1`, and a pass is `size * size`.
impl Encode for Position {
    const MOVE_CODES: MoveCodes<Move> = MoveCodes::new(MoveCode::code);

    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        self.pass_action() + 1
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        let Some(cell) = m.to() else { return Some(self.pass_action()) };
        let (rank, size) = (cell.0 / STRIDE, u16::from(self.size()));
        let file = cell.0 - rank * STRIDE;
        (file.max(rank) < size).then_some((rank * size + file).into())
    }

    #[inline]
    fn map_action(&self, action: usize, places: &[usize]) -> Option<usize> {
        if action == self.pass_action() { Some(action) } else { places.get(action).copied() }
    }

    /// A view shows the whole position, and making one would copy several kilobytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk_view(&self, _: Observer, sink: &mut impl Sink) {
        let size = usize::from(self.size());
        for color in Color::ALL {
            let stones = self.pieces(color);
            for rank in (0..size).step_by(3) {
                let (first, len) =
                    (Piece::new(rank * size, STONE, seat(color)), (size - rank).min(3) * size);
                sink.run(first, three_ranks(&stones, rank, size), len);
            }
        }
        sink.details_of(self);
    }
}
