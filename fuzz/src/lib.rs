//! What the fuzz targets assert. The properties of a position are those of the tests.

#[path = "../../tests/common/random.rs"]
pub mod common;
#[path = "../../tests/laws"]
pub mod laws {
    pub mod history;
    pub mod scenes;
    pub mod texts;
    pub mod views;
}

use std::fmt::Display;

use ludorum::{
    catalog::{AnyMove, AnyPosition},
    check_properties,
    prelude::*,
    records::{Notation, Reader, Record},
};

/// Enough for a message that lists every game, and far less than a long input.
const MAX_MESSAGE_BYTES: usize = 1000;

/// The value, if there is one. An error must be a single short line.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let check = |message: String| {
        assert!((1..MAX_MESSAGE_BYTES).contains(&message.len()), "{message}");
        assert!(!message.contains(char::is_control), "{message:?}");
    };
    result.map_err(|error| check(error.to_string())).ok()
}

pub fn check_position(position: &AnyPosition) {
    let mut rng = SeededRng::new(position.key());
    let legal = position.legal_moves();
    check_properties(position, 0, &mut rng).unwrap_or_else(|why| panic!("{why}"));
    laws::scenes::describe_the_game(position, &common::some(&legal, 4, &mut rng), &[]);
    laws::texts::read_back(position, &common::some(&legal, 4, &mut rng));
    laws::views::keep_secrets(position, &legal, &mut rng);
}

/// Each of `moves` is played if it is listed, and otherwise refused with no change.
pub fn check_moves(position: &AnyPosition, moves: &[AnyMove]) {
    let legal = position.legal_moves();
    for m in moves {
        let mut tried = position.clone();
        let is_played = accepted(tried.apply(*m)).is_some();
        assert_eq!([is_played, position.is_legal(*m)], [legal.contains(m); 2], "{m}");
        assert!(is_played || tried == *position, "the refusal of {m} changed the position");
    }
}

/// Whatever can be read of a file is written and read again with nothing lost.
pub fn check_records<F: Notation>(bytes: &[u8]) {
    for record in Reader::<Record<F>, _>::new(bytes).filter_map(accepted) {
        let again = Record::<F>::from_bytes(&record.to_bytes()).expect("what is written is read");
        assert_eq!(again, record);
        let end = accepted(record.final_position());
        assert_eq!(accepted(again.final_position()), end);
        for fork in record.main_line().take(20) {
            fork.children()
                .skip(1)
                .take(4)
                .for_each(|variation| _ = accepted(variation.position()));
        }

        let Some(game) = accepted(record.to_game()) else { continue };
        let written = Record::<F>::from(&game).to_bytes();
        let replayed = Record::<F>::from_bytes(&written).unwrap().to_game().unwrap();
        assert!(replayed.moves().eq(game.moves()));
        assert_eq!(replayed.position(), game.position());
    }
}
