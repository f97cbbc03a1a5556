//! Haeseni chess: the typed API, the refusals, and the generator against a plain one.

use std::collections::HashMap;

use ludorum::{
    PositionError,
    haeseni_chess::{IllegalMove, Move, Position, Rules, SetupError, Tries},
    prelude::*,
};

use crate::common::{
    assert_generates, assert_playout_is_random_moves, chi_squared, refusal, under,
};

fn position(options: &str, text: &str) -> Position {
    under(options, text)
}

fn every_rules() -> impl Iterator<Item = Rules> {
    (0..12).map(|index| {
        let mut rules = Rules::default();
        rules.players = 2 + index % 3;
        rules.tries = if index / 3 % 2 == 0 { Tries::One } else { Tries::Three };
        rules.overshoot = index < 6;
        rules
    })
}

/// A position as plain lists and numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Plain {
    pieces: Vec<[Option<u8>; 4]>,
    seat: Seat,
    throw: Option<u8>,
    passes: u8,
}

fn plain(position: &Position) -> Plain {
    let pieces = (0..position.seat_count()).map(|seat| position.pieces(Seat::new(seat))).collect();
    Plain {
        pieces,
        seat: position.side_to_move(),
        throw: position.throw(),
        passes: position.passes(),
    }
}

/// The rules as they are told, one piece at a time: each legal move of a seat and where it leads.
fn plain_children(before: &Plain, rules: Rules) -> HashMap<Move, Plain> {
    let (seat, throw) = (before.seat.index(), before.throw.unwrap());
    let own = before.pieces[seat];
    let has = |progress| own.contains(&Some(progress));
    let target = |from: u8| match from + throw {
        to @ ..=43 => (!has(to)).then_some(to),
        _ => (40..=43).rev().find(|&to| rules.overshoot && to > from && !has(to)),
    };
    let field = |seat: usize, progress: u8| {
        let start = seat as u8 * if rules.players == 2 { 20 } else { 10 };
        (progress < 40).then_some((start + progress) % 40)
    };
    let finish = |mut next: Plain, again: bool| {
        next.throw = None;
        next.pieces.iter_mut().for_each(|pieces| pieces.sort());
        if !again {
            (next.seat, next.passes) = (Seat::new((seat as u8 + 1) % rules.players), 0);
        }
        next
    };
    let moved = |from: Option<u8>, to: u8| {
        let mut next = before.clone();
        for (other, pieces) in next.pieces.iter_mut().enumerate() {
            for piece in pieces {
                piece.take_if(|&mut at| to < 40 && field(other, at) == field(seat, to));
            }
        }
        *next.pieces[seat].iter_mut().find(|piece| **piece == from).unwrap() = Some(to);
        next.passes = 0;
        let won = next.pieces[seat].iter().all(|piece| *piece >= Some(40));
        finish(next, won || throw == 6)
    };

    let waiting = own.contains(&None);
    if throw == 6 && waiting && !has(0) {
        return [(Move::Enter, moved(None, 0))].into();
    }
    let only_start = waiting && has(0) && target(0).is_some();
    let pieces = own.into_iter().flatten().filter(|&from| !only_start || from == 0);
    let mut children: HashMap<_, _> = pieces
        .filter_map(|from| Some((Move::Advance(from), moved(Some(from), target(from)?))))
        .collect();
    if children.is_empty() {
        let mut next = before.clone();
        let off_circle = own.iter().flatten().all(|&progress| progress >= 40);
        let again = rules.tries == Tries::Three && off_circle && before.passes < 2;
        next.passes += u8::from(again);
        children.insert(Move::Pass, finish(next, again || throw == 6));
    }
    children
}

#[test]
fn the_generator_agrees_with_a_plain_one_under_every_option() {
    let mut rng = SeededRng::new(1);
    for rules in every_rules().flat_map(|rules| [rules; 10]) {
        let mut position = Position::new(rules).unwrap();
        while position.roll(&mut rng).is_some() {
            let expected = plain_children(&plain(&position), rules);
            let candidates = (0..=44).map(Move::Advance).chain([Move::Enter, Move::Pass]);
            assert_generates(&position, &expected, |m, child| (m, plain(child)), candidates);
            position.apply(position.random_move(&mut rng).unwrap()).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::win(position.side_to_move(), Reason::Home)));
    }
}

#[test]
fn each_refusal_says_why() {
    use {IllegalMove::*, Move::*};
    for (options, text, m, why) in [
        ("", "40,41,42,43/-,-,-,- 0 - 0", Roll(1), GameOver),
        ("", "-,-,-,5/-,-,-,- 0 - 0", Advance(5), MustRoll),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Roll(3), AlreadyRolled),
        ("", "-,-,-,5/-,-,-,- 0 - 0", Roll(0), NoSuchThrow(0)),
        ("", "-,-,-,5/-,-,-,- 0 - 0", Roll(7), NoSuchThrow(7)),
        ("", "-,-,-,5/-,-,-,- 0 5 0", Enter, NeedsSix),
        ("", "1,2,3,5/-,-,-,- 0 6 0", Enter, NoPieceOut),
        ("", "-,-,0,5/-,-,-,- 0 6 0", Enter, OwnPiece),
        ("", "-,-,-,5/-,-,-,- 0 6 0", Advance(5), MustEnter),
        ("", "-,-,0,5/-,-,-,- 0 2 0", Advance(5), MustClearStart),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Advance(69), NoPiece(69)),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Advance(255), NoPiece(255)),
        ("", "-,-,39,43/-,-,-,- 0 4 0", Advance(39), OwnPiece),
        ("", "-,-,42,43/-,-,-,- 0 4 0", Advance(42), PastHome),
        ("overshoot=off", "-,-,-,39/-,-,-,- 0 5 0", Advance(39), PastHome),
        ("", "-,-,-,5/-,-,-,- 0 2 0", Pass, MustMove),
    ] {
        let before = position(&format!("players=2,{options}"), text);
        assert_eq!(refusal(&before, m), why, "{m} in {text}");
    }
}

