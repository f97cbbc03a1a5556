//! Portable Game Notation, for [`chess`].
//!
//! ```
//! use ludorum::{Game, chess, records::pgn};
//!
//! let mut game = Game::<chess::Position>::default();
//! for text in ["f2f3", "e7e5", "g2g4", "d8h4"] {
//!     game.apply_text(text)?;
//! }
//! let mut record = pgn::Record::from(&game);
//! record.set_tag("Black", "Birch")?;
//! assert!(record.to_string().contains("1. f3 e5 2. g4 Qh4# 0-1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fen;

use alloc::string::{String, ToString};

use super::{
    ErrorKind,
    encoding::{decode_unlabelled, normalized},
    movetext::{Moves, Squares, is_null_move},
    notation::OfGame,
};
use crate::{
    GameError,
    chess::{self, Position, San, SanError},
};

/// Names the format in the types that it shares with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pgn {}

/// One game of a PGN file.
pub type Record = super::Record<Pgn>;

/// The games of a PGN file, one at a time.
pub type Reader<R> = super::Reader<Record, R>;

impl OfGame for Pgn {
    type Position = Position;
}

impl Moves for Pgn {
    const SQUARES: Squares = Squares::Lettered;
    const KIND_TAG: (&str, &str) = ("Variant", "only standard chess can be played");
    const OWN_KIND: Option<&str> = None;
    const NO_JUMP: ErrorKind = ErrorKind::NullMove;

    fn is_own_kind(value: &str) -> bool {
        matches!(
            &normalized(value.as_bytes())[..],
            b"standard"
                | b"chess"
                | b"standardchess"
                | b"normal"
                | b"regular"
                | b"classical"
                | b"fromposition"
        )
    }

    fn read_fen(text: &str) -> Result<Position, ErrorKind> {
        fen::read(text)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_move(position: &Position, word: &[u8]) -> Result<chess::Move, ErrorKind> {
        match San::from_bytes(word).and_then(|san| position.resolve_plain_san(san)) {
            Some(m) => Ok(m),
            None => read_with_care(position, word),
        }
    }

    fn jump(position: &Position, word: &[u8]) -> Option<Result<Position, ErrorKind>> {
        let in_check = || ErrorKind::value("the move", word, "the side to move is in check");
        is_null_move(word).then(|| position.after_null_move().ok_or_else(in_check))
    }

    fn write_move(position: &Position, m: chess::Move) -> String {
        position.san(m).map_or_else(|_| m.to_string(), |san| san.to_string())
    }

    fn move_number(start: &Position) -> u32 {
        start.fullmove_number()
    }
}

/// A move that is named clearly and is illegal has the same reason as it has from `apply`.
#[inline(never)]
fn read_with_care(position: &Position, word: &[u8]) -> Result<chess::Move, ErrorKind> {
    position.parse_san(&decode_unlabelled(word)).map_err(|why| match why {
        SanError::Parse(why) => ErrorKind::Refused(GameError::Parse(why)),
        SanError::Illegal(why) => ErrorKind::illegal(why),
        other => ErrorKind::illegal(other),
    })
}
