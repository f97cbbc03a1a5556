//! Any bytes as a file of unknown format, which the seeds make the library's own.
#![no_main]

use ludorum::records::{AnyReader, AnyRecord};
use ludorum_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in AnyReader::new(bytes).filter_map(accepted) {
        accepted(record.final_position());
        accepted(record.to_game_with_result());
        let AnyRecord::Native(record) = record else { continue };
        let text = record.to_string();
        assert_eq!(text.parse().as_ref().ok(), Some(&*record));
        let cut = &text.as_bytes()[..bytes.len() % text.trim_end().len()];
        assert!(
            !matches!(AnyRecord::from_bytes(cut), Ok(AnyRecord::Native(_))),
            "a cut file is read"
        );
    }
});
