//! Testing one move, with the reason for a refusal.

use super::{
    Core, PackedPiece, Phase,
    movegen::DIE_FACES,
    patterns::{HOPS, MovePattern},
};
use crate::games::fortress::{
    Action, Cell, IllegalMove, Move, Role,
    error::require,
    geometry::{Line, Width},
};

type Verdict = Result<(), IllegalMove>;

impl<B: Width> Core<B> {
    #[inline(never)]
    pub(in super::super) fn check_move(&self, m: Move) -> Verdict {
        self.verify(m).map_err(|why| if self.has_move() { why } else { IllegalMove::GameOver })
    }

    /// As [`check_move`](Self::check_move), without asking whether the game is over.
    #[inline(never)]
    pub(in super::super) fn verify(&self, m: Move) -> Verdict {
        require(!self.masks.is_stripped, IllegalMove::GameOver)?;
        match (self.phase, m.action()) {
            (Phase::SettingUp, action) => self.verify_placement(action),
            (Phase::Toss, Action::First(seat)) if self.is_in(seat) => Ok(()),
            (Phase::Toss, _) => Err(IllegalMove::MustToss),
            (Phase::Named(_), Action::Roll(1..=DIE_FACES)) => Ok(()),
            (Phase::Named(_), _) => Err(IllegalMove::MustRoll),
            (_, Action::Go { from, to, promotion }) => {
                self.verify_step(self.own_piece(from)?, self.existing(to)?, promotion)
            }
            (_, Action::Snake(cell)) => {
                let snake = self.own_piece(cell)?;
                require(self.board.at(snake).is(Role::Snake), IllegalMove::NotASnake(cell))?;
                require(self.phase == Phase::Turn, IllegalMove::OtherPieceMoving(cell))?;
                require(!self.is_compelled(), IllegalMove::MustCapture)?;
                require(self.can_name(snake), IllegalMove::SnakeMayStrand)
            }
            (_, Action::Stop) => {
                require(self.is_in_chain(), IllegalMove::NoChain)?;
                require(!self.is_compelled(), IllegalMove::MustCapture)?;
                require(self.can_stop(), IllegalMove::KingAttacked)
            }
            (_, Action::Place(..) | Action::Ready) => Err(IllegalMove::NotSettingUp),
            (_, Action::First(_) | Action::Roll(_)) => Err(IllegalMove::NoChanceDue),
        }
    }

    pub(super) fn existing(&self, cell: Cell) -> Result<usize, IllegalMove> {
        self.geometry.index(cell).ok_or(IllegalMove::NoSuchCell(cell))
    }

    /// The index of a cell whose piece is the mover's, and is not kept waiting by another.
    fn own_piece(&self, cell: Cell) -> Result<usize, IllegalMove> {
        let index = self.existing(cell)?;
        if !self.own().at(index) {
            require(self.piece_at(cell).is_some(), IllegalMove::NoPiece(cell))?;
            return Err(IllegalMove::NotYourPiece(cell));
        }
        match self.phase {
            Phase::Chain(at) | Phase::Rolled(at, _) if usize::from(at) != index => {
                Err(IllegalMove::OtherPieceMoving(self.geometry.cell(at.into())))
            }
            _ => Ok(index),
        }
    }

    fn verify_step(&self, from: usize, to: usize, promotion: Option<Role>) -> Verdict {
        let (piece, line) = (self.board.at(from), self.geometry.line(from, to));
        let is_castling = piece.is(Role::King)
            && self.config.has_chess_array()
            && line.distance() == Line::TWO_AWAY
            && line.direction() % 4 == 2;
        if is_castling {
            require(self.castling_targets().at(to), IllegalMove::CannotCastle)?;
        } else {
            self.verify_pattern(piece, from, to)?;
        }

        if piece.is(Role::Pawn) && self.site(to).promotes(piece.army()) {
            let is_allowed = promotion.is_some_and(|role| self.config.promotions().contains(&role));
            require(is_allowed, IllegalMove::MustPromote)?;
        } else {
            require(promotion.is_none(), IllegalMove::NotAPromotion)?;
        }

        let step = self.step(from, to, promotion);
        let captures_in_passing = step.victim != to;
        if self.is_compelled() {
            require(
                captures_in_passing && self.masks.compelled.at(from),
                IllegalMove::MustCapture,
            )?;
        }
        let is_safe = if step.is_hop {
            self.is_safe_hop(piece, from, line.ray())
        } else if captures_in_passing || self.masks.needs_test.at(from) {
            is_castling || !self.exposes_king(&step)
        } else {
            self.masks.evasions.at(to)
        };
        require(is_safe, IllegalMove::KingAttacked)
    }

    /// Tests that the piece moves that way on this board.
    fn verify_pattern(&self, piece: PackedPiece, from: usize, to: usize) -> Verdict {
        require(!(self.board.all(Role::King) & !self.own()).at(to), IllegalMove::KingCapture)?;
        let abilities = self.abilities_along(
            MovePattern::of(piece, self.site(from)),
            from,
            to,
            self.geometry.line(from, to),
        );
        let fits = match self.phase {
            Phase::Chain(_) => abilities == HOPS,
            Phase::Rolled(_, roll) => self.snake_reach(from, roll).at(to),
            _ if piece.is(Role::Snake) => return Err(IllegalMove::SnakeNotNamed),
            _ if piece.is(Role::Pawn) => {
                let passed = self.passer(piece, to).is_some();
                let enemies = if passed { B::only(to) } else { self.enemies() };
                self.reach(piece, from, self.board.occupied, enemies).at(to)
            }
            _ => abilities != 0,
        };
        let (role, from, cell) =
            (piece.role().unwrap_or(Role::King), self.geometry.cell(from), self.geometry.cell(to));
        require(fits, IllegalMove::Unreachable { role, from, to: cell })?;
        require(!self.barred.at(to), IllegalMove::Barred(cell))
    }
}
