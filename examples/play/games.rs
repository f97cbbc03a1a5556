//! Choosing a game: the list, names as people write them, and the handicap of Go.

use std::{io, str::FromStr};

use console::style;
use ludorum::{
    Rulebook,
    catalog::{self, Entry},
    go::{self, Rank},
};

use crate::{
    common::Failure,
    terminal::{Terminal, wrapping},
    words,
};

const MOST_SUGGESTIONS: usize = 6;

pub fn list(terminal: &mut Terminal) -> io::Result<()> {
    for entry in catalog::games() {
        let aliases = Vec::from_iter(entry.aliases()).join(", ");
        let also = if aliases.is_empty() { aliases } else { format!(" (also {aliases})") };
        terminal.print(&format!("{}{also}", style(entry.name()).bold()))?;
        let options = entry.options().into_iter();
        let defaults = options.map(|it| format!(" {}={}", it.name(), it.default_value()));
        let about = format!("{}.\noptions:{}", entry.summary(), String::from_iter(defaults));
        terminal.print(&textwrap::fill(&about, wrapping(terminal.width(), "    ", "    ")))?;
    }
    // By now most of the list has left the screen.
    let names = words::listed(catalog::games().iter().map(Entry::name), "and");
    terminal.say(format!(
        "\nThe games are {names}.\n\n\
         Name one, with any options after a colon: play go:size=9,komi=5.5\n\
         In a game, `rules` explains it and its options. --help has the flags."
    ))
}

/// The spec that the words of the command line mean: `Fox and Geese`, or `go size=9`.
pub fn spec(words: &[String]) -> Result<String, String> {
    let line = words.join(" ");
    let first_option = line.find('=').and_then(|end| line[..end].trim_end().rfind([' ', ',']));
    let (name, options) = line.split_at(line.find(':').or(first_option).unwrap_or(line.len()));
    let options = options.get(1..).unwrap_or_default();
    let options = Vec::from_iter(options.split([' ', ',']).filter(|part| !part.is_empty()));
    let options = options.join(",").replace(",=", "=").replace("=,", "=");
    let known = names().find(|known| letters(known) == letters(name));
    let known = known.ok_or_else(|| unknown(name.trim()))?;
    Ok(if options.is_empty() { known.into() } else { format!("{known}:{options}") })
}

fn names() -> impl Iterator<Item = &'static str> {
    catalog::games().iter().flat_map(|entry| [entry.name()].into_iter().chain(entry.aliases()))
}

/// A name without what people write in many ways: capitals, spaces and punctuation.
fn letters(name: &str) -> String {
    name.to_lowercase().replace('&', "and").replace(|c: char| !c.is_alphanumeric(), "")
}

fn unknown(name: &str) -> String {
    let wanted = letters(name);
    let has_it = |text: &str| wanted.len() > 2 && letters(text).contains(&wanted);
    let is_kin = |entry: &&Entry| has_it(entry.name()) || letters(entry.family()) == wanted;
    let mut near = Vec::from_iter(catalog::games().iter().filter(is_kin).map(Entry::name));
    for alike in words::nearest(&name.to_lowercase(), names()) {
        if !near.iter().any(|&known| catalog::find(known) == catalog::find(alike)) {
            near.push(alike);
        }
    }
    near.truncate(MOST_SUGGESTIONS);
    let advice = match near[..] {
        [] => "with no name, `play` lists the games".into(),
        _ => format!("did you mean {}?", words::listed(near, "or")),
    };
    format!("unknown game {}; {advice}", words::quoted(name))
}

/// The ranks of two players of Go.
#[derive(Clone, Copy)]
pub struct Ranks {
    pub yours: Rank,
    pub theirs: Rank,
}

impl FromStr for Ranks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Vec::from_iter(text.split(',').map(|rank| rank.trim().parse()))[..] {
            [Ok(yours), Ok(theirs)] => Ok(Self { yours, theirs }),
            _ => Err("give two ranks from 30k to 9d, as in `12k,1d`"),
        }
    }
}

impl Ranks {
    /// `spec` with the handicap that the weaker player gets.
    pub fn handicapped(self, spec: &str) -> Result<String, Failure> {
        let game = catalog::start(spec)?;
        let position = game.position().downcast_ref::<go::Position>();
        let rules = position.ok_or("--ranks sets a handicap, which only Go has")?.rules();
        if rules.handicap > 0 {
            return Err("give either --ranks or a handicap, not both".into());
        }
        let wanted = go::Rules::for_ranks(rules.size, self.yours, self.theirs)?;
        let separator = if spec.contains(':') { ',' } else { ':' };
        let is_free = wanted.placement == go::Placement::Free;
        let placement = if is_free { ",placement=free" } else { "" };
        Ok(format!("{spec}{separator}handicap={}{placement}", wanted.handicap))
    }
}
