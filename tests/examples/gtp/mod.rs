//! The `gtp` example.

mod engine;
mod gnugo;
mod scoring;
mod specification;
