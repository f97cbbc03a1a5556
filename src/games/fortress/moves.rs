//! Moves and their text.

use core::fmt;

use super::{Cell, Role};
use crate::{
    ParseError, Seat,
    rulebook::MoveCode,
    text::{Scanner, from_text},
};

/// One decision or chance event in any of these games. [`action`](Self::action) takes it apart.
///
/// ```
/// use ludorum::fortress::{Action, Move, Role};
///
/// let m: Move = "K@b1".parse()?;
/// assert_eq!(m.action(), Action::Place(Role::King, "b1".parse()?));
/// assert_eq!(Move::new("Ae2".parse()?, "Ae4".parse()?).to_string(), "Ae2Ae4");
/// # Ok::<(), ludorum::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u32);

/// What a [`Move`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A piece moves, or makes one hop: `e2e4`, `e7e8q`. Castling is the king's move.
    Go {
        /// Where the piece stands.
        from: Cell,
        /// Where it lands.
        to: Cell,
        /// What a pawn becomes. A checker is crowned and an egg hatches without one.
        promotion: Option<Role>,
    },
    /// A chain of hops ends here: `stop`.
    Stop,
    /// A piece is set up: `K@b1`.
    Place(Role, Cell),
    /// The seat has finished setting up: `ready`.
    Ready,
    /// The toss gives a seat the first move: `first:1`.
    First(Seat),
    /// The snake on this cell is to move: `snake:d4`.
    Snake(Cell),
    /// The die for a snake: `roll:3`.
    Roll(u8),
}

// From the lowest bit: a cell or a number (10 bits), a cell (10), a role (4) and one of these tags.
const STOP: u32 = 1;
const PLACE: u32 = 2;
const READY: u32 = 3;
const FIRST: u32 = 4;
const SNAKE: u32 = 5;
const ROLL: u32 = 6;

impl Move {
    /// Ends a chain of hops.
    pub const STOP: Self = Self(STOP << 24);
    /// Ends a seat's set-up.
    pub const READY: Self = Self(READY << 24);

    /// A piece's move, or one hop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self(from.code() as u32 | (to.code() as u32) << 10)
    }

    /// This move, with the pawn becoming `role`. Only a move from cell to cell is changed.
    #[must_use]
    #[inline]
    pub const fn with_promotion(self, role: Role) -> Self {
        if self.0 >> 24 == 0 { Self(self.0 & !(15 << 20) | (role as u32) << 20) } else { self }
    }

    /// Sets a piece up.
    #[inline]
    pub const fn place(role: Role, cell: Cell) -> Self {
        Self(PLACE << 24 | (role as u32) << 20 | cell.code() as u32)
    }

    /// The toss that gives `seat` the first move.
    pub const fn first(seat: Seat) -> Self {
        Self(FIRST << 24 | seat.number() as u32)
    }

    /// Names the snake that is to move.
    pub const fn snake(cell: Cell) -> Self {
        Self(SNAKE << 24 | cell.code() as u32)
    }

    /// The die for a snake. Only 1 to 6 are ever legal.
    pub const fn roll(pips: u8) -> Self {
        Self(ROLL << 24 | pips as u32)
    }

    /// What the move does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn action(self) -> Action {
        let cell = |shift: u32| Cell::from_code((self.0 >> shift & 1023) as u16);
        let role = Role::numbered((self.0 >> 20 & 15) as u8);
        if self.0 >> 24 == 0 {
            return Action::Go { from: cell(0), to: cell(10), promotion: role };
        }
        match (self.0 >> 24, role) {
            (PLACE, Some(role)) => Action::Place(role, cell(0)),
            (READY, _) => Action::Ready,
            (FIRST, _) => Action::First(Seat::new(self.0 as u8)),
            (SNAKE, _) => Action::Snake(cell(0)),
            (ROLL, _) => Action::Roll(self.0 as u8),
            _ => Action::Stop,
        }
    }

    /// The cell of the piece that moves, or of the snake that is named.
    pub fn from(self) -> Option<Cell> {
        match self.action() {
            Action::Go { from, .. } | Action::Snake(from) => Some(from),
            _ => None,
        }
    }

    /// The cell where a piece lands or is set up.
    pub fn to(self) -> Option<Cell> {
        match self.action() {
            Action::Go { to, .. } | Action::Place(_, to) => Some(to),
            _ => None,
        }
    }

    /// What a pawn becomes.
    pub fn promotion(self) -> Option<Role> {
        if let Action::Go { promotion, .. } = self.action() { promotion } else { None }
    }

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, ParseError> {
        let mut after_word = |word| {
            let mut ahead = *scanner;
            let found = ahead.eat(word) && ahead.eat(":");
            found.then(|| *scanner = ahead).is_some()
        };
        if after_word("first") {
            return Ok(Self::first(Seat::new(scanner.number(0..=u8::MAX, "a seat's number")?)));
        } else if after_word("roll") {
            return Ok(Self::roll(scanner.number(0..=u8::MAX, "the number that the die shows")?));
        } else if after_word("snake") {
            return Ok(Self::snake(Cell::read(scanner)?));
        } else if scanner.eat("stop") {
            return Ok(Self::STOP);
        } else if scanner.eat("ready") {
            return Ok(Self::READY);
        }
        let mut ahead = *scanner;
        if let Some(role) = ahead.letter(Role::from_letter).filter(|_| ahead.eat("@")) {
            *scanner = ahead;
            return Ok(Self::place(role, Cell::read(scanner)?));
        }

        let from = Cell::read(scanner)
            .map_err(|_| scanner.error("a move, such as `e2e4`, `K@b1`, `ready` or `stop`"))?;
        // `x` is also a file of the cross, so it is a capture mark only where no cell starts with it.
        let to = Cell::read(scanner).or_else(|_| {
            scanner.skip_move_mark();
            Cell::read(scanner)
        })?;
        let m = Self::new(from, to);
        Ok(scanner.promotion(Role::from_letter)?.map_or(m, |role| m.with_promotion(role)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.action() {
            Action::Go { from, to, promotion: None } => write!(f, "{from}{to}"),
            Action::Go { from, to, promotion: Some(role) } => {
                write!(f, "{from}{to}{}", role.letter().to_ascii_lowercase())
            }
            Action::Stop => f.write_str("stop"),
            Action::Place(role, cell) => write!(f, "{}@{cell}", role.letter()),
            Action::Ready => f.write_str("ready"),
            Action::First(seat) => write!(f, "first:{seat}"),
            Action::Snake(cell) => write!(f, "snake:{cell}"),
            Action::Roll(pips) => write!(f, "roll:{pips}"),
        }
    }
}

impl MoveCode for Move {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn code(self) -> u64 {
        self.0.into()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_code(code: u64) -> Self {
        Self(code as u32)
    }
}

from_text!(Move, Debug);
