//! What only makes chess faster. Each answer here is also one that `movegen` gives.
//!
//! `targets` works on one position with a lane for each direction, to find its masks, count its moves,
//! list a few of them (`partial`) or `sample` one. `directions` and `lanes` are its tools.
//!
//! `batch` works on many positions with a lane for each, by the count in `branchless`. `perft` feeds it.

mod batch;
mod branchless;
mod directions;
mod lanes;
mod partial;
mod perft;
mod sample;
mod targets;
