//! Brandubh and Tablut.

mod api;
mod generator;
mod reference;
