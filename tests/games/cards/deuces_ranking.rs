//! The ranking and listing of Deuces plays, against a plain model that tries every choice of cards.

use std::{cmp::Reverse, collections::HashSet};

use ludorum::{
    cards::{Card, CardCounts, CardSet},
    deuces::{Kind, Move, Play, Position, Straights},
    encoding::Encoder,
    prelude::*,
};

use crate::common::{read, start, texts, under};

const RANKS: &str = "3456789TJQKA2";

fn rank(card: Card) -> usize {
    RANKS.find(card.rank().letter()).unwrap()
}

fn suit(card: Card) -> usize {
    "dchs".find(card.suit().letter()).unwrap()
}

/// The kind of hand, and its ranks and suits as it is laid out.
fn plain_strength(play: Play, straights: Straights) -> Option<(Kind, Vec<usize>, Vec<usize>)> {
    let mut cards = Vec::from_iter(play.cards());
    cards.sort_by_key(|&card| Reverse((rank(card), suit(card))));
    let group = |card: Card| play.cards().filter(|&other| rank(other) == rank(card)).count();
    let mut groups = Vec::from_iter(cards.iter().map(|&card| group(card)));
    groups.sort();
    let order = if straights == Straights::Poker { "AKQJT98765432A" } else { "2AKQJT9876543" };
    let holds = |letter| play.cards().any(|card| card.rank().letter() == letter);
    let run =
        (0..=order.len() - 5).map(|top| &order[top..top + 5]).find(|run| run.chars().all(holds));
    let suited = cards.iter().all(|card| card.suit() == cards[0].suit());
    let kind = match groups[..] {
        [1] => Kind::Single,
        [2, 2] => Kind::Pair,
        [3, 3, 3] => Kind::Triple,
        _ if cards.len() < 5 => return None,
        [5, ..] => Kind::FiveOfAKind,
        _ if run.is_some() && suited => Kind::StraightFlush,
        [1, 4, ..] => Kind::FourOfAKind,
        [2, 2, 3, ..] => Kind::FullHouse,
        _ if suited => Kind::Flush,
        _ => run.map(|_| Kind::Straight)?,
    };
    if let Some(run) = run {
        cards.sort_by_key(|card| run.find(card.rank().letter()));
    } else if kind != Kind::Flush {
        cards.sort_by_key(|&card| Reverse(group(card)));
    }
    Some((kind, cards.iter().copied().map(rank).collect(), cards.into_iter().map(suit).collect()))
}

/// Every different choice of one to five of `cards`.
fn choices(cards: &[Card]) -> HashSet<Play> {
    let subsets = (1..1_u32 << cards.len()).filter(|subset| subset.count_ones() <= 5);
    let chosen = |subset: u32| (0..cards.len()).filter(move |index| subset >> index & 1 == 1);
    subsets.map(|subset| Play::new(chosen(subset).map(|index| cards[index])).unwrap()).collect()
}

/// Up to 11 cards from so few ranks and suits that the rare hands are common.
fn crowded_hand(copies: u8, rng: &mut SeededRng) -> CardCounts {
    let (first, ranks, suits) = (rng.below(13), 1 + rng.below(8), 1 + rng.below(4));
    let mut hand = CardCounts::EMPTY;
    for _ in 0..40 {
        let rank = RANKS.as_bytes()[(first + rng.below(ranks)) as usize % 13];
        let suit = b"dchs"[(first + rng.below(suits)) as usize % 4];
        let card = read(&format!("{}{}", char::from(rank), char::from(suit)));
        if hand.count(card) < copies && hand.len() < 11 {
            hand.insert(card);
        }
    }
    hand
}

