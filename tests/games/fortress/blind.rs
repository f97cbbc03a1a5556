//! Blind play.

use ludorum::{
    Blind, Progressive,
    blind::{Announcement, CheckLine, IllegalAttempt, Umpired},
    catalog, chessers, double_fortress_chess, kriegspiel,
    prelude::*,
    yalta,
};

use crate::common::{after, read, sorted_texts, texts, under};

#[test]
fn each_seat_is_told_only_its_share() {
    let moves = "e2e4 d7e6 d7d5 e4d5 e7e6 f1b5";
    let plain = after(kriegspiel::Position::default(), moves);
    let white = ["e2e4 moved", "illegal", "moved", "e4d5 moved", "moved", "f1b5 moved check:1"];
    assert_eq!(texts(plain.events_seen_by(Seat::FIRST)), white);
    let black =
        ["moved", "d7e6 illegal", "d7d5 moved", "moved lost:d5", "e7e6 moved", "moved check:1"];
    assert_eq!(texts(plain.events_seen_by(Seat::SECOND)), black);

    let berkeley = after(kriegspiel::Position::new(read("umpire=berkeley")).unwrap(), moves);
    let all =
        ["moved", "illegal", "moved", "moved capture:d5", "moved", "moved check:1:long-diagonal"];
    assert_eq!(texts(berkeley.events_seen_by(Observer::Spectator)), all);
    let view = berkeley.view(Seat::SECOND).to_string();
    assert_eq!(view, "rnbqkbnr/ppp2ppp/4p3/8/8/8/8/8 b kq | 1 | check:1:long-diagonal | -");
}

fn lines<P: Umpired>(position: &Blind<P>) -> Vec<CheckLine> {
    let line = |word: &_| if let Announcement::Check(_, line) = *word { line } else { None };
    position.view(Observer::Spectator).announcements().iter().filter_map(line).collect()
}

#[test]
fn the_berkeley_umpire_names_each_line() {
    use CheckLine::*;
    let cases: [(&str, &[CheckLine]); 4] = [
        ("R3k3/8/8/8/4R3/8/8/K7", &[Rank, File]),
        ("4k3/8/3N4/7B/8/8/8/K7", &[ShortDiagonal, Knight]),
        ("8/8/8/8/8/1k6/P7/7K", &[LongDiagonal]),
        ("8/8/8/8/8/1k6/2P5/7K", &[ShortDiagonal]),
    ];
    for (board, wanted) in cases {
        let text = format!("{board} b - -");
        assert_eq!(
            lines(&under::<kriegspiel::Position>("umpire=berkeley", &text)),
            wanted,
            "{text}"
        );
        assert_eq!(
            lines(&under::<Blind<chessers::Position>>("umpire=berkeley", &text)),
            wanted,
            "{text}"
        );
    }
    let hopped = under::<Blind<chessers::Position>>(
        "umpire=berkeley,duke-checks=on",
        "8/8/8/3kD3/8/8/8/K7 b - -",
    );
    assert_eq!(lines(&hopped), [Other]);
}

#[test]
fn the_capture_that_is_announced_is_where_the_piece_stood() {
    let text = "4k3/8/8/8/Pp2Pp2/8/8/3K4 b - a3,e3 4 4";
    for (m, cell) in [("b4a3", "a4"), ("f4e3", "e4")] {
        let game = after(
            under::<Blind<Progressive<ludorum::chess::Position>>>("umpire=berkeley", text),
            m,
        );
        assert_eq!(game.view(Seat::FIRST).announcements(), [Announcement::Capture(read(cell))]);
        assert_eq!(
            [Seat::FIRST, Seat::SECOND].map(|seat| game.view(seat).plays_left()),
            [None, Some(3)]
        );
    }
}

#[test]
fn only_the_mover_learns_of_its_compulsion_chain_or_snake() {
    let start: Blind<chessers::Position> = read("k7/8/5P2/8/3n4/2C5/7S/7K w - -");
    assert_eq!(start.view(Seat::FIRST).announcements(), [Announcement::Compulsion]);
    assert_eq!(start.view(Seat::SECOND).announcements(), []);
    let views =
        |moves| [0, 1].map(|seat| after(start.clone(), moves).view(Seat::new(seat)).to_string());
    let chain = [
        "8/8/5P2/4C3/8/8/7S/7K w - - chain=e5 barred=e5 | 0 | - | -",
        "k7/8/8/8/8/8/8/8 w - - | 0 | - | -",
    ];
    assert_eq!(views("c3e5"), chain);
    assert_eq!(
        views("c3e5 stop a8b8 snake:h2 roll:2")[1],
        "1k6/8/8/8/8/8/8/8 w - - die=2 | 0 | - | -"
    );
}

