//! The search of games for two with nothing hidden.

use ludorum::{
    bot::{Score, Search},
    prelude::*,
    *,
};

use crate::{choices, played};

/// Everything that a short search says, as text.
fn verdict<P: GameState>(position: P) -> String {
    let (mut game, mut rng) = (Game::new(position), SeededRng::new(1));
    game.play_chance(&mut rng);
    let mut search = Search::new(&game, &mut rng);
    search.run(20);
    let line = Vec::from_iter(search.principal_variation().iter().map(ToString::to_string));
    format!("{:?} {line:?}", search.score().expect("alpha-beta is used"))
}

#[test]
fn typed_games_and_the_catalog_get_the_same_search() {
    fn check<P: Rulebook>() {
        assert_eq!(verdict(P::default()), verdict(catalog::AnyPosition::from(P::default())));
    }
    check::<chess::Position>();
    check::<progressive_chess::Position>();
    check::<chessers::Position>();
    check::<checkers::Position>();
    check::<fox_and_geese::Position>();
}

#[test]
fn it_proves_a_mate_and_then_stops() {
    let game = played("chess", Some("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), "");
    let mut search = Search::new(&game, &mut SeededRng::new(1));
    search.run_until(|| false);
    assert_eq!((search.score(), search.value()), (Some(Score::WinIn(3)), Some(1.0)));
    assert_eq!(search.best_move().unwrap().to_string(), "a1a6");
}

#[test]
fn it_forks_and_leaves_a_guarded_pawn_alone() {
    let fork = played("chess", Some("q3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"), "");
    assert_eq!(choices(&fork, 60), ["d5c7"; 8]);
    let bait = played("chess", Some("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1"), "");
    assert!(!choices(&bait, 2).contains(&"d1d5".into()));
}

#[test]
fn it_keeps_a_disc_at_home_while_another_can_move() {
    let game = played("checkers", Some("B:W30,31:B1,11"), "");
    assert!(choices(&game, 2).iter().all(|m| m.starts_with("11-")));
}

#[test]
fn it_mates_a_bare_king_with_a_queen() {
    let mut game = played("chess:quiet=60", Some("8/8/8/4k3/8/8/8/KQ6 w - - 0 1"), "");
    let mut rng = SeededRng::new(1);
    while let Some(m) = bot::choose(&game, 200, &mut rng) {
        game.apply(m).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Checkmate)));
}
