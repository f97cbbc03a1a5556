//! The properties of an SGF record.

use alloc::vec::Vec;

use super::{
    Node, Sgf,
    names::{NAME_BYTES, OF_POSITIONS},
    points::point,
    value::{self, Pairs},
};
use crate::go::CellSet;
use crate::records::{
    Error, ErrorKind, NodeMut, Text,
    encoding::decode,
    tree::{Item, ROOT, Span, Tree},
};

/// Gives a property values that are escaped already. With none, it takes the property out.
pub(super) fn put(tree: &mut Tree, node: u32, name: &str, values: &[impl AsRef<[u8]>]) {
    let values: Vec<_> = values.iter().map(AsRef::as_ref).collect();
    tree.set_named(node, name.as_bytes(), <[u8]>::eq, &values);
}

/// Gives a property a value for each of `points`, or the values `if_empty`.
pub(super) fn put_points(
    tree: &mut Tree,
    node: u32,
    name: &str,
    points: CellSet,
    size: u8,
    if_empty: &[&[u8]],
) {
    let values: Vec<_> = points.iter().map(|cell| point(cell, size)).collect();
    if values.is_empty() { put(tree, node, name, if_empty) } else { put(tree, node, name, &values) }
}

impl<'a> Node<'a> {
    pub(super) fn items_named(self, name: &str) -> impl Iterator<Item = &'a Item> + Clone {
        self.items().filter(move |item| self.tree().bytes(item.name) == name.as_bytes())
    }

    fn text(self, item: &Item) -> Text<'a> {
        let charset = self.tree().bytes(self.tree().charset);
        Text::new(value::unescape(self.tree().bytes(item.value), Pairs::of(charset)), charset)
    }

    /// Every value with its property's name, in order. Unknown properties are among them.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, Text<'a>)> {
        let name = move |item: &Item| str::from_utf8(self.tree().bytes(item.name)).unwrap_or("");
        self.items().map(move |item| (name(item), self.text(item)))
    }

    /// The first value of a property, such as `C` for the comment or `PB` for Black's name.
    pub fn property(self, name: &str) -> Option<Text<'a>> {
        self.tree().named(self.index, name.as_bytes(), <[u8]>::eq).map(|item| self.text(item))
    }

    /// Every value of a property.
    pub fn property_values(self, name: &str) -> impl Iterator<Item = Text<'a>> {
        self.items_named(name).map(move |item| self.text(item))
    }
}

impl NodeMut<'_, Sgf> {
    /// Gives a property one value, which may be any text.
    ///
    /// # Errors
    /// As [`set_property_values`](Self::set_property_values).
    pub fn set_property(&mut self, name: &str, value: &str) -> Result<(), Error> {
        self.set_property_values(name, [value])
    }

    /// Gives a property these values, in place of any that it had.
    ///
    /// Text outside ASCII turns the whole record into UTF-8, and sets its `CA`.
    ///
    /// # Errors
    /// If the name is not 1 to 255 capital letters, or is `CA`, which follows from the text. Also if
    /// the record must turn into UTF-8 from an encoding that is unknown.
    pub fn set_property_values<V: AsRef<str>>(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = V>,
    ) -> Result<(), Error> {
        let is_capitals = name.bytes().all(|byte| byte.is_ascii_uppercase());
        if !is_capitals || !(1..=NAME_BYTES).contains(&name.len()) || name == "CA" {
            let why = "it takes capital letters, and CA follows from the text";
            return Err(ErrorKind::value("a property's name", name.as_bytes(), why).into());
        }
        let tree = &mut self.record.tree;
        let values: Vec<_> = values.into_iter().map(|text| value::escape(text.as_ref())).collect();
        tree.check_room(name.len() + values.iter().map(Vec::len).sum::<usize>())?;
        if !values.iter().all(|value| value.is_ascii()) {
            make_utf8(tree)?;
        }
        self.change_property(name, &values);
        Ok(())
    }

    fn change_property(&mut self, name: &str, values: &[Vec<u8>]) {
        put(&mut self.record.tree, self.index, name, values);
        if OF_POSITIONS.contains(&name.as_bytes())
            || !name.bytes().all(|byte| byte.is_ascii_uppercase())
        {
            self.record.checkpoints = None;
        }
    }

    /// Takes a property out. `CA` stays while the record's text needs it.
    pub fn remove_property(&mut self, name: &str) {
        let is_needed = name == "CA" && !self.record.tree.charset.range().is_empty();
        if !is_needed && self.as_node().property(name).is_some() {
            self.change_property(name, &[]);
        }
    }

    /// Adds a node with no property as this one's last child, and returns it.
    #[must_use]
    pub fn add_child(self) -> Self {
        Self { index: self.record.tree.append(self.index, b""), ..self }
    }
}

fn make_utf8(tree: &mut Tree) -> Result<(), ErrorKind> {
    let named = tree.named(ROOT, b"CA", <[u8]>::eq).map(|item| tree.bytes(item.value));
    let charset = tree.bytes(tree.charset).to_vec();
    if charset.is_empty() && named.is_some_and(|name| name.eq_ignore_ascii_case(b"UTF-8")) {
        return Ok(());
    }
    if decode("é".as_bytes(), &charset).is_none() {
        let why = "text outside ASCII cannot join a record in an encoding that is unknown";
        return Err(ErrorKind::value("CA", &charset, why));
    }
    tree.convert_text(&|raw| value::tighten(decode(raw, &charset).unwrap_or_default().as_bytes()));
    tree.charset = Span::default();
    put(tree, ROOT, "CA", &["UTF-8"]);
    Ok(())
}
