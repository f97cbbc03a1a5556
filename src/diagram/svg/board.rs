//! Boards as SVG.

use alloc::{string::ToString, vec::Vec};
use core::fmt::{self, Write};

use super::{CELL, INK, MARGIN, MARKED, Sheet, figures};
use crate::diagram::{Board, Diagram, Spot, Style, Tint};

const LIGHT: &str = "#ecd5ab";
const DARK: &str = "#b98d5f";
const WOOD: &str = "#e0b877";
const SPECIAL: &str = "#8aa39b";
const RING: &str = "#d12f23";

type Point = (f32, f32);

#[inline]
pub(super) fn draw_all(sheet: &mut Sheet, diagram: &Diagram) -> fmt::Result {
    let spots = diagram.boards.iter().flat_map(|board| &board.spots);
    let outlined = Vec::from_iter(spots.filter_map(|spot| Some((spot, spot.corners?))));
    if outlined.is_empty() {
        diagram.boards.iter().try_for_each(|board| draw_grid(sheet, board, diagram))
    } else {
        draw_outlined(sheet, &outlined, diagram)
    }
}

#[inline]
fn draw_grid(sheet: &mut Sheet, board: &Board, diagram: &Diagram) -> fmt::Result {
    let (files, ranks) = board.extent();
    // Lines need room to show between the pieces.
    let pitch = if board.style == Style::Lines { 1.25 * CELL } else { CELL };
    let (left, width, height) = (sheet.width + MARGIN, pitch * files as f32, pitch * ranks as f32);
    let centre = |(file, rank): (u8, u8)| {
        (left + pitch * (f32::from(file) + 0.5), MARGIN + height - pitch * (f32::from(rank) + 0.5))
    };
    sheet.reach(left + width + MARGIN, height + 2.0 * MARGIN);

    if board.style != Style::Squares {
        let fill = if board.style == Style::Track { LIGHT } else { WOOD };
        writeln!(
            sheet,
            r#"<rect x="{left}" y="{MARGIN}" width="{width}" height="{height}" rx="6" fill="{fill}"/>"#
        )?;
        let (files, ranks) = (files as u8, ranks as u8);
        let grid = (0..files).map(|file| [(file, 0), (file, ranks - 1)]);
        let grid = grid.chain((0..ranks).map(|rank| [(0, rank), (files - 1, rank)]));
        write!(sheet, r#"<path stroke="{INK}" stroke-width="1.5" stroke-linecap="round" d=""#)?;
        for ends in board.lines.iter().copied().chain(grid.filter(|_| board.style == Style::Goban))
        {
            let [(x, y), (end_x, end_y)] = ends.map(centre);
            write!(sheet, "M{x} {y}L{end_x} {end_y}")?;
        }
        writeln!(sheet, r#""/>"#)?;
    }
    let is_chequered = board.is_chequered();
    for spot in &board.spots {
        let (x, y) = centre((spot.file, spot.rank));
        let marked = diagram.is_marked(&spot.name);
        if board.style == Style::Squares {
            let (x, y, fill) = (x - CELL / 2.0, y - CELL / 2.0, fill(spot, marked));
            let edge = if is_chequered { fill } else { DARK };
            writeln!(
                sheet,
                r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="{edge}" stroke-width=".6"/>"#
            )?;
        } else {
            draw_point(sheet, spot, board.style, (x, y), marked)?;
        }
        let size = if board.style == Style::Goban { 1.2 * CELL } else { CELL };
        draw_contents(sheet, spot, (x, y), size)?;
        if spot.shows_name {
            sheet.label((x - 0.35 * CELL, y - 0.38 * CELL), 9, INK, &spot.name)?;
        }
    }
    if board.file_letters.is_empty() {
        return Ok(());
    }
    for (letter, file) in board.file_letters.chars().zip(0..files as u8) {
        sheet.label((centre((file, 0)).0, height + 1.5 * MARGIN), 13, INK, &letter.to_string())?;
    }
    (0..ranks as u8).try_for_each(|rank| {
        sheet.label((left - MARGIN / 2.0, centre((0, rank)).1), 13, INK, &(rank + 1).to_string())
    })
}

#[inline]
fn draw_point(
    sheet: &mut Sheet,
    spot: &Spot,
    style: Style,
    (x, y): Point,
    marked: bool,
) -> fmt::Result {
    let mut circle = |radius: f32, paint: fmt::Arguments<'_>| {
        writeln!(sheet, r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" {paint}/>"#)
    };
    if marked {
        let radius = if style == Style::Goban { 0.56 } else { 0.49 } * CELL;
        circle(radius, format_args!(r##"fill="{MARKED}" stroke="#6f7d12""##))?;
    }
    match (style, spot.tint) {
        (Style::Track, tint) => {
            circle(0.43 * CELL, format_args!(r##"fill="#fffdf7" stroke="{INK}""##))?;
            let Tint::Owned(paint) = tint else { return Ok(()) };
            circle(0.43 * CELL, format_args!(r#"fill="{}" opacity=".4""#, figures::color_of(paint)))
        }
        (Style::Lines, _) | (_, Tint::Special) => circle(4.0, format_args!(r#"fill="{INK}""#)),
        _ => Ok(()),
    }
}

/// Cells that give their own outlines, on one plane.
#[inline]
fn draw_outlined(
    sheet: &mut Sheet,
    spots: &[(&Spot, [[f32; 2]; 4])],
    diagram: &Diagram,
) -> fmt::Result {
    let corners = || spots.iter().flat_map(|(_, corners)| corners);
    let left = corners().fold(f32::MAX, |least, &[x, _]| least.min(x));
    let top = corners().fold(f32::MIN, |most, &[_, y]| most.max(y));
    let place = |[x, y]: [f32; 2]| (MARGIN + CELL * (x - left), MARGIN + CELL * (top - y));
    for &(spot, corners) in spots {
        write!(sheet, r#"<polygon fill="{}" points=""#, fill(spot, diagram.is_marked(&spot.name)))?;
        for (x, y) in corners.map(place) {
            write!(sheet, "{x:.1},{y:.1} ")?;
            sheet.reach(x + MARGIN, y + MARGIN);
        }
        writeln!(sheet, r#"" stroke="{INK}" stroke-width=".4"/>"#)?;
    }
    for &(spot, corners) in spots {
        let (x, y) =
            place([0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0));
        draw_contents(sheet, spot, (x, y - 3.0), 0.8 * CELL)?;
        let drop = if spot.token.is_some() { 0.33 * CELL } else { 0.0 };
        sheet.label((x, y + drop), 8, INK, &spot.name)?;
    }
    Ok(())
}

#[inline]
fn draw_contents(sheet: &mut Sheet, spot: &Spot, (x, y): Point, size: f32) -> fmt::Result {
    spot.token.iter().try_for_each(|token| figures::draw(sheet, token, (x, y), size))?;
    if !spot.ringed {
        return Ok(());
    }
    let radius = 0.44 * size.min(CELL);
    writeln!(
        sheet,
        r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="none" stroke="{RING}" stroke-width="3"/>"#
    )
}

const fn fill(spot: &Spot, marked: bool) -> &'static str {
    match spot.tint {
        _ if marked => MARKED,
        Tint::Plain => LIGHT,
        Tint::Dark => DARK,
        Tint::Special => SPECIAL,
        Tint::Owned(paint) => figures::color_of(paint),
    }
}
