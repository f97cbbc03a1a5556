//! Each reason for refusing a move, a position or an option.

use ludorum::{
    PositionError, RulesError, chessers, double_fortress_chess,
    fortress::{
        First, IllegalMove, LayoutError, Move, Piece, Position, Role, Setup, SetupError, Stage,
        Variant,
    },
    fortress_chess, fortress_chessers, grand_fortress_chessers,
    prelude::*,
    yalta,
};

use crate::common::{after, assert_malformed, read, refusal};

/// Why the last of `moves` is refused.
fn last_refusal<V: Variant>(start: Position<V>, moves: &str) -> IllegalMove {
    let (played, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
    refusal(after(start, played).position(), read(last))
}

#[test]
fn a_move_in_play_is_refused_with_its_cause() {
    use IllegalMove::*;
    let quiet = "r3k3/1P6/8/8/2P5/2C3S1/4r3/R3K2R w K -";
    let calm = "k7/1P6/8/8/1P1P4/2C3S1/8/R3K2R w K -";
    let compelled = "k7/8/5p2/8/3p4/2C4S/8/7K w - -";
    let cases = [
        ("R6k/R7/8/8/8/8/8/K7 b - -", "h8g8", GameOver),
        (calm, "K@a2", NotSettingUp),
        (calm, "ready", NotSettingUp),
        (calm, "first:0", NoChanceDue),
        (calm, "roll:3", NoChanceDue),
        (calm, "a1a9", NoSuchCell(read("a9"))),
        (calm, "Aa1a2", NoSuchCell(read("Aa1"))),
        (calm, "a8a7", NotYourPiece(read("a8"))),
        (calm, "d5d6", NoPiece(read("d5"))),
        (calm, "stop", NoChain),
        (calm, "b7a8q", KingCapture),
        (calm, "e1c1", CannotCastle),
        (calm, "b7b8", MustPromote),
        (calm, "b7b8k", MustPromote),
        (calm, "a1a2q", NotAPromotion),
        (calm, "snake:a1", NotASnake(read("a1"))),
        (calm, "g3g4", SnakeNotNamed),
        (calm, "snake:g3 a1a2", MustRoll),
        (calm, "snake:g3 roll:7", MustRoll),
        (calm, "snake:g3 roll:2 a1a2", OtherPieceMoving(read("g3"))),
        (quiet, "a1a2", KingAttacked),
        (quiet, "e1g1", CannotCastle),
        (quiet, "snake:g3", SnakeMayStrand),
        (compelled, "h1h2", MustCapture),
        (compelled, "c3b4", MustCapture),
        (compelled, "snake:h3", MustCapture),
        (compelled, "c3e5 stop", MustCapture),
        (compelled, "c3e5 h1h2", OtherPieceMoving(read("e5"))),
        ("k7/8/8/8/8/2DP1P2/8/7K w - -", "c3e3 e3c3", Barred(read("c3"))),
    ];
    for (text, moves, why) in cases {
        assert_eq!(last_refusal::<chessers::Rules>(read(text), moves), why, "{moves} in {text}");
    }
    let why = last_refusal::<chessers::Rules>(read(calm), "a1b2");
    assert_eq!(why.to_string(), "the rook on a1 cannot reach b2");
}

#[test]
fn a_move_before_play_is_refused_with_its_cause() {
    use LayoutError::*;
    let start = fortress_chessers::Position::new(read("eggs=1")).unwrap();
    let dukes = "D@a1 D@b1 D@c1 D@d1 D@e1 D@f1 D@g1 C@h1 D@a2";
    let cases = [
        ("K@a9", WrongRank(read("a9")).into()),
        ("K@a1 ready K@a1", WrongRank(read("a1")).into()),
        ("K@a1 ready K@b1", WrongRank(read("b1")).into()),
        ("K@a1 Q@a1", Occupied(read("a1")).into()),
        ("E@a2", EggOffBackRank(read("a2")).into()),
        ("E@a1 E@b1", TooMany(Role::Egg).into()),
        ("W@a1", TooMany(Role::Wyrm).into()),
        (dukes, TooMany(Role::Duke).into()),
        ("Q@a1 ready", NoKing.into()),
        ("K@a1 a1a2", IllegalMove::StillSettingUp),
        ("K@a1 ready K@a16 ready a1a2", IllegalMove::MustToss),
        ("K@a1 ready K@a16 ready first:2", IllegalMove::MustToss),
    ];
    for (moves, why) in cases {
        assert_eq!(last_refusal(start.clone(), moves), why, "{moves}");
    }
    assert_eq!(
        last_refusal(fortress_chess::Position::default(), "K@a1 ready"),
        Unplaced(Role::Queen).into()
    );
}

fn assert_invalid<V: Variant>(cases: &[(&str, SetupError)]) {
    for &(text, why) in cases {
        assert_eq!(text.parse::<Position<V>>(), Err(PositionError::Invalid(why)), "{text}");
    }
}

#[test]
fn a_position_is_refused_with_its_cause() {
    use SetupError::*;
    assert_invalid::<chessers::Rules>(&[
        ("k7/8/8/8/8/8/8/8 w - -", KingCount(Seat::FIRST)),
        ("kk6/8/8/8/8/8/8/K7 w - -", KingCount(Seat::SECOND)),
        ("kC6/8/8/8/8/8/8/K7 w - -", Unpromoted(read("b8"))),
        ("k7/8/8/8/8/8/8/Ke6 w - -", Unpromoted(read("b1"))),
        ("k7/8/8/8/8/8/8/R2K4 w Q -", Castling(read("a1"))),
        ("k7/8/8/8/8/8/8/K7 w - e6", EnPassant(read("e6"))),
        ("k7/8/8/8/8/8/8/K7 w - x24", EnPassant(read("x24"))),
        ("k7/8/8/8/4P3/8/8/K7 w - e3", EnPassant(read("e3"))),
        ("k7/8/8/pPp5/8/8/8/K7 w - a6,c6", EnPassant(read("c6"))),
        ("k7/8/8/8/8/8/8/K7 w - - setup", Stage),
        ("k7/8/8/8/8/8/8/K7 b - - toss", Stage),
        ("k7/8/8/8/8/2C5/8/K7 w - - chain=c3 barred=c3", Chain),
        ("k7/8/8/8/2P5/2C5/8/K7 w - - chain=c3 barred=c1", Chain),
        ("k7/8/8/8/2P5/2C5/8/K7 w - - chain=c3 barred=c3,c9", NoSuchCell(read("c9"))),
        ("k7/8/8/8/8/2C5/8/K7 w - - snake=c3", Snake),
        ("k7/8/8/8/8/8/PP6/SK6 w - - snake=a1 roll=2", Snake),
    ]);
    assert_invalid::<fortress_chess::Rules>(&[
        ("4k3/8/8/8/8/8/8/R3K3 w Q -", Castling(read("a1"))),
        ("k7/8/8/pP6/8/8/8/K7 w - a6", EnPassant(read("a6"))),
        ("k7/8/8/8/8/8/8/K7 w - - setup", Stage),
        ("k7/8/8/8/8/8/8/K7 w - - toss", Stage),
        ("8/8/8/8/8/8/8/KQQ5 w - - setup", Layout(Seat::FIRST, LayoutError::TooMany(Role::Queen))),
    ]);
    assert_invalid::<yalta::Rules>(&[
        ("K@Ah1/K@Bh1/K@Ch5 0 - -", NoSuchCell(read("Ch5"))),
        ("K@Ah1/K@Bh1/K@Ch1 3 - -", NoSuchSeat(Seat::new(3))),
        ("K@Ah1,P@Ab2~9/K@Bh1/- 0 - -", NoSuchSeat(Seat::new(9))),
        ("K@Ah1,C@Ab2/K@Bh1/- 0 - -", NotAChessPiece(read("Ab2"))),
        ("K@Ah1/-/- 0 - -", TooFewSeats),
        ("K@Ah1/K@Bh1/- 2 - -", OutOnTurn(Seat::new(2))),
        ("K@Ah1,P@Ab2~1/K@Bh1/- 0 - -", DraftedFromLivingArmy(read("Ab2"))),
        ("K@Ah1~2/K@Bh1/- 0 - -", KingCount(Seat::FIRST)),
        ("K@Ae1,R@Aa1~2/K@Bh1/- 0 Aa1 -", Castling(read("Aa1"))),
        ("K@Ah1,P@Bb1/K@Bh1/- 0 - -", Unpromoted(read("Bb1"))),
    ]);

    let mut setup = Setup::empty();
    setup.set_gap(true);
    let refused = double_fortress_chess::Position::from_setup(&setup, Default::default());
    assert_eq!(refused, Err(PositionError::Invalid(Gap)));
}

#[test]
fn a_set_up_can_be_edited_into_another_position() {
    let mut setup = read::<chessers::Position>("k7/8/8/8/8/8/8/K6R w - -").to_setup();
    let rook = setup.remove(read("h1")).unwrap();
    assert_eq!(setup.put(read("d4"), rook), None);
    assert_eq!(setup.put(read("d4"), Piece::new(Role::Snake, Seat::SECOND)), Some(rook));
    setup.set_side_to_move(Seat::SECOND);
    let position = |setup: &Setup| chessers::Position::from_setup(setup, Default::default());
    setup.set_stage(Stage::SnakeRolled(read("d4"), 9));
    assert_eq!(position(&setup), Err(PositionError::Invalid(SetupError::Snake)));
    setup.set_stage(Stage::SnakeRolled(read("d4"), 2));
    assert_eq!(position(&setup).unwrap().to_string(), "k7/8/8/8/3s4/8/8/K7 b - - snake=d4 roll=2");
}

#[test]
fn malformed_text_is_refused() {
    assert_malformed::<Move>(&[
        "", "e2", "e2e", "y1a1", "a25a1", "Da1Aa2", "Aa13Aa1", "K@", "e7e8=", "e7e8z", "é2é4",
        "roll:300",
    ]);
    assert_malformed::<yalta::Position>(&[
        "K@Ah1,Q@Ah1/K@Bh1/- 0 - -",
        "K@Ah1,Q@Aa1~0/K@Bh1/- 0 - -",
        "K@Ah1/K@Bh1/-/- 0 - -",
        "K@Ah1/K@Bh1/- 0 -",
        "K@Ah1/K@Bh1/- 0 - - 1",
    ]);
    assert_malformed::<chessers::Position>(&[
        "r3k3/8/8/8/8/8/8/K7 w qq -",
        "k7/8/8/8/8/8/8/K7 w - - chain",
    ]);
}

#[test]
fn move_text_is_read_leniently() {
    let cases = [
        ("E2-E4", "e2e4"),
        ("e4xd5", "e4d5"),
        ("w9x10", "w9x10"),
        ("w9xx10", "w9x10"),
        ("ae2 x AE4", "Ae2Ae4"),
        ("a15a16=D", "a15a16d"),
        ("c@B1", "C@b1"),
        ("SNAKE: aa3", "snake:Aa3"),
        ("s9s10", "s9s10"),
    ];
    for (written, canonical) in cases {
        assert_eq!(read::<Move>(written).to_string(), canonical);
    }
}

#[test]
fn typed_rules_are_held_to_their_ranges() {
    let mut rules = grand_fortress_chessers::Rules::default();
    (rules.players, rules.first) = (3, First::Seat(Seat::new(3)));
    assert!(matches!(Position::new(rules), Err(RulesError::Conflict { option: "first", .. })));
    rules.players = 5;
    assert!(matches!(
        Position::new(rules),
        Err(RulesError::UnknownValue { option: "players", .. })
    ));
    let mut rules = chessers::Rules::default();
    rules.first = First::Seat(Seat::new(255));
    assert!(matches!(Position::new(rules), Err(RulesError::UnknownValue { option: "first", .. })));
}
