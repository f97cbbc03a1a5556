//! What only makes chess faster. Each answer here is also one that `movegen` gives.
//!
//! `targets` works on one position with a lane for each direction, to find its masks, count its moves
//! or `sample` one. `directions` and `lanes` are its tools.

mod directions;
mod lanes;
mod sample;
mod targets;