#[test]
fn each_limit_of_a_position_is_checked() {
    use SetupError::*;
    let rules: Rules = "players=2,tries=3".parse().unwrap();
    for (text, why) in [
        ("-,-,-,-/-,-,-,- 2 - 0", NoSuchSeat(Seat::new(2))),
        ("-,-,-,44/-,-,-,- 0 - 0", NoSuchProgress(44)),
        ("-,-,-,-/-,-,-,- 0 0 0", NoSuchThrow(0)),
        ("-,-,-,25/-,-,-,5 0 - 0", SharedField(Seat::SECOND, 5)),
        ("-,-,41,41/-,-,-,- 0 - 0", SharedField(Seat::FIRST, 41)),
        ("-,-,-,-/-,-,-,- 0 - 3", TooManyPasses),
        ("-,-,-,39/-,-,-,- 0 - 1", PassesOnCircle),
        ("40,41,42,43/40,41,42,43 0 - 0", SeveralWinners),
        ("40,41,42,43/-,-,-,- 1 - 0", UnfinishedWin),
        ("40,41,42,43/-,-,-,- 0 6 0", UnfinishedWin),
        ("40,41,42,43/-,-,-,- 0 - 1", UnfinishedWin),
    ] {
        assert_eq!(Position::parse(text, rules), Err(PositionError::Invalid(why)), "{text}");
    }
    for text in [
        "",
        "-,-,-,- 0 - 0",
        "-,-,-,-/-,-,-,-/-,-,-,- 0 - 0",
        "-,-,-/-,-,-,- 0 - 0",
        "-,-,-,-,-/-,-,-,- 0 - 0",
        "-,-,-,999/-,-,-,- 0 - 0",
        "é",
    ] {
        assert!(matches!(Position::parse(text, rules), Err(PositionError::Parse(_))), "{text}");
    }
}

#[test]
fn pieces_are_read_in_any_order_and_written_rising() {
    let position = position("players=2", " 17, - ,5,-/-,-,-,41  1 3 0 ");
    assert_eq!(position.to_string(), "-,-,5,17/-,-,-,41 1 3 0");
    assert_eq!(position.pieces(Seat::FIRST), [None, None, Some(5), Some(17)]);
    assert_eq!(position.pieces(Seat::new(200)), [None; 4]);
    assert_eq!(" MOVE : 17".parse(), Ok(Move::Advance(17)));
}

#[test]
fn a_move_tells_where_it_lands_and_whom_it_throws_out() {
    let position = position("players=2", "-,-,-,15/-,-,30,39 1 5 0");
    assert_eq!(position.field(Seat::SECOND, 30), Some(10));
    assert_eq!(position.field(Seat::SECOND, 40), None);
    assert_eq!(
        [10, 11, 50].map(|field| position.piece_at(field)),
        [Some(Seat::SECOND), None, None]
    );
    assert_eq!(position.destination(Move::Advance(39)), Some(43));
    assert_eq!(position.captured_seat(Move::Advance(39)), None);
    assert_eq!(position.captured_seat(Move::Advance(30)), Some(Seat::FIRST));
    assert_eq!(position.destination(Move::Enter), None);
}

#[test]
fn throws_and_choices_are_uniform() {
    let mut rng = SeededRng::new(2);
    // The limits are the chi-squared values that chance passes once in a thousand times.
    for (position, limit) in
        [(Position::default(), 20.5), (position("players=2", "1,9,20,30/-,-,-,- 0 2 0"), 16.3)]
    {
        let draws = Vec::from_iter((0..12_000).map(|_| position.random_move(&mut rng).unwrap()));
        let expected = (draws.len() / position.count_moves()) as f64;
        let count = |m| draws.iter().filter(|&&drawn| drawn == m).count() as f64;
        let cells = position.legal_moves().into_iter().map(|m| (count(m), expected));
        assert!(chi_squared(cells) < limit, "{position}");
    }
}

#[test]
fn a_second_roll_changes_nothing() {
    let mut position = Position::default();
    let throw = position.roll(&mut SeededRng::new(3));
    assert!(throw.is_some());
    assert_eq!(position.roll(&mut SeededRng::new(4)), None);
    assert_eq!(position.throw(), throw);
}

#[test]
fn a_playout_is_the_same_game_as_one_move_at_a_time() {
    for rules in every_rules() {
        assert_playout_is_random_moves(Position::new(rules).unwrap(), Limits::NONE, 9);
    }
}
