//! What every game's API has in common, and what it does with odd arguments.

use std::{collections::BTreeSet, fmt::Debug};

use ludorum::{prelude::*, *};

use crate::common::play_randomly;

fn converts<S: Copy + Debug + PartialEq>(
    seat: fn(S) -> Seat,
    side: fn(Seat) -> Option<S>,
    in_turn_order: [S; 2],
) {
    assert_eq!(in_turn_order.map(seat), [Seat::FIRST, Seat::SECOND]);
    assert_eq!([Seat::FIRST, Seat::SECOND].map(side), in_turn_order.map(Some));
    assert_eq!(side(Seat::new(2)), None);
}

#[test]
fn seats_and_sides_convert_both_ways() {
    use Color::{Black, White};
    converts(chess::seat, chess::side, [White, Black]);
    converts(checkers::seat, checkers::side, [Black, White]);
    converts(go::seat, go::side, [Black, White]);
    converts(alquerque::seat, alquerque::side, [White, Black]);
    converts(nine_mens_morris::seat, nine_mens_morris::side, [White, Black]);
    converts(tablut::seat, tablut::side, tafl::Side::ALL);
    converts(fox_and_geese::seat, fox_and_geese::side, lined::Side::ALL);
}

#[test]
fn a_default_setup_is_empty() {
    macro_rules! each {
        ($($game:ident)*) => {$(assert_eq!($game::Setup::default(), $game::Setup::empty());)*};
    }
    each!(chess yalta checkers alquerque fox_and_geese nine_mens_morris tablut hnefatafl go);
    each!(haeseni_chess hearts deuces thirty_one glic primero bowles);
}

#[test]
fn a_setup_has_the_text_of_its_position() {
    macro_rules! each {
        ($($game:ident)*) => {$(
            let position = $game::Position::default();
            assert_eq!(position.to_string().parse(), Ok(position.to_setup()));
            assert_eq!(position.to_setup().to_string(), position.to_string());
        )*};
    }
    each!(chess checkers alquerque fox_and_geese nine_mens_morris brandubh tablut tawlbwrdd hnefatafl);
}

#[test]
fn the_shared_values_have_the_usual_traits() {
    let mut seats = Seats::all(2);
    seats.extend([Seat::new(200), Seat::new(64)]);
    assert_eq!(seats.into_iter().len(), 4);
    assert_eq!(Vec::from_iter(seats.into_iter().map(Seat::number)), [0, 1, 64, 200]);

    let observers = BTreeSet::from([Observer::Spectator, Seat::SECOND.into()]);
    let names = observers.iter().map(Observer::to_string);
    assert_eq!(Vec::from_iter(names), ["seat 1", "spectator"]);
    let turns = [Seat::FIRST.into(), Turn::Chance];
    assert_eq!(turns.map(|turn| turn.to_string()), ["seat 0", "chance"]);

    let mut points = Points::new(3);
    points += Points::from_halves(1);
    points -= Points::new(1);
    assert_eq!(points, Points::from_halves(5));

    let limits = Limits::NONE.with_quiet(1).with_repetition(2).with_max_moves(3);
    assert_eq!((limits.quiet, limits.repetition, limits.max_moves), (1, 2, 3));

    assert_eq!(catalog::find("shatranj"), catalog::find("medieval-chess"));
    assert_ne!(catalog::find("chess"), catalog::find("medieval-chess"));
}

#[test]
fn no_query_panics_on_a_stray_move_or_seat() {
    let mut rng = SeededRng::new(1);
    let wrapped = ["yalta:blind=on", "fortress-chessers:progressive=on", "go:size=3,ko=positional"];
    for spec in catalog::games().iter().map(catalog::Entry::name).chain(wrapped) {
        let mut game = catalog::start(spec).unwrap();
        play_randomly(&mut game, 120, &mut rng);
        let mut moves = Vec::from_iter(game.moves());
        let texts = ["t19", "x24x23q", "Ch12Ah12", "first:200", "roll:200", "move:200", "K@x24"];
        moves.extend(texts.iter().filter_map(|text| game.start().parse_move(text).ok()));
        let stranger = Seat::new(u8::MAX);
        for position in game.positions().step_by(17).chain([game.position().clone()]) {
            let legal = position.legal_moves();
            for &m in &moves {
                assert_eq!(position.is_legal(m), legal.contains(&m), "{m} in {position:?}");
                position.weight(m);
                position.superko_key_after(m);
                _ = position.check_superko(m, game.start());
                for observer in [Seat::FIRST.into(), stranger.into(), Observer::Spectator] {
                    position.seen_move(m, observer, game.position());
                }
            }
            position.is_out(stranger);
            position.resample(stranger, &mut rng);
            assert!(!position.clone().foul(stranger), "{spec}");
            let view = position.view(stranger);
            assert!(view.legal_moves().is_empty(), "{spec}");
            assert_eq!(view.to_string(), position.view(Observer::Spectator).to_string(), "{spec}");
        }
    }
}

#[test]
fn a_view_tells_whose_turn_it_is_and_how_the_position_ended() {
    let mut rng = SeededRng::new(2);
    let wrapped = ["fortress-chess:blind=on", "fortress-chess:progressive=on"];
    for spec in catalog::games().iter().map(catalog::Entry::name).chain(wrapped) {
        let mut position = catalog::start(spec).unwrap().position().clone();
        for stride in [1, 2, 5, 30, 200, 2000] {
            position.playout(&mut rng, Limits::NONE.with_max_moves(stride));
            for view in [position.view(Seat::SECOND), position.view(Observer::Spectator)] {
                assert_eq!(view.outcome(), position.outcome(), "{position:?}");
                assert!(position.is_over() || view.turn() == position.turn(), "{position:?}");
            }
        }
    }
}

#[test]
fn any_rulebook_starts_and_reads_its_own_texts() {
    fn check<P: Rulebook>() {
        let start = P::default();
        assert_eq!(start.rules().to_string().parse(), Ok(start.rules()));
        assert_eq!(start.to_string().parse::<P>().ok(), Some(start));
    }
    check::<hound_and_hare::Position>();
    check::<Blind<Progressive<yalta::Position>>>();
}
