//! Alquerque and the hunts.

mod api;
mod generator;
mod reference;
mod scene;
