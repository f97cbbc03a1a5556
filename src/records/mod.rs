//! Games in files: PGN, PDN, SGF and the library's own format, read and written.
//!
//! | module | feature | games | a record is |
//! | --- | --- | --- | --- |
//! | [`pgn`] | `pgn` | chess | a [`Record`]: a tree of moves, with tags, comments and glyphs |
//! | [`pdn`] | `pdn` | checkers | the same |
//! | [`sgf`] | `sgf` | Go | a [`Record`]: a tree of nodes, with their properties |
//! | [`native`] | `records` | all | a game with tags |
//!
//! Each has a [`Reader`], which takes bytes, gives one game at a time and goes on after a bad one.
//! [`AnyReader`], with the feature `records`, tells the format by the content.
//!
//! ```
//! use ludorum::records::AnyReader;
//!
//! let file = b"1. e4 e5 2. Ke3 *\n\n1. d4 *";
//! let mut ends = AnyReader::new(&file[..]).map(|record| record?.final_position());
//! let error = ends.next().unwrap().unwrap_err();
//! assert_eq!((error.line_number(), error.move_text()), (Some(1), Some("Ke3")));
//! assert!(ends.next().unwrap()?.to_string().contains("3P4"));
//! # Ok::<(), ludorum::records::Error>(())
//! ```
#![cfg_attr(
    not(feature = "records"),
    allow(dead_code, unused_imports, reason = "each format uses a part of what they share")
)]

#[cfg(feature = "records")]
mod any;
mod checkpoints;
mod cursor;
#[cfg(feature = "records")]
mod detect;
mod encoding;
mod ending;
mod error;
mod input;
mod limits;
mod lines;
#[cfg(any(feature = "pgn", feature = "pdn"))]
mod movetext;
#[cfg(feature = "records")]
pub mod native;
mod node;
mod notation;
#[cfg(feature = "pdn")]
pub mod pdn;
#[cfg(feature = "pgn")]
pub mod pgn;
mod reader;
mod record;
#[cfg(feature = "sgf")]
pub mod sgf;
mod text;
mod tree;

#[cfg(feature = "records")]
pub use any::{AnyReader, AnyRecord};
pub use cursor::Cursor;
pub use error::{Error, ErrorKind};
pub use limits::ReadLimits;
#[cfg(any(feature = "pgn", feature = "pdn"))]
pub use movetext::Movetext;
pub use node::{Node, NodeId, NodeMut};
pub use notation::Notation;
pub use reader::{Readable, Reader};
pub use record::Record;
pub use text::Text;

pub use crate::engine::any_error::AnyError;
