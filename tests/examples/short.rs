//! The examples that are there to be read still run, and say what they should.

use crate::common::printed;

#[test]
fn first_plays_a_game_to_its_end() {
    let text = printed("first", &[]);
    assert!(text.contains("40 legal moves") && text.contains("d4d1 is refused: "), "{text}");
    assert!(text.lines().last().unwrap().contains(" wins ("), "{text}");
}

#[test]
fn own_game_is_short_and_the_bot_draws_it() {
    assert!(include_str!("../../examples/own_game.rs").lines().count() < 120);
    let text = printed("own_game", &[]);
    assert!(text.starts_with("127872 games") && text.contains("that cell is taken"), "{text}");
    assert!(text.ends_with("draw (blocked)\n"), "{text}");
}

#[test]
fn self_play_gives_the_same_games_on_any_number_of_threads() {
    let [one, three] = ["1", "3"].map(|threads| {
        let text = printed("self_play", &["--games=12", "--iterations=20", "--threads", threads]);
        let (outcomes, last) = text.trim_end().rsplit_once('\n').unwrap();
        assert!(
            last.starts_with(&format!("games=12 threads={threads} games_per_second=")),
            "{text}"
        );
        outcomes.to_owned()
    });
    assert_eq!(one, three);
    let count = |line: &str| line.split_whitespace().next().unwrap().parse::<u32>().unwrap();
    assert_eq!(one.lines().map(count).sum::<u32>(), 12);
}

#[cfg(feature = "serde")]
#[test]
fn server_hosts_games_with_and_without_secrets() {
    for arguments in [&[][..], &["checkers"]] {
        let text = printed("server", arguments);
        assert!(text.contains("seat 1 is refused: it is not your turn"), "{text}");
        assert!(text.contains(r#""outcome":{"winners":["#), "{text}");
        assert!(text.lines().last().unwrap().starts_with("saved and loaded"), "{text}");
    }
}
