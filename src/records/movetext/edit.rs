//! The tags, comments and glyphs of a PGN or PDN record.

use alloc::borrow::Cow;

use super::{Movetext, Squares, comment, result::CHESS_MARKERS, tag::find_tag};
use crate::records::{
    Error, ErrorKind, Node, NodeMut, Record, Text,
    encoding::decode_unlabelled,
    tree::{Item, ItemKind, ROOT, Span, Tree},
};

/// The standard's longest symbol.
const NAME_BYTES: usize = 255;

pub(super) fn put_tag(tree: &mut Tree, name: &str, value: Option<&str>) {
    let value = value.map(str::as_bytes);
    tree.set_named(ROOT, name.as_bytes(), <[u8]>::eq_ignore_ascii_case, value.as_slice());
}

/// Makes room for `text`. If that is not ASCII, any older encoding in the tree becomes UTF-8.
fn admit(tree: &mut Tree, text: &[u8]) -> Result<(), ErrorKind> {
    tree.check_room(NAME_BYTES + text.len())?;
    if !text.is_ascii() && !core::mem::replace(&mut tree.is_converted, true) {
        tree.convert_text(&|old| decode_unlabelled(old).as_bytes().into());
    }
    Ok(())
}

/// The marker that a `Result` tag with this value has beside it.
fn marker(squares: Squares, value: &str) -> Result<&'static str, ErrorKind> {
    let marker = squares.result(value.trim().as_bytes());
    let marker = marker.or(matches!(value.trim(), "" | "?").then_some("*"));
    let (marker, why) = match squares {
        Squares::Lettered => (
            marker.filter(|marker| CHESS_MARKERS.contains(marker)),
            "it takes 1-0, 0-1, 1/2-1/2 or *",
        ),
        Squares::Numbered => (marker, "it takes 1-0, 0-1, 1/2-1/2, 2-0, 0-2, 1-1, 0-0 or *"),
    };
    marker.ok_or_else(|| ErrorKind::value("Result", value.as_bytes(), why))
}

impl<F: Movetext> Record<F> {
    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl Iterator<Item = (Cow<'_, str>, Text<'_>)> {
        let root = self.root();
        let tags = root.items().filter(|item| item.kind == ItemKind::Named);
        tags.map(move |item| (decode_unlabelled(self.tree.bytes(item.name)), root.value(item)))
    }

    /// The value of the first tag with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<Text<'_>> {
        find_tag(&self.tree, name).map(|item| self.root().value(item))
    }

    /// Gives a tag a value, and adds the tag if it is new. Setting `Result` also sets the
    /// [`result`](Self::result).
    ///
    /// The format has no escape for a line end or another control character, so each becomes a space.
    /// Text outside ASCII turns the whole record into UTF-8.
    ///
    /// # Errors
    /// Unless the name is 1 to 255 ASCII letters, digits and underscores. Also if a `Result` is not
    /// one that the format has.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let is_name_byte = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        if !(1..=NAME_BYTES).contains(&name.len()) || !name.bytes().all(is_name_byte) {
            let why = "it takes letters, digits and underscores";
            return Err(ErrorKind::value("a tag's name", name.as_bytes(), why).into());
        }
        let is_result = name.eq_ignore_ascii_case("Result");
        let result = is_result.then(|| marker(F::SQUARES, value)).transpose()?;
        let value = result.unwrap_or(value).replace(char::is_control, " ");
        admit(&mut self.tree, value.as_bytes())?;
        self.tree.result = result.unwrap_or(self.tree.result);
        self.change_tag(name, Some(&value));
        Ok(())
    }

    /// Takes out every tag with this name, in any letter case.
    pub fn remove_tag(&mut self, name: &str) {
        if find_tag(&self.tree, name).is_some() {
            self.change_tag(name, None);
        }
    }

    fn change_tag(&mut self, name: &str, value: Option<&str>) {
        put_tag(&mut self.tree, name, value);
        if ["FEN", F::KIND_TAG].iter().any(|start| start.eq_ignore_ascii_case(name)) {
            self.checkpoints = None;
        }
    }

    /// The result that ends the moves, or else that of the `Result` tag, or else `*`. `1-0` is a
    /// win for the side that moves first: White in chess, and Black in checkers.
    pub fn result(&self) -> &str {
        self.tree.result
    }
}

impl<'a, F: Movetext> Node<'a, F> {
    fn value(self, item: &Item) -> Text<'a> {
        Text::new(self.tree().bytes(item.value), b"")
    }

    fn comments_of(self, kind: ItemKind) -> impl Iterator<Item = Text<'a>> {
        let items = self.items().filter(move |item| item.kind == kind);
        items.map(move |item| Text::new(comment::unescape(self.tree().bytes(item.value)), b""))
    }

    #[inline]
    pub(super) fn word(self) -> &'a [u8] {
        self.tree().bytes(self.tree().word(self.index))
    }

    /// The move as it was written, which need not be legal. The root has none.
    pub fn move_text(self) -> Option<Text<'a>> {
        (self.index != ROOT).then(|| Text::new(self.word(), b""))
    }

    /// The comments after the move. Those of the root stand before the first move.
    pub fn comments(self) -> impl Iterator<Item = Text<'a>> {
        self.comments_of(ItemKind::Comment)
    }

    /// The comments between a variation's bracket and its first move, if this is that move.
    pub fn comments_before(self) -> impl Iterator<Item = Text<'a>> {
        self.comments_of(ItemKind::CommentBefore)
    }

    /// The numeric annotation glyphs. A sign counts as its number: `!` as 1, `+-` as 18.
    pub fn nags(self) -> impl Iterator<Item = u8> {
        self.items()
            .filter_map(|item| if let ItemKind::Nag(nag) = item.kind { Some(nag) } else { None })
    }
}

impl<F: Movetext> NodeMut<'_, F> {
    /// Adds a comment after the move, without the white space around it.
    ///
    /// A brace is written as `&#123;` or `&#125;`, and read back as itself. A control character
    /// other than a tab or a line end becomes a space. Text outside ASCII turns the whole record into UTF-8.
    ///
    /// # Errors
    /// If the record would pass 1 GiB.
    pub fn add_comment(&mut self, text: &str) -> Result<(), Error> {
        let tree = &mut self.record.tree;
        let text = text.replace(|c: char| c.is_control() && !"\t\r\n".contains(c), " ");
        let raw = comment::escape(text.trim_ascii().as_bytes());
        admit(tree, &raw)?;
        let raw = tree.store(&raw);
        tree.add_item(self.index, ItemKind::Comment, Span::default(), raw);
        Ok(())
    }

    /// Adds a numeric annotation glyph.
    pub fn add_nag(&mut self, nag: u8) {
        self.record.tree.add_item(self.index, ItemKind::Nag(nag), Span::default(), Span::default());
    }

    /// Takes out the node's comments and glyphs.
    pub fn clear_annotations(&mut self) {
        self.record.tree.take_items(self.index, |kind| kind != ItemKind::Named);
        self.record.tree.collect_garbage();
    }
}
