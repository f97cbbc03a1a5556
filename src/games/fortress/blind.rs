//! What blind play asks of these games.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Cell, CellSet, Move, Position, Setup, SetupError, Stage, Variant, engine::Core, geometry::bits,
    layout::Reserve, notation, rules::Config, scene, validate, variant::config_of,
};
use crate::{
    GameState, MoveList, ParseError, PositionError, Seat, Turn,
    games::wrappers::UmpiredHooks,
    scene::{CheckLine, Describe, Detail, Equipment, MoveInfo, Piece},
    text::{Scanner, joined},
};

/// One observer's own pieces, rights and chain, and what the whole table knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    config: Config,
    observer: Option<Seat>,
    own: Setup,
    /// The roll for another seat's snake.
    die: Option<u8>,
    /// A bit for each seat that is out.
    out: u32,
}

impl Sight {
    fn new(config: Config, mut own: Setup, out: u32, observer: Option<Seat>) -> Self {
        own.pieces.retain(|(_, piece)| Some(piece.controller()) == observer);
        own.castling = own.castling.iter().filter(|&rook| own.piece_at(rook).is_some()).collect();
        own.en_passant = Default::default();
        let (is_mover, mut die) = (observer == Some(own.seat), None);
        match &mut own.stage {
            Stage::Chain(chain) if is_mover => chain.taken.clear(),
            Stage::SettingUp | Stage::Toss => {}
            _ if is_mover => {}
            stage => {
                die = if let Stage::SnakeRolled(_, roll) = *stage { Some(roll) } else { None };
                *stage = Stage::Turn;
            }
        }
        Self { config, observer, own, die, out }
    }

    /// The only capture that a blind mover can foresee is the sacrifice of a piece of its own.
    #[inline]
    fn describe_attempt(&self, m: Move) -> MoveInfo {
        let mover = m.from().and_then(|from| self.own.piece_at(from));
        let sacrifice = m.to().filter(|&to| self.own.piece_at(to).is_some());
        scene::describe_move(&self.config, self.own.gap, m, mover, sacrifice)
    }

    fn parse(
        text: &str,
        config: Config,
        observer: Option<Seat>,
    ) -> Result<Self, PositionError<SetupError>> {
        let sight = Scanner::whole(text, |scanner| Self::read(scanner, config))?;
        validate::own_part(&config, &sight.own, observer).map_err(PositionError::Invalid)?;
        Ok(Self { observer, ..sight })
    }

    fn read(scanner: &mut Scanner<'_>, config: Config) -> Result<Self, ParseError> {
        let mut sight = Self {
            config,
            observer: None,
            own: notation::read(scanner, &config, None)?,
            die: None,
            out: 0,
        };
        if scanner.eat("die=") {
            sight.die = Some(scanner.number(1..=6, "a roll of 1 to 6")?);
        }
        if scanner.eat("out=") {
            scanner.list_or_dash(|scanner| {
                scanner.number(0..=config.seats() - 1, "a seat").map(|seat| sight.out |= 1 << seat)
            })?;
        }
        Ok(sight)
    }
}

impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, &self.config, &self.own, None)?;
        if let Some(roll) = self.die {
            write!(f, " die={roll}")?;
        }
        if self.out == 0 { Ok(()) } else { write!(f, " out={}", joined(bits(self.out), ",")) }
    }
}

impl Describe for Sight {
    #[inline]
    fn equipment(&self) -> Equipment {
        scene::equipment(&self.config)
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for &(cell, piece) in &self.own.pieces {
            visit(scene::piece(scene::place(&self.config, cell), piece));
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        let Self { config, own, .. } = self;
        let place = |cell| scene::place(config, cell);
        let mut barred = CellSet::EMPTY;
        let (stage, moving, die) = match &own.stage {
            Stage::Turn => (scene::StageName::Turn, None, self.die),
            Stage::Chain(chain) => {
                barred = chain.barred;
                (scene::StageName::Chain, Some(place(chain.cell)), None)
            }
            &Stage::SnakeNamed(cell) => (scene::StageName::SnakeNamed, Some(place(cell)), None),
            &Stage::SnakeRolled(cell, roll) => {
                (scene::StageName::SnakeRolled, Some(place(cell)), Some(roll))
            }
            Stage::SettingUp => (scene::StageName::SettingUp, None, None),
            Stage::Toss => (scene::StageName::Toss, None, None),
        };
        let castling = validate::castling_bits(config.shape, own.castling);
        let (seat, has_gap, out) = (own.seat, own.gap, self.out);
        scene::Fields { seat, stage, moving, barred, die, castling, en_passant: 0, has_gap, out }
            .describe(config, visit);
        if own.pieces.iter().any(|(_, piece)| piece.is_drafted()) {
            visit(scene::DRAFTED);
        }
        let is_placing = |&observer: &Seat| observer >= seat && observer.number() < config.seats();
        if let (Stage::SettingUp, Some(observer)) = (&own.stage, self.observer.filter(is_placing)) {
            let mut reserve = Reserve::new(config);
            for (_, piece) in &own.pieces {
                reserve.take(piece.role(), 1);
            }
            scene::describe_reserve(config, observer.number(), &reserve, visit);
        }
    }
}

impl<V: Variant> UmpiredHooks for Position<V> {
    type Sight = Sight;

    fn push_attempts(&self, list: &mut MoveList<Move>) {
        self.core.push_attempts(list);
    }

    fn expects_attempt(&self) -> bool {
        !self.core.is_setting_up() && self.turn() != Turn::Chance
    }

    fn victim(&self, m: Move) -> Option<(Cell, Seat)> {
        self.core.victim(m).map(|(cell, piece)| (cell, piece.controller()))
    }

    fn has_cell(&self, cell: Cell) -> bool {
        self.core.geometry.shape.contains(cell)
    }

    fn place_of(rules: V, cell: Cell) -> Option<usize> {
        rules.config().largest_shape().index(cell)
    }

    fn ends_of(m: Move) -> [Option<Cell>; 2] {
        [m.from(), m.to()]
    }

    fn checks(&self) -> Vec<(Seat, CheckLine)> {
        self.core.checks()
    }

    fn is_under_compulsion(&self) -> bool {
        self.core.is_compelled()
    }

    fn sight(&self, observer: Option<Seat>) -> Sight {
        Sight::new(self.core.config, self.to_setup(), self.core.seats_out(), observer)
    }

    fn push_attempts_from(sight: &Sight, list: &mut MoveList<Move>) {
        Core::<V::Bits>::assemble(sight.config, &sight.own).push_attempts(list);
    }

    fn describe_attempt(sight: &Sight, m: Move) -> MoveInfo {
        sight.describe_attempt(m)
    }

    fn seat_count_of(sight: &Sight) -> u8 {
        sight.config.seats()
    }

    fn own_part(sight: &Sight) -> &Setup {
        &sight.own
    }

    fn parse_sight(
        text: &str,
        rules: V,
        observer: Option<Seat>,
    ) -> Result<Sight, PositionError<SetupError>> {
        Sight::parse(text, config_of(rules)?, observer)
    }
}
