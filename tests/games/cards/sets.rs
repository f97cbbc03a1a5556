//! Cards, and sets of them.

use ludorum::cards::{Card, CardCounts, CardSet, Rank, Suit};

use crate::common::{assert_malformed, read};

#[test]
fn every_card_reads_back_from_its_rank_and_suit() {
    let deck = Suit::ALL.map(|suit| Rank::ALL.map(|rank| Card::new(rank, suit))).concat();
    assert_eq!(deck, Vec::from_iter(CardSet::ALL));
    for card in deck {
        assert_eq!(Card::new(read(&card.rank().to_string()), read(&card.suit().to_string())), card);
        assert_eq!(read::<Card>(&card.to_string().to_uppercase()), card);
    }
    assert_malformed::<Card>(&["", "Q", "1c", "Qx", "Qs2", "Q♠", "100d"]);
}

#[test]
fn sets_combine() {
    let [a, b]: [CardSet; 2] = ["Qs,2c,Ah", "Ah,3d"].map(read);
    let texts = [a & b, a | b, a ^ b, a - b, a - a].map(|set| set.to_string());
    assert_eq!(texts, ["Ah", "2c,3d,Ah,Qs", "2c,3d,Qs", "2c,Qs", "-"]);
    assert_eq!((!a).len(), 49);
    assert_eq!(a.without(read("Qs")).with(read("Ks")), read("2c,Ah,Ks"));
    assert!("Qs,Qs".parse::<CardSet>().is_err());
}

#[test]
fn counts_go_up_to_fifteen_and_down_to_none() {
    let (queen, mut counts) = (read("Qs"), read::<CardCounts>("Qh,Kd"));
    for copies in 1..=15 {
        assert!(counts.insert(queen));
        assert_eq!((counts.count(queen), counts.len()), (copies, usize::from(copies) + 2));
    }
    assert!(!counts.insert(queen));
    assert_eq!(counts.distinct(), read("Qh,Kd,Qs"));
    assert!(format!("{counts},Qs").parse::<CardCounts>().is_err());
    assert!((0..15).all(|_| counts.remove(queen)) && !counts.remove(queen));
    assert_eq!(counts, read::<CardSet>("Kd,Qh").into());
}
