//! The starts, castling and notation of Chess960.

use std::{collections::HashSet, fs};

use ludorum::{
    PositionError, chess,
    chess960::{Cell, Color, IllegalMove, Position, Rules, SanError, Setup, SetupError, Wing},
    prelude::*,
};

use super::uci;
use crate::common::{data, read, start};

fn first_rank(number: u16) -> String {
    start::<Position>(&format!("start={number}")).to_string()[35..43].into()
}

#[test]
fn the_starts_are_numbered_by_scharnagls_scheme() {
    assert_eq!([0, 518, 959].map(first_rank), ["BBQNNRKR", "RNBQKBNR", "RKRNNQBB"]);
    let ranks = HashSet::<String>::from_iter((0..960).map(first_rank));
    assert_eq!(ranks.len(), 960);
    for rank in ranks {
        assert!(rank.find('R') < rank.find('K') && rank.find('K') < rank.rfind('R'), "{rank}");
        assert_eq!((rank.find('B').unwrap() + rank.rfind('B').unwrap()) % 2, 1, "{rank}");
    }
}

#[test]
fn a_start_out_of_range_is_refused_everywhere() {
    let mut rules = Rules::default();
    rules.start = 960;
    let setup = Position::default().to_setup();
    assert!(Position::new(rules).is_err());
    assert!(matches!(Position::from_setup(&setup, rules), Err(PositionError::Rules(_))));
    assert!(matches!(Position::parse(&setup.to_string(), rules), Err(PositionError::Rules(_))));
}

#[test]
fn the_number_of_the_start_does_not_count_for_repetition() {
    let numbered: Position = start("start=7");
    let given: Position = read(&numbered.to_string());
    assert!(numbered.same_position(&given) && numbered.key() == given.key());
}

#[test]
fn san_is_the_rulebooks() {
    let table = fs::read_to_string(data("vectors/chess960-san.tsv")).unwrap();
    assert!(table.lines().count() > 30);
    for line in table.lines().skip(1) {
        let [fen, m, san] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let position: Position = read(fen);
        assert_eq!(position.san(uci(m)).unwrap().to_string(), san, "{line}");
        assert_eq!([san, m].map(|it| position.parse_san(it)), [Ok(uci(m)), Ok(uci(m))], "{line}");
    }
}

#[test]
fn castling_is_also_read_as_the_kings_leap_and_never_as_his_step() {
    let position: Position = read("4k3/8/8/8/8/8/8/RK5R w KQ -");
    assert_eq!(position.parse_move("b1g1"), Ok(uci("b1h1")));
    assert_eq!(position.parse_san("b1g1"), Ok(uci("b1h1")));
    assert_eq!(position.parse_move("b1c1"), Ok(uci("b1c1")));
    assert_eq!(position.check_move(uci("b1g1")), Err(IllegalMove::CastlingNamesTheRook(Cell::H1)));
    assert!(position.parse_san("Kg1").is_err());

    let swapping: Position = read("4k3/8/8/8/8/8/8/5KR1 w K -");
    assert_eq!(swapping.parse_san("Kg1"), Err(SanError::Illegal(IllegalMove::OwnPiece(Cell::G1))));
}

#[test]
fn refused_castling_says_why() {
    use IllegalMove::*;
    for (fen, m, why) in [
        ("4k3/8/8/8/8/8/8/qRK5 w Q -", "c1b1", IntoCheck { to: Cell::C1, by: Cell::A1 }),
        ("4k3/8/8/8/8/8/8/RK1N4 w Q -", "b1a1", Blocked(Cell::D1)),
        ("3rk3/8/8/8/8/8/8/1K5R w K -", "b1h1", CastlingThroughCheck(Cell::D1)),
        ("4k1r1/8/8/8/8/8/8/6KR w K -", "g1h1", CastlingOutOfCheck),
        ("4k3/8/8/8/8/8/8/4K2R w - -", "e1g1", NoCastlingRight),
        ("4k3/8/8/8/8/8/8/5KR1 w - -", "f1g1", OwnPiece(Cell::G1)),
    ] {
        assert_eq!(read::<Position>(fen).check_move(uci(m)), Err(why), "{fen}");
    }
}

#[test]
fn a_right_stays_with_its_rook_while_its_letter_changes() {
    let mut position: Position = read("4k3/8/8/8/8/8/7R/4K1R1 w K - 0 1");
    position.apply(uci("h2h1")).unwrap();
    assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K1RR b G - 1 1");
    assert_eq!(position.castling_rook(Color::White, Wing::King), Some(Cell::G1));
    assert_eq!(position.castling_rights().to_string(), "K");
    assert_eq!(read::<Setup>(&position.to_string()), position.to_setup());
}

#[test]
fn a_refused_right_says_why() {
    use SetupError::*;
    for (fen, why) in [
        ("4k3/8/8/8/8/8/4K3/7R w K -", CastlingKingAway(Color::White)),
        ("4k3/8/8/8/8/8/8/R3K3 w K -", NoRookOnWing(Color::White, Wing::King)),
        ("4k2R/8/8/8/8/8/8/4K3 b h -", NoCastlingRook(Cell::H8)),
        ("4k3/8/8/8/8/8/8/4K2R w KH -", TwoCastlingRights(Color::White, Wing::King)),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(PositionError::Invalid(why)), "{fen}");
    }
    for rights in ["HH", "KK", "I", "K-", "É"] {
        let fen = format!("4k3/8/8/8/8/8/8/4K2R w {rights} -");
        assert!(matches!(fen.parse::<Position>(), Err(PositionError::Parse(_))), "{fen}");
    }
}

#[test]
fn standard_chess_takes_no_file_letters() {
    const FEN: &str = "4k3/8/8/8/8/8/8/4K2R w H -";
    assert!(matches!(FEN.parse::<chess::Position>(), Err(PositionError::Parse(_))));
    let refused = chess::Position::from_setup(&read(FEN), Default::default());
    assert_eq!(refused, Err(PositionError::Invalid(SetupError::CastlingByFile(Cell::H1))));
}
