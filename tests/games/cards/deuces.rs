//! Deuces: turns, payments, refusals, validation and texts.

use ludorum::{
    Event, PositionError, RulesError,
    cards::{CardCounts, CardSet},
    deuces::{IllegalMove, Lead, Opening, Play, Position, Rules, SeenMove, SetupError, View},
    prelude::*,
};

use super::{DEUCES_OPTIONS, seats};
use crate::common::{assert_malformed, random_game, read, refusal, start, texts, under};

/// Two hands, of the red cards and of the black.
fn red_and_black() -> String {
    let of = |suits: &str| {
        CardCounts::from_iter(
            CardSet::ALL.iter().filter(|card| suits.contains(card.suit().letter())),
        )
    };
    format!("{}/{}", of("dh"), of("cs"))
}

#[test]
fn cards_are_conserved_and_scores_add_up_to_nothing() {
    let mut rng = SeededRng::new(1);
    for options in DEUCES_OPTIONS {
        let game = random_game(start::<Position>(options), u32::MAX, &mut rng);
        for position in game.positions().filter(|position| position.turn() != Turn::Chance) {
            let (table, mut cards) = (position.table(), position.table().played());
            for seat in seats(&position) {
                assert_eq!(table.hand_size(seat), position.hand(seat).len());
                cards.extend(position.hand(seat).iter());
            }
            assert!(CardSet::ALL.iter().all(|card| cards.count(card) == position.rules().decks));
            let mut scores = (0..=position.seat_count()).map(|seat| table.score(Seat::new(seat)));
            assert_eq!(scores.clone().sum::<i32>(), 0);
            assert_eq!(scores.any(|score| score != 0), position.is_over());
        }
    }
}

#[test]
fn last_card_is_announced_to_everyone_and_each_seat_pays_each_other() {
    let mut game = Game::new(under::<Position>("players=3", "4d,4s,2c/5c,5h,6d,7d/8d,9d 0 - 0 -"));
    for text in ["4d+4s", "5c+5h", "pass", "pass", "6d", "pass", "2c"] {
        assert_eq!(game.position().table().payment(Seat::SECOND, Seat::FIRST), 0);
        game.apply_text(text).unwrap();
    }
    for observer in [Observer::Spectator, Seat::FIRST.into(), Seat::new(2).into()] {
        let seen = game.events_seen_by(observer);
        assert_eq!(seen[0], Event::Move(SeenMove::LastCard(Seat::FIRST, read("4d+4s"))));
        let seen = texts(seen).join(", ");
        assert_eq!(seen, "4d+4s (last card), 5c+5h, pass, pass, 6d (last card), pass, 2c");
        assert_eq!(game.view(observer).table().on_last_card(), Seat::SECOND.into());
    }
    let table = game.position().table();
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Out)));
    assert_eq!(
        [0, 1, 2, 3].map(|payee| table.payment(Seat::new(2), Seat::new(payee))),
        [2, 2, 0, 0]
    );
    assert_eq!([0, 1, 2].map(|seat| table.score(Seat::new(seat))), [3, 0, -3]);
}

#[test]
fn each_refusal_says_why() {
    use IllegalMove::*;
    let opening = format!("{} 0 - 0 0", red_and_black());
    for (text, m, why) in [
        ("-/5c 1 4d 0 -", "5c", GameOver),
        ("4d/- deal - 0 -", "4d", StillDealing),
        ("4d/- deal - 0 -", "deal:4d", AlreadyDealt(read("4d"))),
        ("4d/5c 0 - 0 -", "deal:6d", DealIsOver),
        ("4d/5c 0 - 0 -", "pass", MustLead),
        ("4d,5d/5c 0 - 0 -", "4d+5d", NotAHand),
        ("4d,4c,4h,4s/5c 0 - 0 -", "4d+4c+4h+4s", NotAHand),
        ("4d/5c 0 - 0 -", "5c", NotHeld(read("5c"))),
        ("4d/5c 0 - 0 -", "4d+4d", NotHeld(read("4d"))),
        (&opening, "3h", MustIncludeThree),
        ("4d,4c/5c 0 3s 0 -", "4d+4c", WrongSize(read("3s"))),
        ("4d,4c/5c 0 4h 0 -", "4c", DoesNotBeat(read("4h"))),
    ] {
        let before = under::<Position>("players=2,opening=three", text);
        assert_eq!(refusal(&before, read(m)), why, "{m} in {text}");
    }
    assert_malformed::<Play>(&["", "3d+", "3d+4d+5d+6d+7d+8d", "3d 3s"]);
    assert_eq!(Play::new([]), None);
}

