//! Reading one game of SGF.

use alloc::vec::Vec;

use super::value::{NAME_BYTES, Pairs, Values, is_filler, is_name_byte, leading_name, skip_filler};
use crate::records::{
    Error, ErrorKind,
    input::{LOOKAHEAD, Source},
    reader::Failure,
    tree::{Kind, ROOT, Span, Tree},
};

/// Whether `bytes`, outside any game, start one. A bracket in prose does not.
pub(in crate::records) fn starts_game(bytes: &[u8]) -> bool {
    let [b'(', rest @ ..] = bytes else { return false };
    match skip_filler(rest) {
        [] => bytes.len() >= LOOKAHEAD,
        [b';', node @ ..] => {
            let node = skip_filler(node);
            matches!(node, [b';' | b'(' | b')', ..]) || leading_name(node).is_some()
        }
        node => leading_name(node).is_some_and(|(name, rest)| {
            let capitals = name.iter().filter(|byte| byte.is_ascii_uppercase()).count();
            !rest.is_empty() && (capitals > 1 || (capitals == 1 && name.len() == 1))
        }),
    }
}

/// Whether `bytes` start a game, and not a side line, as far as their first property shows.
pub(super) fn starts_root(bytes: &[u8]) -> bool {
    const OF_ROOTS: [&[u8]; 11] =
        [b"GM", b"FF", b"CA", b"AP", b"SZ", b"ST", b"RU", b"KM", b"EV", b"PB", b"PW"];
    let [b'(', rest @ ..] = bytes else { return false };
    let [b';', node @ ..] = skip_filler(rest) else { return false };
    leading_name(skip_filler(node)).is_some_and(|(name, _)| OF_ROOTS.contains(&name))
}

struct Parser<'a, 'b> {
    input: &'a mut Source<'b>,
    at: usize,
    tree: Tree,
    values: Values,
    /// The node that the next one follows, once there is a root.
    last: Option<u32>,
    /// Whether a property here belongs to `last`, as it does not after a bracket.
    in_node: bool,
    /// The node that each open bracket follows.
    open: Vec<Option<u32>>,

    /// Where the first side line is that looks like another game.
    nested_root: Option<usize>,
    /// Whether such a side line is another game.
    ends_at_root: bool,
    /// The first fault that leaves the end of the game still to be found.
    fault: Option<Error>,
}

/// A game that lacks its last bracket takes the games after it for side lines. That shows only at the
/// end of the file, so the reader goes back, and remembers in `found_unclosed` not to do it twice.
pub(super) fn parse(
    input: &mut Source<'_>,
    found_unclosed: &mut bool,
) -> Result<Option<Tree>, Failure> {
    if !input.skip_to(starts_game) {
        return Ok(None);
    }
    let mut parser = Parser {
        input,
        at: 0,
        tree: Tree::new(),
        values: Values { pairs: Pairs::Unknown, is_utf8: true, strays: Vec::new() },
        last: None,
        in_node: false,
        open: Vec::new(),

        nested_root: None,
        ends_at_root: *found_unclosed,
        fault: None,
    };
    parser.foresee_charset();
    let lost = parser.game().err();
    let Parser { input, at, mut tree, values, nested_root, fault, .. } = parser;
    if let (Some(_), Some(next)) = (&lost, nested_root) {
        *found_unclosed = true;
        let error = input.error(0, ErrorKind::CutShort("the game"));
        input.release(next);
        // If a limit was passed, it was by the games that were swallowed.
        input.forgive_overflow();
        return Err(Failure { error, at_end: true });
    }
    let at_end = lost.is_none();
    if let Some(error) = lost.or(fault) {
        input.release(at);
        return Err(Failure { error, at_end });
    }
    input.release_into(&mut tree, at);
    if values.is_utf8 {
        tree.charset = Span::default();
    }
    escape_strays(&mut tree, &values.strays);
    Ok(Some(tree))
}

/// Puts a backslash before each of these offsets, which rise.
fn escape_strays(tree: &mut Tree, mut strays: &[usize]) {
    for index in 0..tree.item_count() {
        let mut rest = tree.all_items()[index].value.range();
        let mut pieces = Vec::new();
        while let Some(&stray) = strays.first().filter(|stray| rest.contains(stray)) {
            pieces.push(tree.bytes((rest.start..stray).into()));
            (rest.start, strays) = (stray, &strays[1..]);
        }
        if !pieces.is_empty() {
            pieces.push(tree.bytes(rest.into()));
            tree.set_value(index, &pieces.join(&b'\\'));
        }
    }
}

