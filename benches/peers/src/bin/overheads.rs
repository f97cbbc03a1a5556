//! What the catalog and `Game` cost, beside the bare typed position. The peer here is ludorum itself.
//!
//! Both sides of a row play the same games, which were drawn at random beforehand.

use std::hint::black_box;

use ludorum::{catalog::AnyPosition, prelude::*, *};
use ludorum_peers::{MAX_MOVES, Runner, compare};

/// Kings and bishops behind a wall of pawns, where only a limit ends the game.
const LOCKED: &str = "1b2k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/1B2K3 w - -";

/// Each game as the index of each move in its position's list.
fn random_games<P: GameState>(start: &P, limits: Limits, count: usize) -> Vec<Vec<u16>> {
    let mut rng = SeededRng::new(1);
    let mut play = || {
        let (mut game, mut choices) = (Game::with_limits(start.clone(), limits), Vec::new());
        while !game.is_over() {
            let moves = game.legal_moves();
            let choice = rng.below(moves.len() as u32) as u16;
            game.apply(moves[usize::from(choice)]).unwrap();
            choices.push(choice);
        }
        choices
    };
    (0..count).map(|_| play()).collect()
}

/// Lists and applies, move by move. A macro, since a position and a `Game` share no trait.
macro_rules! replaying {
    ($name:expr, $games:expr, $start:expr) => {
        Runner::new($name, || {
            for choices in &$games {
                let mut state = black_box($start);
                for &choice in choices {
                    let m = state.legal_moves()[usize::from(choice)];
                    state.apply(m).unwrap();
                }
                black_box(&state);
            }
            $games.iter().map(|choices| choices.len() as u64).sum()
        })
    };
}

fn measure<P: Rulebook>() {
    let typed = P::default();
    let (any, name) = (AnyPosition::from(typed.clone()), typed.spec());
    let games = random_games(&typed, typed.default_limits().with_max_moves(MAX_MOVES), 50);
    let bare = || vec![replaying!("typed position", games, typed.clone())];
    let erased = replaying!("catalog", games, any.clone());
    compare(&format!("{name} through the catalog"), 1.0 / 1.3, erased, bare());
    compare(
        &format!("{name} in a Game"),
        0.5,
        replaying!("Game", games, Game::new(typed.clone())),
        bare(),
    );
}

fn main() {
    measure::<chess::Position>();
    measure::<chessers::Position>();
    measure::<yalta::Position>();
    measure::<checkers::Position>();
    measure::<alquerque::Position>();
    measure::<nine_mens_morris::Position>();
    measure::<tablut::Position>();
    measure::<go::Position>();
    measure::<haeseni_chess::Position>();
    measure::<hearts::Position>();
    measure::<deuces::Position>();

    let locked: chess::Position = LOCKED.parse().unwrap();
    for moves in [1000, 100_000, 1_000_000] {
        let mut limits = Limits::NONE.with_max_moves(moves);
        limits.repetition = 100;
        let games = random_games(&locked, limits, 100_000_usize.div_ceil(moves as usize));
        assert!(games.iter().all(|choices| choices.len() == moves as usize));
        compare(
            &format!("chess in a Game of {moves} moves"),
            0.5,
            replaying!("Game", games, Game::with_limits(locked.clone(), limits)),
            vec![replaying!("typed position", games, locked.clone())],
        );
    }
}
