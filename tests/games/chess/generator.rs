//! Every fast path against the reference model, on positions that play could and could not reach.

use std::ops::ControlFlow;

use ludorum::{
    chess::{
        self, Cell, CellSet, ChessRules, Color, IllegalMove, Move, MoveFilter, Piece, Role, Setup,
        VariantPosition,
    },
    chess960, medieval_chess,
    prelude::*,
};

use super::{
    KIWIPETE, position,
    reference::{Reference, castling_cells, forward, offset, pieces},
};
use crate::common::{assert_generates, assert_playout_is_random_moves, pick, sorted_texts};

/// Pieces thrown on a board, often with castling rights and a pawn that can be taken en passant.
fn scattered(rng: &mut SeededRng, castling: bool, en_passant: bool) -> Setup {
    let (all, mut setup) = (Vec::from_iter(Cell::all()), Setup::empty());
    let turn = pick(&Color::ALL, rng);
    setup.set_side_to_move(turn);
    for _ in 0..pick(&[1, 2, 4, 8, 16, 32], rng) {
        let (cell, role) = (pick(&all, rng), pick(&Role::ALL[..5], rng));
        if role != Role::Pawn || (1..7).contains(&cell.rank()) {
            setup.put(cell, Piece::new(pick(&Color::ALL, rng), role));
        }
    }
    if en_passant && rng.below(3) == 0 {
        let passed = Cell::new(rng.below(8) as u8, [5, 2][turn as usize]).unwrap();
        setup.set_en_passant(Some(passed));
        setup.remove(passed);
        for (files, color) in [(0, !turn), (pick(&[-1, 1], rng), turn), (pick(&[-1, 1], rng), turn)]
        {
            if let Some(cell) = offset(passed, files, -forward(turn)) {
                setup.put(cell, Piece::new(color, Role::Pawn));
            }
        }
    }
    for (color, wing, [king, rook]) in castling_cells() {
        if castling && rng.below(4) == 0 {
            setup.put(king, Piece::new(color, Role::King));
            setup.put(rook, Piece::new(color, Role::Rook));
            setup.set_castling_rights(setup.castling_rights().with(color, wing));
        }
    }
    for color in Color::ALL {
        if !pieces(&setup, color).any(|(_, role)| role == Role::King) {
            setup.put(pick(&all, rng), Piece::new(color, Role::King));
        }
    }
    setup
}

/// Scattered pieces, with each king on its first rank among rooks that may castle.
fn scattered_for_chess960(rng: &mut SeededRng) -> Setup {
    let mut setup = scattered(rng, false, true);
    for (color, rank) in Color::ALL.into_iter().zip([0, 7]) {
        let old_king = pieces(&setup, color).find(|&(_, role)| role == Role::King);
        if let Some((cell, _)) = old_king {
            setup.remove(cell);
        }
        let mut on_rank = || Cell::new(rng.below(8) as u8, rank).unwrap();
        let [king, first, second, spare, enemy] = [(); 5].map(|()| on_rank());
        for (cell, owner) in [(spare, color), (enemy, !color)] {
            if rng.below(3) == 0 {
                setup.put(cell, Piece::new(owner, Role::Rook));
            }
        }
        for rook in [first, second].into_iter().filter(|&rook| rook != king) {
            setup.put(rook, Piece::new(color, Role::Rook));
            if rook == first || (rook < king) != (first < king) {
                setup.set_castling_rooks(setup.castling_rooks().with(rook));
            }
        }
        setup.put(king, Piece::new(color, Role::King));
    }
    setup
}

fn after<P: GameState>(position: &P, m: P::Move) -> P {
    let mut child = position.clone();
    child.apply_unchecked(m);
    child
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    moves
}

