//! EPD: a position with operations, as in test suites.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{ChessRules, Move, SanError, Setup, VariantPosition, fen::CastlingField};
use crate::{
    GameState, ParseError,
    text::{Scanner, error_at, serde_as_text},
};

const HALFMOVE_CLOCK: &str = "hmvc";
const FULLMOVE_NUMBER: &str = "fmvn";

/// One line of EPD: the first four fields of a FEN, and then operations such as `bm Nf3; id "WAC.1";`.
///
/// An operation is an opcode and its operands, which are words or quoted strings. Reading also takes a
/// FEN's two clocks, a byte order mark, spare semicolons and a missing last one. An opcode may stand only
/// once. In a string, `\"` is a quotation mark and `\\` a backslash.
///
/// ```
/// use ludorum::chess::{Epd, Position};
///
/// let mut epd: Epd = r#"6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "back rank";"#.parse()?;
/// let position = Position::from_setup(&epd.to_setup(), Default::default())?;
/// assert_eq!(epd.moves("bm", &position)?, ["a1a8".parse()?]);
/// assert_eq!(epd.operands("id").unwrap(), ["back rank"]);
///
/// epd.remove("id");
/// epd.set("dm", [1])?;
/// assert_eq!(epd.to_string(), "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; dm 1;");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("Extended Position Description", "test suite"))]
pub struct Epd {
    /// Its clocks are those of a start, since the operations hold the real ones.
    setup: Setup,
    operations: Vec<Operation>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Operation {
    opcode: String,
    operands: Vec<String>,
    /// Whether each operand is written as a string.
    quoted: Vec<bool>,
}

impl Epd {
    /// The line for `setup`. It has the operations `hmvc` and `fmvn` if the clocks are not 0 and 1.
    #[inline]
    pub fn new(setup: &Setup) -> Self {
        let mut epd = Self { setup: setup.clone(), operations: Vec::new() };
        epd.setup.set_halfmove_clock(0);
        epd.setup.set_fullmove_number(1);
        epd.add_clocks([setup.halfmove_clock(), setup.fullmove_number()]);
        epd
    }

    /// The position, with the clocks that `hmvc` and `fmvn` give. Pass it to
    /// [`from_setup`](VariantPosition::from_setup), which checks it.
    #[inline]
    pub fn to_setup(&self) -> Setup {
        let clock = |opcode| self.operands(opcode)?.first()?.parse().ok();
        let mut setup = self.setup.clone();
        setup.set_halfmove_clock(clock(HALFMOVE_CLOCK).unwrap_or(0));
        setup.set_fullmove_number(clock(FULLMOVE_NUMBER).unwrap_or(1));
        setup
    }

    /// Each opcode with its operands, in the order of the line.
    #[inline]
    pub fn operations(&self) -> impl ExactSizeIterator<Item = (&str, &[String])> {
        self.operations.iter().map(|it| (&*it.opcode, &*it.operands))
    }

    /// The operands of `opcode`, without quotation marks, if the line has it.
    #[inline]
    pub fn operands(&self, opcode: &str) -> Option<&[String]> {
        self.operations().find(|&(other, _)| other == opcode).map(|(_, operands)| operands)
    }

    /// The operands of `opcode` as moves of `position`, or no move if the line lacks it. Those of `pv`
    /// follow one another, and those of any other opcode, such as `bm` or `am`, are alternatives.
    ///
    /// # Errors
    /// If an operand is not the SAN of a legal move.
    pub fn moves<R: ChessRules>(
        &self,
        opcode: &str,
        position: &VariantPosition<R>,
    ) -> Result<Vec<Move>, SanError> {
        let (mut position, mut moves) = (position.clone(), Vec::new());
        for san in self.operands(opcode).unwrap_or_default() {
            let m = position.parse_san(san)?;
            if opcode == "pv" {
                position.apply_unchecked(m);
            }
            moves.push(m);
        }
        Ok(moves)
    }

    /// Gives `opcode` these operands, in its place or else at the end. Moves go in as [`San`](super::San).
    ///
    /// # Errors
    /// If the opcode is not a letter followed by letters, digits and underscores, an operand has a line
    /// break or other control character, or a clock is not one number. The line is then unchanged.
    pub fn set(
        &mut self,
        opcode: &str,
        operands: impl IntoIterator<Item = impl fmt::Display>,
    ) -> Result<(), ParseError> {
        let operation =
            Operation::new(opcode, operands.into_iter().map(|it| it.to_string()).collect());
        if opcode.is_empty() || opcode_length(opcode) < opcode.len() {
            return Err(ParseError::new(opcode, opcode_length(opcode), OPCODE));
        }
        for operand in &operation.operands {
            if let Some(offset) = operand.find(is_forbidden) {
                return Err(ParseError::new(operand, offset, "text with no control character"));
            }
        }
        if !operation.is_valid_if_a_clock() {
            return Err(ParseError::new(&operation.operands.join(" "), 0, CLOCK));
        }
        match self.operations.iter_mut().find(|old| old.opcode == opcode) {
            Some(old) => *old = operation,
            None => self.operations.push(operation),
        }
        Ok(())
    }

    /// Takes out the operation, and returns its operands.
    #[inline]
    pub fn remove(&mut self, opcode: &str) -> Option<Vec<String>> {
        let index = self.operations.iter().position(|it| it.opcode == opcode)?;
        Some(self.operations.remove(index).operands)
    }

