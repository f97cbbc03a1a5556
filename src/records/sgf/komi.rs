//! The value of `KM`, which Chinese servers write in hundredths, in stones, or both.

use alloc::string::{String, ToString};

use crate::{
    Points, Rulebook,
    go::{Position, Rules},
};

/// A whole komi this large is in hundredths, unless it is written with a decimal point.
const LEAST_HUNDREDTHS: f64 = 100.0;
/// A stone is two points, so a komi in stones is less than this.
const MOST_STONES: f64 = 5.0;

pub(super) fn text(komi: Points) -> String {
    let text = komi.to_string();
    if f64::from(komi).abs() >= LEAST_HUNDREDTHS && !text.contains('.') {
        text + ".0"
    } else {
        text
    }
}

/// Fox's server writes even a small komi in hundredths, and its `350` is in stones.
pub(super) fn read(text: &str, is_from_fox: bool) -> Result<Points, &'static str> {
    const NOT_IN_HALVES: &str = "komi is a multiple of 0.5";
    let text = text.replace(',', ".");
    let written: f64 = text.parse().map_err(|_| NOT_IN_HALVES)?;
    let least = if is_from_fox { 25.0 } else { LEAST_HUNDREDTHS };
    let is_hundredths = written.abs() >= least && (!text.contains('.') || !is_playable(written));
    let komi = if is_hundredths { written / 100.0 } else { written };
    let is_stones =
        komi.abs() < MOST_STONES && (komi % 0.5 != 0.0 || (is_from_fox && text == "350"));
    let komi = if is_stones { 2.0 * komi } else { komi };
    if !is_playable(komi) {
        return Err("komi is from -400 to 400");
    }
    if komi % 0.5 == 0.0 { Ok(points(komi)) } else { Err(NOT_IN_HALVES) }
}

fn points(komi: f64) -> Points {
    Points::from_halves((2.0 * komi) as i32)
}

fn is_playable(komi: f64) -> bool {
    Position::new(Rules { komi: Some(points(komi)), size: 2, ..Rules::default() }).is_ok()
}
