//! What a seat may still set up. Moves, layouts and position text are all held to this.

use alloc::vec::Vec;

use crate::Rng;
use crate::games::fortress::{
    Cell, LayoutError, Move, Role,
    rules::{Config, Deployment},
};

/// The pieces of one army that are not placed yet.
#[derive(Clone, Copy, Debug)]
pub(in crate::games::fortress) struct Reserve {
    /// By the role's discriminant. Dukes are counted among the checkers.
    left: [u8; 12],
    must_be_emptied: bool,
}

impl Reserve {
    pub(in crate::games::fortress) fn new(config: &Config) -> Self {
        let checkers = 16 * u8::from(config.has_checkers);
        let left = match config.deployment {
            Deployment::ChessArray => [0; 12],
            Deployment::Single => [0, 1, 1, 2, 2, 2, 8, 0, 0, config.eggs, 0, config.snakes],
            Deployment::Double => {
                [0, 1, 2, 4, 4, 4, 16, checkers, 0, config.eggs, 0, config.snakes]
            }
        };
        Self { left, must_be_emptied: config.deployment == Deployment::Single }
    }

    /// What is left once `seat` has placed `pieces`.
    pub(in crate::games::fortress) fn after(
        config: &Config,
        seat: u8,
        pieces: &[(Cell, Role)],
    ) -> Result<Self, LayoutError> {
        let mut reserve = Self::new(config);
        for &(cell, role) in pieces {
            reserve.check_placement(config, seat, role, cell)?;
            reserve.take(role, 1);
        }
        Ok(reserve)
    }

    /// Where `role` is counted, and how many of those it costs.
    const fn price(role: Role) -> (usize, u8) {
        if matches!(role, Role::Duke) { (Role::Checker as usize, 2) } else { (role as usize, 1) }
    }

    /// How many more pieces of `role` can be placed.
    pub(in crate::games::fortress) const fn count(&self, role: Role) -> u8 {
        let (index, cost) = Self::price(role);
        self.left[index] / cost
    }

    pub(in crate::games::fortress) const fn has(&self, role: Role) -> bool {
        let (index, cost) = Self::price(role);
        self.left[index] >= cost
    }

    pub(in crate::games::fortress) const fn take(&mut self, role: Role, count: u8) {
        let (index, cost) = Self::price(role);
        self.left[index] = self.left[index].saturating_sub(cost.saturating_mul(count));
    }

    /// Tests all but whether the cell is free.
    pub(in crate::games::fortress) fn check_placement(
        &self,
        config: &Config,
        seat: u8,
        role: Role,
        cell: Cell,
    ) -> Result<(), LayoutError> {
        match config.shape.home_of(cell) {
            Some((owner, _)) if owner == seat && !self.has(role) => Err(LayoutError::TooMany(role)),
            Some((owner, 1..)) if owner == seat && role == Role::Egg => {
                Err(LayoutError::EggOffBackRank(cell))
            }
            Some((owner, _)) if owner == seat => Ok(()),
            _ => Err(LayoutError::WrongRank(cell)),
        }
    }

    pub(in crate::games::fortress) fn check_ready(&self) -> Result<(), LayoutError> {
        match Role::ALL.iter().copied().find(|&role| role.is_chess() && self.has(role)) {
            Some(Role::King) => Err(LayoutError::NoKing),
            Some(role) if self.must_be_emptied => Err(LayoutError::Unplaced(role)),
            _ => Ok(()),
        }
    }
}

/// The moves that place `pieces` and end the set-up.
pub(in crate::games::fortress) fn then_ready(pieces: &[(Cell, Role)]) -> Vec<Move> {
    pieces.iter().map(|&(cell, role)| Move::place(role, cell)).chain([Move::READY]).collect()
}

/// Places all that `seat` has left after the valid `placed`, at random, and returns the new pieces.
/// Of the dukes that its checkers could buy, any number is as likely as another.
#[inline]
pub(in crate::games::fortress) fn place_at_random(
    config: &Config,
    seat: u8,
    placed: &[(Cell, Role)],
    rng: &mut dyn Rng,
) -> Vec<(Cell, Role)> {
    let Ok(mut reserve) = Reserve::after(config, seat, placed) else { return Vec::new() };
    let shape = config.shape;
    let mut free: Vec<Cell> = (0..8 * shape.home_ranks())
        .map(|index| shape.seen_by(seat, index % 8, index / 8))
        .filter(|&cell| placed.iter().all(|&(taken, _)| taken != cell))
        .collect();
    let is_back_rank = |cell: &&Cell| matches!(shape.home_of(**cell), Some((_, 0)));
    let mut dukes = rng.below(u32::from(reserve.left[Role::Checker as usize]) / 2 + 1);
    let mut added = Vec::new();
    // Eggs go first, while the back rank, which leads `free`, has room.
    for &role in [Role::Egg, Role::Duke].iter().chain(Role::ALL) {
        while reserve.has(role) && (role != Role::Duke || dukes > 0) {
            let choices = if role == Role::Egg {
                free.iter().filter(is_back_rank).count()
            } else {
                free.len()
            };
            if choices == 0 {
                break;
            }
            added.push((free.remove(rng.below(choices as u32) as usize), role));
            reserve.take(role, 1);
            dukes -= u32::from(role == Role::Duke);
        }
    }
    added
}
