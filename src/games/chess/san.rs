//! Standard algebraic notation, read and written.

use core::{error::Error, fmt, str::FromStr};

use super::{
    Cell, CellSet, IllegalMove, Move, Piece, Role, Wing,
    board::{Board, Castling, ChessVariant, forward},
    cell::cells,
    movegen::attacks,
    tables,
};
use crate::{
    ParseError,
    text::{Scanner, debug_as_text},
};

/// A move in SAN, the standard algebraic notation: `Nf3`, `exd5`, `O-O`, `e8=Q#`.
///
/// It names a move only together with a position: see [`Position::san`](super::VariantPosition::san) and
/// [`Position::resolve_san`](super::VariantPosition::resolve_san). Reading also takes what real files hold:
/// long algebraic (`Ng1-f3`), UCI, `0-0`, `e8Q`, `e.p.`, a needless file or rank, and `!` or `?`.
///
/// ```
/// use ludorum::chess::Position;
///
/// let position = Position::default();
/// let m = position.parse_san("Ng1-f3!")?;
/// assert_eq!((m.to_string(), position.san(m)?.to_string()), ("g1f3".into(), "Nf3".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("algebraic notation", "SanPlus"))]
pub struct San {
    body: Body,
    sign: Sign,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Body {
    Castling(Wing),
    Step(Step),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    /// With none it is a pawn, unless both file and rank are given.
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    takes: bool,
    to: Cell,
    promotion: Option<Role>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sign {
    None,
    Check,
    Mate,
}

/// Why a [`San`] names no move of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SanError {
    /// The text is not algebraic notation.
    Parse(ParseError),
    /// No piece that fits the description reaches the square.
    Unreachable {
        /// The piece that was to move.
        role: Role,
        /// Where it was to go.
        to: Cell,
    },
    /// The move that is meant is not legal.
    Illegal(IllegalMove),
    /// At least these two legal moves fit.
    Ambiguous(Move, Move),
}

impl fmt::Display for SanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(error) => error.fmt(f),
            Self::Unreachable { role, to } => write!(f, "no such {role} can move to {to}"),
            Self::Illegal(why) => why.fmt(f),
            Self::Ambiguous(a, b) => write!(f, "the move is ambiguous: it could be {a} or {b}"),
        }
    }
}

impl Error for SanError {}

impl San {
    /// Reads one move with no white space around it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn from_bytes(mut text: &[u8]) -> Option<Self> {
        let mut sign = Sign::None;
        loop {
            text = match text {
                [.., b'1'..=b'8'] => break,
                [rest @ .., mark @ (b'+' | b'#')] => {
                    sign = if *mark == b'+' { Sign::Check } else { Sign::Mate };
                    rest
                }
                [rest @ .., b'!' | b'?' | b' ']
                | [rest @ .., b'e', b'.', b'p', b'.']
                | [rest @ .., b'e', b'.', b'p']
                | [rest @ .., b'e', b'p'] => rest,
                _ => break,
            };
        }
        let body = match Step::from_bytes(text) {
            Some(step) => Body::Step(step),
            None => Body::Castling(match text {
                b"O-O" | b"0-0" | b"o-o" | b"OO" => Wing::King,
                b"O-O-O" | b"0-0-0" | b"o-o-o" | b"OOO" => Wing::Queen,
                _ => return None,
            }),
        };
        Some(Self { body, sign })
    }

    /// The notation of a legal move.
    pub(super) fn of<R: ChessVariant>(board: &Board<R>, m: Move) -> Self {
        let body = if board.is_castling(m) {
            Body::Castling(Wing::toward(m.from(), m.to()))
        } else {
            Body::Step(Step::of(board, m))
        };
        let next = board.after(m);
        let sign = if next.checkers() == 0 {
            Sign::None
        } else if next.count() == 0 && R::ending(&next).reason() == crate::Reason::Checkmate {
            Sign::Mate
        } else {
            Sign::Check
        };
        Self { body, sign }
    }

    /// The move if only one piece fits, as in most of a file. This builds no error, which keeps a
    /// reader's loop in registers.
    #[cfg(feature = "pgn")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn resolve_unambiguous<R: ChessVariant>(self, board: &Board<R>) -> Option<Move> {
        let Body::Step(step) = self.body else { return None };
        let movers = step.movers(board, step.role.unwrap_or(Role::Pawn));
        let m = Move::new(cells(movers).next()?, step.to).promoting_to(step.promotion);
        (movers.is_power_of_two() && !step.lands_on_own_piece(board) && board.is_legal(m))
            .then_some(m)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn resolve<R: ChessVariant>(self, board: &Board<R>) -> Result<Move, SanError> {
        match self.body {
            Body::Step(step) => step.resolve(board),
            Body::Castling(wing) => match board.castling_move(wing) {
                Some(m) => legal(board, m),
                None => Err(SanError::Illegal(IllegalMove::NoCastlingRight)),
            },
        }
    }
}

#[inline(never)]
fn legal<R: ChessVariant>(board: &Board<R>, m: Move) -> Result<Move, SanError> {
    if board.is_legal(m) { Ok(m) } else { Err(SanError::Illegal(board.refusal(m))) }
}

