//! Type-erased errors, which the catalog and the records share.

use alloc::boxed::Box;
use core::{error::Error, fmt};

use super::PositionError;

/// The error of a game that was chosen at run time.
pub struct AnyError(Box<dyn Error + Send + Sync>);

impl AnyError {
    #[cold]
    pub(crate) fn new(error: impl Error + Send + Sync + 'static) -> Self {
        Self(Box::new(error))
    }

    /// The game's own error, if it is an `E`.
    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        self.0.downcast_ref()
    }
}

impl fmt::Debug for AnyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

impl fmt::Display for AnyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl Error for AnyError {}

/// Why position text, or the spec that came with it, was refused.
pub type AnyPositionError = PositionError<AnyError>;

impl<E: Error + Send + Sync + 'static> PositionError<E> {
    pub(crate) fn erase(self) -> AnyPositionError {
        match self {
            Self::Rules(error) => PositionError::Rules(error),
            Self::Parse(error) => PositionError::Parse(error),
            Self::Invalid(error) => PositionError::Invalid(AnyError::new(error)),
        }
    }
}
