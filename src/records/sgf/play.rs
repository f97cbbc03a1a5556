//! The moves and set-ups of an SGF record, on a board.

use alloc::{borrow::Cow, vec::Vec};

use super::{Node, Record, options};
use crate::{
    Color, Game, PositionError, Rulebook,
    go::{self, Cell, CellSet, Move, Recorded},
    records::{Error, ErrorKind},
};

/// Each set-up property, and what it leaves on its points.
const SETUPS: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))];

pub(super) const fn move_name(side: Color) -> &'static str {
    match side {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Each move of a node, with its side and its property's name. Only a faulty node has two.
pub(super) fn moves(node: Node<'_>) -> impl Iterator<Item = (Color, &'static str, &[u8])> {
    node.items().filter_map(move |item| {
        let name = node.tree().bytes(item.name);
        let side = Color::ALL.into_iter().find(|&side| move_name(side).as_bytes() == name)?;
        Some((side, move_name(side), node.tree().bytes(item.value)))
    })
}

/// A value without its white space, which a mailer may have put anywhere.
fn squeezed(value: &[u8]) -> Cow<'_, [u8]> {
    if value.iter().all(u8::is_ascii_graphic) {
        return value.into();
    }
    value.iter().copied().filter(u8::is_ascii_graphic).collect()
}

fn cell(column: u8, row: u8, size: u8) -> Option<Cell> {
    let [file, row] = [column, row].map(|letter| letter.wrapping_sub(b'a'));
    Cell::new(file, size.checked_sub(row)?.checked_sub(1)?).filter(|_| file < size)
}

pub(super) fn point(cell: Cell, size: u8) -> [u8; 2] {
    [b'a' + cell.file(), b'a' + (size - 1 - cell.rank())]
}

fn read_move(name: &'static str, value: &[u8], size: u8) -> Result<Move, ErrorKind> {
    match squeezed(value)[..] {
        [] | [b't', b't'] => Some(Move::PASS),
        [column, row] => cell(column, row, size).map(Move::place),
        ref word => word.eq_ignore_ascii_case(b"pass").then_some(Move::PASS),
    }
    .ok_or_else(|| ErrorKind::value(name, value, "the board has no such point"))
}

/// A point, or a rectangle by two opposite corners.
fn read_points(value: &[u8], size: u8) -> Option<CellSet> {
    match squeezed(value)[..] {
        [] => Some(CellSet::EMPTY),
        [column, row] => cell(column, row, size).map(CellSet::from),
        [a, b, b':', c, d] => Some(cell(a, b, size)?.rectangle_to(cell(c, d, size)?)),
        _ => None,
    }
}

/// What a node sets up.
#[derive(Default)]
pub(super) struct Setup {
    /// The points of each of [`SETUPS`].
    points: [CellSet; 3],
    pub(super) side: Option<Color>,
}

impl Setup {
    pub(super) fn of(node: Node<'_>, size: u8) -> Result<Self, ErrorKind> {
        let mut setup = Self::default();
        for item in node.items() {
            let (name, value) = (node.tree().bytes(item.name), node.tree().bytes(item.value));
            if let Some(index) = SETUPS.iter().position(|known| known.0.as_bytes() == name) {
                let why = "the board has no such point";
                let points = read_points(value, size);
                let points = points.ok_or_else(|| ErrorKind::value(SETUPS[index].0, value, why))?;
                // Points are emptied first, so that `AB[aa]AE[aa]` and `AE[aa]AB[aa]` agree.
                if index > 0 {
                    setup.points[1..].iter_mut().for_each(|earlier| *earlier -= points);
                }
                setup.points[index] |= points;
            } else if name == b"PL" {
                setup.side = match squeezed(value).first() {
                    Some(b'B' | b'b' | b'1') => Some(Color::Black),
                    Some(b'W' | b'w' | b'2') => Some(Color::White),
                    // A later move says who was on turn.
                    _ if node.first_child().is_some() || moves(node).next().is_some() => None,
                    _ => return Err(ErrorKind::value("PL", value, "it takes B or W")),
                };
            }
        }
        Ok(setup)
    }

    fn has_points(&self) -> bool {
        self.points.iter().any(|points| !points.is_empty())
    }
}

