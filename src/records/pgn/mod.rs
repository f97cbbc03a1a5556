//! Portable Game Notation, for [`chess`](crate::chess) and [`chess960`](crate::chess960).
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

mod chess960;
mod fen;
mod san;

use alloc::string::String;

use self::chess960::{Pgn960, has_chess960_tag, names_chess960};
use super::{
    ErrorKind,
    encoding::normalized,
    movetext::{Moves, Numbering, Squares},
    notation::OfGame,
    tree::Tree,
};
use crate::chess::{Move, Position};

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
    const KIND_TAG: &str = "Variant";
    const OWN_KIND: Option<&str> = None;
    const NO_JUMP: ErrorKind = ErrorKind::NullMove;

    fn check_kind(value: &str) -> Result<(), &'static str> {
        match &normalized(value.as_bytes())[..] {
            b"standard" | b"chess" | b"standardchess" | b"normal" | b"regular" | b"classical"
            | b"fromposition" => Ok(()),
            _ if names_chess960(value.as_bytes()) => {
                Err("standard chess was asked for; `to_chess960_game` reads this game")
            }
            _ => Err("only standard chess and Chess960 can be played"),
        }
    }

    fn read_fen(text: &str) -> Result<Position, ErrorKind> {
        fen::read(text, "KQkq")
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_move(position: &Position, word: &[u8]) -> Result<Move, ErrorKind> {
        san::read(position, word)
    }

    fn jump(position: &Position, word: &[u8]) -> Option<Result<Position, ErrorKind>> {
        san::null_move(position, word)
    }

    fn write_move(position: &Position, m: Move) -> String {
        san::write(position, m)
    }

    fn move_number(start: &Position) -> u32 {
        start.fullmove_number()
    }

    #[inline]
    fn numbering(tree: &Tree) -> Numbering {
        if has_chess960_tag(tree) {
            Numbering::of::<Pgn960>(tree)
        } else {
            Numbering::of::<Self>(tree)
        }
    }
}
