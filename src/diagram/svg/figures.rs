//! The pieces, drawn as shapes so that no font is needed for them.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    cards,
    sheet::{Point, Sheet, escaped},
};
use crate::{
    diagram::wording::{figure, paint, piece_title},
    scene::{Figure, Paint, Piece, Scene},
};

const OUTLINE: &str = "#17120d";

/// A figure in a box of 100 by 100. `currentColor` is its owner's.
#[inline]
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
        Figure::Fox => {
            r##"<path d="M14 8l25 20h22L86 8l2 34 7 14-20 13-25 24-25-24L5 56l7-14z"/><path d="M5 56c20-6 36 8 45 37L25 69zm90 0c-20-6-36 8-45 37l25-24zM20 21l10 9-10 6zm60 0L70 30l10 6z" fill="#fffdf7" stroke-width="2"/><path d="M29 45l12 7-9 1zm42 0l-12 7 9 1zM45 86h10l-5 7z" fill="#17120d"/>"##
        }
        Figure::Hound => {
            r##"<path d="M30 18c10-8 30-8 40 0 4 14 4 30-2 44 2 18-6 29-18 29S30 80 32 62c-6-14-6-30-2-44z"/><path d="M32 16C16 14 4 40 7 62c3 12 15 8 19-4 4-14 8-28 6-42zm36 0c16-2 28 24 25 46-3 12-15 8-19-4-4-14-8-28-6-42z"/><path d="M50 26c4 14 4 26 13 38 3 16-3 24-13 24s-16-8-13-24c9-12 9-24 13-38z" fill="#fffdf7" stroke-width="2"/><path d="M43 66h14l-7 8zm7 8v7" fill="#17120d"/><g fill="#17120d" stroke="#fffdf7" stroke-width="2"><circle cx="38" cy="42" r="4"/><circle cx="62" cy="42" r="4"/></g>"##
        }
        Figure::TaflKing => {
            r##"<path d="M27 38h46c2 14 11 28 11 42 0 12-68 12-68 0 0-14 9-28 11-42z"/><path d="M32 56c6 4 12 0 18 0s12 4 18 0c-2 14-10 22-18 28-8-6-16-14-18-28zM41 47h.1M59 47h.1"/><path d="M27 38l-5-26 16 11L50 7l12 16 16-11-5 26z" fill="#e8b730"/>"##
        }
        Figure::Card | Figure::CardBack | Figure::Die => "",
    }
}

#[inline]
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

/// Defines each figure that the scene's kinds have, once.
#[inline]
pub(super) fn definitions(scene: &Scene) -> String {
    let (mut markup, mut defined) = (String::new(), Vec::new());
    for figure in scene.pieces.iter().map(|piece| figure(scene, piece)) {
        if !defined.contains(&figure) && !shape(figure).is_empty() {
            defined.push(figure);
            markup += &format!(
                r#"<defs><g id="ludorum-{figure:?}" transform="translate(-50 -50)" fill="currentColor" stroke="{OUTLINE}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{}</g></defs>"#,
                shape(figure)
            );
            markup.push('\n');
        }
    }
    markup
}

/// Draws a piece on a board, in a box `size` wide that is centred on a point.
#[inline]
pub(super) fn draw(sheet: &mut Sheet, scene: &Scene, piece: &Piece<String>, at: Point, size: i32) {
    put!(sheet, r#"<g data-kind="{}">"#, escaped(&piece.kind));
    let is_card = matches!(figure(scene, piece), Figure::Card | Figure::CardBack);
    draw_figure(sheet, scene, piece, at, if is_card { size * 2 / 3 } else { size }, false);
    put!(sheet, "</g>");
}

/// Draws one of several things on a place, each of which needs a title of its own.
#[inline]
pub(super) fn draw_on_table(
    sheet: &mut Sheet,
    scene: &Scene,
    piece: &Piece<String>,
    at: Point,
    size: i32,
    is_moved: bool,
) {
    let (kind, title) = (escaped(&piece.kind), escaped(&piece_title(scene, piece)));
    put!(sheet, r#"<g data-kind="{kind}"><title>{title}</title>"#);
    draw_figure(sheet, scene, piece, at, size, is_moved);
    put!(sheet, "</g>");
}

#[inline]
fn draw_figure(
    sheet: &mut Sheet,
    scene: &Scene,
    piece: &Piece<String>,
    [x, y]: Point,
    size: i32,
    is_moved: bool,
) {
    let figure = match figure(scene, piece) {
        Figure::Card => return cards::draw_card(sheet, Some(&piece.kind), [x, y], size, is_moved),
        Figure::CardBack => return cards::draw_card(sheet, None, [x, y], size, false),
        Figure::Die => return cards::draw_die(sheet, &piece.kind, [x, y], size * 4 / 5, is_moved),
        figure => figure,
    };
    let own = paint(scene, piece.seat);
    put!(
        sheet,
        r##"<use href="#ludorum-{figure:?}" color="{}" transform="translate({x} {y}) scale(.{size})"/>"##,
        color_of(own)
    );
    if piece.army.is_some() {
        let (x, y, color) =
            (x + size * 3 / 10, y + size * 3 / 10, color_of(paint(scene, piece.army)));
        put!(sheet, r#"<circle cx="{x}" cy="{y}" r="5" fill="{color}" stroke="{OUTLINE}"/>"#);
    }
    if let Some(number) = piece.number {
        let is_light = matches!(own, Paint::White | Paint::Yellow);
        let color = if is_light { OUTLINE } else { color_of(Paint::White) };
        sheet.label([x, y], 16, color, &number.to_string());
    }
}
