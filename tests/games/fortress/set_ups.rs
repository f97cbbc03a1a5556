//! Secret set-ups through the catalog, with no code for one game.

use ludorum::{
    GameError, ParseError,
    catalog::{self, AnyError, AnyGame, AnyLayout},
    fortress::{LayoutError, Role},
    prelude::*,
    scene::{CounterRole, Describe},
};

use crate::common::{play, read, texts};

fn layout(game: &AnyGame, seat: u8) -> AnyLayout {
    game.position().layout(Seat::new(seat)).unwrap()
}

fn why(result: Result<(), AnyError>) -> LayoutError {
    *result.unwrap_err().downcast_ref().unwrap()
}

#[test]
fn every_seat_builds_at_once_from_what_it_is_offered() {
    let rng = &mut SeededRng::new(1);
    for spec in [
        "fortress-chess:eggs=2,snakes=1",
        "double-fortress-chess:blind=on",
        "fortress-chessers:progressive=on,eggs=8",
        "grand-fortress-chessers:players=3",
        "grand-fortress-chessers:progressive=on,blind=on",
    ] {
        let mut game = catalog::start(spec).unwrap();
        let mut layouts: Vec<_> =
            (0..game.position().seat_count()).map(|seat| layout(&game, seat)).collect();
        for layout in &mut layouts {
            for (kind, _) in layout.reserve().into_iter().rev() {
                let places = layout.places_for(&kind);
                layout.place(&kind, &places[rng.below(places.len() as u32) as usize]).unwrap();
            }
            let scene = layout.scene();
            let left = scene.counters.iter().filter_map(|counter| match &counter.role {
                CounterRole::Reserve(kind) if counter.value > 0 => {
                    assert_eq!(counter.seat, Some(layout.seat()));
                    Some((kind.clone(), counter.value as u32))
                }
                _ => None,
            });
            assert_eq!(left.collect::<Vec<_>>(), layout.reserve(), "{spec}");
            assert_eq!(
                texts(scene.marks.iter().map(|mark| &mark.place)),
                layout.places_for("pawn")
            );
            layout.fill_at_random(rng);
            assert!(layout.places_for("pawn").is_empty());
        }
        for layout in &layouts {
            game.apply_layout(layout).unwrap();
            let (placed, planned) = (game.position().scene().pieces, layout.scene().pieces);
            assert!(planned.iter().all(|piece| placed.contains(piece)), "{spec}");
            assert!(game.position().layout(layout.seat()).is_none());
        }
    }
}

#[test]
fn only_a_seat_that_has_yet_to_set_up_has_a_layout() {
    for spec in ["chess", "chessers", "yalta:blind=on", "hearts"] {
        assert!(catalog::start(spec).unwrap().position().layout(Seat::FIRST).is_none());
    }
    let mut game = catalog::start("double-fortress-chess").unwrap();
    assert!(game.position().layout(Seat::new(2)).is_none());
    let unseen = layout(&game, 1).scene();
    play(&mut game, "K@a1 Q@b1");
    assert_eq!(layout(&game, 1).scene(), unseen);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let game = catalog::start("fortress-chess:eggs=1").unwrap();
    let mut black = layout(&game, 1);
    black.place("King", "g8").unwrap();
    black.place("e", "h8").unwrap();
    black.place("pawn", "h7").unwrap();
    let before = black.scene();

    assert_eq!(why(black.place("rook", "g8")), LayoutError::Occupied(read("g8")));
    assert_eq!(why(black.place("rook", "a4")), LayoutError::WrongRank(read("a4")));
    assert_eq!(why(black.place("rook", "x24")), LayoutError::WrongRank(read("x24")));
    assert_eq!(why(black.place("king", "a8")), LayoutError::TooMany(Role::King));
    assert_eq!(why(black.place("wyrm", "a8")), LayoutError::TooMany(Role::Wyrm));
    assert_eq!(why(black.move_piece("h7", "h8")), LayoutError::EggOffBackRank(read("h7")));
    assert_eq!(why(black.move_piece("a7", "a8")), LayoutError::NoPiece(read("a7")));
    assert_eq!(why(black.take_back("a7")), LayoutError::NoPiece(read("a7")));
    assert_eq!(why(black.load("8/8/8/RRR5")), LayoutError::TooMany(Role::Rook));
    assert_eq!(why(black.moves().map(drop)), LayoutError::Unplaced(Role::Queen));
    for unread in [
        black.place("dragon", "a8"),
        black.place("rook", ""),
        black.load("slow-ride"),
        black.load("8/8/8"),
    ] {
        assert!(unread.unwrap_err().downcast_ref::<ParseError>().is_some());
    }
    assert_eq!(black.scene(), before);

    black.move_piece("g8", "h7").unwrap();
    black.take_back("h8").unwrap();
    assert_eq!(black.to_string(), "8/8/K7/1P6");
    assert_eq!(black.places_for("egg").len(), 7);
}

#[test]
fn a_layout_is_text_that_any_seat_can_load() {
    let game = catalog::start("grand-fortress-chessers").unwrap();
    let (mut south, mut west) = (layout(&game, 0), layout(&game, 1));
    south.load(" Slow-Ride ").unwrap();
    west.load(&south.to_string()).unwrap();
    assert_eq!(west.to_string(), "PPPN4/PPPN4/PPPN4/PPPN4/PPRQ4/PPRB2DD/RCBB1DDD/RCBQDDK1");
    assert!(texts(west.moves().unwrap()).contains(&"K@a10".into()));
    west.clear();
    assert_eq!(west.to_string(), "8/8/8/8/8/8/8/8");
}

#[test]
fn pieces_that_moves_have_placed_stay() {
    let mut game = catalog::start("double-fortress-chess").unwrap();
    play(&mut game, "K@a1");
    let mut white = layout(&game, 0);
    assert_eq!(why(white.take_back("a1")), LayoutError::AlreadyPlayed(read("a1")));
    assert_eq!(why(white.load("8/8/8/8/8/8/8/1K6")), LayoutError::AlreadyPlayed(read("a1")));
    white.place("rook", "c1").unwrap();
    white.clear();
    white.place("queen", "b1").unwrap();
    assert_eq!(texts(white.moves().unwrap()), ["Q@b1", "ready"]);
}

#[test]
fn a_layout_is_applied_whole_or_not_at_all() {
    let mut game = catalog::start("double-fortress-chess").unwrap();
    let (mut white, mut black) = (layout(&game, 0), layout(&game, 1));
    black.place("king", "a16").unwrap();
    let refusal = game.apply_layout(&black).unwrap_err().to_string();
    assert!(refusal.contains("not the turn of seat 1"), "{refusal}");
    assert!(matches!(game.apply_layout(&white), Err(GameError::Illegal(_))));

    white.load("8/8/8/8/8/8/R7/K7").unwrap();
    white.place("queen", "c3").unwrap();
    play(&mut game, "P@c3");
    assert!(game.apply_layout(&white).is_err());
    assert_eq!(game.events().len(), 1);
}