    /// Adds each clock that is not a start's, and that no operation gives yet.
    #[inline]
    fn add_clocks(&mut self, [halfmoves, fullmoves]: [u32; 2]) {
        for (opcode, value, usual) in
            [(HALFMOVE_CLOCK, halfmoves, 0), (FULLMOVE_NUMBER, fullmoves, 1)]
        {
            if value != usual && self.operands(opcode).is_none() {
                self.operations.push(Operation::new(opcode, [value.to_string()].into()));
            }
        }
    }
}

const OPCODE: &str = "an opcode such as `bm` or `id`";
const CLOCK: &str = "one whole number for the clock";

#[inline]
fn opcode_length(text: &str) -> usize {
    let fits = |(index, byte): &(usize, u8)| {
        byte.is_ascii_alphabetic() || *index > 0 && (byte.is_ascii_digit() || *byte == b'_')
    };
    text.bytes().enumerate().take_while(fits).count()
}

#[inline]
fn ends_word(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, ';' | '"')
}

#[inline]
fn is_forbidden(letter: char) -> bool {
    letter.is_control() && letter != '\t'
}

impl Operation {
    #[inline]
    fn new(opcode: &str, operands: Vec<String>) -> Self {
        let takes_strings =
            matches!(opcode.as_bytes(), b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9']);
        let is_string =
            |text: &String| takes_strings || text.is_empty() || text.contains(ends_word);
        Self { opcode: opcode.into(), quoted: operands.iter().map(is_string).collect(), operands }
    }

    #[inline]
    fn is_valid_if_a_clock(&self) -> bool {
        !matches!(&*self.opcode, HALFMOVE_CLOCK | FULLMOVE_NUMBER)
            || matches!(&self.operands[..], [number] if number.parse::<u32>().is_ok())
    }

    /// Reads the operation that `rest`, a part of `line`, starts with. Returns what is left too.
    #[inline]
    fn read<'a>(line: &str, rest: &'a str) -> Result<(Self, &'a str), ParseError> {
        let (opcode, mut rest) = rest.split_at(opcode_length(rest));
        if opcode.is_empty() || !rest.chars().next().is_none_or(ends_word) {
            return Err(error_at(line, opcode, OPCODE));
        }
        let (mut operation, first_operand) = (Self::new(opcode, Vec::new()), rest);
        loop {
            rest = rest
                .trim_start_matches(|letter: char| letter.is_whitespace() && !is_forbidden(letter));
            let (operand, after) = match rest.chars().next() {
                None | Some(';') => break,
                Some('"') => read_string(line, &rest[1..])?,
                Some(letter) if letter.is_control() => {
                    return Err(error_at(line, rest, "an operand, or `;`"));
                }
                Some(_) => {
                    let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                    (word.into(), after)
                }
            };
            operation.operands.push(operand);
            operation.quoted.push(rest.starts_with('"'));
            rest = after;
        }
        if !operation.is_valid_if_a_clock() {
            return Err(error_at(line, first_operand.trim_start(), CLOCK));
        }
        Ok((operation, rest))
    }
}

/// Reads from just after an opening quotation mark. Returns the string and what follows it.
#[inline]
fn read_string<'a>(line: &str, rest: &'a str) -> Result<(String, &'a str), ParseError> {
    let (mut string, mut letters) = (String::new(), rest.chars());
    loop {
        let here = letters.as_str();
        match letters.next().filter(|&letter| !is_forbidden(letter)) {
            None => return Err(error_at(line, here, "the `\"` that ends a string")),
            Some('"') => return Ok((string, letters.as_str())),
            Some('\\') if letters.as_str().starts_with(['"', '\\']) => {
                string.extend(letters.next())
            }
            Some(letter) => string.push(letter),
        }
    }
}

impl FromStr for Epd {
    type Err = ParseError;

    #[inline]
    fn from_str(line: &str) -> Result<Self, ParseError> {
        let line = line.trim_end();
        let mut scanner = Scanner::new(line);
        scanner.eat("\u{feff}");
        let setup = Setup::read_four_fields(&mut scanner, CastlingField::WithFiles)?;
        if !scanner.at_gap() && scanner.peek() != Some(';') {
            return Err(scanner.error("a space before the operations"));
        }
        let mut clocks = [0, 1];
        if scanner.peek().is_some_and(|next| next.is_ascii_digit()) {
            clocks[0] = scanner.number(0..=u32::MAX, "the halfmove clock")?;
            clocks[1] = scanner.number(0..=u32::MAX, "the move number")?;
        }
        let (mut epd, mut rest, mut opcodes) = (Self::new(&setup), scanner.rest(), Vec::new());
        loop {
            rest = rest.trim_start_matches(|letter: char| letter == ';' || letter.is_whitespace());
            if rest.is_empty() {
                break;
            }
            opcodes.push(&rest[..opcode_length(rest)]);
            let (operation, after) = Operation::read(line, rest)?;
            epd.operations.push(operation);
            rest = after;
        }
        opcodes.sort_unstable_by_key(|opcode| (*opcode, opcode.as_ptr()));
        if let Some(pair) = opcodes.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(error_at(line, pair[1], "an opcode that the line does not have yet"));
        }
        epd.add_clocks(clocks);
        Ok(epd)
    }
}

impl fmt::Display for Epd {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.write_four_fields(f)?;
        for Operation { opcode, operands, quoted } in &self.operations {
            write!(f, " {opcode}")?;
            for (operand, &is_quoted) in operands.iter().zip(quoted) {
                if is_quoted {
                    write!(f, " \"{}\"", operand.replace('\\', "\\\\").replace('"', "\\\""))?;
                } else {
                    write!(f, " {operand}")?;
                }
            }
            f.write_char(';')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Epd {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Epd({self})")
    }
}

serde_as_text!(Epd);
