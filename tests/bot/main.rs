//! The bot: its honesty and its budget, whichever way it searches.

mod alpha_beta;
#[path = "../common/mod.rs"]
mod common;
mod go;
mod guided;
mod setup;
mod strength;

use std::fmt;

use ludorum::{
    Points,
    bot::{self, Search},
    catalog::{self, AnyGame},
    prelude::*,
};

/// A shell game. Seat 0 wins by lifting the shell that hides the pea, and seat 1 otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Shells {
    count: u32,
    pea: u32,
    lifted: Option<u32>,
    known: Known,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Known {
    Pea,
    /// The pea is under shell 0 at least half of the time.
    Odds,
    Nothing,
}

impl Shells {
    fn game(count: u32, pea: u32, known: Known) -> Game<Self> {
        Game::new(Self { count, pea, lifted: None, known })
    }
}

impl GameState for Shells {
    type Move = u32;
    type IllegalMove = fmt::Error;

    fn seat_count(&self) -> u8 {
        2
    }

    fn turn(&self) -> Turn {
        Seat::FIRST.into()
    }

    fn legal_moves(&self) -> MoveList<u32> {
        (0..self.count).filter(|&shell| self.is_legal(shell)).collect()
    }

    fn check_move(&self, shell: u32) -> Result<(), fmt::Error> {
        if self.lifted.is_none() && shell < self.count { Ok(()) } else { Err(fmt::Error) }
    }

    fn apply_unchecked(&mut self, shell: u32) {
        self.lifted = Some(shell);
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::win(Seat::new((self.lifted? != self.pea).into()), Reason::Other))
    }

    fn resample<R: ludorum::Rng + ?Sized>(&self, _: Seat, rng: &mut R) -> Option<Self> {
        let pea = match self.known {
            Known::Pea => self.pea,
            Known::Odds => rng.below(2) * rng.below(self.count),
            Known::Nothing => return None,
        };
        Some(Self { pea, ..*self })
    }
}

fn played(spec: &str, position: Option<&str>, moves: &str) -> AnyGame {
    let mut game = common::any_game(spec, position).unwrap();
    common::play(&mut game, moves);
    game
}

/// The bot's move under each of several seeds.
fn choices<P: GameState>(game: &Game<P>, iterations: u32) -> Vec<String> {
    let choose = |seed| bot::choose(game, iterations, &mut SeededRng::new(seed)).unwrap();
    (0..8).map(|seed| choose(seed).to_string()).collect()
}

#[test]
fn it_finds_a_win_in_one_with_no_budget() {
    assert_eq!(choices(&played("chess", None, "f2f3 e7e5 g2g4"), 0), ["d8h4"; 8]);
    let game = played("brandubh", Some("7/3t3/7/K6/t6/7/7 d"), "");
    assert_eq!(choices(&game, 0), ["a4a7"; 8]);
    assert_eq!(choices(&game, 500), ["a4a7"; 8]);
    assert_eq!(choices(&Shells::game(100_000, 77_777, Known::Pea), 1), ["77777"; 8]);
}

#[test]
fn it_stops_a_win_in_one() {
    let game = played("brandubh", Some("7/3t3/7/K6/t6/7/7 a"), "");
    assert_eq!(choices(&game, 300), ["d6a6"; 8]);
}

#[test]
fn it_plays_the_odds_and_not_the_secret() {
    let blind = choices(&Shells::game(6, 0, Known::Nothing), 300);
    assert!(blind.iter().any(|shell| *shell != blind[0]));
    for pea in 0..6 {
        assert_eq!(choices(&Shells::game(6, pea, Known::Odds), 300), ["0"; 8]);
        assert_eq!(choices(&Shells::game(6, pea, Known::Nothing), 300), blind);
    }
}

#[test]
fn in_every_game_its_move_is_legal_and_owes_nothing_to_secrets() {
    let verdict = |position| {
        let game = Game::new(position);
        let mut search = Search::new(&game, &mut SeededRng::new(5));
        search.run(12);
        assert!(search.value().is_none_or(|value| (0.0..=1.0).contains(&value)), "{search:?}");
        assert!(game.is_over() || game.is_legal(search.best_move().unwrap()), "{game:?}");
        (search.best_move(), search.value())
    };
    for entry in common::games() {
        let (mut game, mut rng) = (catalog::start(entry.name()).unwrap(), SeededRng::new(1));
        for _ in 0..20 {
            game.play_chance(&mut rng);
            let Some(seat) = game.turn().seat().filter(|_| !game.is_over()) else { break };
            let position = game.position().clone();
            let twin = position.resample(seat, &mut rng).filter(|twin| *twin != position);
            let truth = verdict(position);
            assert_eq!(twin.map_or(truth, verdict), truth, "{game:?}");
            common::play_randomly(&mut game, 3, &mut rng);
        }
    }
}

