//! Loss on time and adjudication, and what a game's history says of repetition and of a seat's moves.

use ludorum::{Color, Event, GameError, catalog, chess, go, prelude::*};

use crate::common::{self, after, play, read, start, under};

#[test]
fn every_game_can_be_lost_on_time_or_adjudicated_and_then_reopened() {
    for entry in common::games() {
        let running = catalog::start(entry.name()).unwrap();
        let table = Seats::all(running.position().seat_count());
        let (mut late, mut decided) = (running.clone(), running.clone());
        late.time_out(Seat::SECOND).unwrap();
        decided.adjudicate(Seat::SECOND).unwrap();
        for (mut game, event, outcome) in [
            (
                late,
                Event::Timeout(Seat::SECOND),
                Outcome::win(table.without(Seat::SECOND), Reason::Timeout),
            ),
            (decided, Event::Adjudication, Outcome::win(Seat::SECOND, Reason::Adjudication)),
        ] {
            assert_eq!(game.outcome(), Some(outcome), "{}", entry.name());
            for seat in table {
                assert_eq!(common::texts(game.events_seen_by(seat)), [event.to_string()]);
                assert!(game.legal_moves_for(seat).is_empty());
            }
            assert!(matches!(game.time_out(Seat::FIRST), Err(GameError::Over(_))));
            assert!(matches!(game.adjudicate(Seats::EMPTY), Err(GameError::Over(_))));
            assert_eq!((game.undo(), &game, game.outcome()), (Some(event), &running, None));
            assert_eq!((game.redo(), game.outcome()), (Some(event), Some(outcome)));
        }
    }
}

#[test]
fn a_seat_that_is_not_at_the_table_is_refused() {
    let (mut game, stranger) = (Game::<chess::Position>::default(), Seat::new(2));
    assert_eq!(game.time_out(stranger), Err(GameError::NotPlaying(stranger)));
    assert_eq!(game.adjudicate(Seats::all(3)), Err(GameError::NotPlaying(stranger)));
    assert_eq!(game.apply_event(Event::Adjudication), Err(GameError::NeedsDetails));
    assert_eq!(game, Game::default());
}

#[test]
fn games_differ_by_the_winners_that_the_arbiter_named() {
    let [won, drawn] = [Seat::FIRST.into(), Seats::EMPTY].map(|winners| {
        let mut game = Game::<chess::Position>::default();
        game.adjudicate(winners).unwrap();
        game
    });
    assert_ne!(won, drawn);
    assert_eq!(catalog::AnyGame::from(&won).downcast(), Some(won));
}

#[test]
fn only_chess_is_drawn_when_the_other_side_cannot_mate() {
    let fen = "4k3/8/8/8/8/8/8/3RK3 w - - 0 1";
    let position: chess::Position = read(fen);
    assert_eq!([Color::White, Color::Black].map(|side| position.can_mate(side)), [true, false]);
    let series = "4k3/8/8/8/8/8/8/3RK3 w - - 1 1";
    for (spec, text) in [
        ("chess", fen),
        ("kriegspiel", fen),
        ("progressive-chess", series),
        ("progressive-chess:blind=on", series),
    ] {
        let mut game = catalog::start_from(spec, text).unwrap();
        game.time_out(Seat::FIRST).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Timeout)), "{spec}");
    }
    let mut game =
        catalog::start_from("medieval-chess", "4kn2/8/8/8/8/8/8/3QK3 w - - 0 1").unwrap();
    game.time_out(Seat::FIRST).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::SECOND, Reason::Timeout)));
}

#[test]
fn repetitions_are_counted_with_or_without_a_rule_about_them() {
    for (spec, cycle) in [("chess", "g1f3 g8f6 f3g1 f6g8"), ("tablut", "d1c1 e3d3 c1d1 d3e3")] {
        let mut game = catalog::start(spec).unwrap();
        for count in 1..4 {
            assert_eq!(game.repetition_count(), count, "{spec}");
            play(&mut game, cycle);
        }
        game.resign(Seat::FIRST).unwrap();
        assert_eq!(game.repetition_count(), 4, "{spec}");
        game.undo();
        game.undo();
        assert_eq!(game.repetition_count(), 3, "{spec}");
    }
}

#[test]
fn a_seats_moves_leave_out_those_that_superko_bars() {
    let game = after(start::<go::Position>("size=2,ko=positional"), "a1 b2 b1 a2 a1 b1");
    assert!(game.view(Seat::FIRST).legal_moves().contains(&read("a1")));
    assert_eq!(common::texts(game.legal_moves_for(Seat::FIRST)), ["pass"]);
    assert!(game.legal_moves_for(Seat::SECOND).is_empty());
    assert!(game.legal_moves_for(Observer::Spectator).is_empty());
}

#[test]
fn a_game_that_is_over_by_its_rules_cannot_be_lost_on_time() {
    let mut game = Game::new(under::<go::Position>("size=2", "2/2 b - 0 0 2 0"));
    assert!(matches!(game.time_out(Seat::SECOND), Err(GameError::Over(_))));
}

#[test]
fn the_new_events_leave_an_event_small() {
    assert!(size_of::<Event<chess::Move>>() <= 4);
}
