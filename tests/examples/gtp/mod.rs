//! The `gtp` example.

mod engine;
mod gnugo;
mod specification;
