//! The games of dice and cards, and bowles.
//!
//! - Hearts counts only the cards played to tricks, but times whole random matches, deals and passes
//!   included. The `hearts` crate has no kitty, so its hands have 52 such cards and no discards, where
//!   ours have 48 and four. It deals and passes in one call each, and we do so a card at a time.
//! - OpenSpiel's `maedn` is the German game: a throw may not overshoot, which is our `overshoot=off`.
//! - Deuces has no peer. Listing a 13-card lead may cost 10 listings of chess, so its target is 0.1.
//! - The games for stakes and bowles have no peer either, and are set beside our chess, move for move.

use std::hint::black_box;

use hearts::{Hand, PassDirection, Round};
use ludorum::{
    bowles, chess, deuces, glic, haeseni_chess, hearts as ours, in_and_in, prelude::*, primero,
    thirty_one, three_throws,
};
use ludorum_peers::{Runner, compare};

const MATCHES: u32 = 200;

/// How many cards were played to tricks in a whole match of so many moves. Each hand has 48 deals,
/// 48 plays and 4 discards, and all but every fourth hand has 12 passes.
fn cards_played(moves: u32) -> u64 {
    let hands = (1..).find(|hands| 112 * hands - 12 * (hands / 4) == moves).unwrap();
    48 * u64::from(hands)
}

/// `play` plays a match to its end, and returns how many moves that took.
fn our_hearts(play: impl Fn(ours::Position, &mut SeededRng) -> u32 + 'static) -> Runner<'static> {
    let (start, mut rng) = (ours::Position::default(), SeededRng::new(1));
    Runner::new("ludorum", move || {
        (0..MATCHES).map(|_| cards_played(play(black_box(start.clone()), &mut rng))).sum()
    })
}

fn move_by_move(mut position: ours::Position, rng: &mut SeededRng) -> u32 {
    let mut moves = 0;
    while let Some(m) = position.random_move(rng) {
        position.apply(m).unwrap();
        moves += 1;
    }
    moves
}

fn peer_hand(deck: &mut [hearts::Card], direction: PassDirection, rng: &mut SeededRng) -> Round {
    for index in (1..deck.len()).rev() {
        deck.swap(index, rng.below(index as u32 + 1) as usize);
    }
    let cards = |seat: usize, count| deck[13 * seat..][..count].iter().copied().collect::<Hand>();
    let hands = [0, 1, 2, 3].map(|seat| cards(seat, 13));
    let mut round = Round::from_deal(hearts::Rules::new(), direction, hands).unwrap();
    if direction != PassDirection::Hold {
        for seat in hearts::Seat::ALL {
            round.pass(seat, cards(seat as usize, 3)).unwrap();
        }
    }
    while let Some(seat) = round.turn() {
        let legal = round.legal_plays(seat);
        let card = legal.iter().nth(rng.below(legal.len() as u32) as usize).unwrap();
        round.play(seat, card).unwrap();
    }
    round
}

fn peer_hearts() -> Runner<'static> {
    let (mut deck, mut rng) = (Vec::from_iter(Hand::ALL), SeededRng::new(1));
    Runner::new("hearts 0.1.1", move || {
        let mut cards = 0;
        for _ in 0..MATCHES {
            let mut game = hearts::Game::new(hearts::Rules::new());
            while !game.is_over() {
                let round = peer_hand(&mut deck, game.next_direction(), &mut rng);
                game.record(round.result().unwrap()).unwrap();
                cards += 52;
            }
        }
        cards
    })
}

fn listings<P: GameState + 'static>(name: &str, positions: Vec<P>) -> Runner<'static> {
    Runner::new(name, move || {
        for position in &positions {
            black_box(&black_box(position).legal_moves());
        }
        positions.len() as u64
    })
}

fn first_leads() -> Vec<deuces::Position> {
    let dealt = |seed| {
        let mut position = deuces::Position::default();
        position.deal(&mut SeededRng::new(seed));
        position
    };
    (0..1000).map(dealt).collect()
}

/// Positions from the first 80 moves of random games.
fn chess_positions() -> Vec<chess::Position> {
    let played = |seed: u32| {
        let mut position = chess::Position::default();
        position
            .playout(&mut SeededRng::new(seed.into()), Limits::NONE.with_max_moves(1 + seed % 80));
        position
    };
    (0..1000).map(played).collect()
}

fn beside_chess<P: Rulebook>() {
    let chess = Runner::playouts("our chess", chess::Position::default(), 200);
    let work = format!("{} playouts", P::default().spec());
    compare(&work, 1.0, Runner::playouts("ludorum", P::default(), 1000), vec![chess]);
}

fn main() {
    let playout = |mut position: ours::Position, rng: &mut SeededRng| {
        position.playout(rng, Limits::NONE).moves
    };
    compare("hearts playouts", 2.0, our_hearts(playout), vec![peer_hearts()]);
    compare("hearts, each move checked", 1.0, our_hearts(move_by_move), vec![peer_hearts()]);

    for options in ["players=4", "players=4,overshoot=off"] {
        let start = haeseni_chess::Position::new(options.parse().unwrap()).unwrap();
        let (ours, peer) =
            (Runner::playouts("ludorum", start, 200), Runner::open_spiel("maedn(players=4)"));
        compare(&format!("haeseni playouts, {options}"), 20.0, ours, vec![peer]);
    }

    let chess = vec![
        listings("our chess", chess_positions()),
        listings("our chess, start only", vec![chess::Position::default(); 1000]),
    ];
    compare("deuces leads listed", 0.1, listings("ludorum", first_leads()), chess);

    beside_chess::<in_and_in::Position>();
    beside_chess::<thirty_one::Position>();
    beside_chess::<three_throws::Position>();
    beside_chess::<glic::Position>();
    beside_chess::<primero::Position>();
    beside_chess::<bowles::Position>();
}
