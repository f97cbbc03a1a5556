//! Markdown as wrapped text for a terminal.

use std::mem::take;

use console::{measure_text_width, style};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::terminal::wrapping;

/// Pictures are left out, and so is the label of a ruling, which matters only to those who compare sources.
pub fn to_text(markdown: &str, width: usize) -> String {
    let markdown = markdown.replace("**Ruling.** ", "").replace("**Ruling.**\n", "");
    let (mut out, mut text) = (String::new(), String::new());
    // The next number of each open list, and the mark of an item that has yet to be written.
    let (mut lists, mut mark) = (Vec::new(), String::new());
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::End(TagEnd::Image) => text.clear(),
            Event::End(TagEnd::Heading(_)) => {
                out += &format!("{}\n", style(take(&mut text)).bold())
            }
            Event::End(TagEnd::CodeBlock) => out += &(take(&mut text) + "\n"),
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::Start(Tag::Item) => {
                let number = lists.last_mut().and_then(Option::as_mut);
                mark = number.as_ref().map_or("- ".into(), |number| format!("{number}. "));
                number.into_iter().for_each(|number| *number += 1);
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !text.trim().is_empty() => {
                let (first, rest) = (&mark, " ".repeat(mark.len()));
                out += &textwrap::fill(take(&mut text).trim(), wrapping(width, first, &rest));
                out += if lists.is_empty() { "\n\n" } else { "\n" };
                mark = rest;
            }
            Event::End(TagEnd::List(_)) => {
                lists.pop();
                mark.clear();
                out += if out.ends_with("\n\n") { "" } else { "\n" };
            }
            Event::End(TagEnd::TableCell) => row.push(take(&mut text)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(take(&mut row)),
            Event::End(TagEnd::Table) => out += &table(&take(&mut rows), width),
            _ => {}
        }
    }
    out.trim_end().to_owned() + "\n"
}

/// Sets `rows` in columns, and narrows the widest until they fit.
fn table(rows: &[Vec<String>], width: usize) -> String {
    const GAP: usize = 2;
    let widest = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max();
    let mut widths = Vec::from_iter((0..rows[0].len()).filter_map(widest));
    let excess = (widths.iter().sum::<usize>() + GAP * widths.len()).saturating_sub(width);
    for _ in 0..excess {
        widths.iter_mut().max().into_iter().for_each(|widest| *widest = (*widest).max(2) - 1);
    }
    let mut out = String::new();
    for row in rows {
        let wrap = |(cell, &width)| textwrap::wrap(cell, wrapping(width, "", "").break_words(true));
        let cells = Vec::from_iter(row.iter().map(String::as_str).zip(&widths).map(wrap));
        for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for (cell, &width) in cells.iter().zip(&widths) {
                line += &format!("{:GAP$}{:width$}", "", cell.get(index).map_or("", |it| it));
            }
            out += line.trim_end();
            out.push('\n');
        }
    }
    out + "\n"
}
