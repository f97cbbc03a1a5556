//! Testing one move, with the reason for a refusal.

use super::{
    Core, Man, Phase,
    gait::{Gaits, HOPS},
    movegen::DIE_FACES,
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
        require(!self.status.is_stripped, IllegalMove::GameOver)?;
        match (self.phase, m.action()) {
            (Phase::Arranging, action) => self.verify_arrangement(action),
            (Phase::Toss, Action::First(seat)) if self.is_in(seat) => Ok(()),
            (Phase::Toss, _) => Err(IllegalMove::MustToss),
            (Phase::Named(_), Action::Roll(1..=DIE_FACES)) => Ok(()),
            (Phase::Named(_), _) => Err(IllegalMove::MustRoll),
            (_, Action::Go { from, to, promotion }) => {
                self.verify_step(self.own_piece(from)?, self.existing(to)?, promotion)
            }
            (_, Action::Snake(cell)) => {
                let snake = self.own_piece(cell)?;
                require(self.men.at(snake).is(Role::Snake), IllegalMove::NotASnake(cell))?;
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
        let (man, line) = (self.men.at(from), self.geometry.line(from, to));
        let is_castling = man.is(Role::King)
            && self.config.is_arrayed()
            && line.distance() == Line::TWO_AWAY
            && line.direction() % 4 == 2;
        if is_castling {
            require(self.castling_targets().at(to), IllegalMove::CannotCastle)?;
        } else {
            self.verify_gait(man, from, to)?;
        }

        if man.is(Role::Pawn) && self.site(to).promotes(man.army()) {
            let is_allowed = promotion.is_some_and(|role| self.config.promotions().contains(&role));
            require(is_allowed, IllegalMove::MustPromote)?;
        } else {
            require(promotion.is_none(), IllegalMove::NotAPromotion)?;
        }

        let step = self.step(from, to, promotion);
        let captures_in_passing = step.victim != to;
        if self.is_compelled() {
            require(
                captures_in_passing && self.status.compelled.at(from),
                IllegalMove::MustCapture,
            )?;
        }
        let is_safe = if step.is_hop {
            self.is_safe_hop(man, from, line.ray())
        } else if captures_in_passing || self.status.tested.at(from) {
            is_castling || !self.exposes_king(&step)
        } else {
            self.status.evasions.at(to)
        };
        require(is_safe, IllegalMove::KingAttacked)
    }

    /// Tests that the piece moves that way on this board.
    fn verify_gait(&self, man: Man, from: usize, to: usize) -> Verdict {
        require(!(self.men.all(Role::King) & !self.own()).at(to), IllegalMove::KingCapture)?;
        let gait = self.gait_along(
            Gaits::of(man, self.site(from)),
            from,
            to,
            self.geometry.line(from, to),
        );
        let fits = match self.phase {
            Phase::Chain(_) => gait == HOPS,
            Phase::Rolled(_, roll) => self.snake_reach(from, roll).at(to),
            _ if man.is(Role::Snake) => return Err(IllegalMove::SnakeNotNamed),
            _ if man.is(Role::Pawn) => {
                let passed = self.passer(man, to).is_some();
                let prey = if passed { B::only(to) } else { self.prey() };
                self.reach(man, from, self.men.occupied, prey).at(to)
            }
            _ => gait != 0,
        };
        let (role, from, cell) =
            (man.role().unwrap_or(Role::King), self.geometry.cell(from), self.geometry.cell(to));
        require(fits, IllegalMove::Unreachable { role, from, to: cell })?;
        require(!self.barred.at(to), IllegalMove::Barred(cell))
    }
}
