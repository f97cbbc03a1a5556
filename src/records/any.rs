//! Files of any format, told apart by their content.

use alloc::{boxed::Box, string::ToString, vec::Vec};

use super::{
    Error,
    input::{LOOKAHEAD, Source},
    lines::is_line_end,
    movetext::{self, find_tag, is_lettered_move, is_numbered_move},
    native, pdn, pgn,
    reader::{self, Failure, Parse},
    sgf,
};
use crate::catalog::{AnyGame, AnyPosition};

/// How much of a file is looked at to tell its format: first a little, and at most the last of these.
const SAMPLE_BYTES: [usize; 3] = [1 << 10, 32 << 10, 1 << 20];

/// One game of a file whose format was told by its content.
///
/// The first PGN or PDN tag, SGF game or signature of the library's own format decides, and a file
/// with none of them is read as moves without tags. PDN differs from PGN by a `GameType` tag, or by
/// numbered cells in its moves or `FEN`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRecord {
    /// A game of chess.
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
    pub fn final_position(&self) -> Result<AnyPosition, Error> {
        Ok(match self {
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
    pub fn to_game(&self) -> Result<AnyGame, Error> {
        Ok(match self {
            Self::Pgn(record) => (&record.to_game()?).into(),
            Self::Pdn(record) => (&record.to_game()?).into(),
            Self::Sgf(record) => (&record.to_game()?).into(),
            Self::Native(record) => record.game().clone(),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Format {
    Pgn,
    Pdn,
    Sgf,
    Native,
}

impl Parse for AnyRecord {
    type Memory = (Option<Format>, movetext::Memory, <sgf::Record as Parse>::Memory);

    fn parse(input: &mut Source<'_>, memory: &mut Self::Memory) -> Result<Option<Self>, Failure> {
        let (format, movetext, sgf) = memory;
        Ok(match *format.get_or_insert_with(|| detect(input)) {
            Format::Pgn => Parse::parse(input, movetext)?.map(Self::Pgn),
            Format::Pdn => Parse::parse(input, movetext)?.map(Self::Pdn),
            Format::Sgf => Parse::parse(input, sgf)?.map(Self::Sgf),
            Format::Native => {
                native::Record::parse(input, &mut ())?.map(|record| Self::Native(record.into()))
            }
        })
    }

    fn recover(input: &mut Source<'_>, (format, movetext, sgf): &Self::Memory) {
        match format {
            Some(Format::Pgn | Format::Pdn) => pgn::Record::recover(input, movetext),
            Some(Format::Sgf) => sgf::Record::recover(input, sgf),
            Some(Format::Native) | None => native::Record::recover(input, &()),
        }
    }
}

fn detect(input: &mut Source<'_>) -> Format {
    let mut sample: &[u8] = &[];
    for size in SAMPLE_BYTES {
        sample = input.preview(size);
        let is_whole = sample.len() < size;
        let places = if is_whole { sample.len() } else { size - LOOKAHEAD };
        let format = match first_sign(sample, places) {
            Some(Format::Pgn) => chess_or_checkers(sample),
            sign => sign,
        };
        if let Some(format) = format {
            return format;
        }
    }
    chess_or_checkers(sample).unwrap_or(Format::Pgn)
}

/// The format of the first thing that only a game has, with PGN standing for PDN too.
fn first_sign(sample: &[u8], places: usize) -> Option<Format> {
    let mut starts_line = true;
    (0..places).find_map(|at| {
        let ahead = &sample[at..sample.len().min(at + LOOKAHEAD)];
        let was_start = starts_line;
        let is_space = !ahead[0].is_ascii_graphic();
        starts_line = is_line_end(ahead[0]) || (starts_line && is_space);
        match ahead[0] {
            b'(' => sgf::starts_game(ahead).then_some(Format::Sgf),
            b'[' if was_start => movetext::starts_tag(ahead).then_some(Format::Pgn),
            b'l' | b'L' if was_start => native::starts_game(ahead).then_some(Format::Native),
            _ => None,
        }
    })
}

/// What the first game that shows it is a game of.
fn chess_or_checkers(sample: &[u8]) -> Option<Format> {
    pdn::Reader::new(sample).flatten().find_map(|record| {
        let tree = &record.tree;
        let fen = find_tag(tree, "FEN").map_or(&[][..], |item| tree.bytes(item.value));
        let mut words = record.main_line().map(|node| tree.bytes(tree.word(node.index)));
        let first_move = words.find(|word| is_numbered_move(word) || is_lettered_move(word));
        if find_tag(tree, "GameType").is_some()
            || fen.contains(&b':')
            || first_move.is_some_and(is_numbered_move)
        {
            Some(Format::Pdn)
        } else {
            (first_move.is_some() || fen.contains(&b'/')).then_some(Format::Pgn)
        }
    })
}
