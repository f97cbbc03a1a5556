//! Portable Draughts Notation, for [`checkers`].
//!
//! ```
//! use ludorum::records::pdn;
//!
//! let record: pdn::Record = "[FEN \"B:W10,19,29:B6\"] 1. 6x24 *".parse()?;
//! assert_eq!(record.final_position()?.to_string(), "W:W29:B24");
//! # Ok::<(), ludorum::records::Error>(())
//! ```

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{
    ErrorKind,
    encoding::decode_unlabelled,
    movetext::{Moves, Squares, is_lettered_draughts, read_position},
    notation::OfGame,
};
use crate::{
    GameError, GameState,
    checkers::{self, Position},
};

/// Names the format in the types that it shares with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pdn {}

/// One game of a PDN file.
pub type Record = super::Record<Pdn>;

/// The games of a PDN file, one at a time.
pub type Reader<R> = super::Reader<Record, R>;

impl OfGame for Pdn {
    type Position = Position;
}

impl Moves for Pdn {
    const SQUARES: Squares = Squares::Numbered;
    const KIND_TAG: &str = "GameType";
    const OWN_KIND: Option<&str> = Some("21");
    const NO_JUMP: ErrorKind = ErrorKind::LateSetup;

    /// The long form goes on to describe the board: `21,B,8,8,N1,0`.
    fn check_kind(value: &str) -> Result<(), &'static str> {
        let is_english = value.split(',').next().map(str::trim) == Self::OWN_KIND;
        is_english.then_some(()).ok_or("only 21, English draughts, can be played")
    }

    fn read_move(position: &Position, word: &[u8]) -> Result<checkers::Move, ErrorKind> {
        let mut text = decode_unlabelled(word);
        if text.contains(':') {
            text = text.replace(':', "x").into();
        }
        let m: checkers::Move = text.parse().map_err(|why| {
            if is_lettered_draughts(word) {
                ErrorKind::LetteredDraughts
            } else {
                ErrorKind::Refused(GameError::Parse(why))
            }
        })?;
        if position.is_legal(m) {
            return Ok(m);
        }
        position.find_move(&m.route().collect::<Vec<_>>()).map_err(ErrorKind::illegal)
    }

    /// A set-up between moves: `/FEN "W:W18:B14"/`.
    fn jump(_: &Position, word: &[u8]) -> Option<Result<Position, ErrorKind>> {
        let inside = word.strip_prefix(b"/")?.strip_suffix(b"/")?.trim_ascii();
        let quoted = inside.strip_prefix(b"FEN")?.trim_ascii();
        let fen = quoted.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
        Some(read_position(&decode_unlabelled(fen.unwrap_or(quoted))))
    }

    fn write_move(_: &Position, m: checkers::Move) -> String {
        m.to_string()
    }

    fn move_number(_: &Position) -> u32 {
        1
    }
}
