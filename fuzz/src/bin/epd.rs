//! Any text as a line of EPD.
#![no_main]

use ludorum::{chess::Epd, chess960::Position};
use ludorum_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Some(epd) = accepted(line.parse::<Epd>()) else { return };
    assert_eq!(epd.to_string().parse().as_ref(), Ok(&epd));

    let mut rebuilt = Epd::new(&epd.to_setup());
    for (opcode, operands) in epd.operations() {
        rebuilt.set(opcode, operands).unwrap();
        assert_eq!(rebuilt.operands(opcode), Some(operands));
    }
    assert_eq!(rebuilt.to_string().parse(), Ok(rebuilt));

    if let Some(position) = accepted(Position::from_setup(&epd.to_setup(), Default::default())) {
        for opcode in ["bm", "pv"] {
            accepted(epd.moves(opcode, &position));
        }
    }
});
