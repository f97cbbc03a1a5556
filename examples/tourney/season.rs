//! Gathers rows into tourneys.

use std::collections::{BTreeSet, HashMap};

use chrono::Datelike;
use ludorum::tourney::{Season, Tourney};

use crate::{
    cells::{key, quoted},
    dates::When,
    names::Names,
    sheet::Row,
};

/// What a sheet says of one tourney that the library's [`Tourney`] would not keep as it was typed.
pub struct Occasion<'a> {
    pub date: &'a str,
    pub time: &'a str,
}

pub struct Gathered<'a> {
    /// The tourneys by date or, if a date is not sure, in the sheet's order.
    pub season: Season,
    /// One for each of those.
    pub occasions: Vec<Occasion<'a>>,
    pub warnings: Vec<String>,
}

/// The event and the game, by their keys.
type Series = (String, String);

pub fn gather<'a>(rows: &'a [Row], names: &Names<'a>) -> Result<Gathered<'a>, String> {
    let dates = read_dates(rows);
    let mut tourneys: Vec<(&When, Tourney, Occasion)> = Vec::new();
    let mut places = HashMap::<(Series, &When), usize>::new();
    // Each player's rows, filed under each day of the year that they may be of.
    let mut entries = HashMap::<(Series, &str, (u32, u32)), Vec<(&When, &Row)>>::new();
    let mut played = HashMap::<&str, HashMap<usize, &Row>>::new();
    for row in rows {
        let at = |why: String| format!("row {}: {why}", row.number);
        let (series, when) = ((key(&row.event), key(&row.game)), &dates[&*row.date]);
        let place = *places.entry((series.clone(), when)).or_insert(tourneys.len());
        if place == tourneys.len() {
            let mut new = Tourney::undated(&row.event).map_err(|why| at(why.to_string()))?;
            new.set_game(&row.game);
            tourneys.push((when, new, Occasion { date: &row.date, time: "" }));
        }
        let (_, tourney, occasion) = &mut tourneys[place];
        add_details(tourney, occasion, row);
        if row.player.is_empty() {
            continue;
        }

        let player = names.usual(&row.player);
        if let Some(other) = played.entry(player).or_default().insert(place, row) {
            return Err(at(entered_twice("is", row, other)));
        }
        for day in when.days() {
            let earlier =
                entries.entry((series.clone(), player, (day.month(), day.day()))).or_default();
            if let Some((_, other)) = earlier.iter().find(|(other, _)| when.may_be(other)) {
                let (date, other_date) = (quoted(&row.date), quoted(&other.date));
                let twice = entered_twice("may be", row, other);
                return Err(at(format!(
                    "{twice}, as {date} may be {other_date}; write both as year-month-day"
                )));
            }
            earlier.push((when, row));
        }
        tourney.enter(player, row.place).map_err(|why| at(why.to_string()))?;
    }

    // With no year, January may follow December.
    let is_sure = |when: &When| {
        (matches!(when, When::Day(_)) && when.year().is_some())
            || *when == When::Text(String::new())
    };
    if dates.values().all(is_sure) {
        tourneys.sort_by_key(|&(when, ..)| when);
    }
    let warnings = names
        .warnings(|one, other| played[one].keys().any(|place| played[other].contains_key(place)));
    let (season, occasions) =
        tourneys.into_iter().map(|(_, tourney, occasion)| (tourney, occasion)).unzip();
    Ok(Gathered { season, occasions, warnings })
}

/// What each date cell says. One with no year takes that of the others, if they agree on it.
fn read_dates(rows: &[Row]) -> HashMap<&str, When> {
    let mut dates = HashMap::new();
    for row in rows {
        dates.entry(&*row.date).or_insert_with(|| When::read(&key(&row.date)));
    }
    let years: BTreeSet<_> = dates.values().filter_map(When::year).collect();
    match Vec::from_iter(years)[..] {
        [year] => dates.into_iter().map(|(text, when)| (text, when.in_year(year))).collect(),
        _ => dates,
    }
}

/// The first row that gives a tourney's time, host or prize decides it.
fn add_details<'a>(tourney: &mut Tourney, occasion: &mut Occasion<'a>, row: &'a Row) {
    if occasion.time.is_empty() {
        occasion.time = &row.time;
    }
    if tourney.host().is_none() {
        tourney.set_host(&row.host);
    }
    if tourney.prize().is_none() {
        tourney.set_prize(&row.prize);
    }
}

fn entered_twice(verb: &str, row: &Row, other: &Row) -> String {
    let (player, event) = (quoted(&row.player), quoted(&row.event));
    format!("{player} {verb} entered twice in {event}, here and in row {}", other.number)
}