#[test]
fn a_move_limit_does_not_tell_it_how_much_others_have_set_up() {
    let verdict = |spec, moves: &str| {
        let game = played(spec, None, moves);
        let mut search = Search::new(&game, &mut SeededRng::new(5));
        search.run(40);
        (search.best_move(), search.value())
    };
    for (spec, few, more, rest) in [
        ("double-fortress-chess:max-moves=20", "K@a1", "P@a2 P@b2 P@c2 P@d2 P@e2 P@f2", "ready"),
        ("fortress-chessers:max-moves=20", "K@a1", "C@a2 C@b2 C@c2 C@d2 C@e2 C@f2", "ready K@a16"),
        (
            "grand-fortress-chessers:players=3,progressive=on,max-moves=22",
            "K@Aa1",
            "P@Aa2 P@Ab2 P@Ac2 P@Ad2 P@Ae2 P@Af2",
            "ready K@Ba1 ready",
        ),
    ] {
        let (short, long) = (format!("{few} {rest}"), format!("{few} {more} {rest}"));
        assert_eq!(verdict(spec, &short), verdict(spec, &long), "{spec}");
    }
}

#[test]
fn it_knows_the_draws_of_history() {
    // Three kings against one, and the lone king can bring the position back a third time.
    let shuffle = "1-6 32-27 6-1 27-32 1-6 32-27 6-1";
    let game = played("checkers", Some("B:WK32:BK1,K2,K3"), shuffle);
    assert_eq!(choices(&game, 300), ["27-32"; 8]);

    let game = played("checkers:max-moves=2", None, "");
    let mut search = Search::new(&game, &mut SeededRng::new(1));
    search.run(50);
    assert_eq!(search.value(), Some(0.5));
}

#[test]
fn it_keeps_to_its_budget() {
    let (mut game, mut rng) = (played("checkers", None, ""), SeededRng::new(1));
    let mut search = Search::new(&game, &mut rng.clone());
    assert!(game.is_legal(search.best_move().unwrap()) && search.value().is_none());
    search.run(30);
    search.run(20);
    assert_eq!(search.iterations(), 50);

    let mut asked = 0;
    let stop = || {
        asked += 1;
        asked > 50
    };
    assert_eq!(bot::choose_until(&game, stop, &mut rng.clone()), search.best_move());
    assert_eq!(asked, 51);

    // A forced capture and a win at once need no clock to end them.
    let forced = played("checkers", None, "11-15 22-18");
    assert!(bot::choose_until(&forced, || false, &mut rng).is_some());
    assert_eq!(bot::choose_until(&Shells::game(9, 4, Known::Pea), || false, &mut rng), Some(4));

    game.resign(Seat::FIRST).unwrap();
    assert_eq!(bot::choose_until(&game, || false, &mut rng), None);
}

#[test]
fn it_chooses_only_among_the_moves_that_it_is_given() {
    for spec in ["chess", "go:size=5", "hearts", "yalta"] {
        let (mut game, mut rng) = (played(spec, None, ""), SeededRng::new(1));
        game.play_chance(&mut rng);
        let given = &game.legal_moves()[..2];
        let mut search = Search::new(&game, &mut rng).among(given.iter().copied());
        search.run(20);
        assert!(given.contains(&search.best_move().unwrap()), "{spec}");
        assert!(search.root_moves().iter().all(|it| given.contains(&it.m)), "{spec}");
        assert_eq!(search.among([]).best_move(), None);
    }
}

#[test]
fn where_only_chance_moves_it_plays_the_game_through() {
    for name in ["three-throws", "in-and-in"] {
        let (mut game, mut rng) = (played(name, None, ""), SeededRng::new(1));
        while let Some(m) = bot::choose_until(&game, || false, &mut rng) {
            game.apply(m).unwrap();
        }
        assert_eq!(game.outcome().unwrap().reason(), Reason::Score);
    }
}

/// Seat 0 takes 0 to 2 points and seat 1 has 5, so the first always wins if low scores do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Penalties(Option<u32>);

impl GameState for Penalties {
    type Move = u32;
    type IllegalMove = fmt::Error;

    fn seat_count(&self) -> u8 {
        2
    }

    fn turn(&self) -> Turn {
        Seat::FIRST.into()
    }

    fn legal_moves(&self) -> MoveList<u32> {
        (0..3).filter(|&points| self.is_legal(points)).collect()
    }

    fn check_move(&self, points: u32) -> Result<(), fmt::Error> {
        if self.0.is_none() && points < 3 { Ok(()) } else { Err(fmt::Error) }
    }

    fn apply_unchecked(&mut self, points: u32) {
        self.0 = Some(points);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.map(|_| Outcome::win(Seat::FIRST, Reason::Score))
    }

    fn scores(&self) -> Option<Vec<Points>> {
        Some(vec![Points::new(self.0.unwrap_or(0) as i32), Points::new(5)])
    }
}

#[test]
fn it_finds_out_by_playing_that_low_scores_win_a_game_of_ones_own() {
    let game = Game::new(Penalties(None));
    let values = [0, 2].map(|points| {
        let mut search = Search::new(&game, &mut SeededRng::new(1)).among([points]);
        search.run(1);
        search.value().unwrap()
    });
    assert!(values[0] > values[1], "{values:?}");
}
