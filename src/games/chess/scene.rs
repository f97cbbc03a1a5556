//! The board, its pieces and what a move does, as data.
//!
//! A place is a square's index, and a kind is a role's.

use super::{
    Cell, ChessRules, Move, Role, Setup, VariantPosition, Wing,
    board::{Castling, forward},
    cell::cells,
    seat,
};
use crate::{
    Color, GameState, MoveList, Observer, Seats,
    diagram::{Diagram, Draw},
    scene::{
        Counter, Describe, DescribeMoves, Detail, Effect, Equipment, Figure, Kind, Mark, MoveInfo,
        MoveKind, Piece, Place, Player, Story, Zone, ZoneStyle,
    },
};

const CHECK: usize = 0;
const EN_PASSANT: usize = 1;
const MAY_CASTLE: usize = 2;
const HALFMOVE_CLOCK: usize = 0;

#[inline]
fn equipment(medieval: bool) -> Equipment {
    use Figure::{Bishop, King, Knight, Pawn, Queen, Rook};
    let values = if medieval { [100, 300, 125, 500, 175, 0] } else { [100, 300, 320, 500, 900, 0] };
    let kind = |role: Role| {
        let figure = [Pawn, Knight, Bishop, Rook, Queen, King][role as usize];
        let letters = ["Pp", "Nn", "Bb", "Rr", "Qq", "Kk"][role as usize];
        Kind::new(role, figure, letters, Seats::all(2)).with_value(values[role as usize])
    };
    let squares = Cell::all().map(|cell| Place::cell(cell, cell.file(), cell.rank()).chequered());
    Equipment::new(Color::ALL.map(|color| Player::new(color, color).with_angle(180 * color as u16)))
        .with_zone(Zone::new("board", ZoneStyle::Squares), squares)
        .with_kinds(Role::ALL.map(kind))
        .with_mark(Mark::new("check"))
        .with_mark(Mark::new("en passant"))
        .with_mark(Mark::new("may castle").unshown())
        .with_counter(Counter::new("halfmove clock", 0..=150).unshown())
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn piece(cell: Cell, role: Role, color: Color) -> Piece {
    Piece::new(cell.index(), role as usize, seat(color))
}

#[inline]
fn moving(m: Move, victim: Option<Cell>) -> MoveInfo {
    let mut info = MoveInfo::moving(m.from().index(), m.to().index());
    info.piece = m.promotion().map(|role| role as usize);
    info.with_captured(victim.map(Cell::index))
}

/// The move ends where the king lands, which in Chess960 is not where its text ends.
#[inline]
fn castling(color: Color, wing: Wing, king: Cell, rook: Cell) -> MoveInfo {
    let mut info = MoveInfo::moving(king.index(), wing.king_to(color).index());
    info.kind = MoveKind::Castle;
    let [before, after] = [rook, wing.rook_to(color)].map(|cell| piece(cell, Role::Rook, color));
    info.with_change(Some(before), Some(after))
}

impl<R: ChessRules> Describe for VariantPosition<R> {
    fn equipment(&self) -> Equipment {
        equipment(R::MEDIEVAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        let (board, black) = (&self.board, self.board.side(Color::Black));
        for role in Role::ALL {
            for cell in cells(board.role(role)) {
                visit(piece(
                    cell,
                    role,
                    if cell.is_in(black) { Color::Black } else { Color::White },
                ));
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        visit(Detail::Counter(HALFMOVE_CLOCK, self.halfmove_clock().into()));
        for rook in cells(self.board.castling.rooks()) {
            visit(Detail::Mark(MAY_CASTLE, rook.index()));
        }
        if let Some(cell) = self.en_passant() {
            visit(Detail::Mark(EN_PASSANT, cell.index()));
        }
        if self.is_check() {
            visit(Detail::Mark(CHECK, self.board.our_king.index()));
        }
    }
}

impl<R: ChessRules> DescribeMoves<Move> for VariantPosition<R> {
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    fn describe_move(&self, m: Move) -> MoveInfo {
        let (color, wing) = (self.side_to_move(), Wing::toward(m.from(), m.to()));
        match self.is_castling(m).then(|| self.castling_rook(color, wing)).flatten() {
            Some(rook) => castling(color, wing, m.from(), rook),
            None => moving(m, self.captures(m).iter().next()),
        }
    }

    fn narrate(&self, m: Move, _: Option<Observer>, story: &mut Story) {
        if self.gives_check(m) {
            story.effects.push(Effect::Check(seat(!self.side_to_move())));
        }
    }
}

/// A set-up has the equipment of standard chess. Since it need not be valid, it marks no check.
impl Describe for Setup {
    #[inline]
    fn equipment(&self) -> Equipment {
        equipment(false)
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for (cell, found) in Cell::all().filter_map(|cell| Some((cell, self.piece_at(cell)?))) {
            visit(piece(cell, found.role(), found.color()));
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(seat(self.side_to_move()).into()));
        visit(Detail::Counter(HALFMOVE_CLOCK, self.halfmove_clock().into()));
        for rook in cells(self.castling_rights().rooks() | self.castling_rooks().bits()) {
            visit(Detail::Mark(MAY_CASTLE, rook.index()));
        }
        if let Some(cell) = self.en_passant() {
            visit(Detail::Mark(EN_PASSANT, cell.index()));
        }
    }
}

impl Setup {
    /// What `m` does in standard chess, as far as the pieces that are here show it.
    #[inline]
    pub(crate) fn describe_move(&self, m: Move) -> MoveInfo {
        let (from, to, color) = (m.from(), m.to(), self.side_to_move());
        let wing = Wing::toward(from, to);
        match self.piece_at(from).map(super::Piece::role) {
            Some(Role::King) if from.index().abs_diff(to.index()) == 2 => {
                castling(color, wing, from, wing.rook_from(color))
            }
            Some(Role::Pawn) if self.en_passant() == Some(to) => {
                moving(m, Some(to.minus(forward(color))))
            }
            _ => moving(m, self.piece_at(to).filter(|it| it.color() != color).map(|_| to)),
        }
    }
}

impl Draw for Setup {
    #[inline]
    fn diagram(&self) -> Diagram {
        self.scene().into()
    }
}
