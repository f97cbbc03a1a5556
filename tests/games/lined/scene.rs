//! The marks and the moves as data.

use ludorum::{
    alquerque,
    encoding::{Encode, Encoder},
    fox_and_geese,
    prelude::*,
    scene::Describe,
};

use crate::common::{after, read, start, under};

fn marks(position: &impl Describe) -> Vec<String> {
    position.scene().marks.iter().map(|mark| format!("{}: {}", mark.name, mark.place)).collect()
}

#[test]
fn a_chain_that_stops_is_marked_and_then_huffed() {
    let start: alquerque::Position = read("b4/3b1/5/1b3/w3w w - -");
    assert_eq!(marks(after(start.clone(), "a1c3").position()), ["in mid-chain: c3"]);
    assert_eq!(marks(after(start.clone(), "a1c3 stop").position()), ["may be huffed: c3"]);
    let reports = after(start, "a1c3 stop huff:c3").reports(Observer::Spectator, 1);
    let told = Vec::from_iter(reports.into_iter().map(|report| report.text));
    assert_eq!(told, ["White stops.", "Black huffs, taking the man on c3."]);
}

#[test]
fn a_fox_that_chooses_its_start_is_in_hand() {
    let start: fox_and_geese::Position = start("fox-start=any");
    assert_eq!(start.scene().counters[0].value, 1);
    let game = after(start, "d2");
    assert_eq!(game.reports(Observer::Spectator, 0)[0].text, "Fox places a fox on d2.");
    assert!(game.position().scene().counters.is_empty());
}

#[test]
fn actions_go_by_point_and_direction() {
    let encoder = Encoder::new(&alquerque::Position::default());
    let actions =
        ["a1b1", "c3a1", "huff:b1", "stop", "b1c2", "c3"].map(|m| encoder.action(read(m)));
    assert_eq!(actions, [Some(0), Some(16 * 12 + 8 + 5), Some(401), Some(425), None, None]);
    assert_eq!((encoder.action_count(), encoder.symmetry_count()), (426, 8));
}

/// Plays the same random game on two boards, of which `image` is `position` under `symmetry`.
fn plays_alike<P: Encode>(symmetry: usize, mut position: P, mut image: P) {
    let (encoder, mut rng) = (Encoder::new(&position), SeededRng::new(1));
    let map = |action| encoder.map_action(symmetry, action).unwrap();
    for _ in 0..100 {
        let mut actions = Vec::from_iter(encoder.legal_actions(&position).into_iter().map(map));
        actions.sort();
        assert_eq!(actions, encoder.legal_actions(&image), "{position:?} and {image:?}");
        let Some(m) = position.random_move(&mut rng) else { break };
        image.apply(encoder.move_of(&image, map(encoder.action(m).unwrap())).unwrap()).unwrap();
        position.apply(m).unwrap();
    }
}

#[test]
fn actions_turn_with_the_board() {
    for (symmetry, image) in [
        (1, "bbbbb/bbbbb/ww1bb/wwwww/wwwww w - -"),
        (2, "wwwww/wwwww/bb1ww/bbbbb/bbbbb w - -"),
        (4, "wwwbb/wwwbb/ww1bb/wwbbb/wwbbb w - -"),
    ] {
        plays_alike(symmetry, alquerque::Position::default(), read(image));
    }
    let image = under("fox-start=any", "3/3/4p2/4ppp/4ppp/3/3 h -");
    plays_alike::<fox_and_geese::Position>(
        4,
        under("fox-start=any", "pp1/pp1/2ppp2/7/7/3/3 h -"),
        image,
    );
}
