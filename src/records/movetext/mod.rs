//! What PGN and PDN share, which is all but their moves and positions.

mod builder;
mod comment;
mod cut;
mod edit;
mod numbers;
mod prose;
mod read;
mod result;
mod swar;
mod tag;
mod tokens;
mod words;
mod write;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use core::panic::{RefUnwindSafe, UnwindSafe};

pub(super) use self::{
    read::Memory,
    tag::{find_tag, starts_tag},
    words::{is_lettered_draughts, is_lettered_move, is_null_move, is_numbered_move},
};
use super::{
    Error, ErrorKind, Node, Record,
    encoding::decode_unlabelled,
    ending::Ending,
    input::Source,
    notation::{Dialect, OfGame},
    reader::Failure,
    tree::{ROOT, Tree},
};
use crate::{Game, GameState, Rulebook, Seat, Turn};

/// A format of tags and numbered moves: [`Pgn`](super::pgn::Pgn) or [`Pdn`](super::pdn::Pdn). This
/// trait is sealed.
pub trait Movetext: Moves {}

impl<F: Moves> Movetext for F {}

/// How a game's squares are named, which is all that the two lexers differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Squares {
    Lettered,
    Numbered,
}

impl Squares {
    fn result(self, word: &[u8]) -> Option<&'static str> {
        match self {
            Self::Lettered => result::marker(word),
            Self::Numbered => result::draughts_marker(word),
        }
    }
}

type Move<F> = <<F as OfGame>::Position as GameState>::Move;

/// The side of [`Movetext`] that only the library sees.
pub(crate) trait Moves:
    OfGame<Position: Default + UnwindSafe + RefUnwindSafe> + Sized + 'static
{
    const SQUARES: Squares;
    /// The tag that names the kind of game.
    const KIND_TAG: &'static str;
    /// What a new record gives as its kind, if anything.
    const OWN_KIND: Option<&'static str>;
    /// Whether a new record has a `FEN` even if it starts as usual.
    const ALWAYS_HAS_FEN: bool = false;
    /// How a [`Game`] refuses a step that [`jump`](Self::jump) takes.
    const NO_JUMP: ErrorKind;

    /// Says why, unless the kind tag's value names this game.
    fn check_kind(value: &str) -> Result<(), &'static str>;

    /// The position that a `FEN` tag gives.
    fn read_fen(fen: &str) -> Result<Self::Position, ErrorKind> {
        read_position(fen)
    }

    /// The legal move that `word` names.
    fn read_move(position: &Self::Position, word: &[u8]) -> Result<Move<Self>, ErrorKind>;

    /// The position after `word`, if it is a step that no move of the game makes.
    fn jump(position: &Self::Position, word: &[u8]) -> Option<Result<Self::Position, ErrorKind>>;

    fn write_move(position: &Self::Position, m: Move<Self>) -> String;

    /// The number of the move that is due in a game's first position.
    fn move_number(start: &Self::Position) -> u32;

    fn numbering(tree: &Tree) -> Numbering {
        Numbering::of::<Self>(tree)
    }
}

/// The moves by either side that came before a record's first.
#[derive(Clone, Copy)]
pub(crate) struct Numbering(u64);

impl Numbering {
    pub(super) fn of<F: Moves>(tree: &Tree) -> Self {
        let start = start::<F>(tree).unwrap_or_default();
        let is_second = start.turn() != Turn::Seat(Seat::FIRST);
        Self(2 * u64::from(F::move_number(&start).saturating_sub(1)) + u64::from(is_second))
    }

    /// The number of the move after `ply` others, and whether the second side makes it.
    const fn at(self, ply: u64) -> (u64, bool) {
        ((self.0 + ply) / 2 + 1, (self.0 + ply) % 2 == 1)
    }
}

pub(super) fn read_position<P: Rulebook>(text: &str) -> Result<P, ErrorKind> {
    let position = P::parse(text, P::Rules::default());
    position.map_err(|why| ErrorKind::Setup(why.erase()))
}