#[test]
fn attempts_and_errors_do_not_depend_on_hidden_pieces() {
    let twins = ["k7/8/8/8/8/2C5/1P6/R3K2R w KQ -", "8/8/4r3/2k5/3n4/1pC5/1P6/Rb2K2R w KQ -"];
    let [open, crowded]: [Blind<chessers::Position>; 2] = twins.map(read);
    assert_eq!(open.legal_moves(), crowded.legal_moves());
    let cells = open.position().cells();
    for m in cells.iter().flat_map(|from| cells.iter().map(move |to| chessers::Move::new(from, to)))
    {
        assert_eq!(open.check_move(m), crowded.check_move(m), "{m}");
    }
}

#[test]
fn chess_and_the_fortress_engine_list_the_same_attempts() {
    let rng = &mut SeededRng::new(1);
    for length in (1..400).step_by(3) {
        let mut chess = kriegspiel::Position::default();
        chess.playout(rng, Limits::NONE.with_max_moves(length));
        let chessers: Blind<chessers::Position> = read(&chess.to_string());
        let mut theirs = sorted_texts(chessers.legal_moves());
        theirs.retain(|m| !m.ends_with('d'));
        assert_eq!(sorted_texts(chess.legal_moves()), theirs, "{chess}");
    }
}

#[test]
fn a_move_that_is_no_attempt_is_refused_with_its_cause() {
    let why =
        |moves, m| after(kriegspiel::Position::default(), moves).position().check_move(read(m));
    assert_eq!(why("", "a1a3"), Err(IllegalAttempt::Impossible));
    assert_eq!(why("e2d3", "e2d3"), Err(IllegalAttempt::AlreadyRefused));
    assert_eq!(why("f2f3 e7e5 g2g4 d8h4", "a2a3"), Err(IllegalAttempt::GameOver));
    let toss = Blind::<chessers::Position>::default().check_move(read("a3b4"));
    assert_eq!(toss, Err(IllegalAttempt::Open(chessers::IllegalMove::MustToss)));
}

#[test]
fn a_set_up_is_never_revealed() {
    let game =
        after(Blind::<double_fortress_chess::Position>::default(), "K@a1 R@h2 ready K@h16 ready");
    assert_eq!(texts(game.events_seen_by(Seat::SECOND)), ["ready", "K@h16", "ready check:1"]);
    assert_eq!(game.view(Seat::SECOND).own_setup().iter().count(), 1);
}

#[test]
fn every_seat_hears_who_is_out_and_how_the_game_ended() {
    let game = after(
        read::<Blind<yalta::Position>>("K@Ah1,R@Ba3/K@Bh1,P@Bg2,P@Bh2/K@Cg1 0 - -"),
        "Ba3Ba1",
    );
    assert_eq!(texts(game.events_seen_by(Seat::new(2))), ["moved out:1"]);
    assert_eq!(game.view(Seat::new(2)).to_string(), "-/-/K@Cg1 2 - - out=1 | 2 | - | -");
    let mated = after(kriegspiel::Position::default(), "f2f3 e7e5 g2g4 d8h4");
    let view = mated.view(Observer::Spectator);
    assert_eq!(view.outcome(), mated.outcome());
}

#[test]
fn refusals_are_part_of_the_text() {
    let game = after(kriegspiel::Position::default(), "e2d3 a2b3");
    let (open, text) = (game.position().position().to_string(), game.position().to_string());
    assert_eq!(text, format!("{open} refused=a2b3,e2d3"));
    for refused in ["e2e4", "a1a3", "e2d3,e2d3", ""] {
        assert!(
            format!("{open} refused={refused}").parse::<kriegspiel::Position>().is_err(),
            "{refused}"
        );
    }
}

#[test]
fn the_catalog_turns_options_into_wrappers() {
    let cases = [
        ("kriegspiel:umpire=berkeley", "chess:umpire=berkeley,blind=on"),
        ("kriegspiel:blind=off,umpire=berkeley", "chess"),
        ("progressive-chess:blind=on", "chess:progressive=on,blind=on"),
        ("three-player-chess:progressive=on", "yalta:progressive=on"),
    ];
    for (given, canonical) in cases {
        assert_eq!(catalog::start(given).unwrap().spec(), canonical);
    }
    let game = catalog::start("yalta:blind=on,progressive=on").unwrap();
    assert!(game.downcast::<Blind<Progressive<yalta::Position>>>().is_some());
    assert!(
        catalog::start("chess:umpire=chatty").is_err()
            && catalog::start("medieval-chess:blind=on").is_err()
    );
}
