//! The letters and numbers along the edges of a board.

use alloc::string::ToString;

use super::{INK, sheet::Sheet};
use crate::scene::{Place, Zone};

const SIZE: i32 = 14;
/// From the edge of the board to the middle of a label.
const GAP: i32 = 13;

#[inline]
pub(super) fn draw(sheet: &mut Sheet, zone: &Zone, places: &[&Place], is_upright: bool) {
    match is_upright {
        _ if zone.file_letters.is_empty() => {}
        true => draw_upright(sheet, zone, places),
        false => draw_askew(sheet, places),
    }
}

/// Labels go below and to the left.
#[inline]
fn draw_upright(sheet: &mut Sheet, zone: &Zone, places: &[&Place]) {
    // This is 0 if the files go from side to side, and 1 if the ranks do. The scene's angle does not tell,
    // since a sector of a board for three lies askew until it is turned.
    let across = usize::from(places.windows(2).any(|pair| {
        let (Some(one), Some(other)) = (pair[0].grid, pair[1].grid) else { return false };
        let (from, to) = (sheet.point(pair[0].centre), sheet.point(pair[1].centre));
        (0..2).any(|axis| one[axis] == other[axis] && from[axis] != to[axis])
    }));
    let bounds = sheet.bounds(places);
    let mut is_done = [[false; 256]; 2];
    for place in places {
        let (Some(grid), [x, y]) = (place.grid, sheet.point(place.centre)) else { continue };
        for (axis, index) in grid.map(usize::from).into_iter().enumerate() {
            if core::mem::replace(&mut is_done[axis][index], true) {
                continue;
            }
            let letter = || zone.file_letters.chars().nth(index).unwrap_or(' ').to_string();
            let text = if axis == 0 { letter() } else { (index + 1).to_string() };
            let at = if axis == across { [x, bounds.bottom + GAP] } else { [bounds.left - GAP, y] };
            sheet.label(at, SIZE, INK, &text);
        }
    }
}

/// Each file is labelled beyond its first rank, and each rank beyond both its ends. A file's label is
/// its places' name without the rank, so that it names the sector too.
#[inline]
fn draw_askew(sheet: &mut Sheet, places: &[&Place]) {
    let at = |file, rank| {
        let grid = [u8::try_from(file).ok()?, u8::try_from(rank).ok()?];
        places.iter().find(|place| place.grid == Some(grid))
    };
    for place in places {
        let Some([file, rank]) = place.grid.map(|grid| grid.map(i32::from)) else { continue };
        for (right, up) in [(0, 1), (1, 0), (-1, 0)] {
            let (None, Some(inner)) = (at(file - right, rank - up), at(file + right, rank + up))
            else {
                continue;
            };
            let ([x, y], [inner_x, inner_y]) =
                (sheet.point(place.centre), sheet.point(inner.centre));
            let (dx, dy) = (i64::from(x - inner_x), i64::from(y - inner_y));
            let step = ((dx * dx + dy * dy) as u64).isqrt().max(1) as i64;
            let beyond = |delta: i64| (delta / 2 + delta * i64::from(GAP + 4) / step) as i32;
            let stem = place.name.trim_end_matches(|c: char| c.is_ascii_digit());
            let text = if up == 1 { stem.into() } else { (rank + 1).to_string() };
            sheet.label([x + beyond(dx), y + beyond(dy)], SIZE + 2, INK, &text);
        }
    }
}
