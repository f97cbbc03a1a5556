//! Views of Glic and Primero, and the positions that are sampled from them.

use std::collections::{HashMap, HashSet};

use ludorum::{
    PositionError,
    cards::{Card, CardSet, Suit},
    catalog, glic,
    prelude::*,
    primero,
    scene::{Describe, Detail},
    stakes::SetupError,
};

use super::api::{GLIC_DEAL, PRIMERO_DEAL, dealt};
use crate::common::{assert_even, random_game, read, start, texts};

/// Every view of a match reads back, and gives samples that are valid and cannot be told from the truth.
macro_rules! assert_views_hold {
    ($game:ident) => {
        let mut rng = SeededRng::new(1);
        for options in ["players=6,rounds=4", "players=3,purse=2,rounds=6", "players=2,rounds=3"] {
            let game = random_game(start::<$game::Position>(options), u32::MAX, &mut rng);
            for position in game.positions() {
                let (rules, seat) = (position.rules(), Seat::new(rng.below(7) as u8));
                let view = position.view(seat);
                assert_eq!($game::View::parse(&view.to_string(), rules, seat).as_ref(), Ok(&view));
                let sample = view.sample(&mut rng).unwrap_or_else(|| panic!("{view:?}"));
                assert_eq!(
                    $game::Position::parse(&sample.to_string(), rules).unwrap().view(seat),
                    view
                );
            }
        }
    };
}

#[test]
fn views_read_back_and_their_samples_agree_with_them() {
    assert_views_hold!(glic);
    assert_views_hold!(primero);
}

#[test]
fn a_view_is_refused_unless_some_position_gives_it() {
    let view = dealt::<glic::Position>(GLIC_DEAL, "").view(Seat::FIRST);
    let text = "1 0 59/60 0 bet:0 0/0 0 2 0,0,0,0,1,0,0 6h 2c,2d,Kh,9s/Ah,?3 -/Ah -/- -";
    assert_eq!(view.to_string(), text);
    let impossible = Err(PositionError::Invalid(SetupError::ImpossibleView));
    let parse = |text: &str, seat| glic::View::parse(text, read("players=2"), seat);
    assert_eq!(parse(text, Seat::SECOND), impossible);
    assert_eq!(parse(&text.replace("Ah,?3", "3c,Ah,?2"), Seat::FIRST), impossible);
    assert_eq!(parse(&text.replace("Kh", "Th"), Seat::FIRST), impossible);
    assert!(matches!(glic::Position::parse(text, read("players=2")), Err(PositionError::Parse(_))));
}

#[test]
fn a_sample_of_glic_is_even_over_the_cards_that_the_play_allows() {
    // Seat 1 is skipped at 28, and the ten of trumps would have won its pool.
    let deal =
        "ante:ten ante:ten deal:2c deal:Qd deal:Ad deal:7d deal:9s deal:Js deal:Kh deal:8h deal:6h";
    let view = dealt::<glic::Position>(deal, "bet:1 fold Kh 7d 9s 2c").view(Seat::FIRST);
    assert_eq!((view.sum(), view.skipped()), (28, Seat::SECOND.into()));
    let low = |suit| read::<CardSet>("A?,2?,3?".replace('?', &Suit::to_string(&suit)).as_str());
    let barred = Suit::ALL.map(low).into_iter().fold(read("Th,6h,Kh,7d,9s"), |a: CardSet, b| a | b);
    let (mut rng, mut hand) = (SeededRng::new(2), Vec::<Card>::new());
    assert_even(&Vec::from_iter(!barred), 90, 40, || {
        if hand.is_empty() {
            hand.extend(view.sample(&mut rng).unwrap().hand(Seat::SECOND));
        }
        hand.pop().unwrap()
    });
}

#[test]
fn another_seats_discard_and_new_card_are_only_cards() {
    let game = dealt::<primero::Position>(PRIMERO_DEAL, "pass:Kh+2d deal:3c");
    let seen = |seat| texts(&game.events_seen_by(seat)[8..]);
    assert_eq!(seen(Seat::FIRST), ["pass:2d+Kh", "deal:3c"]);
    assert_eq!(seen(Seat::SECOND), ["pass:??+??", "deal:??"]);
    let told = texts(game.reports(Seat::SECOND, 8));
    assert_eq!(told, ["Seat 0 discards a card and a card.", "A card is dealt to Seat 0's hand."]);
    let discards = [Seat::FIRST, Seat::SECOND].map(|seat| game.view(seat).discards());
    assert_eq!(discards, [read("2d,Kh"), CardSet::EMPTY]);
}

/// Observations are derived from scenes, so two views that differ must differ there too.
#[test]
fn a_scene_with_its_details_holds_the_whole_view() {
    let mut rng = SeededRng::new(3);
    for game in ["in-and-in", "thirty-one", "three-throws", "glic", "primero", "bowles"] {
        let options = if game == "bowles" { "rounds=2" } else { "players=2,rounds=2,purse=6" };
        let start = catalog::start(&format!("{game}:{options}")).unwrap().position().clone();
        let (mut views, mut texts) = (HashMap::new(), HashSet::new());
        for _ in 0..30 {
            for position in random_game(start.clone(), u32::MAX, &mut rng).positions() {
                let (view, mut pieces, mut details) =
                    (position.view(Observer::Spectator), vec![], vec![]);
                view.for_each_piece(|piece| pieces.push(piece));
                view.for_each_detail(&mut |detail: Detail<'_>| details.push(format!("{detail:?}")));
                let text = views.entry((pieces, details)).or_insert_with(|| view.to_string());
                assert_eq!(*text, view.to_string());
                texts.insert(view.to_string());
            }
        }
        assert!(texts.len() > 20, "{game}");
    }
}
