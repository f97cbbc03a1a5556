//! Which games a test of every game covers.

use std::env;

use ludorum::catalog::{self, Entry};

/// The catalog's games or, if the variable `GAMES` lists some by commas, only those.
pub fn games() -> impl Iterator<Item = &'static Entry> {
    let chosen = env::var("GAMES").ok();
    for name in chosen.iter().flat_map(|names| names.split(',')) {
        assert!(catalog::games().iter().any(|entry| entry.name() == name), "no game `{name}`");
    }
    catalog::games().iter().filter(move |entry| {
        chosen.as_ref().is_none_or(|names| names.split(',').any(|name| name == entry.name()))
    })
}