/// Each stage, whole and under masks, gives just its share of the `legal` moves.
fn assert_stages_agree<R: ChessRules>(position: &VariantPosition<R>, legal: &[Move]) {
    let takes = |m| !position.captures(m).is_empty();
    for from in position.pieces(position.side_to_move()) {
        let listed = position.legal_moves_in(MoveFilter::ALL.with_origins(from.into()));
        assert_eq!(
            sorted(listed),
            sorted(legal.iter().copied().filter(|m| m.from() == from)),
            "{position:?}"
        );
    }
    let key = position.key();
    let masks = [
        [u64::MAX; 2],
        [legal.first().map_or(0, |m| 1 << m.from().index()), key],
        [key, key.rotate_left(21) | key.rotate_left(42)],
    ];
    for (stage, is_in_stage) in [
        (MoveFilter::ALL, &(|_| true) as &dyn Fn(Move) -> bool),
        (MoveFilter::CAPTURES, &takes),
        (MoveFilter::NOISY, &|m| takes(m) || m.promotion().is_some()),
        (MoveFilter::QUIET, &|m| !takes(m) && m.promotion().is_none()),
    ] {
        for [origins, targets] in masks.map(|pair| pair.map(CellSet::from_u64)) {
            let filter = stage.with_origins(origins).with_targets(targets);
            let is_wanted = |&m: &Move| {
                is_in_stage(m) && origins.contains(m.from()) && targets.contains(m.to())
            };
            let expected = sorted(legal.iter().copied().filter(is_wanted));
            assert_eq!(
                sorted(position.legal_moves_in(filter)),
                expected,
                "{position:?} {filter:?}"
            );

            let (mut found, mut movers) = (Vec::new(), CellSet::EMPTY);
            let flow = position.generate_moves(filter, |moves| {
                assert!(!moves.is_empty() && !movers.contains(moves.from()), "{position:?}");
                assert_eq!(Some(moves.role()), position.piece_at(moves.from()).map(Piece::role));
                assert_eq!(moves.len(), moves.into_iter().count());
                assert!(
                    moves.captures().into_iter().all(takes)
                        && !moves.non_captures().into_iter().any(takes)
                );
                movers = movers.with(moves.from());
                found.extend(moves);
                ControlFlow::<()>::Continue(())
            });
            assert_eq!(
                (flow, sorted(found)),
                (ControlFlow::Continue(()), expected),
                "{position:?}"
            );
        }
    }
}

fn assert_agrees<R: ChessRules>(position: &VariantPosition<R>, reference: Reference) {
    let (setup, turn) = (position.to_setup(), position.side_to_move());
    let moves = reference.moves(&setup);
    let children = moves.iter().map(|&m| (m, reference.child(&setup, m))).collect();
    let own = position.pieces(turn).iter();
    let pairs = own.flat_map(|from| Cell::all().map(move |to| Move::new(from, to)));
    let candidates = pairs.flat_map(|m| [m, m.with_promotion(Role::ALL[m.to().index() % 6])]);
    assert_generates(position, &children, |m, child| (m, child.to_setup()), candidates);

    // Random numbers that are evenly spread draw each move once.
    let gap = u64::MAX / moves.len().max(1) as u64;
    let drawn = (0..moves.len() as u64).map(|n| position.random_move(&mut || n * gap + gap / 2));
    assert_eq!(sorted_texts(drawn.flatten()), sorted_texts(&moves), "{position:?}");

    position.for_each_child(|m, child| {
        assert_eq!(position.gives_check(m), child.is_check());
        assert_eq!(position.captures(m), position.pieces(!turn) - child.pieces(!turn));
        let san = position.san(m).unwrap();
        assert_eq!(san.to_string().parse(), Ok(san));
        assert_eq!(position.resolve_san(san), Ok(m), "{position:?} {san}");
    });

    for from in position.pieces(turn) {
        let attacked = Cell::all().filter(|&to| reference.attacks(&setup, from, to));
        assert_eq!(position.attacks_from(from), attacked.collect());
        assert_eq!(
            position.attackers(from, !turn),
            reference.attackers(&setup, from, !turn).collect()
        );
    }
    let captures = moves.iter().copied().filter(|&m| !position.captures(m).is_empty());
    assert_eq!(sorted_texts(position.legal_captures()), sorted_texts(captures), "{position:?}");

    assert_stages_agree(position, &moves);
    let grandchildren = moves.iter().map(|&m| after(position, m).legal_moves().len() as u64);
    assert_eq!(position.perft(2), grandchildren.sum::<u64>(), "{position:?}");

    let checkers = CellSet::from_iter(reference.checkers(&setup, turn));
    let shields = position.pieces(turn).without(position.king(turn)).iter().filter(|&cell| {
        let mut without = setup.clone();
        without.remove(cell);
        CellSet::from_iter(reference.checkers(&without, turn)) != checkers
    });
    assert_eq!((position.checkers(), position.pinned(turn)), (checkers, shields.collect()));
}

#[test]
fn chess_agrees_with_the_reference_model_on_scattered_pieces() {
    let (mut rng, reference) = (SeededRng::new(1), Reference::Standard);
    let (mut en_passant, mut dropped, mut double_checks) = (0, 0, 0);
    for _ in 0..8000 {
        let setup = scattered(&mut rng, true, true);
        let Ok(position) = chess::Position::from_setup(&setup, Default::default()) else {
            continue;
        };
        assert_eq!(
            sorted_texts(position.legal_moves()),
            sorted_texts(reference.moves(&setup)),
            "{setup}"
        );
        assert_agrees(&position, reference);
        en_passant += u32::from(position.en_passant().is_some());
        dropped += u32::from(position.en_passant() != setup.en_passant());
        double_checks += u32::from(position.checkers().len() > 1);
    }
    assert!(en_passant > 100 && dropped > 50 && double_checks > 100);
}

