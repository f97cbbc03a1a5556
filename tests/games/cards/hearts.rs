//! Hearts: refusals, validation, fouls and texts.

use ludorum::{
    GameError, PositionError,
    cards::Suit,
    hearts::{Direction, IllegalMove, Move, Phase, Position, Setup, SetupError, View},
    prelude::*,
};

use super::HEARTS_OPTIONS;
use crate::common::{assert_playout_is_random_moves, random_game, read, refusal, start};

/// Seat 1 has no club, and seat 2 nothing but point cards. The kitty is `2c,Kd,Ad,Ah`.
const HANDS: [&str; 4] = [
    "3c,4c,5c,6c,7c,8c,2d,3d,4d,2s,3s,4s",
    "5d,6d,7d,8d,9d,Td,2h,5s,6s,7s,8s,9s",
    "3h,4h,5h,6h,7h,8h,9h,Th,Jh,Qh,Kh,Qs",
    "9c,Tc,Jc,Qc,Kc,Ac,Jd,Qd,Ts,Js,Ks,As",
];
const FIRST_TRICK: &str = "3c 5d 3h Ac";
const DISCARDS: &str = "discard:2c discard:Kd discard:Ad discard:Ah";

fn played(options: &str, hands: [&str; 4], moves: &str) -> Position {
    let mut position: Position = start(options);
    let mut hands = hands.map(|hand| hand.split(','));
    for seat in (0..4).cycle().take(48) {
        position.apply(Move::Deal(read(hands[seat].next().unwrap()))).unwrap();
    }
    moves.split_whitespace().for_each(|text| position.apply(read(text)).unwrap());
    position
}

fn without_passing(moves: &str) -> Position {
    played("passing=off", HANDS, moves)
}

#[test]
fn each_refusal_says_why() {
    use IllegalMove::*;
    let mut dealing = Position::default();
    dealing.apply(read("deal:Qs")).unwrap();
    let mut over: Position = start("target=1");
    assert!(over.foul(Seat::FIRST));
    let mixed = [
        HANDS[0],
        HANDS[1],
        "2c,4h,5h,6h,7h,8h,9h,Th,Jh,Qh,Kh,Qs",
        "9c,Tc,Jc,Qc,Kc,Ac,Jd,Qd,Ts,Js,Ks,3h",
    ];
    for (before, m, why) in [
        (over, "deal:2c", GameOver),
        (dealing.clone(), "deal:Qs", AlreadyDealt(read("Qs"))),
        (dealing, "Qs", WrongPhase(Phase::Dealing)),
        (played("", HANDS, ""), "3c", WrongPhase(Phase::Passing)),
        (played("", HANDS, "pass:3c"), "pass:3c", NotHeld(read("3c"))),
        (without_passing(""), "deal:2c", WrongPhase(Phase::Playing)),
        (without_passing(""), "2c", NotHeld(read("2c"))),
        (without_passing(""), "4c", MustLeadLowestClub),
        (without_passing("3c"), "2h", PointsOnFirstTrick),
        (without_passing("3c 5d 3h"), "Jd", MustFollow(Suit::Clubs)),
        (without_passing(FIRST_TRICK), "Jd", WrongPhase(Phase::Discarding)),
        (played("passing=off", mixed, "2c Ac 3c 5d"), "3h", HeartsNotBroken),
    ] {
        assert_eq!(refusal(&before, read(m)), why, "{m} in {before}");
    }
}

#[test]
fn each_limit_of_a_position_is_checked() {
    use SetupError::*;
    let playing = without_passing(&format!("{FIRST_TRICK} {DISCARDS} Jd"));
    let passing = played("", HANDS, "pass:3c");
    let toggle = |setup: &mut Setup, seat, cards: &str| {
        setup.set_hand(Seat::new(seat), setup.hand(Seat::new(seat)) ^ read(cards));
    };
    let swap = |setup: &mut Setup, cards: &str| (0..2).for_each(|seat| toggle(setup, seat, cards));
    let refused = |position: &Position, edit: &dyn Fn(&mut Setup), why| {
        let mut setup = position.to_setup();
        edit(&mut setup);
        assert_eq!(
            Position::from_setup(&setup, position.rules()),
            Err(PositionError::Invalid(why))
        );
    };
    refused(
        &start("players=3"),
        &|setup| setup.set_score(Seat::new(3), 1),
        NoSuchSeat(Seat::new(3)),
    );
    refused(&playing, &|setup| setup.set_opener(Some(Seat::new(200))), NoSuchSeat(Seat::new(200)));
    refused(&playing, &|setup| setup.set_score(Seat::new(1), 126), ScoreTooHigh(Seat::SECOND));
    refused(&playing, &|setup| setup.set_score(Seat::new(1), 125), CardsAfterEnd);
    refused(
        &playing,
        &|setup| setup.set_direction(Direction::Next),
        NoSuchDirection(Direction::Next),
    );
    refused(&playing, &|setup| toggle(setup, 0, "5d"), DuplicateCard(read("5d")));
    refused(&playing, &|setup| swap(setup, "2d"), HandSize(Seat::FIRST));
    refused(&playing, &|setup| setup.set_opener(None), Opener);
    refused(&without_passing(""), &|setup| setup.set_opener(Some(Seat::SECOND)), Opener);
    refused(&playing, &|setup| setup.set_plays([read("2c"); 48]), HandFinished);
    let revoke = IllegalPlay(read("5d"), IllegalMove::MustFollow(Suit::Clubs));
    refused(&playing, &|setup| swap(setup, "4c,6d"), revoke);
    refused(&playing, &|setup| setup.set_kitty(read("2c,Kd,Ad,Qs")), Kitty);
    refused(&passing, &|setup| setup.set_kitty(read("2c")), Kitty);
    refused(&passing, &|setup| setup.set_discards(read("2c")), Discards);
    let keep_one = |setup: &mut Setup| {
        setup.set_discards(read("2c,Kd,Ad"));
        toggle(setup, 3, "Ah");
    };
    refused(&playing, &keep_one, Discards);
    let pick_out_of_turn = |setup: &mut Setup| {
        toggle(setup, 1, "5d");
        setup.set_passed(Seat::SECOND, read("5d"));
    };
    refused(&passing, &pick_out_of_turn, Passes);
}

