//! What the tests of each game assert in the same way.

use std::{
    collections::{HashMap, HashSet},
    fmt::Debug,
    hash::Hash,
    ops::ControlFlow,
    str::FromStr,
};

use ludorum::{Children, prelude::*};

use super::random::play_randomly;

/// Holds every way to find and play moves to `expected`, which a plain model has worked out.
///
/// `in_models_terms` turns a move and its child into an entry of `expected`. Of `candidates`, only
/// the expected moves may be accepted.
#[track_caller]
pub fn assert_generates<P: GameState, M: Eq + Hash + Debug, C: PartialEq + Debug>(
    position: &P,
    expected: &HashMap<M, C>,
    in_models_terms: impl Fn(P::Move, &P) -> (M, C),
    candidates: impl IntoIterator<Item = P::Move>,
) {
    let mut children = HashMap::new();
    position.for_each_child(|m, child| {
        assert_eq!(children.insert(m, child.clone()), None, "{m} twice in {position:?}");
    });
    let found: HashMap<M, C> =
        children.iter().map(|(&m, child)| in_models_terms(m, child)).collect();
    let missing = Vec::from_iter(expected.iter().filter(|&(m, child)| found.get(m) != Some(child)));
    let extra = Vec::from_iter(found.iter().filter(|&(m, child)| expected.get(m) != Some(child)));
    assert!(missing.is_empty() && extra.is_empty(), "{extra:?} for {missing:?} in {position:?}");

    assert_visit_stops(position);

    let legal = position.legal_moves();
    assert_eq!(HashSet::<&P::Move>::from_iter(&legal), children.keys().collect(), "{position:?}");
    assert_eq!([legal.len(), position.count_moves()], [expected.len(); 2], "{position:?}");
    assert_eq!(
        [position.is_over(), position.outcome().is_some()],
        [expected.is_empty(); 2],
        "{position:?}"
    );
    assert!(
        legal.iter().all(|&m| position.check_move(m).is_ok() && position.is_legal(m)),
        "{position:?}"
    );

    // Candidates run to thousands, so one copy takes all the refusals.
    let mut tried = position.clone();
    for m in candidates.into_iter().chain(legal) {
        let is_applied = tried.apply(m).is_ok();
        assert_eq!(position.is_legal(m), is_applied, "{m} in {position:?}");
        if is_applied {
            assert_eq!(Some(&tried), children.get(&m), "{m} in {position:?}");
            tried.clone_from(position);
        }
    }
    assert_eq!(&tried, position, "a refusal changed the position");
}

/// The visit that can stop sees the children that `for_each_child` does, and none after it breaks.
#[track_caller]
pub fn assert_visit_stops<P: GameState>(position: &P) {
    let (mut all, mut order) = (HashMap::new(), Vec::new());
    position.for_each_child(|m, child| drop(all.insert(m, child.clone())));
    let whole = position.try_for_each_child(|m, child| {
        assert_eq!(all.remove(&m).as_ref(), Some(child), "{m} in {position:?}");
        order.push(m);
        ControlFlow::<()>::Continue(())
    });
    assert!(whole.is_continue() && all.is_empty(), "{all:?} are left out in {position:?}");

    let Some(&middle) = order.get(order.len() / 2) else { return };
    let mut visits = 0;
    let stopped = position.try_for_each_child(|m, _| {
        visits += 1;
        if m == middle { ControlFlow::Break(m) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(
        (stopped, visits),
        (ControlFlow::Break(middle), order.len() / 2 + 1),
        "{position:?}"
    );
}

/// A playout, however it is sped up, is the game that `random_move` plays from the same seed.
#[track_caller]
pub fn assert_playout_is_random_moves<P: GameState>(start: P, limits: Limits, seed: u64) {
    let (mut end, mut game) = (start.clone(), Game::with_limits(start, limits));
    // A playout seeds its own generator with the first number that it is given.
    let playout = end.playout(&mut || seed, limits);
    play_randomly(&mut game, playout.moves, &mut SeededRng::new(seed));
    assert_eq!(
        (game.position(), game.moves().count(), game.outcome()),
        (&end, playout.moves as usize, Some(playout.outcome))
    );
}

/// Why `m` is refused, which must leave the position as it was.
#[track_caller]
pub fn refusal<P: GameState>(position: &P, m: P::Move) -> P::IllegalMove {
    let mut tried = position.clone();
    let Err(why) = tried.apply(m) else { panic!("{m} is played in {position:?}") };
    assert_eq!(&tried, position, "the refusal of {m} changed the position");
    why
}

#[track_caller]
pub fn assert_malformed<T: FromStr>(texts: &[&str]) {
    for text in texts {
        assert!(text.parse::<T>().is_err(), "`{text}` is read");
    }
}
