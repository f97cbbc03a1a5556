//! The rankings of hands, against plain models and the known counts.

use std::collections::BTreeMap;

use ludorum::{
    cards::{Card, CardSet, Suit},
    glic,
    prelude::*,
    primero::{self, Hand, HandKind},
};

use crate::common::{pick, read, texts};

/// The cards of these ranks, rising by rank and then by suit.
pub fn pack(ranks: &str) -> Vec<String> {
    ranks.chars().flat_map(|rank| "cdhs".chars().map(move |suit| format!("{rank}{suit}"))).collect()
}

/// The sizes of the groups of one rank, their ranks, and the highest trump.
pub fn glic_rank(hand: &[String], trumps: char) -> (Vec<usize>, Vec<usize>, Option<usize>) {
    let rank = |card: &String| "23456789TJQKA".find(&card[..1]).unwrap();
    let size = |card| hand.iter().filter(|other| rank(other) == rank(card)).count();
    let mut cards = Vec::from_iter(hand.iter().map(|card| (size(card), rank(card))));
    cards.sort_by(|a, b| b.cmp(a));
    let (sizes, ranks) = cards.into_iter().unzip();
    (sizes, ranks, hand.iter().filter(|card| card.ends_with(trumps)).map(rank).max())
}

/// The highest kind that fits, from 0 for a numerus, and its points.
pub fn primero_rank(hand: &[String]) -> (usize, i32) {
    let points = |card: &String| match &card[..1] {
        "7" => 21,
        "6" => 18,
        "A" => 16,
        "K" | "Q" | "J" => 10,
        pips => 10 + pips.parse::<i32>().unwrap(),
    };
    let all = hand.iter().map(points).sum();
    let mut fits = Vec::new();
    for suit in "cdhs".chars() {
        let suited = || hand.iter().filter(|card| card.ends_with(suit));
        match suited().count() {
            2 | 3 => fits.push((0, suited().map(points).sum())),
            4 => fits.push((3, all)),
            _ => {}
        }
        fits.extend(
            (suited().filter(|card| "A67".contains(&card[..1])).count() == 3).then_some((2, 55)),
        );
    }
    fits.extend(fits.is_empty().then_some((1, all)));
    fits.extend(hand.iter().all(|card| card[..1] == hand[0][..1]).then_some((4, all)));
    fits.into_iter().max().unwrap()
}

fn for_each_hand(pack: CardSet, mut visit: impl FnMut(CardSet)) {
    let cards = Vec::from_iter(pack);
    for d in 0..cards.len() {
        for c in 0..d {
            for b in 0..c {
                (0..b).for_each(|a| {
                    visit([a, b, c, d].map(|index| cards[index]).into_iter().collect())
                });
            }
        }
    }
}

#[test]
fn every_hand_of_primero_agrees_with_the_model_and_the_kinds_have_their_counts() {
    let mut points = BTreeMap::<HandKind, Vec<u8>>::new();
    for_each_hand(primero::PACK, |cards| {
        let hand = Hand::of(cards).unwrap();
        assert_eq!(
            (hand.kind() as usize, hand.points().into()),
            primero_rank(&texts(cards)),
            "{cards}"
        );
        points.entry(hand.kind()).or_default().push(hand.points());
    });
    assert_eq!(Vec::from_iter(points.values().map(Vec::len)), [80_430, 9_990, 120, 840, 10]);
    for (kind, points) in points {
        assert_eq!(kind.points(), *points.iter().min().unwrap()..=*points.iter().max().unwrap());
    }
}

#[test]
fn the_kinds_of_hand_in_glic_have_their_counts() {
    let mut counts = BTreeMap::new();
    for_each_hand(CardSet::ALL, |cards| {
        *counts.entry(glic::Strength::of(cards, Suit::Clubs).unwrap().kind()).or_insert(0) += 1;
    });
    assert_eq!(Vec::from_iter(counts.into_values()), [183_040, 82_368, 2_808, 2_496, 13]);
}

#[test]
fn hands_of_glic_compare_as_in_the_model() {
    // Few ranks make ties, which trumps must break.
    let (cards, mut rng) =
        (Vec::<Card>::from_iter(pack("2TKA9").iter().map(|it| read(it))), SeededRng::new(1));
    let mut hands = Vec::new();
    while hands.len() < 3000 {
        let hand: CardSet = (0..4).map(|_| pick(&cards, &mut rng)).collect();
        hands.extend(
            glic::Strength::of(hand, Suit::Hearts).map(|it| (it, glic_rank(&texts(hand), 'h'))),
        );
    }
    hands.sort();
    assert!(hands.windows(2).all(|two| two[0].0.cmp(&two[1].0) == two[0].1.cmp(&two[1].1)));
}

#[test]
fn only_four_cards_of_the_pack_are_a_hand() {
    assert_eq!(glic::Strength::of(read("2c,3c,4c"), Suit::Clubs), None);
    assert_eq!([Hand::of(read("2c,3c,4c,8c")), Hand::of(read("2c,3c,4c,5c,6c"))], [None; 2]);
    assert_eq!(
        [39, 40].map(|it| Hand::new(HandKind::Primero, it)),
        [None, Some(read("primero 40"))]
    );
}
