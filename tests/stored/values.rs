//! The small values that a program may store by themselves. Binary formats store a variant by its index,
//! so every variant is here.

use std::{fmt::Debug, str::FromStr};

use ludorum::{
    blind::{Announcement, CheckLine},
    prelude::*,
    *,
};

use crate::{formats::Stored, golden};

fn check<T: Stored>(name: &str, value: T) {
    assert_eq!(golden::open_serde(name, &value), value);
}

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

#[test]
fn sides_and_pieces() {
    use fortress::Role::*;
    let sides = (Color::ALL, tafl::Side::ALL, lined::Side::ALL);
    let roles = [King, Queen, Rook, Bishop, Knight, Pawn, Checker, Duke, Egg, Wyrm, Snake];
    let tafl = [tafl::Piece::Attacker, tafl::Piece::Guard, tafl::Piece::King];
    let pieces = (read::<chess::Piece>("n"), fortress::Piece::new(Wyrm, Seat::SECOND), tafl);
    check("sides-and-pieces", (sides, chess::Role::ALL, roles, pieces));
}

#[test]
fn turns_events_and_announcements() {
    use Announcement::*;
    use CheckLine::*;
    let (seat, cell) = (Seat::SECOND, chess::Cell::D5);
    let turns = ([Turn::Seat(seat), Turn::Chance], [Observer::Seat(seat), Observer::Spectator]);
    let m = read::<chess::Move>("e7e8q");
    let events = [
        Event::Move(m),
        Event::Foul(seat),
        Event::Resignation(seat),
        Event::Agreement,
        Event::Claim,
    ];
    let words =
        [Illegal, Moved, Capture(cell), Lost(cell), Out(seat), Check(seat, Some(File)), Compulsion];
    check(
        "turns-and-events",
        (turns, events, words, [Rank, File, LongDiagonal, ShortDiagonal, Knight, Other]),
    );
}

#[test]
fn set_ups_and_other_texts() {
    let set_ups = (
        chess::Position::default().to_setup(),
        checkers::Position::default().to_setup(),
        alquerque::Position::default().to_setup(),
        fox_and_geese::Position::default().to_setup(),
        nine_mens_morris::Position::default().to_setup(),
        tablut::Position::default().to_setup(),
    );
    let layout = fortress_chessers::Layout::named("slow-ride").unwrap();
    let cards = (
        read::<cards::CardSet>("2c,Qs"),
        read::<cards::CardCounts>("3d,3d"),
        read::<deuces::Play>("3d+3c"),
    );
    check("texts", (set_ups, layout, cards, read::<chess::San>("Nbxd7+"), read::<go::Rank>("5k")));
}

#[test]
fn seen_moves_and_hands_of_the_games_for_stakes() {
    use stakes::SeenMove::*;
    let seat = Seat::SECOND;
    let seen = [Whole(read::<primero::Move>("pass:2d+Qs")), Deal(seat), Discard(seat, 2)];
    let hand = read::<primero::Hand>("fluxus 49");
    check("stakes", (seen, hand, primero::HandKind::ALL, glic::Pool::ALL));
}

#[test]
fn epd_and_a_chess960_set_up() {
    let epd = r#"6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; id "back \"rank\""; hmvc 3;"#;
    check(
        "epd",
        (read::<chess::Epd>(epd), read::<chess::Setup>("1r2k2r/8/8/8/8/8/8/4K1RR w Gkq - 0 1")),
    );
}
