//! Nine men's morris through its typed API, and against a plain model of the rules.

use std::collections::{BTreeSet, HashMap};

use ludorum::{
    PositionError,
    nine_mens_morris::{
        Cell, CellSet, Color, IllegalMove, Mills, Move, Phase, Position, Rules, Setup, SetupError,
        Taking, seat,
    },
    prelude::*,
};

use crate::common::{
    assert_generates, assert_malformed, assert_moves_drawn_evenly, assert_playout_is_random_moves,
    pick, read, refusal, under,
};

const LINES: &str = "a1d1g1 b2d2f2 c3d3e3 a4b4c4 e4f4g4 c5d5e5 b6d6f6 a7d7g7 \
                     a1a4a7 b2b4b6 c3c4c5 d1d2d3 d5d6d7 e3e4e5 f2f4f6 g1g4g7";

fn cell(text: &str) -> Cell {
    read(text)
}

fn position(options: &str, text: &str) -> Position {
    under(options, text)
}

/// The rules, one point at a time.
struct Model {
    lines: Vec<[Cell; 3]>,
}

impl Model {
    fn new() -> Self {
        let line = |text: &str| [0, 2, 4].map(|start| cell(&text[start..start + 2]));
        Self { lines: LINES.split_whitespace().map(line).collect() }
    }

    fn adjacent(&self, a: Cell, b: Cell) -> bool {
        self.lines
            .iter()
            .flat_map(|line| line.windows(2))
            .any(|pair| pair == [a, b] || pair == [b, a])
    }

    fn in_mill(&self, setup: &Setup, point: Cell) -> bool {
        let alike = |&other: &Cell| setup.piece_at(other) == setup.piece_at(point);
        self.lines.iter().any(|line| line.contains(&point) && line.iter().all(alike))
    }

    /// Each legal move, with the set-up that it leads to.
    fn children(&self, setup: &Setup, rules: Rules) -> HashMap<String, Setup> {
        let mut children = HashMap::new();
        if Color::ALL.into_iter().any(|color| is_beaten(setup, color)) {
            return children;
        }
        let side = setup.side_to_move();
        let (own, enemy) = (points(setup, Some(side)), points(setup, Some(!side)));
        let mut takeable = enemy.clone();
        takeable.retain(|&point| !self.in_mill(setup, point));
        if takeable.is_empty() && rules.mills == Mills::Breakable {
            takeable = enemy;
        }
        let flies = rules.flying && own.len() == 3;
        let origins =
            if setup.in_hand(side) > 0 { vec![None] } else { own.into_iter().map(Some).collect() };
        for (from, to) in origins.iter().flat_map(|&from| Cell::all().map(move |to| (from, to))) {
            if setup.piece_at(to).is_some()
                || from.is_some_and(|from| !flies && !self.adjacent(from, to))
            {
                continue;
            }
            let mut child = setup.clone();
            match from {
                Some(from) => _ = child.remove(from),
                None => child.set_in_hand(side, setup.in_hand(side) - 1),
            }
            child.put(to, side);
            child.set_side_to_move(!side);
            let text = from.map_or(to.to_string(), |from| format!("{from}{to}"));
            let takeable = if self.in_mill(&child, to) { &takeable[..] } else { &[] };
            for &taken in takeable {
                let mut child = child.clone();
                child.remove(taken);
                children.insert(format!("{text}x{taken}"), child);
            }
            if takeable.is_empty() || rules.taking == Taking::May {
                children.insert(text, child);
            }
        }
        children
    }
}

fn points(setup: &Setup, holding: Option<Color>) -> Vec<Cell> {
    Cell::all().filter(|&point| setup.piece_at(point) == holding).collect()
}

fn is_beaten(setup: &Setup, color: Color) -> bool {
    points(setup, Some(color)).len() + usize::from(setup.in_hand(color)) < 3
}

