//! `Game`, played with chess: undo and redo, the draws by history, claims, resignation and agreement.

use ludorum::{Event, GameError, chess, medieval_chess, prelude::*};

use crate::common::{play, texts};

type Chess = Game<chess::Position>;

const KNIGHTS_OUT_AND_BACK: &str = "g1f3 g8f6 f3g1 f6g8";
const FOOLS_MATE: &str = "f2f3 e7e5 g2g4 d8h4";

fn from_fen(fen: &str) -> Chess {
    Game::new(fen.parse().unwrap())
}

/// Also tests that a drawn game takes no further move, and that undoing reopens it.
#[track_caller]
fn assert_drawn<P: GameState>(game: &Game<P>, reason: Reason) {
    let (mut game, draw) = (game.clone(), Outcome::draw(reason));
    assert_eq!(game.outcome(), Some(draw));
    assert!(game.is_over() && game.legal_moves().is_empty());
    assert_eq!(game.random_move(&mut SeededRng::new(0)), None);
    let m = game.position().legal_moves()[0];
    assert!(matches!(game.apply(m), Err(GameError::Over(outcome)) if outcome == draw));
    if game.undo().is_some() {
        assert_eq!(game.outcome(), None);
        game.redo().unwrap();
        assert_eq!(game.outcome(), Some(draw));
    }
}

#[test]
fn undo_and_redo_walk_a_long_game_both_ways() {
    let (mut game, mut rng) = (Chess::default(), SeededRng::new(5));
    let mut trail = vec![(game.position().clone(), 0)];
    while let Some(m) = game.random_move(&mut rng) {
        game.apply(m).unwrap();
        trail.push((game.position().clone(), game.quiet_count()));
    }
    assert!(trail.len() > 100);
    assert!(game.positions().eq(trail.iter().map(|(position, _)| position.clone())));
    let finished = game.clone();
    for (position, quiet) in trail.iter().rev().skip(1) {
        game.undo().unwrap();
        assert_eq!((game.position(), game.quiet_count()), (position, *quiet));
    }
    assert_eq!(game.undo(), None);
    for &event in finished.events() {
        assert_eq!(game.redo(), Some(event));
    }
    assert_eq!((game.redo(), game.outcome(), &game), (None, finished.outcome(), &finished));
}

#[test]
fn a_new_move_forgets_what_could_be_redone_and_a_refused_one_does_not() {
    let mut game = Chess::default();
    play(&mut game, "e2e4 e7e5");
    let undone = game.undo();
    assert!(matches!(game.apply_text("e7e4"), Err(GameError::Illegal(_))));
    assert!(matches!(game.apply_text("castle"), Err(GameError::Parse(_))));
    assert_eq!(game.redo(), undone);
    game.undo();
    play(&mut game, "c7c5");
    assert_eq!(game.redo(), None);
    assert_eq!(texts(game.moves()), ["e2e4", "c7c5"]);
}

#[test]
fn dead_material_draws_chess() {
    for (pieces, dead) in [
        ("8", true),
        ("N7", true),
        ("b7", true),
        ("B1b1B3", true),
        ("Bb6", false),
        ("BB6", false),
        ("NN6", false),
        ("Nn6", false),
        ("Nb6", false),
        ("P7", false),
        ("r7", false),
        ("1Q6", false),
    ] {
        let game = from_fen(&format!("7k/8/8/8/{pieces}/8/8/7K b - -"));
        assert_eq!(game.outcome(), dead.then_some(Outcome::draw(Reason::DeadMaterial)), "{pieces}");
    }
    let mut game =
        Game::with_limits(from_fen("7k/8/8/8/8/8/6r1/N6K w - -").start().clone(), Limits::NONE);
    play(&mut game, "h1g2");
    assert_drawn(&game, Reason::DeadMaterial);
}

#[test]
fn the_quiet_count_starts_at_the_halfmove_clock_and_draws_at_150() {
    const FEN: &str = "6k1/5ppp/8/8/8/8/1n6/R3K3 w - - 148 90";
    let mut game = from_fen(FEN);
    play(&mut game, "e1e2 b2c4");
    assert_drawn(&game, Reason::Quiet);
    for progress in ["e1e2 h7h6", "a1a4 b2a4"] {
        let mut game = from_fen(FEN);
        play(&mut game, progress);
        assert_eq!((game.outcome(), game.quiet_count()), (None, 0));
    }
    assert_drawn(&from_fen(&FEN.replace("148", "150")), Reason::Quiet);
}

#[test]
fn checkmate_comes_before_every_draw_by_history() {
    let start = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 149 90".parse::<chess::Position>().unwrap();
    let mut game = Game::with_limits(start.clone(), start.default_limits().with_max_moves(1));
    play(&mut game, "a1a8");
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Checkmate)));
    assert_eq!(game.claimable_draw(), None);
}

