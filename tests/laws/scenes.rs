//! A scene shows the whole game, and a move's info says all that the move does.

use std::collections::HashSet;

use ludorum::{
    catalog::{AnyMove, AnyPosition},
    prelude::*,
    scene::{Describe, DescribeMoves, Detail, Equipment, MoveInfo, Piece, PlaceRole},
};

fn pieces(source: &impl Describe) -> Vec<Piece> {
    let mut pieces = Vec::new();
    source.for_each_piece(|piece| pieces.push(piece));
    pieces.sort();
    pieces
}

fn all_differ<'a>(mut names: impl Iterator<Item = &'a String>) -> bool {
    let mut seen = HashSet::new();
    names.all(|name| seen.insert(name))
}

fn names_only_equipment(source: &impl Describe, equipment: &Equipment) {
    let (pieces, places) = (pieces(source), equipment.places.len());
    for piece in &pieces {
        assert!(piece.place < places && piece.kind < equipment.kinds.len(), "{piece:?}");
        assert!(piece.seat.is_none_or(|seat| equipment.kinds[piece.kind].seats.contains(seat)));
    }
    let is_cell = |place: usize| equipment.places[place].role == PlaceRole::Cell;
    assert!(pieces.windows(2).all(|two| two[0].place != two[1].place || !is_cell(two[0].place)));
    source.for_each_detail(&mut |detail| match detail {
        Detail::Counter(counter, _) => assert!(counter < equipment.counters.len()),
        Detail::Mark(mark, place) => assert!(mark < equipment.marks.len() && place < places),
        Detail::Absent(place) => assert!(pieces.iter().all(|piece| piece.place != place)),
        _ => {}
    });
}

fn move_names_only_equipment(info: &MoveInfo, equipment: &Equipment) {
    let places = info.from.iter().chain(&info.to).chain(&info.path).chain(&info.captured);
    assert!(places.max().is_none_or(|&place| place < equipment.places.len()), "{info:?}");
    let kinds = info.piece.iter().chain(&info.cards);
    assert!(kinds.max().is_none_or(|&kind| kind < equipment.kinds.len()), "{info:?}");
}

/// `legal` is a sample of the legal moves, and `strangers` are moves of other positions.
pub fn describe_the_game(position: &AnyPosition, legal: &[AnyMove], strangers: &[AnyMove]) {
    let equipment = position.equipment();
    assert_eq!(equipment.players.len(), usize::from(position.seat_count()));
    assert_eq!(equipment.best_score.is_some(), position.scores().is_some());
    assert!(all_differ(equipment.places.iter().map(|place| &place.name)));
    assert!(all_differ(equipment.kinds.iter().map(|kind| &kind.name)));
    names_only_equipment(position, &equipment);

    let mover = position.turn().seat();
    let view = position.view(mover.map_or(Observer::Spectator, Observer::Seat));
    assert!(view.equipment() == equipment, "a view has other equipment than its position");
    names_only_equipment(&view, &equipment);
    for &m in strangers {
        _ = (position.describe_move(m), view.describe_move(m));
    }
    for &m in legal {
        let info = position.describe_move(m);
        move_names_only_equipment(&info, &equipment);
        if mover.is_some() {
            move_names_only_equipment(&view.describe_move(m), &equipment);
        }
        if !position.traits().has_secrets() {
            let (mut foreseen, mut next) = (pieces(position), position.clone());
            info.apply_to(&mut foreseen, mover);
            foreseen.sort();
            next.apply(m).unwrap();
            assert_eq!(foreseen, pieces(&next), "after {m}, which is {info:?}");
        }
    }
}

/// Each observer is told of just the events that it saw, and can ask for the newer ones alone.
pub fn reports_follow_the_events(game: &Game<AnyPosition>) {
    for observer in [Observer::Spectator, Seat::FIRST.into()] {
        let reports = game.reports(observer, 0);
        assert!(reports.len() <= game.events_seen_by(observer).len());
        for (number, report) in reports.iter().enumerate() {
            assert_eq!(report.number, number);
            assert!(report.text.ends_with('.') && !report.text.contains("  "), "{report:?}");
        }
        let since = reports.len().saturating_sub(2);
        assert_eq!(game.reports(observer, since), reports[since..]);
    }
    let revealed = game.revealed_reports().map(|reports| reports.len());
    assert_eq!(revealed, game.is_over().then_some(game.events().len()));
}
