//! Scenes, move infos and reports.

use ludorum::{
    catalog,
    prelude::*,
    scene::{Describe, DescribeMoves},
};
use serde_json::json;

use crate::{common, golden};

#[allow(dead_code, reason = "only the replies are asked for")]
#[path = "../../examples/referee"]
mod referee {
    mod event;
    pub mod reply;
    mod request;
    mod scene;
}

#[test]
fn the_referee_writes_what_serde_does() {
    let mut rng = SeededRng::new(1);
    for entry in common::games() {
        let mut game = catalog::start(entry.name()).unwrap();
        common::play_randomly(&mut game, 60, &mut rng);
        let seat = game.turn().seat().unwrap_or(Seat::FIRST);
        let moves = Vec::from_iter(game.moves().map(|m| m.to_string()));
        let request = json!({"game": entry.name(), "moves": moves, "view": seat, "scene": true});
        let reply = referee::reply::answer(request.to_string().as_bytes());

        let view = game.view(seat);
        assert_eq!(reply["scene"], json!(view.scene()), "{entry:?}");
        for (m, info) in view.move_infos().into_iter().filter(|&(m, _)| game.is_legal(m)) {
            assert_eq!(reply["move_info"][m.to_string()], json!(info), "{m} in {entry:?}");
        }
    }
}

/// Between them, these games have every field filled, and most variants.
#[test]
fn scenes_and_reports_open() {
    for name in [
        "chess",
        "kriegspiel",
        "yalta",
        "nine-mens-morris",
        "haeseni-chess",
        "hearts",
        "primero",
        "in-and-in",
    ] {
        let mut game = catalog::start(name).unwrap();
        common::play_randomly(&mut game, 400, &mut SeededRng::new(1));
        let mut seen = std::collections::HashSet::new();
        let mut reports = game.reports(Seat::FIRST, 0);
        reports.retain(|report| {
            let effects = Vec::from_iter(report.effects.iter().map(std::mem::discriminant));
            seen.insert((report.info.as_ref().map(|info| info.kind), effects))
        });
        let view = game.view(Seat::FIRST);
        let fresh = (view.scene(), view.equipment(), reports);
        let (scene, equipment, reports) = golden::open_serde(&format!("scene-{name}"), &fresh);
        assert!(scene.pieces.iter().all(|piece| equipment.place_index(&piece.place).is_some()));
        assert!(reports.len() > 1, "{name}");
    }
}
