//! Hearts against a plain model of its rules, in lists of cards.

use std::collections::HashSet;

use ludorum::{
    cards::{Card, CardSet, Suit},
    hearts::{Move, Phase, Position, Rules, points},
    prelude::*,
};

use super::{HEARTS_OPTIONS, seats};
use crate::common::{pick, read, start};

fn cost(card: &Card) -> u16 {
    if *card == read("Qs") { 13 } else { u16::from(card.suit() == Suit::Hearts) }
}

/// Has the position make one of `cards` move, after testing that those are its legal moves.
fn choose(
    position: &mut Position,
    turn: Turn,
    cards: &[Card],
    kind: fn(Card) -> Move,
    rng: &mut SeededRng,
) -> Card {
    assert_eq!(position.turn(), turn, "{position}");
    let expected = HashSet::<Move>::from_iter(cards.iter().copied().map(kind));
    assert_eq!(HashSet::from_iter(position.legal_moves()), expected, "{position}");
    assert_conserved(position);
    let card = pick(cards, rng);
    position.apply(kind(card)).unwrap();
    card
}

fn assert_conserved(position: &Position) {
    let table = position.table();
    let mut piles = vec![table.played(), position.discards()];
    piles.extend(table.kitty_taker().is_none().then(|| position.kitty()));
    for seat in seats(position) {
        assert_eq!(table.hand_size(seat), position.hand(seat).len(), "{position}");
        piles.push(position.hand(seat));
        piles.extend((table.phase() == Phase::Passing).then(|| position.passed(seat)));
    }
    let cards = Vec::from_iter(piles.into_iter().flatten());
    assert_eq!(CardSet::from_iter(cards.clone()).len(), cards.len(), "{position}");
    assert!(table.phase() == Phase::Dealing || cards.len() == 52, "{position}");
}

/// Plays one random hand in step with `position`, and returns the points that each seat took.
fn play_hand(
    position: &mut Position,
    rules: Rules,
    number: usize,
    rng: &mut SeededRng,
) -> Vec<u16> {
    let players = usize::from(rules.players);
    let turn = |seat: usize| Turn::Seat(Seat::new(seat as u8));
    let (mut deck, mut hands) = (Vec::from_iter(CardSet::ALL), vec![Vec::new(); players]);
    for index in 0..48 {
        let card = choose(position, Turn::Chance, &deck, Move::Deal, rng);
        deck.retain(|&other| other != card);
        hands[index % players].push(card);
    }
    let shift = if players == 4 { [1, 3, 2, 0][number % 4] } else { [1, 2, 0][number % 3] };
    let mut passed = Vec::new();
    for seat in (0..players).flat_map(|seat| [seat; 3]).filter(|_| rules.passing && shift != 0) {
        let card = choose(position, turn(seat), &hands[seat], Move::Pass, rng);
        hands[seat].retain(|&other| other != card);
        passed.push(((seat + shift) % players, card));
    }
    passed.into_iter().for_each(|(seat, card)| hands[seat].push(card));

    let clubs = hands.iter().flatten().filter(|card| card.suit() == Suit::Clubs);
    let lowest = *clubs.min_by_key(|card| card.rank()).unwrap();
    let mut leader = hands.iter().position(|hand| hand.contains(&lowest)).unwrap();
    let (mut taken, mut broken) = (vec![0; players], false);
    for number in 0..48 / players {
        let mut trick: Vec<(usize, Card)> = Vec::new();
        for seat in (leader..leader + players).map(|seat| seat % players) {
            let mut cards = hands[seat].clone();
            let mut prefer = |wanted: &dyn Fn(&Card) -> bool| {
                if cards.iter().any(wanted) {
                    cards.retain(wanted);
                }
            };
            match trick.first() {
                None if number == 0 => prefer(&|card| *card == lowest),
                None => prefer(&|card| broken || card.suit() != Suit::Hearts),
                Some((_, led)) => prefer(&|card| card.suit() == led.suit()),
            }
            prefer(&|card| number > 0 || cost(card) == 0);
            let so_far =
                position.table().current_trick().into_iter().flat_map(|trick| trick.plays());
            assert!(so_far.map(|(seat, card)| (seat.index(), card)).eq(trick.iter().copied()));
            assert_eq!(position.table().hearts_broken(), broken);
            let card = choose(position, turn(seat), &cards, Move::Play, rng);
            hands[seat].retain(|&other| other != card);
            broken |= card.suit() == Suit::Hearts;
            trick.push((seat, card));
        }
        let followed = trick.iter().filter(|(_, card)| card.suit() == trick[0].1.suit());
        leader = followed.max_by_key(|(_, card)| card.rank()).unwrap().0;
        taken[leader] += trick.iter().map(|(_, card)| cost(card)).sum::<u16>();
        if broken && !deck.is_empty() {
            assert_eq!(position.table().tricks().last().unwrap().winner().index(), leader);
            assert_eq!(points(position.table().taken(Seat::new(leader as u8))), taken[leader]);
            hands[leader].append(&mut deck);
            for _ in 0..4 {
                let card = choose(position, turn(leader), &hands[leader], Move::Discard, rng);
                hands[leader].retain(|&other| other != card);
                taken[leader] += cost(&card);
            }
        }
    }
    taken
}

#[test]
fn whole_matches_agree_with_the_model_and_each_hand_is_worth_26() {
    let (mut rng, mut moons) = (SeededRng::new(1), 0);
    for options in HEARTS_OPTIONS.repeat(12) {
        let mut position: Position = start(options);
        let rules = position.rules();
        let mut scores = vec![0; rules.players.into()];
        for number in 0.. {
            let taken = play_hand(&mut position, rules, number, &mut rng);
            assert_eq!(taken.iter().sum::<u16>(), 26);
            let moon = taken.contains(&26);
            moons += u32::from(moon);
            for (score, taken) in scores.iter_mut().zip(taken) {
                *score += if moon { 26 - taken } else { taken };
            }
            let kept = seats(&position).map(|seat| position.table().score(seat));
            assert_eq!(Vec::from_iter(kept), scores);
            if scores.iter().any(|&score| score >= rules.target) {
                break;
            }
        }
        let winners =
            seats(&position).filter(|seat| scores.iter().min() == Some(&scores[seat.index()]));
        let expected = Outcome::win(ludorum::Seats::from_iter(winners), Reason::Score);
        assert_eq!(position.outcome(), Some(expected));
    }
    assert!(moons > 0, "no hand tested a moon shot");
}
