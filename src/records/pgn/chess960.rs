//! Chess960, which PGN tells from standard chess by its `Variant` tag.

use alloc::string::String;

use super::{Record, fen, san};
use crate::{
    Game,
    chess::Move,
    chess960::Position,
    records::{
        self, Error, ErrorKind,
        encoding::normalized,
        movetext::{Moves, Squares, find_tag},
        notation::OfGame,
        tree::Tree,
    },
};

/// The same format as [`Pgn`](super::Pgn), with its moves played as Chess960.
pub(crate) enum Pgn960 {}

pub(super) fn names_chess960(variant: &[u8]) -> bool {
    matches!(
        &normalized(variant)[..],
        b"chess960" | b"960" | b"fischerandom" | b"fischerrandom" | b"fischerrandomchess"
    )
}

pub(super) fn has_chess960_tag(tree: &Tree) -> bool {
    find_tag(tree, Pgn960::KIND_TAG).is_some_and(|tag| names_chess960(tree.bytes(tag.value)))
}

impl Record {
    /// A record of a game of Chess960, with the tags `Variant`, `SetUp` and `FEN`.
    #[inline]
    pub fn from_chess960_game(game: &Game<Position>) -> Self {
        Self::of(records::Record::<Pgn960>::from(game).tree)
    }

    /// Whether the `Variant` tag names Chess960. The calls that give standard chess refuse such a record.
    #[doc(alias = "fischer_random")]
    pub fn is_chess960(&self) -> bool {
        has_chess960_tag(&self.tree)
    }

    /// As [`to_game`](Self::to_game), for Chess960. With no `FEN` tag it starts as standard chess does.
    ///
    /// ```
    /// use ludorum::records::pgn;
    ///
    /// let fen = "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1";
    /// let record: pgn::Record = format!("[Variant \"Chess960\"] [FEN \"{fen}\"] 1. O-O *").parse()?;
    /// assert!(record.is_chess960());
    /// assert_eq!(record.to_chess960_game()?.moves().next().unwrap().to_string(), "f1g1");
    /// # Ok::<(), ludorum::records::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a `Variant` tag names another game, and at the first step that the rules forbid.
    #[inline]
    pub fn to_chess960_game(&self) -> Result<Game<Position>, Error> {
        self.to_chess960().to_game()
    }

    pub(in crate::records) fn to_chess960(&self) -> records::Record<Pgn960> {
        records::Record::of(self.tree.clone())
    }
}

impl OfGame for Pgn960 {
    type Position = Position;
}

// These are inline so that only a program that reads Chess960 compiles it.
impl Moves for Pgn960 {
    const SQUARES: Squares = Squares::Lettered;
    const KIND_TAG: &str = "Variant";
    const OWN_KIND: Option<&str> = Some("Chess960");
    const ALWAYS_HAS_FEN: bool = true;
    const NO_JUMP: ErrorKind = ErrorKind::NullMove;

    fn check_kind(value: &str) -> Result<(), &'static str> {
        names_chess960(value.as_bytes()).then_some(()).ok_or("Chess960 was asked for")
    }

    #[inline]
    fn read_fen(text: &str) -> Result<Position, ErrorKind> {
        fen::read(text, "KQkqABCDEFGHabcdefgh")
    }

    #[inline]
    fn read_move(position: &Position, word: &[u8]) -> Result<Move, ErrorKind> {
        san::read(position, word)
    }

    #[inline]
    fn jump(position: &Position, word: &[u8]) -> Option<Result<Position, ErrorKind>> {
        san::null_move(position, word)
    }

    #[inline]
    fn write_move(position: &Position, m: Move) -> String {
        san::write(position, m)
    }

    #[inline]
    fn move_number(start: &Position) -> u32 {
        start.fullmove_number()
    }
}
