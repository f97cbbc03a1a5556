//! Between a [`Core`] and a [`Setup`].

use alloc::vec::Vec;

use super::{Board, CheckMasks, Core, PackedPiece, Phase};
use crate::{
    Pace, PositionError, Seat,
    games::{
        fortress::{
            Cell, Chain, Piece, Setup, SetupError, Stage,
            geometry::{Shape, Width},
            notation,
            rules::Config,
            validate, variant,
        },
        wrappers::Series,
    },
};

/// The pieces of a mailbox array, with their cells.
fn listed(shape: Shape, mailbox: &[u8]) -> Vec<(Cell, Piece)> {
    let mut pieces = Vec::new();
    for (index, &packed) in mailbox.iter().enumerate() {
        if let Some(piece) = PackedPiece(packed).piece() {
            pieces.push((shape.cell(index), piece));
        }
    }
    pieces
}

impl<B: Width> Core<B> {
    /// Lays out a set-up whose cells and seats exist. It has no check masks, so it can list only the
    /// attempts of blind play.
    #[inline(never)]
    pub(in super::super) fn assemble(config: Config, setup: &Setup) -> Self {
        let geometry = B::geometry(config.shape_with(setup.gap));
        let mut core = Self {
            geometry,
            config,
            board: Board::NONE,
            seat: setup.seat.number(),
            seats_in: (1 << config.seats()) - 1,
            phase: Phase::Turn,
            castling: validate::castling_bits(geometry.shape, setup.castling),
            en_passant: validate::double_step_bits(geometry.shape, setup.en_passant),
            barred: B::EMPTY,
            taken: B::ZERO_BYTES,
            masks: CheckMasks::BEFORE_PLAY,
        };
        for (cell, piece) in setup.iter() {
            core.board.put(geometry.index_of(cell), PackedPiece::of(piece));
        }
        let index = |cell| geometry.index_of(cell) as u16;
        core.phase = match &setup.stage {
            Stage::SettingUp => Phase::SettingUp,
            Stage::Toss => Phase::Toss,
            Stage::Turn => Phase::Turn,
            Stage::Chain(chain) => {
                for cell in chain.barred {
                    core.barred.set(geometry.index_of(cell));
                }
                for &(cell, piece) in &chain.taken {
                    core.taken.as_mut()[geometry.index_of(cell)] = PackedPiece::of(piece).0;
                }
                Phase::Chain(index(chain.cell))
            }
            &Stage::SnakeNamed(cell) => Phase::Named(index(cell)),
            &Stage::SnakeRolled(cell, roll) => Phase::Rolled(index(cell), roll),
        };
        core
    }

    /// Validates a set-up, and skips or eliminates any seat to move that has no move.
    #[inline(never)]
    pub(in super::super) fn from_setup(
        config: Config,
        setup: &Setup,
        series: Option<&mut Series>,
    ) -> Result<Self, SetupError> {
        validate::position(&config, setup, series.as_deref())?;
        let mut core = Self::assemble(config, setup);
        if !core.has_begun() {
            return Ok(core);
        }
        for seat in 0..config.seats() {
            core.seats_in &= !(u8::from(!core.board.of(seat).any()) << seat);
        }
        match core.phase {
            Phase::Chain(at) => {
                let at = at.into();
                if core.hops_over(core.board.at(at), at, &core.board.occupied) == 0 {
                    return Err(SetupError::Chain);
                }
            }
            Phase::Named(snake) | Phase::Rolled(snake, _) => {
                let mut before = Self { phase: Phase::Turn, ..core };
                before.refresh_checks();
                if before.is_compelled() || !before.can_name(snake.into()) {
                    return Err(SetupError::Snake);
                }
            }
            _ => {}
        }
        core.end_turn(series.unwrap_or(&mut { Series::SINGLE }), Pace::Quiet);
        Ok(core)
    }

    #[inline(never)]
    pub(in super::super) fn start(config: Config) -> Self {
        Self::from_setup(config, &variant::start(&config), None)
            .expect("every game's start is valid")
    }

    #[inline(never)]
    pub(in super::super) fn read(
        text: &str,
        config: Config,
        mut series: Option<&mut Series>,
    ) -> Result<Self, PositionError<SetupError>> {
        let setup = notation::read_whole(text, &config, series.as_deref_mut())?;
        Self::from_setup(config, &setup, series).map_err(PositionError::Invalid)
    }

    /// Reads what [`seen_by`](Self::seen_by) gave for `observer`.
    #[inline(never)]
    pub(in super::super) fn read_view(
        text: &str,
        config: Config,
        observer: Option<Seat>,
    ) -> Result<Self, PositionError<SetupError>> {
        let setup = notation::read_whole(text, &config, None)?;
        let core = match setup.stage {
            Stage::SettingUp => validate::own_part(&config, &setup, observer)
                .map(|()| Self::assemble(config, &setup)),
            _ => Self::from_setup(config, &setup, None),
        };
        core.map_err(PositionError::Invalid)
    }

    pub(in super::super) fn stage(&self) -> Stage {
        let cell = |index: u16| self.geometry.cell(index.into());
        match self.phase {
            Phase::SettingUp => Stage::SettingUp,
            Phase::Toss => Stage::Toss,
            Phase::Turn => Stage::Turn,
            Phase::Named(snake) => Stage::SnakeNamed(cell(snake)),
            Phase::Rolled(snake, roll) => Stage::SnakeRolled(cell(snake), roll),
            Phase::Chain(at) => {
                let taken = listed(self.geometry.shape, self.taken.as_ref());
                Stage::Chain(Chain { cell: cell(at), barred: self.cells(self.barred), taken })
            }
        }
    }

    #[inline(never)]
    pub(in super::super) fn setup(&self) -> Setup {
        let mut setup = Setup::empty();
        setup.pieces = listed(self.geometry.shape, self.board.mailbox().as_ref());
        setup.seat = self.seat();
        setup.stage = self.stage();
        setup.gap = self.has_gap();
        setup.castling = validate::castling_rooks(self.geometry.shape, self.castling);
        setup.en_passant = validate::passed_cells(self.geometry.shape, self.en_passant);
        setup
    }
}
