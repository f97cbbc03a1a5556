//! What one cell says.

use ludorum::tourney::Place;
use unicode_normalization::UnicodeNormalization;

/// Characters that come along with pasted text and that nobody can see.
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
const PLACE_WORDS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// The cell as it looks: composed, with single spaces between its words and none around them.
pub fn tidy(cell: &str) -> String {
    if cell.bytes().all(|byte| byte.is_ascii_graphic()) {
        return cell.into();
    }
    // A quotation mark after a space opens no quoted cell, so the marks are still there.
    let padded_quote = cell.strip_prefix(' ').and_then(|cell| cell.trim().strip_prefix('"'));
    let unquoted = padded_quote.and_then(|cell| cell.strip_suffix('"'));
    let cell = unquoted.map_or(cell.into(), |cell| cell.replace("\"\"", "\""));
    let visible: String = cell.nfc().filter(|c| !INVISIBLE.contains(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What two spellings of one name share, whatever their letter case, apostrophes and dashes.
pub fn key(cell: &str) -> String {
    if cell.is_ascii() {
        return cell.to_ascii_lowercase();
    }
    let straight = |c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '‐'..='—' => '-',
        _ => c,
    };
    cell.nfkc().flat_map(char::to_lowercase).map(straight).collect()
}

/// Reads `1`, `1st`, `1.0`, `first` or a tied `T1` or `1=`. An empty cell has no place.
pub fn place(cell: &str) -> Result<Option<Place>, String> {
    if cell.is_empty() {
        return Ok(None);
    }
    place_number(&key(cell)).and_then(Place::new).map(Some).ok_or_else(|| {
        let advice = "write 1, 2, 3…, or nothing for someone who only took part";
        format!("{} is not a place; {advice}", quoted(cell))
    })
}

fn place_number(text: &str) -> Option<u32> {
    let text = text.trim_end_matches(" place").trim_matches('=');
    if let Some(index) = PLACE_WORDS.iter().position(|&word| word == text) {
        return Some(index as u32 + 1);
    }
    if text.contains("e+") {
        // A column in scientific format saves 1 as `1.00E+00`.
        return text.replace(',', ".").parse::<f64>().ok()?.to_string().parse().ok();
    }
    let text = text.strip_prefix(['t', '#', '\'']).unwrap_or(text);
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number: u32 = digits.parse().ok()?;
    let ordinal = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    let is_whole = match rest.strip_prefix(['.', ',']) {
        // `1.000` and `1,000` are each a thousand in half the world.
        Some(zeros) => zeros.len() != 3 && zeros.bytes().all(|digit| digit == b'0'),
        None => rest.is_empty() || rest.trim_start() == ordinal,
    };
    is_whole.then_some(number)
}

/// The name, marked so that a spreadsheet will not run it as a formula.
pub fn as_text(name: &str) -> String {
    let is_formula = key(name).starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{name}") } else { name.into() }
}

/// The start of a cell, safe to show in a message.
pub fn quoted(cell: &str) -> String {
    let mut shown = cell.chars().map(|c| if c.is_control() { '?' } else { c });
    let start: String = shown.by_ref().take(40).collect();
    format!("`{start}{}`", if shown.next().is_some() { "…" } else { "" })
}
