//! A person's secret set-up, which can be changed until `ready`.
//!
//! The pieces are kept as moves of the game, so that a set-up can be saved half made.

use ludorum::{
    catalog::{AnyError, AnyGame, AnyLayout},
    diagram::Diagram,
    prelude::*,
    scene::Describe,
};

use crate::{
    move_input::{self, Refusal},
    table::Table,
    words,
};

/// The seat's own ranks, if it is setting up.
pub fn picture(game: &AnyGame, seat: Seat) -> Option<Diagram> {
    let mut scene = game.position().layout(seat)?.scene();
    let free = scene.marks.drain(..).map(|mark| mark.place);
    let own = Vec::from_iter(free.chain(scene.pieces.iter().map(|piece| piece.place.clone())));
    scene.places.retain(|place| own.contains(&place.name));
    Some(Diagram::from(scene).without_captions().with_legend())
}

/// What is left to place, and how.
pub fn advice(game: &AnyGame, layout: &AnyLayout) -> Vec<String> {
    let scene = layout.scene();
    let entry = |(kind, count): (String, u32)| {
        let plural = if count == 1 { "" } else { "s" };
        format!("{count} {kind}{plural} ({})", letter(layout, &kind))
    };
    let left = words::listed(layout.reserve().into_iter().map(entry), "and");
    let free = scene.marks.first().map(|mark| &mark.place);
    let (free, full) = (free.map_or("b1", |it| it), scene.pieces.first().map(|it| &it.place));
    let names = game.position().entry().layouts().iter().map(|name| format!(", `{name}`"));
    let (names, mut lines) = (String::from_iter(names), Vec::new());
    if !left.is_empty() {
        lines.push(format!("Left to place: {left}."));
        let next = layout.reserve().first().map_or('K', |(kind, _)| letter(layout, kind));
        lines.push(format!(
            "Place a piece with `{next}@{free}`, or many with `random`{names} or a layout: \
             your ranks from the front, with a number for empty squares."
        ));
    }
    if let Some(full) = full {
        lines.push(format!("Your layout is `{layout}`."));
        lines.push(format!("Change it with `{full} {free}`, `remove {full}`, `clear` or `undo`."));
    } else {
        let mut example = layout.clone();
        example.fill_at_random(&mut SeededRng::new(0));
        lines.push(format!("A layout looks like `{example}`."));
    }
    let or = if left.is_empty() { "" } else { ", or `setup` to finish at random" };
    lines.push(format!("Type `ready` when it is done{or}."));
    lines
}

fn letter(layout: &AnyLayout, kind: &str) -> char {
    let kinds = layout.equipment().kinds;
    let letters = kinds.iter().find(|it| it.name == kind).map_or(kind, |it| &it.letters);
    letters.chars().next().unwrap_or_default().to_ascii_uppercase()
}

pub fn obey(table: &mut Table, seat: Seat, line: &str) -> Result<(), Refusal> {
    let (mut game, rng) = (table.record.game().clone(), &mut table.rng);
    let lower = line.to_lowercase();
    let words = Vec::from_iter(lower.split([' ', ',']).filter(|word| !word.is_empty()));
    let names = game.position().entry().layouts();
    let is_layout = |word: &str| word.contains('/') || names.contains(&word);
    let places = game.position().equipment().places;
    let route = move_input::route(&places, lower.trim_start_matches("move"));
    match (&words[..], route.as_deref()) {
        (["setup"] | ["setup", "random"], _) => {
            edit(&mut game, seat, |layout| {
                layout.fill_at_random(rng);
                Ok(())
            })?;
            game.apply_text("ready")?;
        }
        (&["setup", name], _) if names.contains(&name) => {
            edit(&mut game, seat, |layout| layout.load(name))?;
            game.apply_text("ready")?;
        }
        (&["setup" | "layout", text] | &[text], _) if is_layout(text) => {
            edit(&mut game, seat, |layout| layout.load(&text.to_uppercase()))?;
        }
        (["setup" | "layout", ..], _) => {
            let known = words::listed([&["random"], names].concat(), "and");
            return Err(Refusal::Illegal(format!("the layouts with a name are {known}")));
        }
        (["random"], _) => edit(&mut game, seat, |layout| {
            if layout.reserve().is_empty() {
                layout.clear();
            }
            layout.fill_at_random(rng);
            Ok(())
        })?,
        (["clear"], _) => edit(&mut game, seat, |layout| {
            layout.clear();
            Ok(())
        })?,
        (["remove", places @ ..], _) if !places.is_empty() => {
            edit(&mut game, seat, |it| places.iter().try_for_each(|place| it.take_back(place)))?;
        }
        (_, Some([from, to])) => edit(&mut game, seat, |layout| layout.move_piece(from, to))?,
        _ => place(&mut game, seat, &words)?,
    }
    let before = std::mem::replace(table.game_mut(), game);
    table.drafts.push(before);
    if table.game().position().layout(seat).is_none() {
        table.drafts.clear();
    }
    Ok(())
}

