//! Alquerque and the hunts: every refusal and option, and the generators against plain ones.

use std::{collections::HashMap, fmt::Debug, str::FromStr};

use ludorum::{
    CellSet, Color, Pace, PositionError, RulesError, alquerque, fox_and_geese, hound_and_hare,
    lined::{Hunt, HuntRules, IllegalMove, Move, Point, Setup, SetupError, Side, Team},
    prelude::*,
};

use crate::common::{
    assert_generates, assert_malformed, assert_moves_drawn_evenly, pick, read, refusal, under,
};

type Alquerque = alquerque::Position;
type Hound = hound_and_hare::Position;
type Fox = fox_and_geese::Position;

/// A board's lines, worked out from the names of its points.
struct Plain<P>(HashMap<P, Vec<Ray<P>>>);

struct Ray<P> {
    next: P,
    beyond: Option<P>,
    straight: bool,
}

impl<P: Point> Plain<P> {
    fn new() -> Self {
        let place = |point: P| {
            let name = point.to_string().into_bytes();
            ((i32::from(name[0] - b'a') + 1, i32::from(name[1] - b'0')), point)
        };
        let points = HashMap::<_, _>::from_iter(CellSet::ALL.iter().map(place));
        let rays = |(file, rank): (i32, i32)| {
            let ways = (0..9).map(|n| (n % 3 - 1, n / 3 - 1)).filter(|&way| way != (0, 0));
            let ray = |(right, up): (i32, i32)| {
                let at = |n: i32| points.get(&(file + n * right, rank + n * up)).copied();
                let straight = right == 0 || up == 0;
                let ray = Ray { next: at(1)?, beyond: at(2), straight };
                (straight || (file + rank) % 2 == 0).then_some(ray)
            };
            ways.filter_map(ray).collect()
        };
        Self(points.iter().map(|(&place, &point)| (point, rays(place))).collect())
    }

    fn pieces<T: Team>(&self, board: &Setup<P, T>, side: T) -> Vec<P> {
        self.0.keys().copied().filter(|&point| board.piece_at(point) == Some(side)).collect()
    }

    /// Each step of the piece on `from`, with the board after it.
    fn steps<T: Team>(&self, board: &Setup<P, T>, from: P) -> Vec<(&Ray<P>, Setup<P, T>)> {
        let open = self.0[&from].iter().filter(|ray| board.piece_at(ray.next).is_none());
        open.map(|ray| (ray, moved(board, from, ray.next))).collect()
    }

    /// Each landing of the piece on `from`, with the board after it.
    fn hops<T: Team>(&self, board: &Setup<P, T>, from: P) -> Vec<(P, Setup<P, T>)> {
        let hop = |ray: &Ray<P>| {
            let to = ray.beyond.filter(|&to| board.piece_at(to).is_none())?;
            let mut after = moved(board, from, to);
            (after.remove(ray.next)? != board.piece_at(from)?).then_some((to, after))
        };
        self.0[&from].iter().filter_map(hop).collect()
    }
}

fn moved<P: Point, T: Team>(board: &Setup<P, T>, from: P, to: P) -> Setup<P, T> {
    let mut after = board.clone();
    let side = after.remove(from).unwrap();
    after.put(to, side);
    after
}

fn with_turn<P: Point, T: Team>(mut board: Setup<P, T>, side: T, chain: Option<P>) -> Setup<P, T> {
    board.set_side_to_move(side);
    board.set_chain(chain);
    board
}

fn plain_alquerque(
    plain: &Plain<alquerque::Cell>,
    board: &alquerque::Setup,
    forced: bool,
) -> HashMap<alquerque::Move, String> {
    let (side, mut found) = (board.side_to_move(), HashMap::new());
    if Color::ALL.iter().any(|&color| plain.pieces(board, color).is_empty()) {
        return found;
    }
    let mut add = |m, after, side, chain, marks| {
        let mut after: alquerque::Setup = with_turn(after, side, chain);
        after.set_marks(marks);
        found.insert(m, after.to_string());
    };
    let movers = board.chain().map_or(plain.pieces(board, side), |point| vec![point]);
    let mut owing = CellSet::EMPTY;
    for &from in &movers {
        for (to, after) in plain.hops(board, from) {
            owing = owing.with(from);
            let chain = (!plain.hops(&after, to).is_empty()).then_some(to);
            let next = if chain.is_some() { side } else { !side };
            add(Move::new(from, to), after, next, chain, CellSet::EMPTY);
        }
    }
    if forced && !owing.is_empty() {
        return found;
    } else if board.chain().is_some() {
        add(Move::STOP, board.clone(), !side, None, owing);
        return found;
    }
    for from in movers {
        for (ray, after) in plain.steps(board, from) {
            let marks = owing.iter().map(|point| if point == from { ray.next } else { point });
            add(Move::new(from, ray.next), after, !side, None, marks.collect());
        }
    }
    for point in board.marks() {
        let mut after = board.clone();
        after.remove(point);
        add(Move::huff(point), after, side, None, CellSet::EMPTY);
    }
    found
}

#[derive(Clone, Copy)]
struct Terms {
    first: Side,
    min_prey: usize,
    chains: bool,
    straight: bool,
}