#[test]
fn the_texts_of_a_position_and_its_views_are_fixed() {
    let position = without_passing(&format!("{FIRST_TRICK} {DISCARDS} Jd"));
    let public = "0:3c,5d,3h,Ac/Jd 0,0,0,0 hold";
    let hands = [
        "4c,5c,6c,7c,8c,2d,3d,4d,2s,3s,4s",
        "6d,7d,8d,9d,Td,2h,5s,6s,7s,8s,9s",
        "4h,5h,6h,7h,8h,9h,Th,Jh,Qh,Kh,Qs",
        "9c,Tc,Jc,Qc,Kc,Qd,Ts,Js,Ks,As",
    ];
    let kitty = "-/-/-/- 2c,Kd,Ad,Ah 2c,Kd,Ad,Ah";
    assert_eq!(position.to_string(), format!("{} {kitty} {public}", hands.join("/")));
    assert_eq!(
        position.view(Seat::new(3)).to_string(),
        format!("?11/?11/?11/{} {kitty} {public}", hands[3])
    );
    let spectator = format!("?11/?11/?11/?10 -/-/-/- ?4 ?4 {public}");
    assert_eq!(position.view(Observer::Spectator).to_string(), spectator);
    assert_eq!(position.view(Seat::new(4)).to_string(), spectator);
    assert!(matches!(Position::parse(&spectator, position.rules()), Err(PositionError::Parse(_))));
}

#[test]
fn a_view_is_refused_unless_some_position_gives_it() {
    let position = without_passing("3c 5d");
    let text = position.view(Seat::SECOND).to_string();
    let parse = |text: &str, seat| View::parse(text, position.rules(), Seat::new(seat));
    assert_eq!(parse(&text, 1), Ok(position.view(Seat::SECOND)));
    let impossible = Err(PositionError::Invalid(SetupError::ImpossibleView));
    assert_eq!(parse(&text, 0), impossible, "another seat's hand");
    assert_eq!(parse(&text.replace("6d", "Ac"), 1), impossible, "a club kept back");
    assert_eq!(parse(&text.replace("?12", "?13"), 1), impossible, "a card too many");
    assert_eq!(parse(&text.replace("?4", "2c,Kd,Ad,Ah"), 1), impossible, "the kitty face up");
}

#[test]
fn a_seat_knows_what_it_passed_and_then_what_it_got() {
    let picks =
        "pass:3c pass:4c pass:5c pass:5d pass:6d pass:7d pass:3h pass:4h pass:5h pass:9c pass:Tc";
    let view = played("", HANDS, picks).view(Seat::SECOND);
    assert_eq!(
        (view.passed(), view.received(), view.hand().len()),
        (read("5d,6d,7d"), read("-"), 9)
    );
    let view = played("", HANDS, &format!("{picks} pass:Jc")).view(Seat::SECOND);
    assert_eq!(
        (view.passed(), view.received(), view.hand().len()),
        (read("5d,6d,7d"), read("3c,4c,5c"), 12)
    );
}

#[test]
fn a_foul_ends_the_hand_and_costs_only_the_offender() {
    let mut game = random_game(start::<Position>("target=52"), 90, &mut SeededRng::new(1));
    let before = game.position().clone();
    assert_eq!(game.foul(Seat::new(4)), Err(GameError::NotPlaying(Seat::new(4))));
    game.foul(Seat::SECOND).unwrap();
    assert_eq!(game.position().to_string(), "-/-/-/- -/-/-/- - - - 0,26,0,0 previous");
    game.foul(Seat::SECOND).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "seats 0, 2, 3 win (score)");
    assert!(!game.position().clone().foul(Seat::FIRST) && !before.clone().foul(Seat::new(4)));
    game.undo();
    game.undo();
    assert_eq!(*game.position(), before);
}

#[test]
fn a_playout_is_the_same_game_as_one_move_at_a_time() {
    for (options, length) in
        HEARTS_OPTIONS.into_iter().flat_map(|options| [5, 55, 77, 5000].map(|n| (options, n)))
    {
        let limits = Limits::NONE.with_max_moves(length);
        assert_playout_is_random_moves(start::<Position>(options), limits, 9);
    }
}
