//! What one browser is sent. Until the game is over, all of it is made from that browser's own view.

use ludorum::{
    catalog::{AnyGame, AnyLayout},
    diagram::Diagram,
    prelude::*,
    scene::{Describe, MoveKind, Paint, Piece, Place, PlaceRole, Report, Scene},
};
use serde::Serialize;

use crate::{
    choices::Choices,
    table::{Action, Arrangement, Table},
};

/// The game so far, as one observer has been told it.
#[derive(Default)]
pub struct Log {
    reports: usize,
    lines: Vec<String>,
    last_move: Option<Report>,
    pub has_decision: bool,
    pub last_had_effect: bool,
}

impl Log {
    pub fn catch_up(&mut self, game: &AnyGame, observer: Observer) {
        self.extend(game, game.reports(observer, self.reports));
    }

    fn extend(&mut self, game: &AnyGame, reports: Vec<Report>) {
        let has_setup = game.position().traits().has_setup();
        for report in reports {
            self.reports += 1;
            self.has_decision |= report.seat.is_some();
            self.last_had_effect = !report.effects.is_empty();
            // Nobody wants to read a deal or a set-up piece by piece.
            let kind = report.info.as_ref().map(|info| info.kind);
            let is_routine =
                kind == Some(MoveKind::Deal) || has_setup && kind == Some(MoveKind::Place);
            if !is_routine || self.last_had_effect {
                self.lines.push(match report.text.split_once(". ") {
                    Some((_, rest)) if kind == Some(MoveKind::Deal) => {
                        format!("The cards are dealt. {rest}")
                    }
                    _ => report.text.clone(),
                });
            }
            if !is_routine && report.seat.is_some() {
                self.last_move = Some(report);
            }
        }
    }
}

#[derive(Serialize)]
pub struct Update {
    game: &'static str,
    spec: String,
    seats: Vec<SeatInfo>,
    status: String,
    picture: String,
    captions: Vec<String>,
    log: Vec<String>,
    #[serde(flatten)]
    choices: Choices,
    /// What the browser can ask for now, other than moves.
    buttons: Vec<Button>,
    set_up: Option<SetUp>,
    dead: Option<Vec<String>>,
    can_download: bool,
}

#[derive(Serialize)]
struct SeatInfo {
    title: String,
    paint: Paint,
    name: Option<String>,
    is_you: bool,
    is_awaited: bool,
    wants_draw: bool,
}

#[derive(Serialize)]
struct Button {
    label: String,
    action: Action,
}

#[derive(Serialize)]
struct SetUp {
    tray: Vec<Spare>,
    text: String,
}

/// A kind of piece that has yet to be placed.
#[derive(Serialize)]
struct Spare {
    kind: String,
    count: u32,
    picture: String,
    places: Vec<String>,
}

impl Update {
    pub fn new(table: &mut Table, observer: Observer) -> Self {
        let (seat, spectator) = (table.seat_of(observer), table.players.len());
        let observer = seat.map_or(Observer::Spectator, Observer::from);
        let index = seat.map_or(spectator, Seat::index);
        table.logs[index].catch_up(&table.game, observer);

        let (table, game) = (&*table, &table.game);
        let player = seat.map(|seat| &table.players[seat.index()]);
        let layout = player.and_then(|it| it.layout.as_ref()).filter(|_| table.is_setting_up());
        let (mut log, mut revealed) = (&table.logs[index], Log::default());
        let mut scene = layout.map_or_else(|| game.view(observer).scene(), own_ground);
        if let Some(reports) = game.revealed_reports() {
            revealed.extend(game, reports);
            (log, scene) = (&revealed, game.position().scene());
        }
        let seats = seats(table, &scene, seat);
        let diagram = log.last_move.iter().fold(Diagram::from(scene), Diagram::with_report);
        let diagram = seat.into_iter().fold(diagram, Diagram::turned_to);

        let open_layout = layout.filter(|_| player.is_some_and(|it| !it.is_ready));
        let mover = seat.filter(|&seat| game.turn() == seat.into() && !table.is_setting_up());
        Self {
            game: game.position().played_as().name(),
            spec: game.spec(),
            status: status(table, &seats, log),
            seats,
            captions: diagram.captions(),
            picture: diagram.without_captions().to_svg(),
            log: log.lines.clone(),
            choices: mover.map(|seat| Choices::of(game, seat)).unwrap_or_default(),
            buttons: seat.map(|seat| buttons(table, seat, open_layout)).unwrap_or_default(),
            set_up: open_layout.map(|it| SetUp { tray: tray(it), text: it.to_string() }),
            dead: match game.settlement() {
                Some(settlement) => Some(settlement.dead().into()),
                None => table.dead.clone().map(Vec::from_iter),
            },
            can_download: table.has_no_secret(),
        }
    }
}

