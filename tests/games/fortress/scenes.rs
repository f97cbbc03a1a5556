//! Scenes, move info and reports, in open, progressive and blind play.

use std::collections::HashMap;

use ludorum::{
    catalog::{self, AnyGame},
    prelude::*,
    scene::{Describe, DescribeMoves, Detail, MoveInfo, MoveKind},
};

use crate::common::{any_game, play, sorted_texts, texts};

const MATE: &str = "K@Ah1,R@Ba3/K@Bh1,P@Bg2,P@Bh2/K@Cg1 0 - -";

fn played(spec: &str, position: Option<&str>, moves: &str) -> AnyGame {
    let mut game = any_game(spec, position).unwrap();
    play(&mut game, moves);
    game
}

fn told(game: &AnyGame, seat: u8) -> Vec<String> {
    texts(game.reports(Seat::new(seat), 0))
}

/// What the mover's view says of a move.
fn info(game: &AnyGame, text: &str) -> MoveInfo<String> {
    let m = game.position().parse_move(text).unwrap();
    game.view(game.turn().seat().unwrap()).move_info(m).unwrap()
}

#[test]
fn each_player_has_its_army_at_the_bottom_when_the_board_is_turned_to_it() {
    for (spec, corners) in [
        ("chessers", &["a1", "h8"][..]),
        ("yalta", &["Aa1", "Ba1", "Ca1"]),
        ("grand-fortress-chessers:players=3", &["Aa1", "Ba1", "Ca1"]),
        ("grand-fortress-chessers", &["i1", "a16", "p24", "x9"]),
    ] {
        let scene = played(spec, None, "").position().scene();
        let [x, y] = scene.place(corners[0]).unwrap().centre;
        for (seat, corner) in (0..).zip(corners) {
            let centre = scene.clone().turned_to(Seat::new(seat)).place(corner).unwrap().centre;
            assert!((centre[0] - x).abs() + (centre[1] - y).abs() < 0.01, "{spec}, {corner}");
        }
    }
}

#[test]
fn a_hop_a_crowning_and_castling_are_described() {
    let game = played("chessers", Some("7k/4p3/3C4/8/8/8/8/7K w - -"), "");
    let hop = info(&game, "d6f8");
    assert_eq!((hop.captured, hop.piece), (vec!["e7".into()], Some("duke".into())));

    let castle = info(&played("yalta", Some("K@Ae1/K@Be1,R@Ba1/K@Ce1 1 Ba1 -"), ""), "Be1Bc1");
    let rook = castle.also[0].after.clone().unwrap();
    assert_eq!(
        (castle.kind, &*rook.place, rook.seat),
        (MoveKind::Castle, "Bd1", Some(Seat::SECOND))
    );

    let game = played("progressive-chess", Some("4k3/8/8/8/Pp2Pp2/8/8/3K4 b - a3,e3 4 4"), "");
    assert_eq!(info(&game, "b4a3").captured, ["a4"]);
    assert_eq!(info(&game, "f4e3").captured, ["e4"]);
}

#[test]
fn a_takeover_is_foreseen_and_told() {
    for spec in ["yalta", "yalta:progressive=on"] {
        let mut game = played(spec, Some(MATE), "");
        let mut foreseen = game.position().scene().pieces;
        info(&game, "Ba3Ba1").apply_to(&mut foreseen, Some(Seat::FIRST));
        play(&mut game, "Ba3Ba1");
        foreseen.sort();
        let mut pieces = game.position().scene().pieces;
        pieces.sort();
        assert_eq!(foreseen, pieces);
        assert_eq!(
            told(&game, 2),
            ["White moves the rook from Ba3 to Ba1. Black is out (checkmate). \
              White takes over Black's pieces."]
        );
    }
}

#[test]
fn a_seat_that_is_passed_over_is_told_so() {
    let game = played("yalta", Some("K@Ah1,Q@Bg4/K@Bh1/K@Cg1 0 - -"), "Bg4Bg3");
    assert_eq!(told(&game, 0), ["White moves the queen from Bg4 to Bg3. Black is passed over."]);
}

#[test]
fn checks_compulsion_and_snakes_are_told() {
    let game = played("chessers", Some("7k/8/8/3p4/8/2C5/8/7K b - -"), "d5d4");
    assert_eq!(told(&game, 0), ["Black moves the pawn from d5 to d4. White must capture."]);
    let game = played("chessers", Some("7k/8/8/4S3/8/8/8/7K w - -"), "snake:e5 roll:2 e5g7");
    assert_eq!(
        told(&game, 1),
        [
            "White names the snake on e5.",
            "The die shows 2.",
            "White moves the snake from e5 to g7. Black is in check."
        ]
    );
}

