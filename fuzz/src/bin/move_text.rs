//! A spec, a position, and on each further line any text as a move, in chess as SAN too.
#![no_main]

use ludorum::{catalog, chess, prelude::*};
use ludorum_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut lines = input.lines();
    let (Some(spec), Some(text)) = (lines.next(), lines.next()) else { return };
    let Ok(game) = catalog::start_from(spec, text) else { return };
    let mut position = game.position().clone();
    for text in lines.take(16) {
        position.downcast_ref().into_iter().for_each(|chess| check_san(chess, text));
        let Some(m) = accepted(position.parse_move(text)) else { continue };
        assert_eq!(position.parse_move(&m.to_string()), Ok(m));
        ludorum_fuzz::check_moves(&position, &[m]);
        _ = position.apply(m);
    }
});

fn check_san(position: &chess::Position, text: &str) {
    let legal = position.legal_moves();
    if let Some(san) = accepted(text.parse::<chess::San>()) {
        assert_eq!(san.to_string().parse(), Ok(san));
        assert!(accepted(position.resolve_san(san)).is_none_or(|m| legal.contains(&m)));
    }
    for m in legal {
        assert_eq!(position.parse_san(&position.san(m).unwrap().to_string()), Ok(m));
    }
}
