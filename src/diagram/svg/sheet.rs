//! The markup that has been written, and the room that it takes. All lengths are whole pixels.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::{diagram::wording::printable, scene::Place};

pub(super) type Point = [i32; 2];

/// A rectangle. `Display` writes it as the attributes of a `<rect>`.
#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Area {
    #[inline]
    pub(super) const fn around([x, y]: Point, [width, height]: [i32; 2]) -> Self {
        let (left, top) = (x - width / 2, y - height / 2);
        Self { left, top, right: left + width, bottom: top + height }
    }

    #[inline]
    pub(super) const fn size(self) -> [i32; 2] {
        [self.right - self.left, self.bottom - self.top]
    }

    #[inline]
    pub(super) const fn centre(self) -> Point {
        [(self.left + self.right) / 2, (self.top + self.bottom) / 2]
    }

    #[inline]
    pub(super) const fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    #[inline]
    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    #[inline]
    pub(super) const fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

impl fmt::Display for Area {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { left, top, .. }, [width, height]) = (self, self.size());
        write!(f, r#"x="{left}" y="{top}" width="{width}" height="{height}""#)
    }
}

pub(super) struct Sheet {
    pub(super) body: String,
    /// The pixels to one unit of the scene.
    pub(super) unit: i32,
    covered: Option<Area>,
}

impl Sheet {
    #[inline]
    pub(super) const fn new(unit: i32) -> Self {
        Self { body: String::new(), unit, covered: None }
    }

    #[inline]
    pub(super) fn put(&mut self, markup: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.body.write_fmt(markup);
    }

    #[inline]
    pub(super) fn cover(&mut self, area: Area) {
        self.covered = Some(self.covered.map_or(area, |covered| covered.joined(area)));
    }

    #[inline]
    pub(super) fn extent(&self) -> Area {
        self.covered.unwrap_or_default()
    }

    /// Where a point of the scene falls. It is kept within bounds, so that no sum of lengths overflows.
    #[inline]
    pub(super) fn point(&self, [x, y]: [f32; 2]) -> Point {
        [x, -y].map(|units| {
            let pixels = units.clamp(-1e4, 1e4) * self.unit as f32;
            (pixels + if pixels < 0.0 { -0.5 } else { 0.5 }) as i32
        })
    }

    /// The least rectangle that holds these places.
    #[inline]
    pub(super) fn bounds(&self, places: &[&Place]) -> Area {
        let dot = |point| Area::around(self.point(point), [0, 0]);
        let mut bounds = places.first().map(|place| dot(place.centre)).unwrap_or_default();
        for place in places {
            bounds = bounds.joined(dot(place.centre));
            place.outline.iter().for_each(|&corner| bounds = bounds.joined(dot(corner)));
        }
        bounds
    }

    /// Opens the group of a place, which the caller closes.
    #[inline]
    pub(super) fn open_place(&mut self, place: &Place, title: &str) {
        let (name, title) = (escaped(&place.name), escaped(title));
        put!(self, r#"<g data-place="{name}"><title>{title}</title>"#);
    }

    /// Text centred on a point.
    #[inline]
    pub(super) fn label(&mut self, [x, y]: Point, size: i32, color: &str, text: &str) {
        self.cover(Area::around([x, y], [text_width(text, size), size]));
        let (y, text) = (y + size * 7 / 20, escaped(text));
        put!(self, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{color}">{text}</text>"#);
    }
}

/// About as wide as the usual fonts set this text.
#[inline]
pub(super) fn text_width(text: &str, size: i32) -> i32 {
    text.chars().take(1000).count() as i32 * size * 4 / 7
}

/// `text`, safe between tags and between double quotes.
#[inline]
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            _ => safe.push(printable(c)),
        }
    }
    safe
}
