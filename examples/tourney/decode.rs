//! From the bytes that a spreadsheet saves to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How the files of Excel and OpenDocument start.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// What DOS programs end a text with.
const END_OF_FILE: char = '\x1a';

/// The file's text, with every line ended by `\n`. A byte order mark counts for more than `named`.
pub fn text(bytes: &[u8], named: Option<&'static Encoding>) -> Result<String, String> {
    if WORKBOOKS.iter().any(|start| bytes.starts_with(start)) {
        return Err("this is a workbook; save its sheet as CSV".into());
    }
    // In UTF-16, every comma and digit has a zero byte on the same side.
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (count, utf16) =
        if zeros(1) > zeros(0) { (zeros(1), UTF_16LE) } else { (zeros(0), UTF_16BE) };
    let marked = Encoding::for_bom(bytes).map(|mark| mark.0);
    let (text, _, damaged) = match marked.or(named).or((count > bytes.len() / 16).then_some(utf16))
    {
        Some(encoding) => encoding.decode(bytes),
        None => (
            bytes
                .split_inclusive(|&byte| byte == b'\n')
                .map(unmarked_line)
                .collect::<String>()
                .into(),
            UTF_8,
            false,
        ),
    };
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_fault = |c| c == '\0' || (damaged && c == char::REPLACEMENT_CHARACTER);
    let expected = named.map_or("UTF-8, UTF-16 or Windows-1252", Encoding::name);
    match text.lines().position(|line| line.contains(is_fault)) {
        Some(index) => {
            Err(format!("line {}: this is not text in {expected}; save it again as CSV", index + 1))
        }
        None => Ok(text.trim_end_matches(END_OF_FILE).into()),
    }
}

/// Each line is decoded alone, since rows may have been added by another program.
fn unmarked_line(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode(line).0, Cow::from)
}
