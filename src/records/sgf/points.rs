//! The points that a node's moves and set-ups name.

use alloc::borrow::Cow;

use super::Node;
use crate::{
    Color,
    go::{Cell, CellSet, Move},
    records::ErrorKind,
};

/// Each set-up property, and what it leaves on its points.
pub(super) const SETUPS: [(&str, Option<Color>); 3] =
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

pub(super) fn read_move(name: &'static str, value: &[u8], size: u8) -> Result<Move, ErrorKind> {
    match squeezed(value)[..] {
        [] | [b't', b't'] => Some(Move::PASS),
        [column, row] => cell(column, row, size).map(Move::place),
        ref word => word.eq_ignore_ascii_case(b"pass").then_some(Move::PASS),
    }
    .ok_or_else(|| ErrorKind::value(name, value, "the board has no such point"))
}

/// A point, or a rectangle by two opposite corners.
pub(super) fn read_points(value: &[u8], size: u8) -> Option<CellSet> {
    match squeezed(value)[..] {
        [] => Some(CellSet::EMPTY),
        [column, row] => cell(column, row, size).map(CellSet::from),
        [a, b, b':', c, d] => Some(cell(a, b, size)?.rectangle_to(cell(c, d, size)?)),
        _ => None,
    }
}

/// Whether a property has a point for its value, and a name that SGF does not allow: `black[cc]`.
fn is_garbled_move(name: &[u8], value: &[u8]) -> bool {
    matches!(value, [b'a'..=b's', b'a'..=b's'])
        && !name.iter().all(u8::is_ascii_uppercase)
        && name != b"c"
}

/// What a node sets up.
#[derive(Default)]
pub(super) struct Setup {
    /// The points of each of [`SETUPS`].
    pub(super) points: [CellSet; 3],
    pub(super) side: Option<Color>,
}

impl Setup {
    pub(super) const fn of_black(stones: CellSet) -> Self {
        Self { points: [CellSet::EMPTY, stones, CellSet::EMPTY], side: None }
    }

    pub(super) fn of(node: Node<'_>, size: u8) -> Result<Self, ErrorKind> {
        let mut setup = Self::default();
        let has_move = moves(node).next().is_some();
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
                    // A later move says who was to move.
                    _ if node.first_child().is_some() || has_move => None,
                    _ => return Err(ErrorKind::value("PL", value, "it takes B or W")),
                };
            } else if is_garbled_move(name, value) && !has_move {
                return Err(ErrorKind::syntax(
                    "a move such as B[pd]",
                    &[name, b"[", value, b"]"].concat(),
                ));
            }
        }
        Ok(setup)
    }

    pub(super) fn has_points(&self) -> bool {
        self.points.iter().any(|points| !points.is_empty())
    }
}
