//! A server's loop, with strings of JSON where the sockets would be.
//!
//! Only the server holds the game. A client is sent its own view, lists its moves from that, and
//! answers with a move's text. Nothing here depends on which game is played. docs/servers.md explains
//! it, and examples/web is a whole site that is built so.

use std::error::Error;

use ludorum::{
    Seats,
    catalog::{self, AnyGame, AnyView},
    prelude::*,
    scene::Report,
};
use serde::{Deserialize, Serialize};

/// One hand of Hearts. Any other spec can be given as the argument.
const DEFAULT_SPEC: &str = "hearts:target=1";

#[derive(Serialize, Deserialize)]
struct Request {
    play: String,
}

#[derive(Serialize, Deserialize)]
struct Update {
    view: AnyView,
    /// What has happened since the client last asked.
    news: Vec<Report>,
    outcome: Option<Outcome>,
}

struct Server {
    game: AnyGame,
    /// A server that deals for stakes would use a cryptographic generator.
    dealer: SeededRng,
}

impl Server {
    fn new(mut game: AnyGame, mut dealer: SeededRng) -> Self {
        game.play_chance(&mut dealer);
        Self { game, dealer }
    }

    /// All that `seat` may know, for a client that already has `seen` reports.
    fn update(&self, seat: Seat, seen: usize) -> serde_json::Result<String> {
        let (view, news) = (self.game.view(seat), self.game.reports(seat, seen));
        serde_json::to_string(&Update { view, news, outcome: self.game.outcome() })
    }

    /// Plays a request from the connection of `seat`. The error is safe to send back.
    fn receive(&mut self, seat: Seat, request: &str) -> Result<(), Box<dyn Error>> {
        let request: Request = serde_json::from_str(request)?;
        // This comes first: why a move is refused could tell one seat about another's hand.
        if self.game.turn() != Turn::Seat(seat) {
            return Err("it is not your turn".into());
        }
        self.game.apply_text(&request.play)?;
        self.game.play_chance(&mut self.dealer);
        Ok(())
    }
}

/// A client's answer to an update: a random move, if it has any.
fn client(
    update: &str,
    seen: &mut usize,
    rng: &mut SeededRng,
) -> serde_json::Result<Option<String>> {
    let Update { view, news, outcome } = serde_json::from_str(update)?;
    *seen += news.len();
    let moves = view.legal_moves();
    let chosen = moves.get(rng.below(moves.len() as u32) as usize).filter(|_| outcome.is_none());
    chosen.map(|m| serde_json::to_string(&Request { play: m.to_string() })).transpose()
}

fn main() -> Result<(), Box<dyn Error>> {
    let spec = std::env::args().nth(1).unwrap_or(DEFAULT_SPEC.into());
    let game = catalog::start(&spec).map_err(|why| why.to_string())?;
    let seats = Seats::all(game.position().seat_count());
    let mut server = Server::new(game, SeededRng::new(1));
    let (mut clients, mut seen) = (SeededRng::new(2), vec![0; seats.iter().count()]);

    println!("to seat 0: {}", server.update(Seat::FIRST, 0)?);
    for seat in seats.iter() {
        if let Err(why) = server.receive(seat, r#"{"play": "nonsense"}"#) {
            println!("seat {seat} is refused: {why}");
        }
    }

    while !server.game.is_over() {
        for (seat, seen) in seats.iter().zip(&mut seen) {
            if let Some(request) = client(&server.update(seat, *seen)?, seen, &mut clients)? {
                println!("from seat {seat}: {request}");
                server.receive(seat, &request)?;
            }
        }
    }
    println!("to seat 0: {}", server.update(Seat::FIRST, seen[0])?);

    // A saved game holds every secret, so it stays on the server. Loading checks each move again.
    let saved = serde_json::to_string(&server.game)?;
    let loaded: AnyGame = serde_json::from_str(&saved)?;
    println!("saved and loaded {} moves", loaded.moves().count());
    Ok(())
}
