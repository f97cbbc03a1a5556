//! A view is enough to play from, and tells nothing of the secrets.

use std::collections::HashSet;

use ludorum::{
    catalog::{AnyMove, AnyPosition},
    prelude::*,
    scene::{Describe, DescribeMoves, Story},
};

use crate::common::some;

/// Returns how many pairs of positions it compared that differ only in a secret.
pub fn keep_secrets(position: &AnyPosition, legal: &[AnyMove], rng: &mut SeededRng) -> usize {
    assert!(position.view(Observer::Spectator).legal_moves().is_empty());
    let mut twins = 0;
    for seat in (0..position.seat_count()).map(Seat::new).take(4) {
        let view = position.view(seat);
        assert_eq!(view.observer(), Observer::Seat(seat));
        assert_eq!((view.seat_count(), view.scores()), (position.seat_count(), position.scores()));
        let own = if position.turn() == Turn::Seat(seat) { legal } else { &[] };
        let listed = view.legal_moves();
        assert_eq!(HashSet::<&AnyMove>::from_iter(&listed), HashSet::from_iter(own), "seat {seat}");

        for twin in [view.sample(rng), position.resample(seat, rng)].into_iter().flatten() {
            if twin != *position {
                look_alike([position, &twin], seat, rng);
                assert_eq!(twin.view(Observer::Spectator), position.view(Observer::Spectator));
                twins += 1;
            }
        }
        if position.spec().contains("blind=on") && own.is_empty() {
            twins += unseen_moves_look_alike(position, &some(legal, 6, rng), seat, rng);
        }
    }
    twins
}

fn look_alike(pair: [&AnyPosition; 2], seat: Seat, rng: &SeededRng) {
    let [ours, theirs] = pair.map(|position| position.view(seat));
    assert_eq!(ours, theirs, "seat {seat} can tell {} from {}", pair[0], pair[1]);
    assert!(ours.scene() == theirs.scene(), "equal views of seat {seat} have other scenes");
    let [ours, theirs] = pair.map(|position| position.resample(seat, &mut rng.clone()));
    assert_eq!(ours, theirs, "what is sampled for seat {seat} depends on a secret");
}

/// Blind play cannot sample a position. But two moves of another seat lead to positions that look alike, if
/// the umpire says the same of both and they leave `seat` the same pieces.
fn unseen_moves_look_alike(
    position: &AnyPosition,
    moves: &[AnyMove],
    seat: Seat,
    rng: &SeededRng,
) -> usize {
    let told = |&m: &AnyMove| {
        let (mut story, mut child, mut pieces) = (Story::default(), position.clone(), Vec::new());
        position.narrate(m, Some(seat.into()), &mut story);
        child.apply(m).unwrap();
        child.for_each_piece(|piece| pieces.extend((piece.seat == Some(seat)).then_some(piece)));
        let seen = position.seen_move(m, seat.into(), &child);
        ((story, seen, pieces, child.turn(), child.outcome()), child)
    };
    let children = Vec::from_iter(moves.iter().map(told));
    let pairs = children.windows(2).filter(|two| two[0].0 == two[1].0 && two[0].1 != two[1].1);
    pairs.map(|two| look_alike([&two[0].1, &two[1].1], seat, rng)).count()
}
