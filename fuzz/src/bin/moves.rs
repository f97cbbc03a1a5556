//! Any sequence of events in any game, and then unchecked moves that need not be legal.
#![no_main]

use std::panic::{self, AssertUnwindSafe};

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use ludorum::{
    Values,
    catalog::{self, AnyGame, AnyMove},
    prelude::*,
};
use ludorum_fuzz::{
    accepted, check_position,
    common::{play_randomly, some},
    laws,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = play(&mut Unstructured::new(bytes));
});

fn spec(input: &mut Unstructured<'_>) -> Result<String> {
    let entry = input.choose(catalog::games())?;
    let mut spec = format!("{}:", entry.name());
    for option in entry.options() {
        let value = match (input.ratio(1, 4)?, option.values()) {
            (true, Values::Words(words)) => input.choose(words)?.to_string(),
            (true, _) => input.int_in_range(0..=19)?.to_string(),
            (false, _) => continue,
        };
        spec += &format!("{}={value},", option.name());
    }
    Ok(spec)
}

fn play(input: &mut Unstructured<'_>) -> Result<()> {
    let Ok(mut game) = catalog::start(&spec(input)?) else { return Ok(()) };
    let mut rng = SeededRng::new(input.arbitrary()?);
    let mut strangers = Vec::new();
    for _ in 0..input.int_in_range(0..=40)? {
        let legal = game.legal_moves();
        strangers.extend(some(&legal, 2, &mut rng));
        let seat = Seat::new(input.int_in_range(0..=4)?);
        match input.int_in_range(0..=15)? {
            0 => _ = game.undo(),
            1 => _ = game.redo(),
            2 => _ = accepted(game.resign(seat)),
            3 => _ = accepted(game.foul(seat)),
            4 => _ = accepted(game.claim_draw()),
            5 => {
                let moves = game.position().setup_moves(None, &mut rng).unwrap_or_default();
                _ = moves.into_iter().try_for_each(|m| game.apply(m));
            }
            6 | 7 => play_randomly(&mut game, input.int_in_range(0..=60_u8)?.into(), &mut rng),
            _ if legal.is_empty() => {}
            _ => game.apply(*input.choose(&legal)?).unwrap(),
        }
    }
    check_position(game.position());
    ludorum_fuzz::check_moves(game.position(), &strangers);
    laws::history::game_agrees(&game, &strangers);
    laws::history::undo_restores(game.clone());
    misuse(&game, &some(&strangers, 8, &mut rng), &mut rng);
    Ok(())
}

/// A panic is allowed here, so only the sanitizer can fail this.
fn misuse(game: &AnyGame, moves: &[AnyMove], rng: &mut SeededRng) {
    let fuzzer_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let mut position = game.position().clone();
    for &m in moves {
        _ = panic::catch_unwind(AssertUnwindSafe(|| {
            position.apply_unchecked(m);
            let answers = (position.legal_moves(), position.outcome(), position.to_string());
            std::hint::black_box(answers);
            position.clone().playout(rng, Limits::NONE.with_max_moves(4));
        }));
    }
    panic::set_hook(fuzzer_hook);
}