fn refuse_setup(why: go::SetupError) -> ErrorKind {
    ErrorKind::Setup(PositionError::Invalid(why).erase())
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    stones: Recorded,
    size: u8,
    /// Whether stones that are set up now put White on turn: there is a handicap, and nothing has
    /// said who moves.
    awaits_handicap: bool,
}

impl Board {
    pub(super) fn empty(rules: go::Rules, has_handicap: bool) -> Result<Self, ErrorKind> {
        let start = go::Position::from_setup(&go::Setup::default(), rules);
        let stones = Recorded::new(start.map_err(|why| ErrorKind::Setup(why.erase()))?);
        Ok(Self { stones, size: rules.size, awaits_handicap: has_handicap })
    }

    pub(super) fn at_root(record: &Record) -> Result<(Self, Option<Move>), Error> {
        let root = record.root();
        let info = options::Info::of(&record.main_line().collect::<Vec<_>>())?;
        let mut board = info.board().map_err(|kind| root.error(kind))?;
        let last_move = board.play(root).map_err(|kind| root.error(kind))?;
        if let Some(start) = board.position().ok().and_then(|shown| exact_start(root, &shown)) {
            board.stones = Recorded::new(start);
        }
        Ok((board, last_move))
    }

    pub(super) fn position(&self) -> Result<go::Position, ErrorKind> {
        self.stones.position().map_err(refuse_setup)
    }

    pub(super) fn set_up(&mut self, setup: &Setup) -> Result<(), ErrorKind> {
        for (points, (_, piece)) in setup.points.into_iter().zip(SETUPS) {
            if !points.is_empty() {
                self.stones.set_up(points, piece).map_err(refuse_setup)?;
                if self.awaits_handicap && piece.is_some() {
                    self.stones.set_side_to_move(Color::White);
                }
            }
        }
        if let Some(side) = setup.side {
            self.stones.set_side_to_move(side);
            self.awaits_handicap = false;
        }
        Ok(())
    }

    /// A node's set-up comes before its move, in whatever order they are written.
    pub(super) fn play(&mut self, node: Node<'_>) -> Result<Option<Move>, ErrorKind> {
        let setup = Setup::of(node, self.size)?;
        let steps = usize::from(setup.has_points() || setup.side.is_some()) + moves(node).count();
        // One step changes nothing if it fails, so only several need a copy to go back to.
        let before = (steps > 1).then(|| self.clone());
        let played = self.set_up(&setup).and_then(|()| {
            moves(node).try_fold(None, |_, (side, name, value)| {
                let m = read_move(name, value, self.size)?;
                self.stones.play(side, m).map_err(ErrorKind::illegal)?;
                self.awaits_handicap = false;
                Ok(Some(m))
            })
        });
        if let (Err(_), Some(before)) = (&played, before) {
            *self = before;
        }
        played
    }
}

/// The position in the root's `LP`, which also has the prisoners, ko and passes that SGF cannot
/// set up. It counts only while its stones and turn are those that the other properties give.
pub(super) fn exact_start(root: Node<'_>, shown: &go::Position) -> Option<go::Position> {
    let exact = go::Position::parse(&root.property("LP")?.decode(), shown.rules()).ok()?;
    let same_stones = Color::ALL.into_iter().all(|side| exact.pieces(side) == shown.pieces(side));
    (same_stones && exact.side_to_move() == shown.side_to_move()).then_some(exact)
}

/// A set-up before the first move is part of the game's start already.
pub(super) fn play_in_game(game: &mut Game<go::Position>, node: Node<'_>) -> Result<(), ErrorKind> {
    let size = game.position().size();
    if !game.events().is_empty() {
        let setup = Setup::of(node, size)?;
        // Beside a move, `PL` says nothing that the move does not.
        let side = setup.side.filter(|_| moves(node).next().is_none());
        let changes_turn = side.is_some_and(|side| side != game.position().side_to_move());
        if setup.has_points() || changes_turn {
            return Err(ErrorKind::LateSetup);
        }
    }
    moves(node).try_for_each(|(side, name, value)| {
        let m = read_move(name, value, size)?;
        if side != game.position().side_to_move() && !game.is_over() {
            return Err(ErrorKind::OutOfTurn);
        }
        game.apply(m).map_err(ErrorKind::refused)
    })
}
