//! What the typed API reads, answers and refuses.

use std::{fmt::Debug, str::FromStr};

use ludorum::{
    CellSet, Color, Pace, PositionError, RulesError, alquerque, fox_and_geese, hound_and_hare,
    lined::{IllegalMove, SetupError, Side},
    prelude::*,
};

use crate::common::{assert_malformed, read, refusal, under};

type Alquerque = alquerque::Position;
type Hound = hound_and_hare::Position;
type Fox = fox_and_geese::Position;

fn assert_refused<G: Rulebook<Rules: FromStr<Err: Debug>, IllegalMove: PartialEq>>(
    cases: Vec<(&str, &str, &str, G::IllegalMove)>,
) {
    for (options, text, m, why) in cases {
        let position: G = under(options, text);
        assert_eq!(refusal(&position, position.parse_move(m).unwrap()), why, "{m} in {text}");
        assert_eq!(position.to_string(), text);
    }
}

#[test]
fn each_refusal_has_its_reason() {
    use IllegalMove::*;
    let (open, chain) = ("2b2/5/1b3/b3b/w3w w - -", "2b2/5/wb3/4b/4w w a3 -");
    assert_refused::<Alquerque>(vec![
        ("", "5/3b1/5/5/5 b - -", "d4d5", GameOver),
        ("", "5/5/1w3/1w3/wbww1 b - -", "b1b2", GameOver),
        ("", open, "c3c4", NoPiece(read("c3"))),
        ("", open, "c5c4", NotYourPiece(read("c5"))),
        ("", open, "a1b3", Unreachable { from: read("a1"), to: read("b3") }),
        ("", open, "e1a2", Unreachable { from: read("e1"), to: read("a2") }),
        ("", open, "a1a2", Occupied(read("a2"))),
        ("", open, "a1c1", NothingToHop(read("b1"))),
        ("", open, "stop", NoChain),
        ("", open, "huff:a2", NotMarked(read("a2"))),
        ("", open, "c3", NothingToPlace),
        ("", chain, "e1e3", MidChain(read("a3"))),
        ("", chain, "a3a4", MidChain(read("a3"))),
        ("captures=forced", open, "e1d1", MustCapture(read("a1"))),
        ("captures=forced", chain, "stop", MustCapture(read("a3"))),
    ]);
    let (geese, waiting) = ("ppp/1p1/7/3p3/3h3/3/3 p -", "ppp/1p1/7/7/7/3/3 h -");
    assert_refused::<Fox>(vec![
        ("", "ppp/3/7/7/3h3/3/3 p -", "c7c6", GameOver),
        ("", "3/3/7/7/3p3/1p1/php h -", "d1d3", GameOver),
        ("", geese, "d4d2", PreyCannotHop),
        ("", geese, "d3d2", NotYourPiece(read("d3"))),
        ("", geese, "stop", NoChain),
        ("", geese, "huff:d3", NotMarked(read("d3"))),
        ("", geese, "d1", NothingToPlace),
        ("", "ppp/1p1/7/4p2/4h2/3/3 h e3", "e3e2", MidChain(read("e3"))),
        ("geese-move=straight", geese, "d4e5", NotStraight),
        ("fox-start=any", waiting, "c7c6", MustPlace),
        ("fox-start=any", waiting, "c7", Occupied(read("c7"))),
    ]);
}

fn assert_invalid<G: Rulebook<Rules: FromStr<Err: Debug>, SetupError: PartialEq>>(
    cases: Vec<(&str, &str, G::SetupError)>,
) {
    for (options, text, why) in cases {
        assert_eq!(G::parse(text, read(options)), Err(PositionError::Invalid(why)), "{text}");
    }
}

#[test]
fn each_invalid_position_has_its_reason() {
    use SetupError::*;
    assert_invalid::<Alquerque>(vec![
        ("", "5/5/5/5/5 w - -", EmptyBoard),
        ("", "5/5/wb3/5/5 b a3 -", ChainWithoutPiece(read("a3"))),
        ("", "5/5/wb3/5/5 b b3 -", ChainWithoutHop(read("b3"))),
        ("", "5/5/wb3/5/5 w - a3", MarkWithoutPiece(read("a3"))),
        ("", "5/5/wb3/5/5 w - b3,e5", MarkWithoutPiece(read("e5"))),
        ("", "5/5/wb3/5/5 w a3 b3", MarksInChain),
        ("captures=forced", "5/5/wb3/5/5 w - b3", MarksWithoutHuffing),
    ]);
    assert_invalid::<Hound>(vec![
        ("", "ppppp/5/5/5/5 h -", NoHunter),
        ("", "ppppp/5/hh3/5/5 h -", TooManyHunters),
        ("", "ppppp/5/hp3/5/5 h a3", ChainsOff),
        ("chains=on", "ppppp/5/hp3/5/5 p a3", PreyChain),
        ("chains=on", "ppppp/5/hp3/5/5 h b3", ChainWithoutPiece(read("b3"))),
        ("chains=on", "ppppp/5/hpp2/5/5 h a3", ChainWithoutHop(read("a3"))),
    ]);
    assert_invalid::<Fox>(vec![
        ("", "ppp/ppp/7/7/7/3/3 h -", NoHunter),
        ("fox-start=any", "ppp/ppp/7/7/7/3/3 p -", NoHunter),
        ("fox-start=any", "ppp/3/7/7/7/3/3 h -", NoHunter),
        ("fox-start=any", "ppp/ppp/ppppppp/ppppppp/ppppppp/ppp/ppp h -", NoHunter),
        ("fox-start=any", "ppp/ppp/7/7/7/3/3 h d4", ChainWithoutPiece(read("d4"))),
    ]);
}

