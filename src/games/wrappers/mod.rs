//! Progressive and blind play, as two wrappers that fit chess and every game of the fortress family.

pub mod blind;
mod chess;
mod chess_like;
pub mod kriegspiel;
pub mod progressive;
pub mod progressive_chess;
mod scene;
mod series;

pub use blind::{Blind, Umpired};
pub use chess_like::ChessLike;
pub(crate) use chess_like::{ChessHooks, Played};
pub use progressive::Progressive;
pub(crate) use series::Series;
pub(crate) use {blind::UmpiredHooks, progressive::SerialHooks};
