//! Files of any format, told apart by their content.

use alloc::{boxed::Box, string::ToString, vec::Vec};

use super::{
    Error, ErrorKind,
    detect::{Format, detect, format_of},
    input::Source,
    movetext, native,
    notation::Dialect,
    pdn, pgn,
    reader::{self, Failure, Parse},
    sgf,
};
use crate::{
    Game, Rulebook,
    catalog::{AnyGame, AnyPosition},
    checkers, chess, chess960, go,
};

/// One game of a file whose format was told by its content.
///
/// The first PGN or PDN tag, SGF game or signature of the library's own format decides, and a file
/// with none of them is read as moves without tags. PDN differs from PGN by a `GameType` tag, or by
/// numbered squares in its moves or `FEN`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRecord {
    /// A game of chess or, if its `Variant` tag says so, of Chess960.
    Pgn(pgn::Record),
    /// A game of checkers.
    Pdn(pdn::Record),
    /// A game of Go.
    Sgf(sgf::Record),
    /// Any game, in the library's own format.
    Native(Box<native::Record>),
}

/// The games of a file of any format, one at a time.
pub type AnyReader<R> = super::Reader<AnyRecord, R>;

impl AnyRecord {
    /// Reads the first game in `bytes`.
    ///
    /// # Errors
    /// If there is no game, or it breaks its format or a default limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        reader::first(bytes)
    }

    /// The record as it stands in a file of its own format.
    #[inline]
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Pgn(record) => record.to_bytes(),
            Self::Pdn(record) => record.to_bytes(),
            Self::Sgf(record) => record.to_bytes(),
            Self::Native(record) => record.to_string().into_bytes(),
        }
    }

    /// The position at the end of the main line.
    ///
    /// # Errors
    /// As [`Record::final_position`](super::Record::final_position).
    #[inline]
    pub fn final_position(&self) -> Result<AnyPosition, Error> {
        Ok(match self {
            Self::Pgn(record) if record.is_chess960() => {
                record.to_chess960().final_position()?.into()
            }
            Self::Pgn(record) => record.final_position()?.into(),
            Self::Pdn(record) => record.final_position()?.into(),
            Self::Sgf(record) => record.final_position()?.into(),
            Self::Native(record) => record.game().position().clone(),
        })
    }

    /// The main line as a game.
    ///
    /// # Errors
    /// As [`Record::to_game`](super::Record::to_game).
    #[inline]
    pub fn to_game(&self) -> Result<AnyGame, Error> {
        Ok(match self {
            Self::Pgn(record) if record.is_chess960() => (&record.to_chess960_game()?).into(),
            Self::Pgn(record) => (&record.to_game()?).into(),
            Self::Pdn(record) => (&record.to_game()?).into(),
            Self::Sgf(record) => (&record.to_game()?).into(),
            Self::Native(record) => record.game().clone(),
        })
    }

    /// The main line as a game, ended as the record says. This opens what [`From`] has saved.
    ///
    /// # Errors
    /// As [`Record::to_game_with_result`](super::Record::to_game_with_result).
    #[inline]
    pub fn to_game_with_result(&self) -> Result<AnyGame, Error> {
        let mut game = self.to_game()?;
        let ending = match self {
            Self::Pgn(record) => Dialect::ending(record),
            Self::Pdn(record) => Dialect::ending(record),
            Self::Sgf(record) => Dialect::ending(record),
            Self::Native(_) => None,
        };
        ending.map_or(Ok(()), |ending| ending.apply(&mut game))?;
        Ok(game)
    }

    /// What the name of a file in this format ends in: `pgn`, `pdn`, `sgf` or `ludorum`.
    pub const fn extension(&self) -> &'static str {
        match self {
            Self::Pgn(_) => "pgn",
            Self::Pdn(_) => "pdn",
            Self::Sgf(_) => "sgf",
            Self::Native(_) => "ludorum",
        }
    }
}

/// The game in the format that other programs read, or in the library's own if it has no other.
///
/// ```
/// use ludorum::{catalog, prelude::*, records::AnyRecord};
///
/// let mut game = catalog::start("go:size=9")?;
/// game.apply_text("e5")?;
/// game.resign(Seat::SECOND)?;
/// let record = AnyRecord::from(&game);
/// assert_eq!(record.extension(), "sgf");
/// assert_eq!(AnyRecord::from_bytes(&record.to_bytes())?.to_game_with_result()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl From<&AnyGame> for AnyRecord {
    #[inline]
    fn from(game: &AnyGame) -> Self {
        if let Some(game) = game.downcast::<chess::Position>() {
            Self::Pgn((&game).into())
        } else if let Some(game) = game.downcast::<chess960::Position>() {
            Self::Pgn(pgn::Record::from_chess960_game(&game))
        } else if let Some(game) = game.downcast::<go::Position>() {
            Self::Sgf((&game).into())
        } else if let Some(game) = game.downcast::<checkers::Position>().filter(has_usual_rules) {
            Self::Pdn((&game).into())
        } else {
            Self::Native(Box::new(game.into()))
        }
    }
}

/// PDN has no place for an option.
fn has_usual_rules(game: &Game<checkers::Position>) -> bool {
    game.start().rules() == checkers::Position::default().rules()
}

impl Parse for AnyRecord {
    type Memory = (Option<Format>, movetext::Memory, <sgf::Record as Parse>::Memory);

    fn parse(input: &mut Source<'_>, memory: &mut Self::Memory) -> Result<Option<Self>, Failure> {
        let (format, movetext, sgf) = memory;
        Ok(match *format.get_or_insert_with(|| detect(input)) {
            Format::Pgn => Parse::parse(input, movetext)?.map(Self::Pgn),
            Format::Pdn => Parse::parse(input, movetext)?.map(Self::Pdn),
            Format::LetteredDraughts => match pgn::Record::parse(input, movetext)? {
                Some(record) if format_of(&record.tree) != Some(Format::Pgn) => {
                    let error =
                        Error::new(record.root().line_number(), ErrorKind::LetteredDraughts);
                    return Err(Failure { error, at_end: true });
                }
                chess => chess.map(Self::Pgn),
            },
            Format::Sgf => Parse::parse(input, sgf)?.map(Self::Sgf),
            Format::Native => {
                native::Record::parse(input, &mut ())?.map(|record| Self::Native(record.into()))
            }
        })
    }

    fn recover(input: &mut Source<'_>, (format, movetext, sgf): &Self::Memory) {
        match format {
            Some(Format::Pgn | Format::Pdn | Format::LetteredDraughts) => {
                pgn::Record::recover(input, movetext)
            }
            Some(Format::Sgf) => sgf::Record::recover(input, sgf),
            Some(Format::Native) | None => native::Record::recover(input, &()),
        }
    }
}