fn start<F: Moves>(tree: &Tree) -> Result<F::Position, Error> {
    let given = |name| {
        let value = find_tag(tree, name)?.value;
        Some((value, tree.bytes(value).trim_ascii()))
            .filter(|(_, text)| !matches!(*text, b"" | b"?"))
    };
    let name = F::KIND_TAG;
    if let Some((span, kind)) = given(name)
        && let Err(why) = F::check_kind(&decode_unlabelled(kind))
    {
        return Err(Error::new(tree.line(span), ErrorKind::value(name, kind, why)));
    }
    given("FEN").map_or_else(
        || Ok(F::Position::default()),
        |(span, fen)| {
            F::read_fen(&decode_unlabelled(fen)).map_err(|kind| Error::new(tree.line(span), kind))
        },
    )
}

impl<F: Moves> Dialect for F {
    type Board = F::Position;
    type Memory = Memory;

    fn parse(input: &mut Source<'_>, memory: &mut Memory) -> Result<Option<Tree>, Failure> {
        read::parse(input, memory, F::SQUARES)
    }

    fn recover(input: &mut Source<'_>, memory: &Memory) {
        cut::recover(input, memory.is_lost_among_tags);
    }

    fn write(record: &Record<F>) -> Vec<u8> {
        write::write(&record.tree, F::numbering(&record.tree))
    }

    fn start(record: &Record<F>) -> Result<(F::Position, Option<Move<F>>), Error> {
        Ok((start::<F>(&record.tree)?, None))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(board: &mut F::Position, node: Node<'_, F>) -> Result<Option<Move<F>>, ErrorKind> {
        match F::read_move(board, node.word()) {
            Ok(m) => {
                board.apply_unchecked(m);
                Ok(Some(m))
            }
            Err(why) => {
                *board = F::jump(board, node.word()).unwrap_or(Err(why))?;
                Ok(None)
            }
        }
    }

    #[inline]
    fn position(board: &F::Position) -> Result<F::Position, ErrorKind> {
        Ok(board.clone())
    }

    fn name_move(node: Node<'_, F>) -> Option<(u32, Vec<u8>)> {
        let ply = node.ancestors().count().checked_sub(2)?;
        let (number, _) = F::numbering(node.tree()).at(ply as u64);
        Some((number.try_into().unwrap_or(u32::MAX), node.word().into()))
    }

    fn game_start(line: &[Node<'_, F>]) -> Result<F::Position, Error> {
        start::<F>(line[0].tree())
    }

    fn play_in_game(game: &mut Game<F::Position>, node: Node<'_, F>) -> Result<(), ErrorKind> {
        if node.index == ROOT {
            return Ok(());
        }
        let m = F::read_move(game.position(), node.word())
            .map_err(|why| F::jump(game.position(), node.word()).map_or(why, |_| F::NO_JUMP))?;
        game.apply(m).map_err(ErrorKind::refused)
    }

    fn append(tree: &mut Tree, parent: u32, before: &F::Position, m: Move<F>) -> u32 {
        tree.append(parent, F::write_move(before, m).as_bytes())
    }

    fn ending(record: &Record<F>) -> Option<Ending> {
        result::read_ending(&record.tree)
    }

    fn heading(game: &Game<F::Position>) -> Tree {
        let result = result::of(game.outcome());
        let fen = (F::ALWAYS_HAS_FEN || *game.start() != F::Position::default())
            .then(|| game.start().to_string());
        let mut tree = Tree::new();
        for (name, value) in [
            ("Event", Some("?")),
            ("Site", Some("?")),
            ("Date", Some("????.??.??")),
            ("Round", Some("?")),
            ("White", Some("?")),
            ("Black", Some("?")),
            ("Result", Some(result)),
            (F::KIND_TAG, F::OWN_KIND),
            ("SetUp", fen.as_ref().map(|_| "1")),
            ("FEN", fen.as_deref()),
            ("Termination", game.outcome().and_then(result::termination)),
        ] {
            edit::put_tag(&mut tree, name, value);
        }
        tree.result = result;
        tree
    }
}