#[test]
fn chess_agrees_with_the_reference_model_in_random_games() {
    let mut rng = SeededRng::new(2);
    for start in [chess::Position::default(), position(KIWIPETE)].iter().cycle().take(16) {
        let mut position = start.clone();
        for _ in 0..120 {
            assert_agrees(&position, Reference::Standard);
            position.playout_step(&mut rng);
        }
    }
}

#[test]
fn chess960_agrees_with_the_reference_model() {
    let mut rng = SeededRng::new(4);
    let (mut castlings, mut kings_that_stay, mut shielding_rooks) = (0, 0, 0);
    for _ in 0..4000 {
        let setup = scattered_for_chess960(&mut rng);
        let Ok(position) = chess960::Position::from_setup(&setup, Default::default()) else {
            continue;
        };
        assert_agrees(&position, Reference::Chess960);
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
        let king = position.king(position.side_to_move());
        for m in Cell::all().map(|to| Move::new(king, to)).filter(|&m| position.is_castling(m)) {
            let verdict = position.check_move(m);
            castlings += u32::from(verdict.is_ok());
            kings_that_stay += u32::from(verdict.is_ok() && king.file() == 6 && m.to() > king);
            let is_shield = position.pinned(position.side_to_move()).contains(m.to());
            shielding_rooks +=
                u32::from(is_shield && matches!(verdict, Err(IllegalMove::IntoCheck { .. })));
        }
    }
    assert!(castlings > 150 && kings_that_stay > 5 && shielding_rooks > 2);
}

#[test]
fn medieval_chess_agrees_with_the_reference_model() {
    let mut rng = SeededRng::new(3);
    let mut replies = 0;
    for options in ["", "castling=on", "promotion=queen,baremate=reply"].iter().cycle().take(6000) {
        let rules: medieval_chess::Rules = options.parse().unwrap();
        let setup = scattered(&mut rng, rules.castling, false);
        let Ok(position) = medieval_chess::Position::from_setup(&setup, rules) else { continue };
        assert_agrees(&position, Reference::Medieval(rules));
        replies +=
            u32::from(position.pieces(setup.side_to_move()).len() == 1 && !position.is_over());
    }
    assert!(replies > 5);
}

#[test]
fn a_playout_plays_the_moves_that_random_move_draws() {
    for seed in 0..20 {
        assert_playout_is_random_moves(position(KIWIPETE), Limits::NONE.with_max_moves(300), seed);
    }
}

#[test]
fn perft_gives_the_published_counts() {
    for (fen, depth, nodes) in [
        (KIWIPETE, 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 3, 62_379),
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218),
    ] {
        assert_eq!(
            (position(fen).perft(depth), position(fen).perft_applied(depth)),
            (nodes, nodes)
        );
    }
}

#[test]
fn a_position_may_have_more_than_256_moves() {
    let crowded = position("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -");
    assert!(crowded.count_moves() > 256);
    assert_agrees(&crowded, Reference::Standard);
}

#[test]
fn the_generator_stops_at_any_piece() {
    let kiwipete = position(KIWIPETE);
    let movers = CellSet::from_iter(kiwipete.legal_moves().iter().map(|m| m.from()));
    for last in 1..=movers.len() {
        let mut visits = 0;
        let flow = kiwipete.generate_moves(MoveFilter::ALL, |_| {
            visits += 1;
            if visits == last { ControlFlow::Break(visits) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((flow, visits), (ControlFlow::Break(last), last));
    }
}

#[test]
fn a_slice_of_unrelated_positions_is_counted_one_by_one() {
    fn check<R: ChessRules>(rules: &[R], scatter: impl Fn(&mut SeededRng) -> Setup) {
        let mut rng = SeededRng::new(5);
        let make = |n: usize| {
            VariantPosition::from_setup(&scatter(&mut rng), rules[n / 500 % rules.len()]).ok()
        };
        let positions = Vec::from_iter((0..3000).filter_map(make));
        let counts = Vec::from_iter(positions.iter().map(|it| it.legal_moves().len()));
        for len in [0, 1, 191, 192, 193, positions.len()] {
            assert_eq!(VariantPosition::count_moves_of_each(&positions[..len]), counts[..len]);
        }
    }
    check(&[chess::Rules::default()], |rng| scattered(rng, true, true));
    check(&[chess960::Rules::default()], scattered_for_chess960);
    let mixed = ["castling=on", "promotion=queen,baremate=reply"].map(|it| it.parse().unwrap());
    check::<medieval_chess::Rules>(&mixed, |rng| scattered(rng, true, false));
}

#[test]
fn a_deep_perft_of_a_forced_line_fits_a_small_stack() {
    // Each king can only step to and fro, and nothing else can move.
    let forced = position("5b1k/4p1p1/4P1P1/8/8/4p1p1/4P1P1/5B1K w - -");
    let count = move || (forced.perft(u8::MAX), forced.perft_applied(u8::MAX));
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(count).unwrap();
    assert_eq!(thread.join().unwrap(), (1, 1));
}
