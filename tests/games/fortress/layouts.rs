//! One seat's set-up.

use ludorum::{
    PositionError, catalog, chessers, double_fortress_chess,
    fortress::{IllegalMove, LayoutError, Move, Piece, Role, SetupError, Stage},
    fortress_chess::{Layout, Position, Rules},
    fortress_chessers, grand_fortress_chessers,
    prelude::*,
};

use super::cells;
use crate::common::{after, read};

#[test]
fn a_layout_is_checked_with_a_cause() {
    let cases = [
        ("PP4N1/PPN5/1PP1BB2/1KPPRRQR", LayoutError::TooMany(Role::Rook)),
        ("PP4N1/PPN5/1PP1BB2/2PPRRQ1", LayoutError::NoKing),
        ("PP6/PPN5/1PP1BB2/1KPPRRQ1", LayoutError::Unplaced(Role::Knight)),
        ("PP4N1/PPN5/EPP1BB2/1KPPRRQ1", LayoutError::EggOffBackRank(read("a2"))),
    ];
    for (text, why) in cases {
        assert_eq!(read::<Layout>(text).check(read("eggs=1")), Err(PositionError::Invalid(why)));
    }
    assert_eq!(
        Layout::empty().put(read("a5"), Role::King),
        Err(LayoutError::WrongRank(read("a5")))
    );
    assert!("8/8/8/8/K7".parse::<Layout>().is_err() && "8/8/8/X7".parse::<Layout>().is_err());
}

#[test]
fn a_layout_is_edited_in_any_order() {
    let mut layout = Layout::named("Inventor").unwrap();
    assert_eq!(layout.remove(read("b1")), Some(Role::King));
    assert_eq!(layout.put(read("g4"), Role::King), Ok(Some(Role::Knight)));
    assert_eq!(layout.put(read("h4"), Role::Knight), Ok(None));
    assert_eq!(layout.check(Rules::default()), Ok(()));
    assert_eq!(layout.mirrored().to_string(), "NK4PP/5NPP/2BB1PP1/1QRRPP2");
    assert_eq!(layout.iter().count(), 16);
    assert_eq!(Layout::named("slow-ride"), None);
}

#[test]
fn each_seat_sees_its_layout_from_its_own_side() {
    let inventor = Layout::named("inventor").unwrap();
    let position = Position::from_layouts(&[inventor; 2], Rules::default()).unwrap();
    let text = "1qrrppk1/2bb1pp1/5npp/1n4pp/PP4N1/PPN5/1PP1BB2/1KPPRRQ1 w - -";
    assert_eq!(position.to_string(), text);

    let slow_ride = grand_fortress_chessers::Layout::named("slow-ride").unwrap();
    for (players, kings) in [(2, "g1 b24"), (3, "Ag1 Bg1 Cg1"), (4, "o1 a10 j24 x15")] {
        let rules = read(&format!("players={players}"));
        let position =
            grand_fortress_chessers::Position::from_layouts(&vec![slow_ride; players], rules)
                .unwrap();
        for (seat, king) in (0..).zip(kings.split(' ')) {
            assert_eq!(
                position.piece_at(read(king)),
                Some(Piece::new(Role::King, Seat::new(seat)))
            );
        }
        assert_eq!(position.stage(), Stage::Toss);
    }
}

#[test]
fn layouts_that_make_no_position_are_refused() {
    let (inventor, rules) = (Layout::named("inventor").unwrap(), Rules::default());
    let invalid = |why| Err(PositionError::Invalid(why));
    assert_eq!(Position::from_layouts(&[inventor], rules), invalid(SetupError::LayoutCount));
    let no_king = SetupError::Layout(Seat::SECOND, LayoutError::NoKing);
    assert_eq!(Position::from_layouts(&[inventor, Layout::empty()], rules), invalid(no_king));
    let chessers = chessers::Position::from_layouts(&[], Default::default());
    assert_eq!(chessers, Err(PositionError::Invalid(SetupError::Stage)));
}

#[test]
fn a_random_layout_is_full_and_valid() {
    let rng = &mut SeededRng::new(1);
    let mut duke_counts = [0; 9];
    for _ in 0..200 {
        let rules = read("eggs=8,snakes=4");
        let layout = fortress_chessers::Layout::random(rules, rng).unwrap();
        let dukes = layout.iter().filter(|&(_, role)| role == Role::Duke).count();
        assert_eq!((layout.check(rules), layout.iter().count() + dukes), (Ok(()), 31 + 16 + 12));
        duke_counts[dukes] += 1;
    }
    assert!(duke_counts.iter().all(|&count| count > 5), "{duke_counts:?}");
}

#[test]
fn a_set_up_that_has_begun_can_be_finished() {
    let inventor = Layout::named("inventor").unwrap();
    let begun = |moves| after(Position::default(), moves).position().clone();
    let moves = begun("K@b1 N@g4").layout_moves(&inventor).unwrap();
    assert_eq!((moves.len(), moves.last()), (15, Some(&Move::READY)));
    assert_eq!(
        begun("K@a1").layout_moves(&inventor),
        Err(LayoutError::Occupied(read("a1")).into())
    );
    let playing = Position::from_layouts(&[inventor; 2], Rules::default()).unwrap();
    assert_eq!(playing.layout_moves(&inventor), Err(IllegalMove::NotSettingUp));

    let (mut game, rng) =
        (catalog::start("fortress-chessers:blind=on").unwrap(), &mut SeededRng::new(1));
    assert_eq!(game.position().setup_moves(Some("inventor"), rng), None);
    for name in [Some("slow-ride"), None] {
        game.position()
            .setup_moves(name, rng)
            .unwrap()
            .into_iter()
            .for_each(|m| game.apply(m).unwrap());
    }
    assert_eq!((game.turn(), game.position().setup_moves(None, rng)), (Turn::Chance, None));
}

#[test]
fn the_pieces_that_a_first_move_could_take_are_listed() {
    let walled: Layout = read("PPPPPPPP/N7/RRBBQN2/K7");
    assert_eq!(walled.exposed(Rules::default()), Ok(cells("a4 b4 c4 d4 e4 f4 g4 h4 a3")));
    // Across a gap, no knight reaches the second rank.
    let layout: fortress_chessers::Layout = read("PPPPPPPP/N7/8/8/8/8/8/K7");
    assert_eq!(layout.exposed(read("gap=always")), Ok(cells("a8 b8 c8 d8 e8 f8 g8 h8")));

    let game = after(
        double_fortress_chess::Position::default(),
        "K@a1 R@b8 N@d8 ready K@h16 Q@b12 P@e9 ready",
    );
    assert_eq!(game.position().exposed(Seat::FIRST), cells("b8 d8"));
    assert_eq!(game.position().exposed(Seat::SECOND), cells("b12"));
}