/// Plays `K@b1`, `Kb1`, `king b1`, `P a2 b2 c2` or `ready`, or several of those.
fn place(game: &mut AnyGame, seat: Seat, words: &[&str]) -> Result<(), Refusal> {
    let layout = game.position().layout(seat).expect("the seat is setting up");
    let equipment = layout.equipment();
    let is_place =
        |word: &str| equipment.places.iter().any(|it| it.name.eq_ignore_ascii_case(word));
    let kind_of = |word: &str| {
        let mut kinds = equipment.kinds.iter().map(|it| (&it.name, letter(&layout, &it.name)));
        let is_named = |(name, letter): &(&String, char)| {
            word.trim_end_matches('s') == *name || word.eq_ignore_ascii_case(&letter.to_string())
        };
        kinds.find(is_named).map(|(_, letter)| letter)
    };
    let unknown = || Refusal::NotUnderstood("Place a piece, or type `random` or `ready`".into());
    let (mut kind, played) = (None, game.events().len());
    for word in words.iter().flat_map(|word| word.split('@')) {
        let text = match (kind_of(word), kind, word.split_at_checked(1)) {
            (Some(letter), ..) => {
                kind = Some(letter);
                continue;
            }
            _ if word == "ready" => word.into(),
            (_, Some(letter), _) if is_place(word) => format!("{letter}@{word}"),
            (.., Some((letter, place))) if is_place(place) => {
                format!("{}@{place}", kind_of(letter).ok_or_else(unknown)?)
            }
            _ => return Err(unknown()),
        };
        if game.turn() != seat.into() {
            return Err(Refusal::Illegal("nothing can follow `ready`".into()));
        }
        game.apply_text(&text)?;
    }
    if game.events().len() == played { Err(unknown()) } else { Ok(()) }
}

/// Takes back the seat's placements, and plays those of the changed layout.
fn edit(
    game: &mut AnyGame,
    seat: Seat,
    change: impl FnOnce(&mut AnyLayout) -> Result<(), AnyError>,
) -> Result<(), Refusal> {
    let layout_in = |game: &AnyGame| game.position().layout(seat).expect("the seat is setting up");
    let placed = layout_in(game).to_string();
    while game.undo().is_some() {
        if game.turn() != seat.into() {
            game.redo();
            break;
        }
    }
    let mut layout = layout_in(game);
    let given = layout.scene().pieces;
    layout.load(&placed).and_then(|()| change(&mut layout)).map_err(|why| {
        Refusal::Illegal(match why.downcast_ref::<ludorum::ParseError>() {
            Some(why) => format!("that needs {}", why.expected()),
            None => why.to_string(),
        })
    })?;
    for piece in layout.scene().pieces.iter().filter(|piece| !given.contains(piece)) {
        game.apply_text(&format!("{}@{}", letter(&layout, &piece.kind), piece.place))?;
    }
    Ok(())
}
