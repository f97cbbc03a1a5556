//! Reading one game of SGF.

use alloc::vec::Vec;

use super::{
    names::{NAME_BYTES, is_filler, is_name_byte, modernize},
    start::{game_in_value, starts_game, starts_move, starts_root, starts_unopened_game},
    value::{Pairs, Values, ends_in_lead_byte},
};
use crate::records::{
    Error, ErrorKind,
    input::{LOOKAHEAD, Source},
    lines::is_line_end,
    reader::Failure,
    tree::{ItemKind, ROOT, Span, Tree},
};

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
    /// Whether a value was cut short, and `at` is where the next game starts.
    is_cut: bool,
    /// Where the first variation is that looks like another game.
    nested_root: Option<usize>,
    /// Whether such a variation is another game.
    ends_at_root: bool,
    /// The first fault that leaves the end of the game still to be found.
    fault: Option<Error>,
}

/// A game that lacks its last bracket takes the games after it for variations. That shows only at the
/// end of the file, so the reader goes back, and remembers in `found_unclosed` not to do it twice.
pub(super) fn parse(
    input: &mut Source<'_>,
    found_unclosed: &mut bool,
) -> Result<Option<Tree>, Failure> {
    let mut starts_line = true;
    let is_start = |ahead: &[u8]| {
        let was_start = starts_line;
        starts_line = is_line_end(ahead[0]) || (starts_line && is_filler(ahead[0]));
        starts_game(ahead) || (was_start && starts_unopened_game(ahead))
    };
    if !input.skip_to(is_start) {
        return Ok(None);
    }
    let is_opened = input.get(0) == Some(b'(');
    let mut parser = Parser {
        input,
        at: 0,
        tree: Tree::new(),
        values: Values {
            pairs: Pairs::Unknown,
            is_utf8: true,
            strays: Vec::new(),
            has_spare_escape: false,
        },
        last: None,
        in_node: false,
        open: if is_opened { Vec::new() } else { Vec::from([None]) },
        is_cut: false,
        nested_root: None,
        ends_at_root: *found_unclosed,
        fault: None,
    };
    parser.foresee_charset();
    let lost = parser.game().err();
    let Parser { input, at, mut tree, values, nested_root, fault, is_cut, .. } = parser;
    if let (Some(_), Some(next)) = (&lost, nested_root) {
        *found_unclosed = true;
        let error = input.error(0, ErrorKind::CutShort("the game"));
        input.release(next);
        // If a limit was passed, it was by the games that were swallowed.
        input.forgive_overflow();
        return Err(Failure { error, at_end: true });
    }
    let at_end = lost.is_none() || is_cut;
    if let Some(error) = lost.or(fault) {
        input.release(at);
        return Err(Failure { error, at_end });
    }
    input.release_into(&mut tree, at);
    if values.is_utf8 {
        tree.charset = Span::default();
    }
    escape_strays(&mut tree, &values.strays);
    drop_padding(&mut tree);
    Ok(Some(tree))
}

/// Takes off the space that is written after half a character.
fn drop_padding(tree: &mut Tree) {
    let pairs = Pairs::of(tree.bytes(tree.charset));
    for index in 0..tree.item_count() {
        let unpadded = tree.bytes(tree.all_items()[index].value).strip_suffix(b" ");
        if unpadded.is_some_and(|raw| ends_in_lead_byte(raw, pairs)) {
            tree.shorten_value(index);
        }
    }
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
        let opening = self.input.find(usize::from(self.open.is_empty()), |byte| !is_filler(byte));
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
                        if !starts_move(self.input.peek(self.at, LOOKAHEAD)) {
                            return Ok(());
                        }
                        self.refuse("no move after the game's last bracket");
                        self.open.push(self.last);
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
        let name = start..start + modernize(&mut self.input.bytes_mut()[start..end]);
        let mut kind = ItemKind::Named;
        self.at = bracket;
        while self.input.get(self.at) == Some(b'[') {
            let close = self.values.end(self.input, self.at + 1);
            let value = self.at + 1
                ..close - usize::from(core::mem::take(&mut self.values.has_spare_escape));
            let is_closed = self.input.get(close).is_some();
            let next_game = is_closed
                .then(|| game_in_value(&self.input.bytes()[value.start..=close]))
                .flatten();
            if !is_closed || next_game.is_some() {
                let error = self.input.error(self.at, ErrorKind::CutShort("the value"));
                (self.at, self.is_cut) =
                    (next_game.map_or(close, |at| value.start + at), is_closed);
                return Err(error);
            }
            let bytes = self.input.bytes();
            if node == ROOT && bytes[name.clone()] == *b"CA" && self.tree.charset.range().is_empty()
            {
                self.values.pairs = Pairs::of(&bytes[value.clone()]);
                self.tree.charset = value.clone().into();
            }

            self.at = self.input.find(close + 1, |byte| !is_filler(byte));
            self.tree.add_item(node, kind, name.clone().into(), value.into());
            kind = ItemKind::Further;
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
