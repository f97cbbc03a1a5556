//! What the test binaries share.
#![allow(dead_code, unused_imports, reason = "each binary uses its own part of this")]

mod checks;
mod files;
mod odds;
mod programs;
mod random;
mod selection;
mod text;

pub use self::{checks::*, files::*, odds::*, programs::*, random::*, selection::*, text::*};