#[test]
fn malformed_text_is_refused_with_the_place() {
    for (text, offset) in [
        ("5/5/wb3/5/5 w -", 15),
        ("5/5/wb3/5/5 h - -", 12),
        ("5/5/wb3/5/5 w f1 -", 14),
        ("5/5/wb3/5/5 w - b3,", 19),
        ("5/5/wp3/5/5 w - -", 5),
        ("5/5/wb3/5/5 w - - -", 18),
    ] {
        let Err(PositionError::Parse(error)) = text.parse::<Alquerque>() else { panic!("{text}") };
        assert_eq!(error.offset(), offset, "{text}");
    }
    assert_malformed::<fox_and_geese::Move>(&[
        "", "a1a2", "d4d8", "d4-", "huff", "huff:", "stops", "d4d5d6", "é",
    ]);
}

#[test]
fn text_is_read_leniently_and_written_canonically() {
    for (text, written) in [(" C3 x E5 ", "c3e5"), ("STOP", "stop"), ("Huff: C3", "huff:c3")] {
        assert_eq!(read::<alquerque::Move>(text).to_string(), written);
    }
    let marked: Alquerque = read(" b4/5/2w2/5/4b  W  -  E1, a5 ");
    assert_eq!(marked.to_string(), "b4/5/2w2/5/4b w - a5,e1");
    for text in ["2ppp/5/hp3/5/5 h -", "2ppp/5/hp3/5/5 h a3"] {
        assert_eq!(under::<Hound>("chains=on", text).to_string(), "2ppp/5/hp3/5/5 p -");
    }
}

#[test]
fn a_seat_that_can_only_huff_is_not_blocked_until_it_has() {
    let mut position: Alquerque = read("4w/5/1w3/1w3/wbww1 b - e5");
    assert_eq!(position.legal_moves()[..], [read("huff:e5")]);
    position.apply(read("huff:e5")).unwrap();
    assert_eq!(position.outcome(), Some(Outcome::win(Seat::FIRST, Reason::Blocked)));
}

#[test]
fn only_taking_or_placing_a_piece_is_progress() {
    fn paces<G: GameState>(mut position: G, moves: &[&str]) -> Vec<bool> {
        let mut play = |text| position.advance(position.parse_move(text).unwrap());
        moves.iter().map(|text| play(text) == Pace::Progress).collect()
    }
    let start: Alquerque = read("2b2/5/1b3/b3b/w3w w - -");
    assert_eq!(paces(start, &["a1a3", "stop", "huff:a3", "c5c4"]), [true, false, true, false]);
    let start: Fox = under("fox-start=any", "ppp/1p1/7/4p2/7/1p1/3 h -");
    assert_eq!(paces(start, &["c1", "c1e3", "stop", "c7c6"]), [true, true, false, false]);
}

#[test]
fn typed_rules_are_checked() {
    let mut rules = hound_and_hare::Rules::default();
    for min_prey in [0, 13] {
        rules.min_prey = min_prey;
        assert!(matches!(Hound::new(rules), Err(RulesError::UnknownValue { .. })));
        let from_setup = Hound::from_setup(&Hound::default().to_setup(), rules);
        assert!(matches!(from_setup, Err(PositionError::Rules(_))));
    }
}

#[test]
fn a_position_is_read_through_types() {
    let marked: Alquerque = read("2b2/b4/w4/2w1b/4w b - a3,e1");
    assert_eq!(marked.piece_at(read("a3")), Some(Color::White));
    assert_eq!(marked.pieces(Color::Black).len(), 3);
    assert_eq!(marked.captures(read("a4a2")), CellSet::from_iter([read("a3")]));
    assert_eq!(marked.captures(read("huff:e1")), CellSet::from_iter([read("e1")]));
    assert!(marked.captures(read("a4a5")).is_empty() && marked.captures(read("c2a2")).is_empty());

    let chain: Fox = read("ppp/1p1/7/4p2/4h2/3/3 h e3");
    let hop: fox_and_geese::Move = read("e3e5");
    assert_eq!((chain.chain(), chain.hunter()), (hop.from(), hop.from()));
    assert_eq!((hop.to(), hop.huffed()), (fox_and_geese::Cell::new(4, 4), None));
    assert_eq!(chain.captures(hop), CellSet::from_iter([read("e4")]));
    assert_eq!(chain.piece_at(read("e4")), Some(Side::Prey));
    assert_eq!(ludorum::lined::seat(chain.side_to_move()), Seat::FIRST);
}
