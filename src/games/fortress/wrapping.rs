//! What progressive and blind play ask of these games.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Cell, IllegalMove, Move, Position, Setup, SetupError, Stage, Variant, View, diagram,
    engine::Core, geometry::bits, rules::Config, text, validate, variant::config_of,
};
use crate::{
    GameState, MoveList, ParseError, PositionError, Seat, Turn,
    diagram::{Diagram, Draw},
    games::wrappers::{
        CheckLine, ChessHooks, ChessLike, Played, Progressive, SerialHooks, Series, UmpiredHooks,
    },
    text::{Scanner, joined},
};

impl<V: Variant> ChessLike for Position<V> {
    type Cell = Cell;
    type Setup = Setup;
}

impl<V: Variant> ChessHooks for Position<V> {
    #[inline]
    fn play(&mut self, m: Move) -> Played {
        self.core.play(m, &mut { Series::SINGLE })
    }

    fn is_setting_up(&self) -> bool {
        self.core.is_arranging()
    }
}

impl<V: Variant> SerialHooks for Position<V> {
    /// The engine holds every en passant cell itself.
    type MoreEnPassant = ();

    #[inline]
    fn play_in(&mut self, (): &mut (), series: &mut Series, m: Move) -> Played {
        self.core.play(m, series)
    }

    fn write_in(&self, (): (), series: &Series, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, &self.core.config, &self.to_setup(), Some(series))
    }

    fn parse_in(text: &str, rules: V) -> Result<(Self, (), Series), PositionError<SetupError>> {
        let mut series = Series::SINGLE;
        Ok((Self::read(text, rules, Some(&mut series))?, (), series))
    }

    fn hides_setup(view: &View<V>) -> bool {
        view.position().is_none()
    }
}

impl<V: Variant> Progressive<Position<V>> {
    /// Plays a whole chain, which is one play, as [`Position::chain_moves`] gives it.
    ///
    /// # Errors
    /// As `chain_moves`. The position is then unchanged.
    pub fn apply_chain(&mut self, from: Cell, landings: &[Cell]) -> Result<(), IllegalMove> {
        self.position()
            .chain_moves(from, landings)?
            .into_iter()
            .for_each(|m| self.apply_unchecked(m));
        Ok(())
    }
}

/// One observer's own pieces, rights and chain, and what the whole table knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    config: Config,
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
        Self { config, own, die, out }
    }

    fn parse(
        text: &str,
        config: Config,
        observer: Option<Seat>,
    ) -> Result<Self, PositionError<SetupError>> {
        let sight = Scanner::whole(text, |scanner| Self::read(scanner, config))?;
        validate::own_part(&config, &sight.own, observer).map_err(PositionError::Invalid)?;
        Ok(sight)
    }

    fn read(scanner: &mut Scanner<'_>, config: Config) -> Result<Self, ParseError> {
        let mut sight =
            Self { config, own: text::read(scanner, &config, None)?, die: None, out: 0 };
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
        text::write(f, &self.config, &self.own, None)?;
        if let Some(roll) = self.die {
            write!(f, " die={roll}")?;
        }
        if self.out == 0 { Ok(()) } else { write!(f, " out={}", joined(bits(self.out), ",")) }
    }
}

impl Draw for Sight {
    #[inline]
    fn diagram(&self) -> Diagram {
        let diagram = diagram::draw(&self.config, &self.own);
        bits(self.out)
            .fold(diagram, |diagram, seat| diagram.with_note(format_args!("Seat {seat} is out.")))
    }
}

impl<V: Variant> UmpiredHooks for Position<V> {
    type Sight = Sight;

    fn push_attempts(&self, list: &mut MoveList<Move>) {
        self.core.push_attempts(list);
    }

    fn is_blindfold(&self) -> bool {
        !self.core.is_arranging() && self.turn() != Turn::Chance
    }

    fn victim(&self, m: Move) -> Option<(Cell, Seat)> {
        self.core.victim(m).map(|(cell, piece)| (cell, piece.controller()))
    }

    fn has_cell(&self, cell: Cell) -> bool {
        self.core.geometry.shape.contains(cell)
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
