//! Why an encoder or a batch refuses a call.

use core::{error::Error, fmt};

/// Why an [`Encoder`](super::Encoder) or a [`Batch`](super::Batch) refused a call. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EncodingError {
    /// A slice has the wrong length.
    Length {
        /// Which slice it is, such as `observations`.
        buffer: &'static str,
        /// The length that it needs.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// An action is not legal in its game of a batch.
    IllegalAction {
        /// The game's index in the batch.
        slot: usize,
        /// The action that was given for it.
        action: usize,
    },
    /// The game has no symmetry of this number.
    UnknownSymmetry(usize),
}

pub(super) fn check_len(
    buffer: &'static str,
    found: usize,
    expected: usize,
) -> Result<(), EncodingError> {
    if found == expected { Ok(()) } else { Err(EncodingError::Length { buffer, expected, found }) }
}

impl fmt::Display for EncodingError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { buffer, expected, found } => {
                write!(f, "`{buffer}` has {found} elements, and needs {expected}")
            }
            Self::IllegalAction { slot, action } => {
                write!(f, "action {action} is not legal in slot {slot}")
            }
            Self::UnknownSymmetry(symmetry) => write!(f, "the game has no symmetry {symmetry}"),
        }
    }
}

impl Error for EncodingError {}
