//! Nothing that a seat is shown depends on what it may not know.

use std::{fmt::Debug, str::FromStr};

use ludorum::{PositionError, cards::CardSet, deuces, hearts, prelude::*};

use super::{DEUCES_OPTIONS, HEARTS_OPTIONS, seats};
use crate::common::{random_game, read, start};

/// `game` again with the names of two cards exchanged, if every move is still legal.
fn with_exchanged<P: Rulebook>(game: &Game<P>, [a, b]: &[String; 2]) -> Option<Game<P>> {
    let mut twin = Game::new(game.start().clone());
    for m in game.moves() {
        twin.apply_text(&m.to_string().replace(a, "#").replace(b, a).replace('#', b)).ok()?;
    }
    Some(twin)
}

/// Exchanges two cards that an observer has not seen, and tests that it cannot tell.
fn unseen_cards_leave_no_trace<P>(options: &[&str], longest: u32)
where
    P: Rulebook<Rules: FromStr<Err: Debug>, IllegalMove: PartialEq>,
{
    let (mut rng, mut twins) = (SeededRng::new(1), 0);
    for options in options.repeat(60) {
        let game = random_game(start::<P>(options), rng.below(longest), &mut rng);
        let position = game.position();
        let to_move = position.turn().seat().map(Observer::Seat);
        for observer in [Observer::Spectator, Seat::SECOND.into()].into_iter().chain(to_move) {
            let (view, events) = (game.view(observer), game.events_seen_by(observer));
            let seen = format!("{view} {events:?}");
            let deck = CardSet::ALL.iter().map(|card| card.to_string());
            let unseen = Vec::from_iter(deck.clone().filter(|card| !seen.contains(card)));
            let mut any = || unseen.get(rng.below(unseen.len() as u32) as usize).cloned();
            let twin = any().zip(any()).and_then(|pair| with_exchanged(&game, &pair.into()));
            // Who leads first is public, and an exchange can change it.
            let Some(twin) = twin.filter(|twin| {
                twin.positions().map(|p| p.turn()).eq(game.positions().map(|p| p.turn()))
            }) else {
                continue;
            };
            twins += u32::from(twin.position() != position);
            assert_eq!(twin.view(observer), view);
            assert_eq!(twin.events_seen_by(observer), events);
            if Some(observer) != to_move {
                continue;
            }
            assert_eq!(view.legal_moves(), position.legal_moves());
            let words = ["", "deal:", "pass:", "discard:", "3d+"];
            for text in deck.flat_map(|card| words.map(|word| format!("{word}{card}"))) {
                let [ours, theirs] = [position, twin.position()]
                    .map(|p| p.parse_move(&text).map(|m| p.check_move(m)));
                assert_eq!(ours, theirs, "{text} in {position}");
            }
        }
    }
    assert!(twins > 200, "only {twins} pairs of positions differed");
}

#[test]
fn hearts_keeps_its_secrets() {
    unseen_cards_leave_no_trace::<hearts::Position>(&HEARTS_OPTIONS, 100);
}

#[test]
fn deuces_keeps_its_secrets() {
    unseen_cards_leave_no_trace::<deuces::Position>(&DEUCES_OPTIONS, 120);
}

#[test]
fn another_seats_deal_pass_or_discard_is_only_a_card() {
    let game = random_game(hearts::Position::default(), 112, &mut SeededRng::new(2));
    let seen = game.events_seen_by(Seat::SECOND);
    let mut hidden = 0;
    for (index, ((before, m), seen)) in game.positions().zip(game.moves()).zip(seen).enumerate() {
        let own = before.turn().seat().map_or(index % 4, Seat::index) == 1;
        let text = m.to_string();
        let expected = text.split_once(':').filter(|_| !own).map(|(word, _)| format!("{word}:??"));
        hidden += u32::from(expected.is_some());
        assert_eq!(seen.to_string(), expected.unwrap_or(text));
    }
    assert!(hidden >= 36 + 9);
}

type ViewParser<P> = fn(
    &str,
    <P as Rulebook>::Rules,
    Observer,
)
    -> Result<<P as Secrets>::View, PositionError<<P as Rulebook>::SetupError>>;

/// Changes one word of a text to a word from elsewhere in it, or to an awkward one.
fn damaged(text: &str, rng: &mut SeededRng) -> String {
    let mut words = Vec::from_iter(text.split_inclusive([' ', ',', '/', ':', '+', '?']));
    let odd = [
        "",
        "- ",
        "0 ",
        "3 ",
        "255 ",
        "?255/",
        "?1/",
        "-/",
        "2c,",
        "3d,",
        "Ah/",
        "99999999999 ",
        "é",
    ];
    let (here, there) =
        (rng.below(words.len() as u32) as usize, rng.below(words.len() as u32) as usize);
    match rng.below(2) {
        0 => words.swap(here, there),
        _ => words[here] = odd[there % odd.len()],
    }
    words.concat()
}

/// Every text reads back, and a damaged one is either refused or as good as any other.
fn texts_are_validated<P>(options: &[&str], longest: u32, parse_view: ViewParser<P>)
where
    P: Rulebook<Rules: FromStr<Err: Debug>>,
{
    let (mut rng, mut accepted) = (SeededRng::new(3), 0);
    for options in options.repeat(30) {
        let position =
            random_game(start::<P>(options), rng.below(longest), &mut rng).position().clone();
        let rules = read(options);
        let mut twins = vec![P::parse(&position.to_string(), rules).unwrap()];
        assert_eq!(twins[0], position);
        twins.extend(
            (0..40).flat_map(|_| P::parse(&damaged(&position.to_string(), &mut rng), rules)),
        );
        for observer in seats(&position).take(4).map(Observer::Seat).chain([Observer::Spectator]) {
            let text = position.view(observer).to_string();
            assert_eq!(parse_view(&text, rules, observer).unwrap(), position.view(observer));
            for _ in 0..10 {
                let view = parse_view(&damaged(&text, &mut rng), rules, observer);
                twins.extend(view.map(|view| view.sample(&mut rng).unwrap()));
            }
        }
        for mut twin in twins.into_iter().filter(|twin| *twin != position) {
            accepted += 1;
            for _ in 0..3 {
                assert_eq!(P::parse(&twin.to_string(), rules).unwrap(), twin);
                assert_eq!(twin.is_over(), twin.legal_moves().is_empty(), "{twin}");
                twin.playout(&mut rng, Limits::NONE.with_max_moves(7));
            }
        }
    }
    assert!(accepted > 100, "only {accepted} damaged texts were valid");
}

#[test]
fn hearts_texts_are_validated() {
    texts_are_validated::<hearts::Position>(&HEARTS_OPTIONS, 330, hearts::View::parse);
}

#[test]
fn deuces_texts_are_validated() {
    texts_are_validated::<deuces::Position>(&DEUCES_OPTIONS, 250, deuces::View::parse);
}
