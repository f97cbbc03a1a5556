//! Visit counts and values, and the search by the caller's policy.

use ludorum::{bot::Search, catalog, prelude::*};

use crate::{common, played};

#[test]
fn a_tree_gives_its_visit_counts_and_values() {
    for spec in ["nine-mens-morris", "go:size=5", "hearts", "chess"] {
        let (mut game, mut rng) = (played(spec, None, ""), SeededRng::new(1));
        game.play_chance(&mut rng);
        let mut search = Search::new(&game, &mut rng).monte_carlo();
        search.run(40);
        let moves = search.root_moves();
        assert!(moves.len() > 5 && moves.is_sorted_by(|a, b| a.visits >= b.visits), "{spec}");
        assert_eq!(moves.iter().map(|it| it.visits).sum::<u32>(), 40, "{spec}");
        assert!(
            moves.iter().all(|it| game.is_legal(it.m) && it.value.is_some() == (it.visits > 0))
        );
        let best = moves.iter().find(|it| Some(it.m) == search.best_move()).unwrap();
        assert_eq!(best.value, search.value(), "{spec}");
    }
}

#[test]
fn the_callers_values_lead_a_search() {
    // Only Black's stone on the far corner is good, which no playout would say.
    let game = Game::new(ludorum::go::Position::new("size=4".parse().unwrap()).unwrap());
    let corner = "d4".parse().unwrap();
    let (mut search, mut asked) = (Search::new(&game, &mut SeededRng::new(1)), 0);
    search.run(10);
    search.run_with(200, |leaf| {
        asked += 1;
        assert_eq!(leaf.depth() == 0, leaf.position() == game.position());
        assert_eq!(leaf.moves(), &leaf.position().legal_moves()[..]);
        let is_good = leaf.position().piece_at(corner) == Some(ludorum::Color::Black);
        let value = if is_good { 0.9 } else { 0.3 };
        leaf.values_mut().copy_from_slice(&[value, 1.0 - value]);
    });
    assert_eq!((search.best_move(), search.iterations()), (Some(corner.into()), 200));
    assert!(search.value() > Some(0.8) && (150..=201).contains(&asked), "{search:?} {asked}");
}

#[test]
fn in_every_game_the_callers_evaluation_may_be_nonsense() {
    for entry in common::games() {
        let (mut game, mut rng) = (catalog::start(entry.name()).unwrap(), SeededRng::new(1));
        game.play_chance(&mut rng);
        for nonsense in [f32::NAN, f32::INFINITY, -1.0, 0.0, f32::MAX] {
            let mut search = Search::new(&game, &mut rng);
            search.run_with(8, |leaf| {
                assert!(leaf.position().turn() != Turn::Chance && !leaf.moves().is_empty());
                leaf.policy_mut().fill(nonsense);
                leaf.values_mut().fill(nonsense);
            });
            assert!(game.is_over() || game.is_legal(search.best_move().unwrap()), "{game:?}");
            assert!(search.value().is_none_or(|value| (0.0..=1.0).contains(&value)), "{search:?}");
            let visits = search.root_moves().iter().map(|it| it.visits).sum::<u32>();
            assert_eq!(visits, search.iterations(), "{game:?}");
        }
    }
}
