//! The tafl games.

mod api;
mod copenhagen_reference;
mod generator;
mod hnefatafl;
mod reference;
