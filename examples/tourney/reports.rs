//! What can be printed of a season.

use std::collections::{BTreeMap, HashMap};

use ludorum::tourney::{Place, Season};

use crate::{cells::key, season::Gathered, table::Table};

/// What the schedule shows for a host or a game that nobody has named yet.
const OPEN: &str = "(open)";

pub fn standings(season: &Season) -> Table {
    let mut table = Table::new(&["Rank", "Player", "Points"]);
    for standing in season.standings() {
        table.add(&[&standing.rank(), &standing.player(), &standing.points()]);
    }
    table
}

/// The name comes last, so that no letter of unusual width can break a column.
pub fn standings_text(season: &Season) -> String {
    let mut table = String::from("Rank  Points  Player\n");
    for standing in season.standings() {
        let (rank, points, player) = (standing.rank(), standing.points(), standing.player());
        table += &format!("{rank:>4}  {points:>6}  {player}\n");
    }
    table
}

/// A tourney that has been played has no open spot.
pub fn schedule(Gathered { season, occasions, .. }: &Gathered) -> Table {
    let mut table = Table::new(&["Date", "Time", "Event", "Game", "Host", "Prize", "Players"]);
    for (tourney, occasion) in season.tourneys().iter().zip(occasions) {
        let players = tourney.results().len();
        let unnamed = if players == 0 { OPEN } else { "" };
        let [game, host] = [tourney.game(), tourney.host()].map(|name| name.unwrap_or(unnamed));
        let prize = tourney.prize().unwrap_or("");
        table.add(&[
            &occasion.date,
            &occasion.time,
            &tourney.event(),
            &game,
            &host,
            &prize,
            &players,
        ]);
    }
    table
}

pub fn results(Gathered { season, occasions, .. }: &Gathered) -> Table {
    let mut table =
        Table::new(&["Event", "Date", "Game", "Place", "Player", "Winner"]).grouped_by(3);
    for (tourney, occasion) in season.tourneys().iter().zip(occasions) {
        for (player, place) in tourney.results() {
            let winner = if place == Some(Place::FIRST) { "winner" } else { "" };
            let place = place.map_or(String::new(), |place| place.to_string());
            table.add(&[
                &tourney.event(),
                &occasion.date,
                &tourney.game().unwrap_or(""),
                &place,
                &player,
                &winner,
            ]);
        }
    }
    table
}

pub fn points(season: &Season) -> Table {
    // Events keep the season's order, and the spelling that they first have.
    let (mut events, mut places) = (Vec::<Season>::new(), HashMap::new());
    for tourney in season.tourneys() {
        let place = *places.entry(key(tourney.event())).or_insert(events.len());
        events.resize_with(events.len().max(place + 1), Season::new);
        events[place].add(tourney.clone());
    }
    let mut by_player = BTreeMap::<&str, Vec<_>>::new();
    for event in &events {
        for standing in event.standings() {
            by_player
                .entry(standing.player())
                .or_default()
                .push((event.tourneys()[0].event(), standing.points()));
        }
    }
    let mut table = Table::new(&["Player", "Total", "Event", "Points"]).grouped_by(2);
    for standing in season.standings() {
        for (event, points) in &by_player[standing.player()] {
            table.add(&[&standing.player(), &standing.points(), event, points]);
        }
    }
    table
}

pub fn champions(season: &Season) -> Table {
    let mut table = Table::new(&["Champion", "Points"]);
    for standing in
        season.standings().into_iter().take_while(|standing| standing.rank() == Place::FIRST)
    {
        table.add(&[&standing.player(), &standing.points()]);
    }
    table
}
