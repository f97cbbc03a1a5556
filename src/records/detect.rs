//! Telling a file's format by its content.

use super::{
    input::{LOOKAHEAD, Source},
    lines::is_line_end,
    movetext::{self, find_tag, is_lettered_draughts, is_lettered_move, is_numbered_move},
    native, pdn, sgf,
    tree::{ROOT, Tree},
};

/// How much of a file is looked at to tell its format: first a little, and at most the last of these.
const SAMPLE_BYTES: [usize; 3] = [1 << 10, 32 << 10, 1 << 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Pgn,
    Pdn,
    /// PDN with moves such as `c3-d4`, which is known only so that it is not taken for chess.
    LetteredDraughts,
    Sgf,
    Native,
}

pub(super) fn detect(input: &mut Source<'_>) -> Format {
    let mut sample: &[u8] = &[];
    for size in SAMPLE_BYTES {
        sample = input.preview(size);
        let is_whole = sample.len() < size;
        let places = if is_whole { sample.len() } else { size - LOOKAHEAD };
        let format = match first_sign(sample, places) {
            Some(Format::Pgn) => chess_or_checkers(sample),
            sign => sign,
        };
        if let Some(format) = format {
            return format;
        }
    }
    chess_or_checkers(sample).unwrap_or(Format::Pgn)
}

/// The format of the first thing that only a game has, with PGN standing for PDN too.
fn first_sign(sample: &[u8], places: usize) -> Option<Format> {
    let mut starts_line = true;
    (0..places).find_map(|at| {
        let ahead = &sample[at..sample.len().min(at + LOOKAHEAD)];
        let was_start = starts_line;
        let is_space = !ahead[0].is_ascii_graphic();
        starts_line = is_line_end(ahead[0]) || (starts_line && is_space);
        match ahead[0] {
            b'(' => sgf::starts_game(ahead).then_some(Format::Sgf),
            _ if was_start && sgf::starts_unopened_game(ahead) => Some(Format::Sgf),
            b'[' if was_start => movetext::starts_tag(ahead).then_some(Format::Pgn),
            b'l' | b'L' if was_start => native::starts_game(ahead).then_some(Format::Native),
            _ => None,
        }
    })
}

/// What the first game that shows it is a game of.
fn chess_or_checkers(sample: &[u8]) -> Option<Format> {
    pdn::Reader::new(sample).flatten().find_map(|record| format_of(&record.tree))
}

/// What a game of PGN or PDN is a game of, if it shows that.
pub(super) fn format_of(tree: &Tree) -> Option<Format> {
    let fen = find_tag(tree, "FEN").map_or(&[][..], |item| tree.bytes(item.value));
    let main_line = core::iter::successors(Some(ROOT), |&node| tree.first_child(node));
    let mut words = main_line.map(|node| tree.bytes(tree.word(node)));
    let first_move = words.find(|word| is_numbered_move(word) || is_lettered_move(word));
    if find_tag(tree, "GameType").is_some() || first_move.is_some_and(is_numbered_move) {
        Some(Format::Pdn)
    } else if fen.contains(&b':') {
        let is_lettered = fen.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
        Some(if is_lettered { Format::LetteredDraughts } else { Format::Pdn })
    } else if fen.contains(&b'/') {
        Some(Format::Pgn)
    } else {
        let is_opening =
            tree.first_child(ROOT).map(|node| tree.bytes(tree.word(node))) == first_move;
        let is_draughts = |word| is_opening && is_lettered_draughts(word);
        first_move
            .map(|word| if is_draughts(word) { Format::LetteredDraughts } else { Format::Pgn })
    }
}
