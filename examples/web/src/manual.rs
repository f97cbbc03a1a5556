//! The manual as web pages, and one game's rules picked out of it.

use axum::response::Html;
use include_dir::{Dir, include_dir};
use ludorum::catalog;
use pulldown_cmark::{Options, Parser, html::push_html};

use crate::table::Refusal;

pub static MANUAL: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../docs");

pub fn page(markdown: &str) -> Html<String> {
    let mut page = include_str!("manual.html").to_string();
    push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    Html(page)
}

/// A line `<!-- rules: … -->` in a page names the games, or with `=` the options, that the text after it is about.
pub fn rules(spec: &str) -> Result<String, Refusal> {
    let game = catalog::start(spec)?;
    let (position, spec) = (game.position(), game.spec());
    let (name, home) = (position.played_as().name(), position.played_as().family());
    let is_meant =
        |word: &str| word == position.entry().name() || word.contains('=') && spec.contains(word);

    let mut pages = Vec::from_iter(MANUAL.get_dir("games").into_iter().flat_map(Dir::files));
    pages.sort_by_key(|page| page.path().file_stem() != Some(home.as_ref()));
    let mut rules = format!("<base href=\"/docs/games/{home}.md\">\n\n# {name}\n\n");
    for page in pages.iter().filter_map(|page| page.contents_utf8()) {
        let passages = page.split("<!-- rules:").skip(1).filter_map(|it| it.split_once("-->"));
        let own = passages.filter(|(games, _)| games.split_whitespace().any(is_meant));
        rules.extend(own.map(|(_, passage)| passage));
        // The passages' links are defined at the foot of their page.
        let targets = page.lines().filter(|line| line.starts_with('[') && line.contains("]: "));
        rules.extend(targets.map(|line| format!("\n{line}\n")));
    }
    Ok(format!("{rules}\n\n[Options, notation and more]({home}.md)"))
}