impl Step {
    /// Reads from the end, where the one part that is always there stands.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_bytes(mut text: &[u8]) -> Option<Self> {
        let mut promotion = None;
        if !text.last()?.is_ascii_digit() {
            let ([rest @ .., b'(', letter, b')']
            | [rest @ .., b'=' | b'/', letter]
            | [rest @ .., letter]) = text
            else {
                return None;
            };
            promotion = Some(Role::from_letter(char::from(*letter))?);
            text = rest;
        }
        let [rest @ .., file, rank] = text else { return None };
        let to = Cell::new((file | 0x20).wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?;
        text = rest;
        let mut take = |wanted: fn(u8) -> bool| {
            let (&last, rest) = text.split_last().filter(|&(&last, _)| wanted(last))?;
            text = rest;
            Some(last)
        };
        let takes =
            take(|mark| matches!(mark, b'x' | b':' | b'-')).is_some_and(|mark| mark != b'-');
        let rank = take(|rank| matches!(rank, b'1'..=b'8')).map(|rank| rank - b'1');
        let file = take(|file| matches!(file, b'a'..=b'h')).map(|file| file - b'a');
        let role = match text {
            [] => None,
            [letter] => Some(Role::from_letter(char::from(*letter))?),
            _ => return None,
        };
        Some(Self { role, file, rank, takes, to, promotion })
    }

    fn of<R: ChessVariant>(board: &Board<R>, m: Move) -> Self {
        let (from, to, takes) = (m.from(), m.to(), board.victim(m) != 0);
        let role = board.piece_at(from).map(Piece::role).filter(|&role| role != Role::Pawn);
        let mut step = Self { role, file: None, rank: None, takes, to, promotion: m.promotion() };
        let Some(role) = role else { return Self { file: takes.then_some(from.file()), ..step } };
        let rivals: CellSet = cells(step.movers(board, role) & !from.bit())
            .filter(|&rival| legal(board, Move::new(rival, to)).is_ok())
            .collect();
        let shares_file = !(rivals & CellSet::file(from.file())).is_empty();
        let shares_rank = !(rivals & CellSet::rank(from.rank())).is_empty();
        step.file = (!rivals.is_empty() && (!shares_file || shares_rank)).then_some(from.file());
        step.rank = shares_file.then_some(from.rank());
        step
    }

    /// `Kg1` is never castling, even in Chess960, where the king's move onto a rook there would be.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lands_on_own_piece<R: ChessVariant>(self, board: &Board<R>) -> bool {
        R::Castling::KING_TAKES_ROOK && self.to.is_in(board.us)
    }

    /// Our pieces of `role` that fit the description and have the way free, legally or not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn movers<R: ChessVariant>(self, board: &Board<R>, role: Role) -> u64 {
        let (to, occupied) = (self.to, board.occupied());
        let origins = if role != Role::Pawn {
            attacks::<R>(Piece::new(board.turn, role), to, occupied)
        } else if self.file.map_or(self.takes, |file| file != to.file()) {
            tables::pawn(!board.turn, to)
        } else {
            let behind = to.minus(forward(board.turn));
            if behind.is_in(occupied) { behind } else { behind.minus(forward(board.turn)) }.bit()
        };
        let file = self.file.map_or(CellSet::ALL, CellSet::file);
        let rank = self.rank.map_or(CellSet::ALL, CellSet::rank);
        origins & board.role(role) & board.us & (file & rank).bits()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn resolve<R: ChessVariant>(self, board: &Board<R>) -> Result<Move, SanError> {
        let move_from = |from| Move::new(from, self.to).promoting_to(self.promotion);
        let role = self.role.unwrap_or(Role::Pawn);
        if let (Some(file), Some(rank)) = (self.file, self.rank) {
            let from = Cell::wrapping((8 * rank + file).into());
            if self.role.is_none() || from.is_in(board.role(role)) {
                return legal(board, board.with_castling_respelled(move_from(from)));
            }
        }
        let mut movers = cells(self.movers(board, role));
        let first = movers.next().ok_or(SanError::Unreachable { role, to: self.to })?;
        if self.lands_on_own_piece(board) {
            return Err(SanError::Illegal(IllegalMove::OwnPiece(self.to)));
        }
        let mut found = legal(board, move_from(first));
        for from in movers {
            match (&found, legal(board, move_from(from))) {
                (&Ok(one), Ok(other)) => return Err(SanError::Ambiguous(one, other)),
                (_, Ok(m)) => found = Ok(m),
                (_, Err(_)) => {}
            }
        }
        found
    }
}

impl fmt::Display for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, mut len) = ([0; 9], 0);
        let mut push = |bytes: &[u8]| {
            text[len..len + bytes.len()].copy_from_slice(bytes);
            len += bytes.len();
        };
        let capital = |role: Role| role.letter().to_ascii_uppercase() as u8;
        match self.body {
            Body::Castling(Wing::King) => push(b"O-O"),
            Body::Castling(Wing::Queen) => push(b"O-O-O"),
            Body::Step(step) => {
                push(step.role.map(capital).as_slice());
                push(step.file.map(|file| b'a' + file).as_slice());
                push(step.rank.map(|rank| b'1' + rank).as_slice());
                push(step.takes.then_some(b'x').as_slice());
                push(&[b'a' + step.to.file(), b'1' + step.to.rank()]);
                if let Some(role) = step.promotion {
                    push(&[b'=', capital(role)]);
                }
            }
        }
        push(["", "+", "#"][self.sign as usize].as_bytes());
        f.pad(str::from_utf8(&text[..len]).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for San {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_bytes(text.trim().as_bytes())
            .ok_or_else(|| Scanner::new(text).error("a move such as `Nf3`, `exd5` or `O-O`"))
    }
}

crate::text::serde_as_text!(San);

debug_as_text!(San);
