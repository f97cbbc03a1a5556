//! Every game of the catalog in a browser. No line here, or in the script, is for any one game.
//!
//! | module | holds |
//! | --- | --- |
//! | [`table`] | one game, and what its players may do |
//! | [`update`] | what one browser is sent |
//! | [`choices`] | between moves and clicks |
//! | [`room`] | a table that threads share, and the thread that plays for chance and the bot |
//! | [`lobby`] | the games on offer, the open rooms and their links |
//! | [`manual`] | the rules, as web pages |
//! | [`routes`] | HTTP |

mod choices;
mod lobby;
mod manual;
mod room;
mod routes;
mod table;
mod update;

use std::{io, net::SocketAddr, process::ExitCode, sync::Arc, time::Duration};

use clap::Parser;

/// Serves every game to browsers, and prints the address to open.
#[derive(Parser)]
struct Arguments {
    /// Where to listen. With 0.0.0.0:8080, friends on your network can join
    #[arg(long, default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The most games to hold at once
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=400))]
    max_games: u16,
    /// How many milliseconds the bot thinks about a move
    #[arg(long, default_value_t = 700, value_parser = clap::value_parser!(u64).range(1..=30_000))]
    bot_ms: u64,
}

/// The system's random source. Unlike `SeededRng`, it cannot be predicted from the cards seen so far.
struct SystemRng;

impl ludorum::Rng for SystemRng {
    fn next_u64(&mut self) -> u64 {
        getrandom::u64().expect("the system has a random source")
    }
}

async fn serve(arguments: &Arguments) -> io::Result<()> {
    let lobby =
        lobby::Lobby::new(arguments.max_games.into(), Duration::from_millis(arguments.bot_ms));
    let listener = tokio::net::TcpListener::bind(arguments.listen).await?;
    println!("Open http://{}/ to play. Ctrl-C stops the server.", listener.local_addr()?);
    axum::serve(listener, routes::router(Arc::new(lobby))).await
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // One thread is enough for the sockets, since all work on a game goes to the blocking pool.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    if let Err(why) = runtime.and_then(|runtime| runtime.block_on(serve(&arguments))) {
        eprintln!("cannot serve on {}: {why}. --listen takes another address.", arguments.listen);
    }
    ExitCode::FAILURE
}
