//! Fast, exact rules engines for historical and house games.
//!
//! ```
//! use ludorum::{brandubh, prelude::*};
//!
//! let mut position = brandubh::Position::default();
//! for m in position.legal_moves() {
//!     println!("{m}");
//! }
//! let m = position.parse_move("d2e2")?;
//! position.apply(m)?; // an illegal move says why, and changes nothing
//!
//! let mut game = Game::new(position); // history: undo, repetition, resignation
//! game.resign(Seat::SECOND)?;
//! assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Resignation)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The [`manual`] has a [guide](manual::guide), and the [rules](manual::games) of every game.
//!
//! # The games
//!
//! Each game's module has its `Position`, `Move` and `Rules`.
//!
//! | family | modules |
//! | --- | --- |
//! | chess | [`chess`], [`chess960`], [`medieval_chess`] |
//! | any chess, played another way | [`Progressive`] and [`progressive_chess`], [`Blind`] and [`kriegspiel`] |
//! | [`fortress`] games and Chessers | [`fortress_chess`], [`double_fortress_chess`], [`chessers`], [`fortress_chessers`] |
//! | chess for three and four | [`yalta`], [`grand_fortress_chessers`] |
//! | checkers, and games on [`lined`] boards | [`checkers`], [`alquerque`], [`hound_and_hare`], [`fox_and_geese`] |
//! | morris and [`tafl`] | [`nine_mens_morris`], [`brandubh`], [`tablut`], [`hnefatafl`], [`tawlbwrdd`] |
//! | Go | [`go`] |
//! | dice and [`cards`] | [`haeseni_chess`], [`hearts`], [`deuces`] |
//! | games for [`stakes`], and a game on grass | [`in_and_in`], [`thirty_one`], [`three_throws`], [`glic`], [`primero`], [`bowles`] |
//!
//! # What they share
//!
//! | to | use |
//! | --- | --- |
//! | list, test and play moves; perft and playouts; write a game of your own | [`GameState`] |
//! | search, and stop at a cutoff | [`Children`] |
//! | choose options, and read position text | [`Rulebook`] |
//! | undo, draw by repetition, resign, lose on time, settle Go | [`Game`] |
//! | show a seat only what it may know | [`Secrets`] |
//! | get any board and its moves as data, and tell what happened | [`scene`] |
//! | draw a position, as text or SVG | [`diagram`] |
//! | number the moves and write observations, for machine learning | [`encoding`] |
//! | score a season | [`tourney`] |
//!
//! # Features
//!
//! With none, the crate is `no_std` with `alloc`, has no dependency, and still has every game.
//!
//! | feature | default | adds |
//! | --- | --- | --- |
//! | `std` | yes | the choice of faster CPU instructions at run time |
//! | `catalog` | yes | the module `catalog`: any game by its spec, such as `go:size=9` |
//! | `pgn`, `pdn`, `sgf` | yes | the module `records` with that one format, and no catalog |
//! | `records` | yes | all three formats, the library's own, and the catalog |
//! | `bot` | yes | the module `bot`: a search that plays any game |
//! | `encoding_rs` | no | nothing more than `records`, which decodes every encoding |
//! | `serde` | no | serialisation of positions, moves, rules, views, games and seasons |
//!
//! # What is stable
//!
//! Specs, the texts of positions, moves and views, records and serde forms are read by every later
//! release. Keys, the order of moves and the game that a seed gives hold only within one version,
//! on every platform. Messages and diagrams are for people, and may change.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![allow(
    private_bounds,
    reason = "a private supertrait seals a trait, and other crates cannot call its items"
)]
#![cfg_attr(
    not(all(feature = "catalog", feature = "serde")),
    allow(dead_code, reason = "every game has hooks that only the catalog and serde call")
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
#[cfg(feature = "bot")]
pub mod bot;
#[cfg(feature = "catalog")]
pub mod catalog;
mod cpu;
pub mod diagram;
pub mod encoding;
mod engine;
mod games;
// The manual's programs need these features to run, but its pages do not.
#[cfg(all(doc, any(not(doctest), all(feature = "bot", feature = "records", feature = "serde"))))]
#[cfg_attr(docsrs, doc(auto_cfg = false))]
pub mod manual;
#[cfg(any(feature = "pgn", feature = "pdn", feature = "sgf"))]
pub mod records;
mod rulebook;
pub mod scene;
mod text;
pub mod tourney;

pub use board::{BoardCell, CellIter, CellSet, Color};
pub use engine::{
    BrokenProperty, Children, Event, Game, GameError, GameState, Limits, MoveIter, MoveList,
    Observer, OpenView, Outcome, Pace, Playout, Points, PositionError, Reason, Rng, RulesError,
    Seat, SeatIter, Seats, Secrets, SeededRng, Settlement, Turn, Values, View, check_properties,
};
pub use games::*;
pub use rulebook::Rulebook;
pub use text::ParseError;

/// The traits, and the types that nearly every program uses.
pub mod prelude {
    pub use crate::{
        Game, GameState, Limits, MoveList, Observer, Outcome, Reason, Rng as _, Rulebook, Seat,
        Seats, Secrets, SeededRng, Turn, View as _, diagram::Draw as _,
    };
}

#[cfg(all(doctest, feature = "catalog"))]
#[doc = include_str!("../README.md")]
struct Readme;