fn plain_hunt<P: Point>(
    plain: &Plain<P>,
    board: &Setup<P, Side>,
    terms: Terms,
) -> HashMap<Move<P>, String> {
    let (side, mut found) = (board.side_to_move(), HashMap::new());
    let enough = |board: &Setup<P, Side>| plain.pieces(board, Side::Prey).len() >= terms.min_prey;
    if !enough(board) {
        return found;
    }
    let mut add =
        |m, after, side, chain| _ = found.insert(m, with_turn(after, side, chain).to_string());
    if plain.pieces(board, Side::Hunter).is_empty() {
        for &point in plain.0.keys() {
            let mut after = board.clone();
            if after.put(point, Side::Hunter).is_none() {
                add(Move::place(point), after, terms.first, None);
            }
        }
    }
    for from in plain.pieces(board, side) {
        for (to, after) in plain.hops(board, from).into_iter().filter(|_| side == Side::Hunter) {
            let goes_on = terms.chains && enough(&after) && !plain.hops(&after, to).is_empty();
            add(
                Move::new(from, to),
                after,
                if goes_on { side } else { !side },
                goes_on.then_some(to),
            );
        }
        if board.chain().is_some() {
            add(Move::STOP, board.clone(), !side, None);
            continue;
        }
        for (ray, after) in plain.steps(board, from) {
            if ray.straight || side == Side::Hunter || !terms.straight {
                add(Move::new(from, ray.next), after, !side, None);
            }
        }
    }
    found
}

/// Plays on from `position`, and holds each way of finding and playing moves to `expected`.
fn walk<P: Point, G: Rulebook<Move = Move<P>>>(
    mut position: G,
    rng: &mut SeededRng,
    expected: impl Fn(&G) -> HashMap<Move<P>, String>,
) {
    let points = || CellSet::<P>::ALL.iter();
    let mut every_move = vec![Move::STOP];
    for from in points() {
        every_move.extend([Move::huff(from), Move::place(from)]);
        every_move.extend(points().map(|to| Move::new(from, to)));
    }
    for _ in 0..12 {
        let expected = expected(&position);
        let candidates = every_move.iter().copied();
        assert_generates(&position, &expected, |m, child| (m, child.to_string()), candidates);
        if position.playout(rng, Limits::NONE.with_max_moves(1)).moves == 0 {
            return assert!(expected.is_empty());
        }
        assert!(expected.values().any(|text| *text == position.to_string()));
        assert_eq!(G::parse(&position.to_string(), position.rules()).ok(), Some(position.clone()));
    }
}

fn scatter<P: Point, T: Team>(setup: &mut Setup<P, T>, side: T, rng: &mut SeededRng) {
    let fill = 1 + rng.below(7);
    for point in CellSet::ALL.iter().filter(|_| rng.below(8) < fill) {
        setup.put(point, side);
    }
}

#[test]
fn alquerque_matches_a_plain_generator() {
    let (plain, mut rng) = (Plain::new(), SeededRng::new(1));
    for (options, forced) in [("", false), ("captures=forced", true)].repeat(150) {
        let mut setup = alquerque::Setup::empty();
        setup.put(read("c3"), Color::White);
        Color::ALL.into_iter().for_each(|color| scatter(&mut setup, color, &mut rng));
        setup.set_side_to_move(pick(&Color::ALL, &mut rng));
        let start = Alquerque::from_setup(&setup, read(options)).unwrap();
        walk(start, &mut rng, |position| plain_alquerque(&plain, &position.to_setup(), forced));
    }
}

fn hunt_matches<R: HuntRules + FromStr<Err: Debug>>(options: &str, terms: Terms) {
    let (plain, mut rng) = (Plain::new(), SeededRng::new(2));
    let rules: R = read(options);
    let mut starts = vec![Hunt::new(rules).unwrap(); 3];
    for _ in 0..50 {
        let mut setup = Setup::empty();
        scatter(&mut setup, Side::Prey, &mut rng);
        setup.put(pick(&Vec::from_iter(CellSet::ALL), &mut rng), Side::Hunter);
        setup.set_side_to_move(pick(&Side::ALL, &mut rng));
        starts.push(Hunt::from_setup(&setup, rules).unwrap());
    }
    for start in starts {
        walk(start, &mut rng, |position| plain_hunt(&plain, &position.to_setup(), terms));
    }
}

#[test]
fn hound_and_hare_matches_a_plain_generator() {
    let terms = Terms { first: Side::Hunter, min_prey: 5, chains: false, straight: false };
    hunt_matches::<hound_and_hare::Rules>("", terms);
    let chains = Terms { chains: true, ..terms };
    hunt_matches::<hound_and_hare::Rules>("chains=on,min-prey=1", Terms { min_prey: 1, ..chains });
    hunt_matches::<hound_and_hare::Rules>(
        "chains=on,min-prey=12",
        Terms { min_prey: 12, ..chains },
    );
}

#[test]
fn fox_and_geese_matches_a_plain_generator() {
    let terms = Terms { first: Side::Hunter, min_prey: 4, chains: true, straight: false };
    hunt_matches::<fox_and_geese::Rules>("", terms);
    hunt_matches::<fox_and_geese::Rules>(
        "fox-start=any,min-prey=13",
        Terms { min_prey: 13, ..terms },
    );
    let terms = Terms { first: Side::Prey, straight: true, ..terms };
    hunt_matches::<fox_and_geese::Rules>("fox-start=any,first=geese,geese-move=straight", terms);
}

#[test]
fn steps_hops_and_huffs_are_drawn_equally_often() {
    let position: Alquerque = read("2b2/b4/w4/2w1b/4w b - a3,e1");
    assert_moves_drawn_evenly(&position, 1000, 120, &mut SeededRng::new(3));
}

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
