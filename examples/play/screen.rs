//! What is shown of a game, and to whom.

use std::{io, mem::take};

use console::style;
use ludorum::{
    catalog::AnyGame,
    diagram::Diagram,
    prelude::*,
    scene::{DescribeMoves, Effect, MoveKind, Report},
};

use crate::{set_up, story, table::Table, terminal::Terminal, words};

/// How many of a resumed game's last events are told again.
const RECALLED: usize = 2;

pub struct Screen {
    pub terminal: Terminal,
    /// The person who had the keyboard last, or `None` at a table of bots, which keeps no secret.
    viewer: Option<Seat>,
    /// Each seat and the spectator, with how many reports it has been given.
    told: Vec<(Observer, usize)>,
    /// The rows of the greeting, until the first board is drawn below it.
    greeting_rows: usize,
}

impl Screen {
    pub fn new(table: &Table, terminal: Terminal) -> Self {
        let observers = words::seats(table.game()).map(Observer::Seat).chain([Observer::Spectator]);
        let known = |observer| table.game().events_seen_by(observer).len().saturating_sub(RECALLED);
        let told = observers.map(|observer| (observer, known(observer))).collect();
        Self { terminal, viewer: table.people().next(), told, greeting_rows: 0 }
    }

    pub fn greet(&mut self, text: &str) -> io::Result<()> {
        self.greeting_rows = self.terminal.wrapped(text).lines().count();
        self.terminal.say(text)
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// Gives the keyboard to `seat`. Returns `false` at the end of input.
    pub fn give_to(&mut self, seat: Seat, table: &Table) -> io::Result<bool> {
        let (game, last) = (table.game(), self.viewer.replace(seat));
        let picture = |seat: Seat| game.view(seat).diagram().to_string();
        let has_secrets = last.is_some_and(|last| last != seat && picture(last) != picture(seat));
        Ok(!has_secrets
            || game.is_over()
            || self.terminal.hand_over(&words::seat_name(game, seat))?)
    }

    /// Forgets the reports of events that have been undone.
    pub fn rewind(&mut self, game: &AnyGame) {
        for (observer, told) in &mut self.told {
            *told = game.events_seen_by(*observer).len().min(*told);
        }
    }

    /// Tells what is new, draws the game as the viewer may see it, and gives any result and the `advice`.
    pub fn show(&mut self, table: &Table, advice: &[String]) -> io::Result<()> {
        let game = table.game();
        let (reports, first_new) = self.take_reports(game);
        let diagram = self.picture(table, &reports);
        let picture =
            if console::colors_enabled() { diagram.to_ansi() } else { diagram.to_string() };
        let wrapped = |lines: &[String]| self.terminal.wrapped(&lines.join("\n"));
        let story = wrapped(&story::lines(game, &reports[first_new..]));
        let result = if table.dead.is_some() { String::new() } else { wrapped(&result(game)) };
        let advice = wrapped(advice);

        let rows = |parts: &[&str]| parts.iter().map(|part| part.lines().count()).sum::<usize>();
        let spare = self.terminal.rows().saturating_sub(rows(&[&picture, &result, &advice]) + 1);
        let above = take(&mut self.greeting_rows) + rows(&[&story]);
        let gap = if spare >= above + 2 { "\n" } else { "" };
        let mut parts = [story, format!("{gap}{picture}{gap}")];
        // A board that fills the screen would push the last moves off it.
        if spare == 0 {
            parts.reverse();
        }
        let result = if result.is_empty() { result } else { style(result).bold().to_string() };
        let parts = parts.into_iter().chain([result, advice]);
        parts.filter(|part| !part.is_empty()).try_for_each(|part| self.terminal.print(&part))
    }

    /// The viewer's latest reports, and the index of the first that it has not been given before.
    fn take_reports(&mut self, game: &AnyGame) -> (Vec<Report>, usize) {
        // With no secrets, what one person has read is on the screen for the next.
        let seat = self.viewer.filter(|_| game.position().traits().has_secrets());
        let index = seat.map_or(self.told.len() - 1, Seat::index);
        let (observer, told) = &mut self.told[index];
        let since = told.saturating_sub(RECALLED);
        let reports = game.reports(*observer, since);
        let first_new = (*told - since).min(reports.len());
        *told = since + reports.len();
        (reports, first_new)
    }

    fn picture(&self, table: &Table, reports: &[Report]) -> Diagram {
        let game = table.game();
        let is_marked = |report: &&Report| {
            let is_roll = report.info.as_ref().is_some_and(|info| info.kind == MoveKind::Roll);
            !is_roll && !report.effects.contains(&Effect::Refused)
        };
        let seat = self.viewer.filter(|_| !game.is_over());
        let diagram = match seat.and_then(|seat| set_up::picture(game, seat)) {
            Some(own_ranks) => own_ranks,
            None => {
                seat.map_or(game.position().diagram(), |it| game.view(it).diagram()).with_legend()
            }
        };
        let diagram = match (&table.dead, reports.iter().rfind(is_marked)) {
            (Some(dead), _) => diagram.with_last_move(dead.join(" ")),
            (_, Some(unseen)) if seat.is_none() && unseen.info.is_none() => {
                with_true_last_move(diagram, game)
            }
            (_, Some(report)) => diagram.with_report(report),
            (_, None) => diagram,
        };
        diagram.turned_to(self.viewer.unwrap_or(Seat::FIRST))
    }
}

/// Marks what the last event did, though it was hidden, or else the stones that were agreed to be dead.
fn with_true_last_move(diagram: Diagram, game: &AnyGame) -> Diagram {
    if let Some(settlement) = game.settlement() {
        return diagram.with_last_move(settlement.dead().join(" "));
    }
    let mut before = game.clone();
    let Some(ludorum::Event::Move(m)) = before.undo() else { return diagram };
    match before.position().move_info(m) {
        Some(info) => diagram.with_move_info(&info),
        None => diagram,
    }
}

/// How the game ended, if it has.
fn result(game: &AnyGame) -> Vec<String> {
    let Some(outcome) = game.outcome() else { return Vec::new() };
    let reason = outcome.reason().as_str().replace('-', " ");
    let mut lines = vec![format!("Game over: {} ({reason}).", words::verdict(game, outcome))];
    // The count of an unfinished game of Go would mislead.
    if let Some(scores) = game.scores().filter(|_| game.position().is_over()) {
        lines.push(format!("Scores: {}.", words::scores(game, &scores)));
    }
    lines
}