#[test]
fn each_limit_of_a_position_is_checked() {
    use SetupError::*;
    let dealt = red_and_black();
    for (options, text, why) in [
        ("", "4d/5c 2 - 0 -", NoSuchSeat(Seat::new(2))),
        ("", "4d/4d 0 - 0 -", TooManyCopies(read("4d"))),
        ("", "4d/5c 0 5c 0 -", TooManyCopies(read("5c"))),
        ("", "-/5c deal - 0 -", HandSize(Seat::FIRST)),
        ("", &format!("{} 1 - 0 -", dealt.replace("/3c,3s,", ",3c/")), HandSize(Seat::FIRST)),
        ("", &format!("{dealt} deal - 0 0"), DealIsOver),
        ("", "4d/5c 0 6d+7d 0 -", NotAHand),
        ("", "4d/5c 0 6d 1 -", Passes),
        ("", "4d/5c 0 - 255 -", Passes),
        ("", "-/5c 0 6d 0 -", PlayAfterEnd(Seat::FIRST)),
        ("", &format!("{dealt} 1 - 0 0"), FirstLead),
        ("", &format!("{dealt} 0 - 0 -"), ThreeHolder),
        ("", "3d/5c 0 - 0 1", ThreeHolder),
        ("lead=position", "3d/5c 0 - 0 0", ThreeHolder),
    ] {
        let refused = Position::parse(text, read(&format!("players=2,{options}")));
        assert_eq!(refused, Err(PositionError::Invalid(why)), "{text}");
    }
    let mut setup = Position::default().to_setup();
    setup.set_hand(Seat::new(255), read("4d"));
    let refused = Position::from_setup(&setup, Rules::default());
    assert_eq!(refused, Err(PositionError::Invalid(NoSuchSeat(Seat::new(255)))));
    setup.set_hand(Seat::new(255), CardCounts::EMPTY);
    assert_eq!(setup, Position::default().to_setup());
    let mut rules = Rules::default();
    (rules.lead, rules.opening) = (Lead::Position, Opening::Three);
    assert!(matches!(Position::new(rules), Err(RulesError::Conflict { option: "opening", .. })));
}

#[test]
fn a_view_is_refused_unless_some_position_gives_it() {
    let mut position = under::<Position>("players=2", &format!("{} 0 - 0 0", red_and_black()));
    position.apply(read("4d+4h")).unwrap();
    let text = "?24/?26 1 4d+4h 0 0 4d,4h";
    assert_eq!(position.view(Observer::Spectator).to_string(), text);
    let parse = |text: &str| View::parse(text, position.rules(), Observer::Spectator);
    assert_eq!(parse(text), Ok(position.view(Observer::Spectator)));
    for text in [
        "?23/?26 1 4d+4h 0 0 4d,4h",
        "?255/?255 1 4d+4h 0 0 4d,4h",
        "?24/?26 1 4d+4h 0 0 4d,4d",
        "?24/?26 1 3d+3h 0 0 3d,3h",
        "?1/?1 deal - 0 0 -",
        &position.view(Seat::FIRST).to_string(),
    ] {
        assert_eq!(parse(text), Err(PositionError::Invalid(SetupError::ImpossibleView)), "{text}");
    }
}