#[test]
fn the_fifth_repetition_draws_and_the_third_can_be_claimed() {
    let mut game = Chess::default();
    for claim in [None, Some(Reason::ThirdRepetition), Some(Reason::ThirdRepetition)] {
        play(&mut game, KNIGHTS_OUT_AND_BACK);
        assert_eq!((game.claimable_draw(), game.outcome()), (claim, None));
    }
    let mut claimed = game.clone();
    claimed.claim_draw().unwrap();
    assert_drawn(&claimed, Reason::ThirdRepetition);
    play(&mut game, KNIGHTS_OUT_AND_BACK);
    assert_drawn(&game, Reason::Repetition);
}

#[test]
fn undone_positions_do_not_count_as_repeated() {
    let mut game = Chess::default();
    for _ in 0..6 {
        play(&mut game, KNIGHTS_OUT_AND_BACK);
        assert_eq!(game.claimable_draw(), None);
        while game.undo().is_some() {}
    }
}

#[test]
fn castling_rights_and_a_legal_en_passant_tell_positions_apart() {
    for (fen, claim) in [
        ("4k3/8/8/3p4/8/8/8/4K2R w - d6", Some(Reason::ThirdRepetition)),
        ("4k3/8/8/3pP3/8/8/8/4K2R w - d6", None),
        ("4k3/8/8/3p4/8/8/8/4K2R w K -", None),
    ] {
        let mut game = from_fen(fen);
        play(&mut game, "h1h2 e8e7 h2h1 e7e8 h1h2 e8e7 h2h1 e7e8");
        assert_eq!(game.claimable_draw(), claim, "{fen}");
    }
}

#[test]
fn limits_are_judged_in_order_and_zero_turns_one_off() {
    let mut limits = Limits::NONE.with_max_moves(4);
    let drawn_by = |limits, reason| {
        let mut game = Game::with_limits(chess::Position::default(), limits);
        play(&mut game, KNIGHTS_OUT_AND_BACK);
        assert_drawn(&game, reason);
    };
    drawn_by(limits, Reason::MoveLimit);
    limits.repetition = 2;
    drawn_by(limits, Reason::Repetition);
    limits.quiet = 4;
    drawn_by(limits, Reason::Quiet);

    let mut endless = Game::with_limits(chess::Position::default(), Limits::NONE);
    (0..500).for_each(|_| play(&mut endless, KNIGHTS_OUT_AND_BACK));
    assert_eq!((endless.outcome(), endless.quiet_count()), (None, 2000));
}

#[test]
fn fifty_moves_can_be_claimed() {
    let mut game = from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 99 70");
    assert_eq!(game.claim_draw(), Err(GameError::NoClaim));
    play(&mut game, "a1a2");
    assert_eq!((game.claimable_draw(), game.outcome()), (Some(Reason::FiftyMoves), None));
    game.claim_draw().unwrap();
    assert_eq!(game.events().last(), Some(&Event::Claim));
    assert_drawn(&game, Reason::FiftyMoves);
}

#[test]
fn medieval_chess_has_no_draw_by_history_unless_it_is_given_one() {
    let start: medieval_chess::Position = "4k1b1/8/8/8/8/8/8/1B2K3 w - - 200 1".parse().unwrap();
    let mut game = Game::new(start.clone());
    (0..6).for_each(|_| play(&mut game, "e1e2 e8e7 e2e1 e7e8"));
    assert_eq!((game.outcome(), game.claimable_draw()), (None, None));
    let mut limits = Limits::NONE;
    limits.quiet = 201;
    let mut game = Game::with_limits(start, limits);
    play(&mut game, "e1e2");
    assert_drawn(&game, Reason::Quiet);
}

#[test]
fn either_seat_may_resign_at_any_time() {
    for (loser, winner) in [(Seat::FIRST, Seat::SECOND), (Seat::SECOND, Seat::FIRST)] {
        let mut game = Chess::default();
        game.resign(loser).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::win(winner, Reason::Resignation)));
        assert_eq!((game.moves().count(), game.legal_moves().len()), (0, 0));
        assert_eq!(game.undo(), Some(Event::Resignation(loser)));
        assert_eq!(game.legal_moves().len(), 20);
    }
    assert_eq!(Chess::default().resign(Seat::new(2)), Err(GameError::NotPlaying(Seat::new(2))));
}

#[test]
fn the_seats_may_agree_on_a_draw() {
    let mut game = Chess::default();
    play(&mut game, "e2e4");
    game.agree_draw().unwrap();
    assert_drawn(&game, Reason::Agreement);
}

#[test]
fn nothing_follows_the_end() {
    let mut game = Chess::default();
    assert_eq!(game.foul(Seat::FIRST), Err(GameError::NoFoul));
    play(&mut game, FOOLS_MATE);
    let over = Err(GameError::Over(Outcome::win(Seat::SECOND, Reason::Checkmate)));
    let m = Event::Move("a2a3".parse().unwrap());
    for event in [m, Event::Resignation(Seat::SECOND), Event::Agreement, Event::Claim] {
        assert_eq!(game.apply_event(event), over);
    }
    assert_eq!(game.events().len(), 4);
}