#[test]
fn a_hidden_set_up_is_never_told_and_the_gap_is() {
    let moves = "K@a1 Q@b1 ready K@h16 ready first:1";
    let mut game = played("fortress-chessers:gap=always", None, moves);
    assert_eq!(
        told(&game, 1),
        [
            "White is ready.",
            "Black places a king on h16.",
            "Black is ready.",
            "Black wins the toss. Two empty ranks are put between the armies."
        ]
    );
    assert_eq!(game.position().scene().places.len(), 144);
    game.undo();
    let toss = game.position().move_infos().remove(0).1;
    assert_eq!(toss.also.iter().flat_map(|it| &it.after).next().unwrap().place, "h18");
    assert_eq!(game.position().scene().places.len(), 128);

    for spec in ["double-fortress-chess", "double-fortress-chess:progressive=on,blind=on"] {
        let [few, more] = ["K@a1 ready K@h16", "K@h1 R@h2 P@c3 ready K@h16"].map(|moves| {
            let game = played(spec, None, moves);
            (game.view(Seat::SECOND).scene(), game.view(Seat::SECOND).move_infos(), told(&game, 1))
        });
        assert_eq!(few, more);
    }
}

#[test]
fn in_blind_play_a_seat_hears_only_the_umpire_until_the_end() {
    let mut game = played("kriegspiel", None, "e2e4 f7f5");
    assert!(info(&game, "e4f5").captured.is_empty());
    play(&mut game, "e4d5 e4f5 a7a6 d1h5");
    assert_eq!(
        told(&game, 0)[1..4],
        [
            "Black moves.",
            "White attempts to move the pawn from e4 to d5. The umpire refuses it.",
            "White moves the pawn from e4 to f5."
        ]
    );
    assert_eq!(
        told(&game, 1)[2..],
        [
            "White attempts a move. The umpire refuses it.",
            "White moves, taking the pawn on f5.",
            "Black moves the pawn from a7 to a6.",
            "White moves. Black is in check."
        ]
    );
    assert_eq!(game.revealed_reports(), None);
    game.resign(Seat::SECOND).unwrap();
    assert_eq!(
        texts(game.revealed_reports().unwrap())[2..4],
        [
            "White attempts to move the pawn from e4 to d5. The umpire refuses it.",
            "White moves the pawn from e4 to f5, taking the pawn on f5."
        ]
    );

    let game = played("kriegspiel:umpire=berkeley", None, "e2e4 f7f5 e4f5 a7a6 d1h5");
    assert_eq!(told(&game, 0)[2], "White moves the pawn from e4 to f5. A piece is taken on f5.");
    assert_eq!(told(&game, 1)[4], "White moves. Black is in check on the short diagonal.");
    assert_eq!(game.view(Seat::SECOND).scene().notes, ["Black is in check on the short diagonal."]);
}

#[test]
fn in_blind_play_only_the_drafter_learns_of_a_takeover() {
    let game = played("yalta:blind=on", Some(MATE), "Ba3Ba1");
    assert_eq!(told(&game, 2), ["White moves. Black is out."]);
    assert_eq!(
        told(&game, 0),
        ["White moves the rook from Ba3 to Ba1. Black is out. White takes over Black's pieces."]
    );
}

/// All of a scene that an encoder reads.
fn observation(source: &impl Describe) -> Vec<String> {
    let mut all = Vec::new();
    source.for_each_piece(|piece| all.push(format!("{piece:?}")));
    source.for_each_detail(&mut |detail| {
        all.extend((!matches!(detail, Detail::Note(_))).then(|| format!("{detail:?}")));
    });
    sorted_texts(all)
}

#[test]
fn the_details_tell_refused_attempts_apart() {
    let seen = |position, attempts| {
        observation(&played("kriegspiel", Some(position), attempts).view(Seat::FIRST))
    };
    let blocked = "k3r3/4P3/8/8/8/8/8/K7 w - - 0 1";
    assert_ne!(seen(blocked, "e7e8q"), seen(blocked, "e7e8r"));
    let pinned = "k3r3/8/8/b7/8/8/3NR3/4K3 w - - 0 1";
    assert_ne!(seen(pinned, "d2f3 e2f2"), seen(pinned, "d2f3 e2g2"));
}

#[test]
fn a_movers_observation_decides_its_legal_moves() {
    let rng = &mut SeededRng::new(1);
    for spec in [
        "chessers:progressive=on",
        "chessers:blind=on,umpire=berkeley",
        "fortress-chess:snakes=2",
        "yalta",
    ] {
        let (mut game, mut moves_of) = (catalog::start(spec).unwrap(), HashMap::new());
        for _ in 0..50 {
            let Some(m) = game.random_move(rng) else { break };
            game.apply(m).unwrap();
            game.position().for_each_child(|_, child| {
                let Some(view) = child.turn().seat().map(|seat| child.view(seat)) else { return };
                let known =
                    moves_of.entry(observation(&view)).or_insert_with(|| view.legal_moves());
                assert_eq!(*known, view.legal_moves(), "{view:?}");
            });
        }
    }
}
