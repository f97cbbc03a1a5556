//! A move on a lined board, and the tests that every game makes of one.

use core::fmt;

use super::{
    board::{Point, hopped},
    error::IllegalMove,
};
use crate::{
    ParseError,
    rulebook::MoveCode,
    text::{Scanner, from_text},
};

/// A step or one hop (a jump: `c3c4`, `c3e5`), a `stop`, a huff (`huff:c3`) or the placing of a hunter (`d2`).
///
/// ```
/// use ludorum::alquerque::Move;
///
/// let hop: Move = "a1xc3".parse()?;
/// assert_eq!(hop, Move::new("a1".parse()?, "c3".parse()?));
/// assert!(hop.is_capture());
/// assert_eq!(Move::huff("c3".parse()?).to_string(), "huff:c3");
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "jump")]
pub struct Move<P>(pub(super) Action<P>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Action<P> {
    Travel(P, P),
    Stop,
    Huff(P),
    Place(P),
}

impl<P: Point> Move<P> {
    /// Ends a chain that could go on.
    pub const STOP: Self = Self(Action::Stop);

    /// A step or a hop.
    #[inline]
    pub const fn new(from: P, to: P) -> Self {
        Self(Action::Travel(from, to))
    }

    /// Takes off the marked piece on `point`, in alquerque.
    #[inline]
    pub const fn huff(point: P) -> Self {
        Self(Action::Huff(point))
    }

    /// Puts a hunter that chooses its start on `point`.
    #[inline]
    pub const fn place(point: P) -> Self {
        Self(Action::Place(point))
    }

    /// The point that a step or hop leaves.
    #[inline]
    pub const fn from(self) -> Option<P> {
        if let Action::Travel(from, _) = self.0 { Some(from) } else { None }
    }

    /// The point on which a piece lands or is placed.
    #[inline]
    pub const fn to(self) -> Option<P> {
        if let Action::Travel(_, to) | Action::Place(to) = self.0 { Some(to) } else { None }
    }

    /// The point that a huff empties.
    #[inline]
    pub const fn huffed(self) -> Option<P> {
        if let Action::Huff(point) = self.0 { Some(point) } else { None }
    }

    /// Whether the move goes two points along a line.
    #[inline]
    pub fn is_capture(self) -> bool {
        matches!(self.0, Action::Travel(from, to) if hopped(from, to) != 0)
    }

    /// The move between two points, of which one holds a piece of `ours`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn between(ends: u64, ours: u64) -> Self {
        Self::new(P::of_bit(ends & ours), P::of_bit(ends & !ours))
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        if scanner.eat("stop") {
            return Ok(Self::STOP);
        } else if scanner.eat("huff") {
            scanner.expect(":", "`:` and the point to huff")?;
            return scanner.cell(P::at).map(Self::huff);
        }
        let point = scanner.cell(P::at)?;
        if scanner.at_end() {
            return Ok(Self::place(point));
        }
        scanner.skip_move_mark();
        Ok(Self::new(point, scanner.cell(P::at)?))
    }
}

impl<P: Point> MoveCode for Move<P> {
    #[inline]
    fn code(self) -> u64 {
        u64::from(match self.0 {
            Action::Travel(from, to) => from.bit_index() << 8 | to.bit_index() << 16,
            Action::Stop => 1,
            Action::Huff(point) => 2 | point.bit_index() << 8,
            Action::Place(point) => 3 | point.bit_index() << 8,
        })
    }

    #[inline]
    fn from_code(code: u64) -> Self {
        let [kind, first, second, ..] = code.to_le_bytes();
        let point = |index: u8| P::from_bit_index(index.into());
        match kind {
            0 => Self::new(point(first), point(second)),
            1 => Self::STOP,
            2 => Self::huff(point(first)),
            _ => Self::place(point(first)),
        }
    }
}

crate::rulebook::order_by_code!([P: Point] Move<P>);

impl<P: Point> fmt::Display for Move<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Action::Travel(from, to) => write!(f, "{from}{to}"),
            Action::Stop => f.write_str("stop"),
            Action::Huff(point) => write!(f, "huff:{point}"),
            Action::Place(point) => write!(f, "{point}"),
        }
    }
}

from_text!([P: Point] Move<P>, Debug);

/// Tests what every game asks of a step or hop, and returns the piece that it takes, if any.
///
/// `chain` is the piece in mid-chain, if any.
#[inline]
pub(super) fn check_travel<P: Point>(
    (from, to): (P, P),
    (ours, theirs): (u64, u64),
    chain: u64,
) -> Result<u64, IllegalMove<P>> {
    let over = hopped(from, to);
    if (ours | theirs) & from.bit() == 0 {
        Err(IllegalMove::NoPiece(from))
    } else if ours & from.bit() == 0 {
        Err(IllegalMove::NotYourPiece(from))
    } else if over == 0 && P::LINES.neighbours(from.bit_index()) & to.bit() == 0 {
        Err(IllegalMove::Unreachable { from, to })
    } else if chain != 0 && (chain != from.bit() || over == 0) {
        Err(IllegalMove::MidChain(P::of_bit(chain)))
    } else if (ours | theirs) & to.bit() != 0 {
        Err(IllegalMove::Occupied(to))
    } else if over & !theirs != 0 {
        Err(IllegalMove::NothingToHop(P::of_bit(over)))
    } else {
        Ok(over)
    }
}