fn seats(table: &Table, scene: &Scene, you: Option<Seat>) -> Vec<SeatInfo> {
    let seats =
        Seats::all(table.players.len() as u8).iter().zip(&table.players).zip(&scene.players);
    Vec::from_iter(seats.map(|((seat, player), shown)| SeatInfo {
        title: shown.name.clone(),
        paint: shown.paint,
        name: player.name.clone(),
        is_you: you == Some(seat),
        is_awaited: match player.name.is_some() && !player.is_ready {
            is_busy if table.is_setting_up() => is_busy && player.layout.is_some(),
            is_busy if table.dead.is_some() => is_busy,
            _ => !table.game.is_over() && table.game.turn() == seat.into(),
        },
        wants_draw: player.wants_draw && player.name.is_some() && !table.game.is_over(),
    }))
}

fn status(table: &Table, seats: &[SeatInfo], log: &Log) -> String {
    let awaited = seats.iter().filter(|seat| seat.is_awaited).map(|seat| seat.title.as_str());
    let scored = |scores: &[ludorum::Points]| {
        let scores =
            seats.iter().zip(scores).map(|(seat, score)| format!("{} {score}", seat.title));
        Vec::from_iter(scores).join(", ")
    };
    let count = table.dead.as_ref().and_then(|dead| table.game.preview_settlement(dead).ok());
    let is_yours = seats.iter().any(|seat| seat.is_you && seat.is_awaited);
    match count {
        Some(count) if is_yours => format!("The count: {}.", scored(count.scores())),
        None if table.game.is_over() => {
            // A game's last sentence says who won, and why.
            let result = log.lines.last().and_then(|line| line.rsplit(". ").next());
            let scores = table.game.scores().map(|it| format!(" {}.", scored(&it)));
            format!("Game over. {}{}", result.unwrap_or_default(), scores.unwrap_or_default())
        }
        _ if is_yours && table.is_setting_up() => "Set up your pieces.".into(),
        _ if is_yours => "Your move.".into(),
        _ if table.awaits_throw => "The dice are ready.".into(),
        _ if table.game.turn() == Turn::Chance => "Throwing…".into(),
        _ => format!("Waiting for {}.", Vec::from_iter(awaited).join(" and ")),
    }
}

fn buttons(table: &Table, seat: Seat, layout: Option<&AnyLayout>) -> Vec<Button> {
    let (player, mut buttons) = (&table.players[seat.index()], Vec::new());
    let mut offer = |holds: bool, label: &str, action| {
        buttons.extend(holds.then(|| Button { label: label.into(), action }));
    };
    if let Some(layout) = layout {
        offer(true, "Ready", Action::Ready);
        for &name in table.game.position().entry().layouts() {
            let action = Action::Arrange(Arrangement::Load(name.into()));
            offer(layout.clone().load(name).is_ok(), &format!("Layout: {name}"), action);
        }
        offer(true, "Fill at random", Action::Arrange(Arrangement::Fill));
        offer(true, "Clear", Action::Arrange(Arrangement::Clear));
    }
    let (goes_on, is_counting) = (!table.game.is_over(), table.dead.is_some());
    let is_offered = table.people().any(|other| other.wants_draw);
    offer(table.awaits_throw && goes_on, "Throw", Action::Throw);
    offer(is_counting && !player.is_ready, "Confirm", Action::Confirm);
    offer(table.can_undo(seat), if is_counting { "Play on" } else { "Undo" }, Action::Undo);
    let draw = if is_offered { "Accept the draw" } else { "Offer a draw" };
    offer(goes_on && !player.wants_draw && !table.is_setting_up(), draw, Action::Draw);
    offer(goes_on, if table.players.len() == 2 { "Resign" } else { "Leave" }, Action::Resign);
    buttons
}

/// The part of the board that a seat may set up on, so that it can be drawn large.
fn own_ground(layout: &AnyLayout) -> Scene {
    let (mut scene, mut bare) = (layout.scene(), layout.clone());
    bare.clear();
    let own = Vec::from_iter(bare.reserve().iter().flat_map(|(kind, _)| bare.places_for(kind)));
    scene.places.retain(|place| own.contains(&place.name));
    // The tray shows these.
    (scene.marks, scene.counters) = Default::default();
    scene
}

fn tray(layout: &AnyLayout) -> Vec<Spare> {
    // A piece's picture is that of a scene with one square.
    let (mut equipment, mut scene) = (layout.equipment(), layout.scene());
    equipment.places = vec![Place::area("", PlaceRole::Cell, [0.0; 2], [1.0; 2])];
    equipment.places[0].zone = scene.zones[0].name.clone();
    (scene.places, scene.marks) = (equipment.places.clone(), Vec::new());
    Vec::from_iter(layout.reserve().into_iter().filter_map(|(kind, count)| {
        let index = equipment.kinds.iter().position(|it| it.name == kind)?;
        scene.pieces = vec![Piece::new(0, index, layout.seat()).named(&equipment)];
        let picture = Diagram::from(scene.clone()).without_captions().to_svg();
        Some(Spare { places: layout.places_for(&kind), kind, count, picture })
    }))
}