/// Half of the pieces come in whole lines, or mills would be too rare to test.
fn random_position(model: &Model, rng: &mut SeededRng) -> Option<Position> {
    let mut setup = Setup::empty();
    for color in Color::ALL {
        for _ in 0..=rng.below(6) {
            let line = pick(&model.lines, rng);
            let skipped = rng.below(6) as usize;
            (0..3)
                .filter(|&index| index != skipped)
                .for_each(|index| _ = setup.put(line[index], color));
        }
        setup.set_in_hand(color, rng.below(9).saturating_sub(6) as u8);
    }
    setup.set_side_to_move(pick(&Color::ALL, rng));
    let mut rules = Rules::default();
    rules.mills = pick(&[Mills::Safe, Mills::Breakable], rng);
    rules.taking = pick(&[Taking::Must, Taking::May], rng);
    rules.flying = rng.below(4) > 0;
    Position::from_setup(&setup, rules).ok()
}

#[test]
fn the_generator_agrees_with_the_model_under_all_options() {
    let (model, mut rng) = (Model::new(), SeededRng::new(5));
    let arrivals = Cell::all()
        .flat_map(|to| Cell::all().map(move |from| Move::new(from, to)).chain([Move::place(to)]));
    let every_move = Vec::from_iter(
        arrivals.flat_map(|m| Cell::all().map(move |taken| m.with_capture(taken)).chain([m])),
    );
    let mut reasons = BTreeSet::new();
    let hemmed_in = position("", "bwb/3/3/w4w/3/3/bwb b 0 0");
    for position in (0..5000).filter_map(|_| random_position(&model, &mut rng)).chain([hemmed_in]) {
        let (setup, rules) = (position.to_setup(), position.rules());
        let valid = |(m, child)| (m, Position::from_setup(&child, rules).unwrap());
        let children = HashMap::from_iter(model.children(&setup, rules).into_iter().map(valid));
        let candidates = every_move.iter().copied();
        assert_generates(
            &position,
            &children,
            |m, child| (m.to_string(), child.clone()),
            candidates,
        );
        for m in position.legal_moves() {
            assert_eq!(position.captures(m), m.capture().into_iter().collect());
        }

        let beaten = Color::ALL.into_iter().find(|&color| is_beaten(&setup, color));
        let blocked = children.is_empty().then_some((setup.side_to_move(), Reason::Blocked));
        let loss = beaten.map(|color| (color, Reason::TwoLeft)).or(blocked);
        assert_eq!(position.outcome(), loss.map(|(loser, why)| Outcome::win(seat(!loser), why)));
        reasons.extend(loss.map(|(_, why)| why.as_str()));
    }
    assert_eq!(reasons, ["blocked", "two-left"].into());
}

#[test]
fn the_board_has_the_drawn_points_and_lines() {
    let model = Model::new();
    assert_eq!(Cell::all().len(), 24);
    for point in Cell::all() {
        assert_eq!(Cell::new(point.file(), point.rank()), Some(point));
        let joined = Cell::all().filter(|&other| model.adjacent(point, other));
        assert_eq!(point.neighbours(), joined.collect());
    }
    assert_eq!([Cell::new(3, 3), Cell::new(1, 0), Cell::new(7, 0)], [None; 3]);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    use IllegalMove::*;
    let moving = "bbb/3/b1b/5w/1w1/w2/1w1 w 0 0";
    for (start, text, why) in [
        ("3/3/3/6/3/1w1/b2 w 8 8", "d2d3", MustPlace),
        ("3/3/3/6/3/1w1/b2 w 8 8", "a1", Occupied(cell("a1"))),
        (moving, "a1", NothingToPlace),
        (moving, "a1a4", NoPiece(cell("a1"))),
        (moving, "a7a4", NotYourPiece(cell("a7"))),
        (moving, "d1d1", Occupied(cell("d1"))),
        (moving, "b2b6", Unreachable { from: cell("b2"), to: cell("b6") }),
        (moving, "b2d2", MustTake),
        (moving, "d1d2xc5", NoMill),
        (moving, "b2d2xa1", NothingToTake(cell("a1"))),
        (moving, "b2d2xg4", NothingToTake(cell("g4"))),
        (moving, "b2d2xa7", InMill(cell("a7"))),
        ("b1b/3/3/5w/1w1/w2/1w1 w 0 0", "b2b4", GameOver),
        ("bwb/3/3/w4w/3/3/bwb b 0 0", "a7a4", GameOver),
    ] {
        let played = position("", start);
        assert_eq!(refusal(&played, read(text)), why, "{text}");
        assert_eq!(played.to_string(), start);
        assert!(played.captures(text.parse().unwrap()).is_empty());
    }
    assert_eq!(InMill(cell("a7")).to_string(), "the piece on a7 is safe in a mill");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (text, why) in [
        ("w2/3/3/6/3/3/3 b 9 9", SetupError::TooManyPieces(Color::White)),
        ("b2/3/3/6/3/3/3 w 9 255", SetupError::TooManyPieces(Color::Black)),
        ("wb1/3/3/6/3/3/3 w 1 1", SetupError::BothBeaten),
    ] {
        assert_eq!(text.parse::<Position>(), Err(PositionError::Invalid(why)));
    }
    for text in [
        "3/3/3/7/3/3/3 w 9 9",
        "3/3/3/6/3/3/3 w 9",
        "3/3/3/6/3/3/t2 w 8 8",
        "3/3/3/6/3/3/3 w 9 999",
    ] {
        assert!(matches!(text.parse::<Position>(), Err(PositionError::Parse(_))), "{text}");
    }
}

