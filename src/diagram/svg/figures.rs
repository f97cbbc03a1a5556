//! The pieces, drawn as shapes so that no font is needed for them.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::Sheet;
use crate::diagram::{Diagram, Figure, Paint, Token};

const OUTLINE: &str = "#17120d";

/// A figure in a box of 100 by 100. `currentColor` is its owner's.
const fn shape(figure: Figure) -> &'static str {
    match figure {
        Figure::King => {
            r#"<path d="M47 10h6v7h7v6h-7v9c3 2 5 6 5 10 12-9 26-2 24 10-1 7-8 12-12 17v15H30V69c-4-5-11-10-12-17-2-12 12-19 24-10 0-4 2-8 5-10v-9h-7v-6h7zM30 69h40M50 47v22"/>"#
        }
        Figure::Queen => {
            r#"<path d="M28 84v-9l3-8-13-36 17 20-1-29 11 27 5-31 5 31 11-27-1 29 17-20-13 36 3 8v9zM31 67h38"/><circle cx="18" cy="30" r="4"/><circle cx="34" cy="21" r="4"/><circle cx="50" cy="17" r="4"/><circle cx="66" cy="21" r="4"/><circle cx="82" cy="30" r="4"/>"#
        }
        Figure::Rook => {
            r#"<path d="M26 18h11v8h7v-8h12v8h7v-8h11v17l-8 7v25l8 7v10H26V74l8-7V42l-8-7zM34 42h32M34 67h32"/>"#
        }
        Figure::Bishop => {
            r#"<path d="M47 21a5 5 0 1 1 6 0c12 9 17 19 13 29-1 4-4 7-6 9l3 10 12 6v9H25v-9l12-6 3-10c-2-2-5-5-6-9-4-10 1-20 13-29zM57 31l-7 14M40 59h20"/>"#
        }
        Figure::Knight => {
            r#"<path d="M30 84c0-16 16-22 18-36-5 4-10 4-14 9-3 4-7 4-9 2-4-1-7-4-6-8 4-8 9-14 12-22l2-13 8 8 6-9 3 10c20 3 29 24 27 59z"/><circle cx="37" cy="36" r="1"/>"#
        }
        Figure::Pawn => {
            r#"<path d="M43 42a12 12 0 1 1 14 0l6 4v5h-6c0 11 6 17 14 24v9H29v-9c8-7 14-13 14-24h-6v-5z"/>"#
        }
        Figure::Disc => r#"<circle cx="50" cy="50" r="38"/>"#,
        Figure::CrownedDisc => {
            r##"<circle cx="50" cy="50" r="38"/><path d="M32 65l-5-28 14 12 9-19 9 19 14-12-5 28z" fill="#e8b730" stroke-width="2"/>"##
        }
        Figure::Egg => {
            r#"<path d="M50 18c14 0 24 24 24 40a24 24 0 0 1-48 0c0-16 10-40 24-40zM27 54l9 6 9-8 9 8 9-8 10 5"/>"#
        }
        Figure::Wyrm => {
            r#"<path d="M14 78c8 2 16-4 22-14-4-6-12-10-22-8 0-14 4-28 16-36 2 10 10 20 20 26-2-12 0-22 8-26l2-10 7 9 19 8-2 9-16-1c-3 8 12 20 9 34-2 10-10 15-22 15H34c-8 0-16-1-20-6zM36 64l14-18M30 20l4 38"/><circle cx="68" cy="26" r="1"/>"#
        }
        Figure::Snake => {
            r#"<path d="M26 76c20 10 48 4 44-12S30 52 32 36s20-16 28-12" fill="none" stroke-width="15"/><ellipse cx="66" cy="26" rx="12" ry="9"/><path d="M26 76c20 10 48 4 44-12S30 52 32 36s20-16 28-12" fill="none" stroke="currentColor" stroke-width="9"/><path d="M78 28l9 3M68 24h.1"/>"#
        }
    }
}

pub(super) const fn color_of(paint: Paint) -> &'static str {
    match paint {
        Paint::White => "#fffdf7",
        Paint::Black => "#45403c",
        Paint::Red => "#d1453b",
        Paint::Blue => "#3f78c9",
        Paint::Green => "#3f9a55",
        Paint::Yellow => "#f0c930",
    }
}

/// Defines each figure that the diagram uses, once.
pub(super) fn define(out: &mut impl Write, diagram: &Diagram) -> fmt::Result {
    let spots = diagram.boards.iter().flat_map(|board| &board.spots);
    let mut figures = Vec::from_iter(spots.filter_map(|spot| Some(spot.token.as_ref()?.figure)));
    figures.sort_by_key(|&figure| figure as u8);
    figures.dedup();
    figures.into_iter().try_for_each(|figure| {
        writeln!(
            out,
            r#"<defs><g id="ludorum-{figure:?}" transform="translate(-50 -50)" fill="currentColor" stroke="{OUTLINE}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{}</g></defs>"#,
            shape(figure)
        )
    })
}

/// Draws a piece in a box `size` wide, centred on a point.
#[inline]
pub(super) fn draw(sheet: &mut Sheet, token: &Token, (x, y): (f32, f32), size: f32) -> fmt::Result {
    let (figure, color, scale) = (token.figure, color_of(token.paint), size / 100.0);
    writeln!(
        sheet,
        r##"<use href="#ludorum-{figure:?}" color="{color}" transform="translate({x:.1} {y:.1}) scale({scale:.2})"/>"##
    )?;
    if let Some(badge) = token.badge {
        let (x, y, color) = (x + 0.3 * size, y + 0.3 * size, color_of(badge));
        writeln!(
            sheet,
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="5" fill="{color}" stroke="{OUTLINE}"/>"#
        )?;
    }
    let is_light = matches!(token.paint, Paint::White | Paint::Yellow);
    let color = if is_light { OUTLINE } else { color_of(Paint::White) };
    token.label.iter().try_for_each(|label| sheet.label((x, y), 16, color, label))
}
