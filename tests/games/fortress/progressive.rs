//! Progressive play.

use std::collections::HashSet;

use ludorum::{
    Progressive, chess, chessers, grand_fortress_chessers, prelude::*, progressive_chess::Position,
    yalta,
};

use crate::common::{after, read, texts, under};

#[test]
fn chess_and_the_fortress_engine_play_the_same_series() {
    // Chessers without checkers is chess but for its fifth promotion, and shares no code for series with it.
    let rng = &mut SeededRng::new(1);
    let starts = [
        "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 3 3",
        "4k3/p1p1p1p1/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/4K3 w - - 4 4",
    ];
    for start in starts.into_iter().cycle().take(60) {
        let (mut chess, mut chessers): (Position, Progressive<chessers::Position>) =
            (read(start), read(start));
        for _ in 0..40 {
            assert_eq!(chess.to_string(), chessers.to_string());
            assert_eq!(read::<Position>(&chess.to_string()), chess);
            let theirs = texts(chessers.legal_moves()).into_iter().filter(|m| !m.ends_with('d'));
            assert_eq!(
                HashSet::<String>::from_iter(texts(chess.legal_moves())),
                theirs.collect(),
                "{chess}"
            );
            let Some(m) = chess.random_move(rng) else { break };
            chess.apply(m).unwrap();
            chessers.apply(read(&m.to_string())).unwrap();
        }
    }
}

#[test]
fn the_middle_of_a_series_remembers_its_double_steps() {
    let game = after(read::<Position>("4k3/8/8/8/1p3p2/8/P3P3/4K3 w - - 4 4"), "e2e4 a2a4");
    assert_eq!(game.position().to_string(), "4k3/8/8/8/Pp2Pp2/8/8/4K3 w - - 4 2 passed=a3,e3");
    assert_eq!((game.position().series_length(), game.position().plays_left()), (4, 2));
    let game = after(game.position().clone(), "a4a5 e1d1");
    assert_eq!(game.position().to_string(), "4k3/8/8/P7/1p2Pp2/8/8/3K4 b - e3 5 5");
}

#[test]
fn a_series_that_cannot_be_is_refused() {
    for end in [
        "- 0 0",
        "- 2 0",
        "- 2 3",
        "- 2",
        "e3 2 1",
        "- 2 2 passed=f6",
        "- 2 1 passed=e3",
        "- 4294967296 1",
    ] {
        let text = format!("4k3/8/8/8/4Pp2/8/8/4K3 b - {end}");
        assert!(text.parse::<Position>().is_err(), "{text}");
        assert!(text.parse::<Progressive<chessers::Position>>().is_err(), "{text}");
    }
    let longest = after(read::<Position>("4k3/p7/8/8/8/8/8/4K3 w - - 4294967295 1"), "e1e2");
    assert_eq!(longest.position().series_length(), u32::MAX);
}

#[test]
fn any_position_can_start_a_series_of_one() {
    let chess: chess::Position = read("4k3/8/8/8/4Pp2/8/8/4K3 b - e3 7 30");
    assert_eq!(Position::from(chess), read("4k3/8/8/8/4Pp2/8/8/4K3 b - e3 1 1"));
}

#[test]
fn a_chain_is_one_play() {
    let mut position: Progressive<chessers::Position> = read("k7/8/5P2/8/3n4/2C5/8/7K w - - 3 3");
    position.apply_chain(read("c3"), &[read("e5"), read("g7")]).unwrap();
    assert_eq!(position.to_string(), "k7/6C1/5P2/8/8/8/8/7K w - - 3 2");
}

#[test]
fn a_seat_that_is_passed_over_in_its_series_has_lengthened_the_next() {
    let start: Progressive<yalta::Position> = read("K@Ah1,P@Bf4/K@Bh1,P@Bf2,Q@Af2/K@Cg1 0 - - 5 5");
    let game = after(start, "Bf4Bf3");
    assert_eq!((game.turn(), game.position().series_length()), (Seat::SECOND.into(), 6));
}

#[test]
fn a_seat_is_not_stripped_in_the_middle_of_its_series() {
    let text = "K@j1,P@i23/K@a10,R@b10/K@p24,R@p23/- 0 - - 2 2";
    let start = under::<Progressive<grand_fortress_chessers::Position>>("mode=destruction", text);
    let game = after(start, "i23i24d j1j2 a10a11 a11a10 a10a11 p24o24 o24p24 p24o24");
    assert_eq!(game.seats_put_out(), []);
    assert_eq!(
        after(game.position().clone(), "o24p24").seats_put_out(),
        [(Seat::FIRST, Reason::Stripped)]
    );
}
