//! Line ends, which may be LF, CRLF or CR.

use alloc::vec::Vec;

pub(super) const fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// How many lines end in `bytes`, by LF, CRLF or CR.
pub(super) fn count_lines(bytes: &[u8]) -> u64 {
    let Some((&first, rest)) = bytes.split_first() else { return 0 };
    // Sums that fit a byte, and no branches, let the compiler use vector instructions.
    let in_chunk = |(befores, bytes): (&[u8], &[u8])| {
        let ends = befores.iter().zip(bytes).map(|(&before, &byte)| {
            u8::from(byte == b'\r') | (u8::from(byte == b'\n') & u8::from(before != b'\r'))
        });
        u64::from(ends.fold(0, u8::wrapping_add))
    };
    u64::from(is_line_end(first))
        + bytes.chunks(224).zip(rest.chunks(224)).map(in_chunk).sum::<u64>()
}

/// The offset at which each line of `bytes` ends.
pub(super) fn line_ends(bytes: &[u8]) -> Vec<u32> {
    let ends = |&at: &usize| is_line_end(bytes[at]) && !bytes[..=at].ends_with(b"\r\n");
    (0..bytes.len()).filter(ends).map(|at| at as u32).collect()
}
