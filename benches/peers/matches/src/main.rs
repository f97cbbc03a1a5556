//! Plays one match of the bot's, through the catalog and on one thread.

mod budget;
mod opponents;

use std::time::Duration;

use budget::Budget;
use clap::{Parser, ValueEnum};
use ludorum::{
    bot::Search,
    catalog::{self, AnyGame},
    prelude::*,
};
use opponents::{GnuGo, Opponent, Random, Released, Stockfish};

type Failure = Box<dyn std::error::Error>;

/// Plays the bot against an opponent in all the other seats, and prints each game and the points.
#[derive(Parser)]
struct Arguments {
    against: Against,
    /// A game and its options. Stockfish and GNU Go have their own
    #[arg(required_if_eq_any([("against", "random"), ("against", "released")]))]
    spec: Option<String>,
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// The number of the first game, which seeds it and picks the bot's seat
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Each bot's processor time for a move, in milliseconds
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// Each bot's iterations for a move, in place of a time
    #[arg(long)]
    iterations: Option<u32>,
    /// The bot's seat. Otherwise it takes each in turn
    #[arg(long)]
    seat: Option<u8>,
    /// Prints the moves of each game
    #[arg(long)]
    moves: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Against {
    Random,
    /// The bot of release 0.1.0
    Released,
    Stockfish,
    Gnugo,
}

fn main() -> Result<(), Failure> {
    let arguments = Arguments::parse();
    let budget = arguments
        .iterations
        .map_or(Budget::Time(Duration::from_millis(arguments.ms)), Budget::Iterations);
    let spec = match arguments.against {
        Against::Stockfish => "chess:repetition=3,quiet=100",
        Against::Gnugo => GnuGo::SPEC,
        Against::Random | Against::Released => arguments.spec.as_deref().unwrap_or_default(),
    };
    let (mut wins, mut draws, mut points) = (0, 0, 0.0);
    for number in (arguments.first..).take(arguments.games as usize) {
        let mut opponent: Box<dyn Opponent> = match arguments.against {
            Against::Random => Box::new(Random(SeededRng::new(!number))),
            Against::Released => Box::new(Released::new(spec, budget, !number)?),
            Against::Stockfish => Box::new(Stockfish::new()?),
            Against::Gnugo => Box::new(GnuGo::new(number)?),
        };
        let mut game = catalog::start(spec)?;
        let seats = game.position().seat_count();
        let seat = Seat::new(arguments.seat.unwrap_or((number % u64::from(seats)) as u8));
        let settles = matches!(arguments.against, Against::Gnugo);
        let outcome = play(&mut game, seat, &mut *opponent, budget, settles, number)?;
        if outcome.is_draw() {
            draws += 1;
            points += 1.0 / f64::from(seats);
        } else if outcome.winners().contains(seat) {
            wins += 1;
            points += 1.0 / outcome.winners().len() as f64;
        }
        println!(
            "game {number}, the bot in seat {}, {} moves: {outcome}",
            seat.number(),
            game.moves().count()
        );
        if arguments.moves {
            println!("{}", Vec::from_iter(game.moves().map(|m| m.to_string())).join(" "));
        }
    }
    let (losses, share) = (arguments.games - wins - draws, 100.0 * points / arguments.games as f64);
    println!("{spec}: {wins} won, {draws} drawn, {losses} lost, {share:.1}% of the points");
    Ok(())
}

fn play(
    game: &mut AnyGame,
    seat: Seat,
    opponent: &mut dyn Opponent,
    budget: Budget,
    settles: bool,
    seed: u64,
) -> Result<Outcome, Failure> {
    let mut rng = SeededRng::new(seed);
    while !game.is_over() {
        let turn = game.turn();
        let text = if turn.seat().is_some_and(|mover| mover != seat) {
            opponent.choose(game)?
        } else {
            let stop = budget.start();
            let search = Search::new(game, &mut rng);
            let mut search = if settles { search.expecting_settlement() } else { search };
            search.run_until(stop);
            search
                .best_move()
                .filter(|_| !(settles && search.should_resign()))
                .map(|m| m.to_string())
        };
        match text {
            Some(text) => {
                game.apply_text(&text)?;
                opponent.observe(turn, &text)?;
            }
            None => game.resign(turn.seat().ok_or("chance has no move")?)?,
        }
    }
    let outcome = game.outcome().ok_or("the game has no outcome")?;
    let winner = if game.position().is_over() { opponent.count()? } else { None };
    Ok(winner.map_or(outcome, |winner| Outcome::win(winner, outcome.reason())))
}
