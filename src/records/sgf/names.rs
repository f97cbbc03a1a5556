//! The names of properties, and what may stand between the parts of a file.

/// The longest name of a property. Every value is compared by its name, so this bounds that work.
pub(super) const NAME_BYTES: usize = 255;

pub(super) const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Spaces of any encoding may stand between the parts of a file.
pub(super) const fn is_filler(byte: u8) -> bool {
    !byte.is_ascii_graphic()
}

pub(super) fn skip_filler(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| is_filler(byte)).count()..]
}

/// Splits off the name that `bytes` start with, if a value or their end follows it.
pub(super) fn leading_name(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (name, rest) = bytes.split_at(bytes.iter().take_while(|&&byte| is_name_byte(byte)).count());
    let rest = skip_filler(rest);
    matches!(rest, [] | [b'[', ..]).then_some((name, rest))
}

/// The properties that a position or its rules depend on.
pub(super) const OF_POSITIONS: [&[u8]; 12] =
    [b"B", b"W", b"AB", b"AW", b"AE", b"PL", b"GM", b"SZ", b"HA", b"KM", b"RU", b"LP"];

/// Gives a name its modern spelling where it lies, and returns the new length. `AddBlack` is `AB`, and
/// so are `ab` and `Ab`, lest their stones be lost. Any other name with no capital stays.
pub(super) fn modernize(name: &mut [u8]) -> usize {
    if !name.iter().any(u8::is_ascii_lowercase) {
        return name.len();
    }
    if OF_POSITIONS.iter().chain(&[&b"TB"[..], b"TW"]).any(|known| known.eq_ignore_ascii_case(name))
    {
        name.make_ascii_uppercase();
    }
    if !name.iter().any(u8::is_ascii_uppercase) {
        return name.len();
    }
    let mut length = 0;
    for index in 0..name.len() {
        name[length] = name[index];
        length += usize::from(!name[index].is_ascii_lowercase());
    }
    length
}
