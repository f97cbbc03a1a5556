//! Listing and playing moves, walking a scene and stepping a batch never allocate, in the games whose move lists
//! have a small bound.
#![allow(unsafe_code, reason = "an allocator is the only way to count allocations")]

mod common;

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    hint::black_box,
};

use ludorum::{
    catalog,
    encoding::{Batch, Buffers},
    prelude::*,
    scene::Describe,
};

/// The families in which a list can outgrow the stack, or a position keeps refused attempts.
const GROWING: [&str; 3] = ["fortress", "multi-seat", "progressive-and-blind"];

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bounded_games() -> impl Iterator<Item = &'static catalog::Entry> {
    common::games().filter(|entry| !GROWING.contains(&entry.family()) && entry.name() != "deuces")
}

#[test]
fn whole_games_are_played_without_allocating() {
    let mut rng = SeededRng::new(1);
    for entry in bounded_games() {
        let before_start = ALLOCATIONS.get();
        let start = catalog::start(entry.name()).unwrap().position().clone();
        let mut position = start.clone();
        let before_play = ALLOCATIONS.get();
        assert!(before_play > before_start, "allocations are being counted");

        for _ in 0..10 {
            position.clone_from(&start);
            for _ in 0..1000 {
                let moves = position.legal_moves();
                let Some(&m) = moves.get(rng.below(moves.len() as u32) as usize) else { break };
                assert_eq!(position.count_moves(), moves.len());
                position.for_each_piece(|piece| _ = black_box(piece));
                position.for_each_detail(&mut |detail| _ = black_box(detail));
                position.apply(m).unwrap();
            }
            position.clone_from(&start);
            position.playout(&mut rng, Limits::NONE.with_max_moves(1000));
        }
        start.perft(2);
        assert_eq!(ALLOCATIONS.get(), before_play, "{}", entry.name());
    }
}

#[test]
fn a_batch_steps_and_restarts_its_games_without_allocating() {
    let mut rng = SeededRng::new(1);
    for entry in bounded_games() {
        let start = catalog::start(&format!("{}:max-moves=100", entry.name())).unwrap();
        let mut batch = Batch::new(&start, 1, &mut rng);
        let mut masks = vec![false; batch.encoder().action_count()];
        let mut observations = vec![0.0_f32; batch.encoder().observation_len()];
        let before = ALLOCATIONS.get();
        for _ in 0..250 {
            let action = match batch.legal_actions(0) {
                [] => 0,
                legal => common::pick(legal, &mut rng),
            };
            let buffers =
                Buffers::new().with_masks(&mut masks).with_observations(&mut observations);
            batch.step(&[action], buffers).unwrap();
        }
        assert_eq!(ALLOCATIONS.get(), before, "{}", entry.name());
    }
}