impl Parser<'_, '_> {
    /// `CA` may follow values that cannot be read without it, so the root is skimmed for it first.
    fn foresee_charset(&mut self) {
        let opening = self.input.find(1, |byte| !is_filler(byte));
        let first = self.input.find(opening + 1, |byte| !is_filler(byte));
        let root_is_empty = self.input.get(opening) == Some(b';')
            && matches!(self.input.get(first), Some(b';' | b'(' | b')'));
        if root_is_empty {
            return;
        }
        let mut at = 0;
        loop {
            at = self.input.find(at + 1, |byte| byte == b']' || byte == b'(');
            let is_escaped = self.input.bytes()[at - 1] == b'\\';
            match self.input.peek(at, LOOKAHEAD) {
                [b']', ..] if !is_escaped => {}
                ahead if ahead.is_empty() || starts_game(ahead) => return,
                _ => continue,
            }
            // This must find every spelling that `property` does, as writing makes them all one.
            let start = self.input.find(at + 1, |byte| !is_filler(byte));
            if matches!(self.input.get(start), Some(b';' | b'(' | b')')) {
                return;
            }
            let end = self.input.find(start, |byte| !is_name_byte(byte));
            let bracket = self.input.find(end, |byte| !is_filler(byte));
            let name =
                self.input.bytes()[start..end].iter().filter(|byte| !byte.is_ascii_lowercase());
            if name.eq(b"CA") && self.input.get(bracket) == Some(b'[') {
                let close = self.input.find(bracket, |byte| byte == b']');
                let named = Pairs::of(&self.input.bytes()[bracket + 1..close]);
                if matches!(named, Pairs::ShiftJis | Pairs::Chinese) {
                    self.values.pairs = named;
                }
                return;
            }
        }
    }

    fn game(&mut self) -> Result<(), Error> {
        loop {
            self.at = self.input.find(self.at, |byte| !is_filler(byte));
            match self.input.get(self.at) {
                None => return Err(self.input.error(self.at, ErrorKind::CutShort("the game"))),
                Some(b'(') => {
                    if self.at > 0
                        && self.nested_root.is_none()
                        && starts_root(self.input.peek(self.at, LOOKAHEAD))
                    {
                        self.nested_root = Some(self.at);
                        if self.ends_at_root {
                            return Err(ErrorKind::CutShort("the game").into());
                        }
                    }
                    self.open.push(self.last);
                    self.in_node = false;
                    self.at += 1;
                    self.check(self.input.limits.check_depth(self.open.len()))?;
                }
                Some(b')') => {
                    self.last = self.open.pop().flatten().or(self.last.map(|_| ROOT));
                    self.in_node = false;
                    self.at += 1;
                    if self.open.is_empty() {
                        return Ok(());
                    }
                }
                Some(b';') => {
                    self.node()?;
                    self.at += 1;
                }
                Some(_) => self.property()?,
            }
        }
    }

    fn check(&self, limit: Result<(), ErrorKind>) -> Result<(), Error> {
        limit.map_err(|kind| self.input.error(self.at, kind))
    }

    fn node(&mut self) -> Result<u32, Error> {
        let place = (self.at..self.at).into();
        let node = self.last.map_or(ROOT, |parent| self.tree.add_node(parent, place));
        (self.last, self.in_node) = (Some(node), true);
        self.check(self.input.limits.check_nodes(self.tree.node_count())).map(|()| node)
    }

    fn property(&mut self) -> Result<(), Error> {
        let start = self.at;
        let end = self.input.find(start, |byte| !is_name_byte(byte));
        let bracket = self.input.find(end, |byte| !is_filler(byte));
        let has_value = self.input.get(bracket) == Some(b'[');
        if !has_value || !(1..=NAME_BYTES).contains(&(end - start)) {
            self.refuse("a property such as B[pd]");
            if !has_value {
                self.at = end.max(start + 1);
                return Ok(());
            }
        }
        let node = match self.last {
            Some(node) if self.in_node => node,
            _ => self.node()?,
        };
        let end = end.min(start + NAME_BYTES);
        let name = start..start + drop_small_letters(&mut self.input.bytes_mut()[start..end]);
        let mut kind = Kind::Named;
        self.at = bracket;
        while self.input.get(self.at) == Some(b'[') {
            let value = self.at + 1..self.values.end(self.input, self.at + 1);
            if self.input.get(value.end).is_none() {
                let error = self.input.error(self.at, ErrorKind::CutShort("the value"));
                self.at = value.end;
                return Err(error);
            }
            let bytes = self.input.bytes();
            if node == ROOT && bytes[name.clone()] == *b"CA" && self.tree.charset.range().is_empty()
            {
                self.values.pairs = Pairs::of(&bytes[value.clone()]);
                self.tree.charset = value.clone().into();
            }

            self.at = self.input.find(value.end + 1, |byte| !is_filler(byte));
            self.tree.add_item(node, kind, name.clone().into(), value.into());
            kind = Kind::Further;
        }
        Ok(())
    }

    #[cold]
    fn refuse(&mut self, expected: &'static str) {
        if self.fault.is_none() {
            let kind = ErrorKind::syntax(expected, self.input.peek(self.at, LOOKAHEAD));
            self.fault = Some(self.input.error(self.at, kind));
        }
    }
}

/// Turns `AddBlack` into `AB` where it lies, and gives the new length. A name with no capital stays.
fn drop_small_letters(name: &mut [u8]) -> usize {
    if !name.iter().any(u8::is_ascii_uppercase) {
        return name.len();
    }
    let mut length = 0;
    for index in 0..name.len() {
        name[length] = name[index];
        length += usize::from(!name[index].is_ascii_lowercase());
    }
    length
}
