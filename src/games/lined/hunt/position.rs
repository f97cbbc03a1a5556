//! A position of a hunt, and the one validation that makes one of a set-up.

use core::fmt;

use super::rules::{HuntOptions, HuntRules};
use crate::{
    CellSet, PositionError,
    board::bits::Bits,
    engine::options::check_ranges,
    games::lined::{
        board::{Lined, Point},
        error::SetupError,
        moves::Move,
        setup::{Setup, Side},
    },
};

/// A position of [`hound_and_hare`](crate::hound_and_hare) or [`fox_and_geese`](crate::fox_and_geese),
/// as its rules `R` say. Its text is `board seat chain`.
///
/// ```
/// use ludorum::{hound_and_hare::Position, prelude::*};
///
/// let mut position = Position::default();
/// assert_eq!(position.to_string(), "ppppp/ppppp/p1h1p/5/5 h -");
/// position.apply("c3c2".parse()?)?;
/// assert_eq!(position.hunter(), Some("c2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hunt<R> {
    /// One point, or none while it is still to be placed.
    pub(super) hunter: u64,
    pub(super) prey: u64,
    pub(super) stage: Stage,
    pub(super) rules: R,
}

impl<R: HuntRules> Hunt<R> {
    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        match self.stage {
            Stage::Hunter | Stage::Chain | Stage::Placing => Side::Hunter,
            Stage::Prey | Stage::TooFew => Side::Prey,
        }
    }

    /// Whose piece stands on `cell`.
    pub fn piece_at(&self, cell: R::Cell) -> Option<Side> {
        self.to_setup().piece_at(cell)
    }

    /// The points of one side's pieces.
    #[inline]
    pub fn pieces(&self, side: Side) -> CellSet<R::Cell> {
        CellSet::from_bits([self.hunter, self.prey][side as usize])
    }

    /// The hunter's point, or `None` while it is still to be placed.
    #[inline]
    pub fn hunter(&self) -> Option<R::Cell> {
        (self.hunter != 0).then(|| R::Cell::of_bit(self.hunter))
    }

    /// The hunter's point, if it is in mid-chain.
    #[inline]
    pub fn chain(&self) -> Option<R::Cell> {
        self.hunter().filter(|_| self.stage == Stage::Chain)
    }

    /// The point of the prey that `m` would take: none if it is no hop, or is not legal.
    pub fn captures(&self, m: Move<R::Cell>) -> CellSet<R::Cell> {
        CellSet::from_bits(self.checked_captures(m).unwrap_or(0))
    }
}

impl<R: HuntRules> fmt::Display for Hunt<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

/// Who is to move, and what it has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    Prey,
    Hunter,
    Chain,
    Placing,
    /// The hunter has won, which saves counting the prey on every move.
    TooFew,
}

impl Stage {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn turn_of(side: Side) -> Self {
        match side {
            Side::Hunter => Self::Hunter,
            Side::Prey => Self::Prey,
        }
    }
}

fn stage_of<P: Point>(
    setup: &Setup<P, Side>,
    options: HuntOptions,
) -> Result<Stage, SetupError<P>> {
    let [hunters, prey] = setup.pieces.map(CellSet::bits);
    let too_few = prey.count() < options.min_prey.into();
    let may_wait = options.free_start && setup.side == Side::Hunter && !too_few && prey != P::BOARD;
    match hunters.count() {
        0 if !may_wait => return Err(SetupError::NoHunter),
        0 | 1 => {}
        _ => return Err(SetupError::TooManyHunters),
    }
    match setup.chain {
        Some(_) if !options.chains => return Err(SetupError::ChainsOff),
        Some(_) if setup.side == Side::Prey => return Err(SetupError::PreyChain),
        _ => setup.check_chain()?,
    }
    Ok(match setup.chain {
        _ if too_few => Stage::TooFew,
        Some(_) => Stage::Chain,
        None if hunters == 0 => Stage::Placing,
        None => Stage::turn_of(setup.side),
    })
}

impl<R: HuntRules> Hunt<R> {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// With too few prey the hunt is over, so the position has the prey to move and no chain.
    ///
    /// # Errors
    /// If an option is out of range, there is not exactly one hunter on the board or waiting to be
    /// placed, or the chain is not one that the hunter could go on with.
    pub fn from_setup(
        setup: &Setup<R::Cell, Side>,
        rules: R,
    ) -> Result<Self, PositionError<SetupError<R::Cell>>> {
        check_ranges(rules)?;
        let stage = stage_of(setup, rules.options()).map_err(PositionError::Invalid)?;
        let [hunter, prey] = setup.pieces.map(CellSet::bits);
        Ok(Self { hunter, prey, stage, rules })
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup<R::Cell, Side> {
        let pieces = Side::ALL.map(|side| self.pieces(side));
        Setup { pieces, side: self.side_to_move(), chain: self.chain(), marks: 0 }
    }
}
