//! One game's rules, picked out of the manual.
//!
//! A line `<!-- rules: tablut tawlbwrdd -->` in a page says which games the text after it is about. A
//! word with `=` in it stands for any game that has that option, and `none` for no game.

use console::style;
use ludorum::catalog::AnyGame;

use crate::{markdown, terminal::wrapping};

macro_rules! pages {
    ($($family:literal),*) => {
        [$(($family, include_str!(concat!("../../docs/games/", $family, ".md")))),*]
    };
}

/// After its own page, a game's rules come in this order, so what it builds on is told last.
const PAGES: [(&str, &str); 13] = pages![
    "progressive-and-blind",
    "multi-seat",
    "fortress",
    "chess",
    "checkers",
    "alquerque-and-hunts",
    "morris",
    "tafl",
    "hnefatafl",
    "go",
    "haeseni",
    "cards",
    "stakes"
];

/// The rules and options of `game`, in lines of at most `width` columns.
pub fn of(game: &AnyGame, width: usize) -> String {
    let (position, spec) = (game.position(), game.spec());
    let entry = position.played_as();
    let is_meant =
        |word: &str| word == position.entry().name() || (word.contains('=') && spec.contains(word));
    let mut pages = PAGES;
    pages.sort_by_key(|&(family, _)| family != entry.family());
    let passages = pages.iter().flat_map(|(_, page)| page.split("<!-- rules:").skip(1));
    let passages = passages.filter_map(|passage| passage.split_once("-->"));
    let own = passages.filter(|(games, _)| games.split_whitespace().any(is_meant));
    // A link is one only beside its definition, which is at the foot of its page.
    let lines = pages.iter().flat_map(|(_, page)| page.split_inclusive('\n'));
    let links = String::from_iter(lines.filter(|it| it.starts_with('[') && it.contains("]: ")));
    let own = String::from_iter(own.map(|(_, text)| text));
    let rules = markdown::to_text(&format!("{links}\n{own}"), width);

    let fill = |text: String, rest| textwrap::fill(&text, wrapping(width, "", rest));
    let title = fill(format!("{}: {}.", entry.name(), entry.summary()), "");
    let mut lines = vec![style(title).bold().to_string(), String::new(), rules];
    lines.push(style("Options").bold().to_string());
    let how = format!("This game is {spec}. The rules above hold where no option says otherwise.");
    lines.push(fill(how, ""));
    lines.extend(entry.options().iter().map(|option| {
        let (name, values, help) = (option.name(), option.values(), option.help());
        let given = spec.split([':', ',']).find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        let value = given.unwrap_or(option.default_value());
        fill(format!("{name}={value} ({values}): {help}"), "    ")
    }));
    lines.join("\n")
}