#[test]
fn moves_are_built_and_read() {
    let [from, to, taken] = ["d2", "d3", "a7"].map(cell);
    for (m, text, lenient) in [
        (Move::place(to), "d3", " D3 "),
        (Move::place(to).with_capture(taken), "d3xa7", "D3 X A7"),
        (Move::new(from, to), "d2d3", "d2-d3"),
        (Move::new(from, to).with_capture(taken), "d2d3xa7", "d2-d3 x a7"),
    ] {
        assert_eq!((text.parse(), lenient.parse()), (Ok(m), Ok(m)));
        assert_eq!(m.to_string(), text);
    }
    let m = Move::new(from, to).with_capture(taken);
    assert_eq!((m.from(), m.to(), m.capture()), (Some(from), to, Some(taken)));
    assert_malformed::<Move>(&["", "d4", "d2-", "d2x", "d2d3a7", "d2xa7xg7", "xa7"]);
}

#[test]
fn a_front_end_learns_the_phase_the_mills_and_what_a_mill_may_take() {
    let set = |names: &str| names.split_whitespace().map(cell).collect::<CellSet>();
    let text = "bbb/3/3/5w/1w1/w2/1w1 w 0 0";
    let (safe, breakable) = (position("", text), position("mills=breakable,flying=off", text));
    assert_eq!(Position::default().phase(Color::Black), Phase::Placing);
    assert_eq!(Color::ALL.map(|color| safe.phase(color)), [Phase::Moving, Phase::Flying]);
    assert_eq!(breakable.phase(Color::Black), Phase::Moving);
    assert_eq!(Color::ALL.map(|color| safe.pieces_in_mills(color)), [set(""), set("a7 d7 g7")]);
    assert_eq!(safe.takeable("b2d2".parse().unwrap()), set(""));
    for (text, takeable) in [("b2d2", "a7 d7 g7"), ("d1d2", ""), ("g4d2", "")] {
        assert_eq!(breakable.takeable(text.parse().unwrap()), set(takeable), "{text}");
    }
}

#[test]
fn random_moves_are_uniform_in_every_phase() {
    let mut rng = SeededRng::new(1);
    for (options, text) in [
        ("", "bbb/3/b1b/5w/1w1/w2/1w1 w 1 4"),
        ("taking=may", "bbb/3/b1b/5w/1w1/w2/1w1 w 0 0"),
        ("", "bbb/1b1/1b1/5w/1w1/w2/1w1 w 0 0"),
        ("", "bbb/3/b1b/6/1w1/3/ww1 w 0 0"),
    ] {
        assert_moves_drawn_evenly(&position(options, text), 4000, 250, &mut rng);
    }
}

#[test]
fn a_playout_is_a_game_of_random_moves() {
    let limits = Limits::NONE.with_max_moves(300).with_quiet(80);
    for seed in 0..100 {
        assert_playout_is_random_moves(Position::default(), limits, seed);
    }
}
