//! A set-up is a secret until every seat is ready.

use ludorum::{Progressive, double_fortress_chess::Position, prelude::*};

use crate::common::{after, texts};

#[test]
fn another_seats_set_up_is_only_its_ready_until_all_are() {
    let mut game = after(Position::default(), "K@a1 Q@b1 ready K@h16");
    assert_eq!(texts(game.events_seen_by(Seat::SECOND)), ["ready", "K@h16"]);
    assert_eq!(texts(game.events_seen_by(Seat::FIRST)), ["K@a1", "Q@b1", "ready"]);
    assert_eq!(texts(game.events_seen_by(Observer::Spectator)), ["ready"]);
    assert_eq!(game.view(Seat::SECOND).to_setup().iter().count(), 1);
    assert_eq!(game.view(Seat::SECOND).position(), None);

    game.apply_text("ready").unwrap();
    assert_eq!(game.events_seen_by(Observer::Spectator), game.events());
    assert_eq!(game.view(Seat::SECOND).position(), Some(game.position()));
}

#[test]
fn a_sample_guesses_the_set_ups_that_are_hidden() {
    let game = after(Progressive::<Position>::default(), "K@a1 ready K@h16");
    let view = game.view(Seat::SECOND);
    assert!(view.position().is_none() && view.setting_up().is_some());
    let sample = view.sample(&mut SeededRng::new(1)).unwrap();
    assert_eq!(sample.position().pieces(Seat::FIRST).len(), 31);
    assert_eq!(sample.view(Seat::SECOND), view);
}
