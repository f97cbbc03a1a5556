//! A season of tourneys: its schedule, results, standings and champions.
//!
//! First place scores 8, second 5, third 3, and everyone else who played 1. Tied players each score
//! their place in full. A tourney's game is only a name, so bowls counts as well as chess.
//!
//! ```
//! use ludorum::tourney::{Days, Place, Season, Ties, Tourney};
//!
//! let mut season = Season::new();
//! let fair = season.add(Tourney::new("Spring Fair", "2026-04-11".parse::<Days>()?)?);
//! fair.enter("Ada", Place::FIRST)?;
//! fair.enter("Bram", None)?;
//!
//! let feast = season.add(Tourney::undated("Harvest Feast")?).set_game("bowls");
//! feast.enter_ranked([("Ada", 17), ("Bram", 21), ("Cleo", 21)], Ties::Skip)?;
//!
//! let table: Vec<_> = season.standings().iter().map(|s| (s.player(), s.points())).collect();
//! assert_eq!(table, [("Ada", 11), ("Bram", 9), ("Cleo", 8)]);
//! assert_eq!(season.champions(), ["Ada"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calendar;
mod contest;
mod error;
mod names;
mod place;
mod season;
#[cfg(feature = "serde")]
mod stored;
mod tally;

pub use calendar::{Date, Days, Time};
pub use contest::Tourney;
pub use error::TourneyError;
pub use place::{Place, Ties};
pub use season::{Season, Standing};
pub use tally::{Ranking, Tally};
