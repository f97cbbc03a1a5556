//! The board and the moves as data.

use ludorum::{encoding::Encoder, prelude::*, scene::Describe};

use super::position;
use crate::common::after;

#[test]
fn a_piece_that_is_landed_on_is_thrown_out_to_its_yard() {
    let game = after(position("players=2", "-,-,-,17/-,-,-,0 0 - 0"), "roll:3 move:17");
    let told = Vec::from_iter(game.reports(Observer::Spectator, 0).into_iter().map(|it| it.text));
    let moved = "Red moves from 17 to 20. Blue's piece on 0 is thrown out.";
    assert_eq!(told, ["The die shows 3.", moved]);
    let scene = game.position().scene();
    assert_eq!(scene.pieces.iter().filter(|it| it.place.starts_with("yard1")).count(), 4);
    assert_eq!(scene.pieces_on("field20").next().unwrap().number, Some(20));
}

#[test]
fn an_observation_says_whom_the_die_is_thrown_for() {
    let [first, second] = ["0", "1"].map(|seat| {
        let position = position("players=2", &format!("-,-,-,-/-,-,-,- {seat} - 0"));
        let encoder = Encoder::new(&position);
        let mut observation = vec![0_u8; encoder.observation_len()];
        encoder.observe(&position.view(Seat::FIRST), &mut observation).unwrap();
        observation
    });
    assert_ne!(first, second);
}
