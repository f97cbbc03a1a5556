//! The moves of PGN, in standard chess and in Chess960.

use alloc::string::{String, ToString};

use crate::{
    GameError,
    chess::{ChessRules, Move, San, SanError, VariantPosition},
    records::{ErrorKind, encoding::decode_unlabelled, movetext::is_null_move},
};

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read<R: ChessRules>(
    position: &VariantPosition<R>,
    word: &[u8],
) -> Result<Move, ErrorKind> {
    match San::from_bytes(word).and_then(|san| position.resolve_unambiguous_san(san)) {
        Some(m) => Ok(m),
        None => read_with_care(position, word),
    }
}

/// A move that is named clearly and is illegal has the same reason as it has from `apply`.
#[inline(never)]
fn read_with_care<R: ChessRules>(
    position: &VariantPosition<R>,
    word: &[u8],
) -> Result<Move, ErrorKind> {
    position.parse_san(&decode_unlabelled(word)).map_err(|why| match why {
        SanError::Parse(why) => ErrorKind::Refused(GameError::Parse(why)),
        SanError::Illegal(why) => ErrorKind::illegal(why),
        other => ErrorKind::illegal(other),
    })
}

/// The position after `word`, if it is a null move.
pub(super) fn null_move<R: ChessRules>(
    position: &VariantPosition<R>,
    word: &[u8],
) -> Option<Result<VariantPosition<R>, ErrorKind>> {
    let in_check = || ErrorKind::value("the move", word, "the side to move is in check");
    is_null_move(word).then(|| position.after_null_move().ok_or_else(in_check))
}

pub(super) fn write<R: ChessRules>(position: &VariantPosition<R>, m: Move) -> String {
    position.san(m).map_or_else(|_| m.to_string(), |san| san.to_string())
}
