//! Matches against random players.

use ludorum::{bot, catalog, prelude::*};

/// How many of `games` the bot wins against random players, taking `seats` by turns.
fn wins(spec: &str, seats: &[u8], games: usize, iterations: u32) -> usize {
    let is_won = |&(seed, &seat): &(u64, &u8)| {
        let (mut game, mut rng) = (catalog::start(spec).unwrap(), SeededRng::new(seed));
        let seat = Seat::new(seat);
        while let Some(m) = if game.turn() == seat.into() {
            bot::choose(&game, iterations, &mut rng)
        } else {
            game.random_move(&mut rng)
        } {
            game.apply(m).unwrap();
        }
        game.outcome().unwrap().winner() == Some(seat)
    };
    let wins = (0..).zip(seats.iter().cycle()).take(games).filter(is_won).count();
    println!("{spec}, seats {seats:?}, {iterations} iterations: {wins} of {games}");
    wins
}

#[test]
fn it_beats_a_random_player_at_brandubh_on_either_side() {
    assert!(wins("brandubh", &[0], 20, 100) >= 18);
    assert!(wins("brandubh", &[1], 20, 100) >= 18);
}

#[test]
#[ignore = "plays 100 games"]
fn it_beats_a_random_player_at_morris() {
    assert!(wins("nine-mens-morris:max-moves=1000", &[0, 1], 100, 100) >= 90);
}

#[test]
#[ignore = "plays 100 games"]
fn it_beats_a_random_player_at_checkers() {
    assert!(wins("checkers", &[0, 1], 100, 100) >= 90);
}

#[test]
#[ignore = "plays 100 games"]
fn it_beats_a_random_player_at_go() {
    assert!(wins("go:size=9", &[0, 1], 100, 100) >= 90);
}

#[test]
#[ignore = "plays 300 games"]
fn it_wins_far_more_than_its_share_at_a_table_of_four() {
    assert!(wins("hearts", &[0, 1, 2, 3], 100, 100) >= 70);
    assert!(wins("deuces", &[0, 1, 2, 3], 100, 100) >= 60);
    assert!(wins("haeseni-chess", &[0, 1, 2, 3], 100, 200) >= 38);
}

#[test]
#[ignore = "plays 120 matches"]
fn it_wins_far_more_than_its_share_of_the_games_for_stakes() {
    for name in ["thirty-one", "glic", "primero"] {
        assert!(wins(name, &[0, 1, 2, 3], 40, 100) >= 15);
    }
}

#[test]
fn its_geese_pen_a_random_fox() {
    assert!(wins("fox-and-geese:max-moves=400", &[1], 10, 100) >= 9);
}