#[test]
fn leads_and_answers_agree_with_the_model() {
    let (mut rng, mut kinds) = (SeededRng::new(1), HashSet::new());
    for round in 0..400 {
        let straights = [Straights::HighTwo, Straights::Poker][round % 2];
        let hand = crowded_hand([1, 1, 2, 3, 6][round % 5], &mut rng);
        let plays = choices(&Vec::from_iter(hand.iter()));
        let mut hands = Vec::new();
        for &play in &plays {
            let plain = plain_strength(play, straights);
            assert_eq!(play.kind(straights), plain.as_ref().map(|plain| plain.0), "{play}");
            hands.extend(plain.map(|plain| (plain, play)));
        }
        hands.sort_by(|a, b| a.0.cmp(&b.0));
        assert!(
            hands.is_sorted_by(|a, b| a.1.strength(straights) < b.1.strength(straights)),
            "{hand}"
        );
        kinds.extend(hands.iter().map(|(plain, _)| plain.0));

        let spare = CardSet::ALL.iter().find(|&card| !hand.contains(card)).unwrap();
        let rules = read(&format!("players=2,decks=8,straights={straights}"));
        let lasts = (0..4).map(|_| Some(rng.below(hands.len() as u32) as usize));
        for index in lasts.chain([None]) {
            let last = index.map(|index| hands[index].1);
            let last_text = last.map_or("-".into(), |last| last.to_string());
            let Ok(position) = Position::parse(&format!("{hand}/{spare} 0 {last_text} 0 -"), rules)
            else {
                assert!(hand.iter().any(|card| hand.count(card) > 4), "{hand} on {last_text}");
                continue;
            };
            let higher = hands[index.map_or(0, |index| index + 1)..].iter().map(|&(_, play)| play);
            let higher = higher.filter(|play| last.is_none_or(|last| last.size() == play.size()));
            let expected =
                HashSet::from_iter(higher.map(Move::Play).chain(last.map(|_| Move::Pass)));
            let listed = position.legal_moves();
            assert_eq!(listed.len(), expected.len(), "{position}");
            assert_eq!(HashSet::<Move>::from_iter(listed), expected, "{position}");
            for m in plays.iter().copied().map(Move::Play) {
                assert_eq!(position.is_legal(m), expected.contains(&m), "{m} in {position}");
            }
        }
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn hands_rise_as_the_rules_say() {
    let rising = [
        "3s+4s+5h+As+2s", // 5432A
        "3d+4d+5s+Ad+2d", // the five is its top card
        "3d+4d+5d+6c+2d", // 65432
        "3d+4d+5d+6d+7c",
        "Ts+Js+Qs+Ks+Ah",
        "3s+3s+3s+4s+7s", // copies make a flush, which is laid out from its top card
        "4s+7s+9s+Js+Ks",
        "5d+7d+9d+Jd+Kd", // every rank counts before any suit
        "Js+Qs+Ks+As+2s", // only a flush, with poker straights
        "3d+3d+3d+2d+2d", // a full house, though of one suit
        "3d+3c+4d+4c+4h",
        "3d+3c+3h+3s+2s",
        "3d+4d+4c+4h+4s",
        "3d+4d+5d+Ad+2d",
        "Ts+Js+Qs+Ks+As",
        "3d+3d+3d+3d+3d",
    ]
    .map(read::<Play>);
    for (index, high) in rising.into_iter().enumerate() {
        for (other, low) in rising.into_iter().enumerate() {
            assert_eq!(high.beats(low, Straights::Poker), index > other, "{high} on {low}");
        }
        assert!(!high.beats(read("3d"), Straights::Poker));
    }
}

#[test]
fn the_longest_list_has_every_lead_once() {
    // Each of two seats gets four copies of every card.
    let mut position: Position = start("players=2,decks=8");
    for card in CardSet::ALL.iter().flat_map(|card| [card; 8]) {
        position.apply(Move::Deal(card)).unwrap();
    }
    let sets = 52 + 13 * (10 + 20);
    let (straights, flushes) = (9 * (4_usize.pow(5) - 4), 4 * (6188 - 13));
    let (houses, fours, fives) = (13 * 12 * (20 * 10 - 4), 13 * 12 * (35 * 4 - 4), 13 * (56 - 4));
    let moves = position.legal_moves();
    assert_eq!(moves.len(), sets + straights + flushes + houses + fours + fives);
    assert_eq!(HashSet::<&Move>::from_iter(&moves).len(), moves.len());
    assert!(moves.iter().all(|&m| position.is_legal(m)));
}

#[test]
fn every_hand_has_an_action_of_its_own() {
    // Between them, these hands make plays of every kind, with copies and without.
    let low = CardSet::ALL.iter().filter(|card| "2A3".contains(card.rank().letter()));
    let red = CardSet::ALL.iter().filter(|card| "dh".contains(card.suit().letter()));
    let hands = [
        ("players=2,straights=poker", 21_327, texts(red.clone())),
        (
            "players=2",
            21_327,
            texts(CardSet::ALL.iter().filter(|it| "KA2345".contains(it.rank().letter()))),
        ),
        ("players=2,decks=8", 94_647, texts(low.flat_map(|card| [card; 5]).chain(red))),
    ];
    for (options, count, hand) in hands {
        let position: Position = under(options, &format!("{}/9c 0 - 0 -", hand.join(",")));
        let encoder = Encoder::new(&position);
        let actions = encoder.legal_actions(&position.view(Seat::FIRST));
        assert_eq!((actions.len(), encoder.action_count()), (position.count_moves(), count));
        assert!(actions.is_sorted_by(|a, b| a < b) && actions.last() < Some(&count), "{options}");
    }
    let encoder = Encoder::new(&Position::default());
    let action = |text: &str| encoder.action(text.parse().unwrap());
    let moves = ["pass", "2s", "3d+3c", "3d+4d+5d+6d+7c", "3d+3d", "3d+4d"];
    assert_eq!(
        moves.map(action),
        [Some(0), Some(52), Some(53), Some(183 + 2 * 1024 + 1), None, None]
    );
}
