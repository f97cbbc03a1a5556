//! Rows of cards as SVG.

use alloc::string::ToString;
use core::fmt::{self, Write};

use super::{INK, MARGIN, MARKED, Sheet};
use crate::diagram::{Cards, Diagram, scene::card_parts};

const WIDTH: f32 = 38.0;
const HEIGHT: f32 = 52.0;
const GAP: f32 = 6.0;
/// How much shows of a card under the next.
const FACE_STEP: f32 = 27.0;
const BACK_STEP: f32 = 12.0;
/// A row wraps here.
const RIGHT_EDGE: f32 = 520.0;

#[inline]
pub(super) fn draw(sheet: &mut Sheet, cards: &Cards, diagram: &Diagram) -> fmt::Result {
    sheet.caption(&cards.label)?;
    let (mut x, mut y) = (MARGIN, sheet.height + GAP);
    let faces = cards.faces.iter().map(Some);
    for face in faces.chain((0..cards.backs).map(|_| None)) {
        if x + WIDTH > RIGHT_EDGE {
            (x, y) = (MARGIN, y + HEIGHT + GAP);
        }
        sheet.reach(x + WIDTH + MARGIN, y + HEIGHT);
        let (fill, edge) = match face {
            Some(face) if diagram.is_marked(face) => (MARKED, INK),
            Some(_) => ("#fff", INK),
            None => ("#35589a", "#fff"),
        };
        writeln!(
            sheet,
            r#"<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="4" fill="{fill}" stroke="{edge}"/>"#
        )?;
        if let Some(face) = face {
            let (rank, suit, is_red) = card_parts(face);
            let (middle, color) = (x + FACE_STEP / 2.0, if is_red { "#c4261d" } else { "#111" });
            sheet.label((middle, y + 14.0), 16, color, if rank == "T" { "10" } else { rank })?;
            sheet.label((middle, y + 34.0), 20, color, &suit.to_string())?;
        }
        x += if face.is_some() { FACE_STEP } else { BACK_STEP };
    }
    Ok(())
}
