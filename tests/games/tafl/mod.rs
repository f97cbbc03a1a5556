//! Brandubh and Tablut through their typed API, and against a plain model of the rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ludorum::{
    PositionError, brandubh,
    prelude::*,
    tablut,
    tafl::{Blocked, Brandubh, King, Move, Piece, Position, Rules, Side, Tablut, Throne, Variant},
};

use crate::common::{
    assert_generates, assert_malformed, assert_moves_drawn_evenly, assert_playout_is_random_moves,
    pick, read, refusal, texts,
};

/// A file and a rank.
type Place = (i8, i8);

const STEPS: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn step((file, rank): Place, by: Place) -> Place {
    (file + by.0, rank + by.1)
}

fn name((file, rank): Place) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

/// The rules, one cell at a time.
#[derive(Clone)]
struct Model<V: Variant> {
    size: i8,
    pieces: BTreeMap<Place, Piece>,
    side: Side,
    rules: Rules<V>,
}

impl<V: Variant> Model<V> {
    fn random(size: i8, rng: &mut SeededRng) -> Self {
        let mut rules = Rules::default();
        rules.blocked = pick(&[Blocked::Draw, Blocked::Loss], rng);
        rules.throne = pick(&[Throne::Plain, Throne::Hostile], rng);
        rules.king_returns = rng.below(2) == 0;
        rules.king = pick(&[King::Weak, King::Enthroned, King::Strong], rng);
        let side = pick(&Side::ALL, rng);
        let mut model = Self { size, pieces: BTreeMap::new(), side, rules };
        let (crowding, guard_share) = (1 + rng.below(9), rng.below(9));
        for place in model.places() {
            if !model.is_royal(place) && rng.below(10) < crowding {
                let piece = if rng.below(8) < guard_share { Piece::Guard } else { Piece::Attacker };
                model.pieces.insert(place, piece);
            }
        }
        let anywhere = pick(&model.places(), rng);
        let king = [model.throne(), step(model.throne(), pick(&STEPS, rng)), anywhere];
        model.pieces.insert(pick(&king, rng), Piece::King);
        model
    }

    fn places(&self) -> Vec<Place> {
        (0..self.size * self.size).map(|index| (index % self.size, index / self.size)).collect()
    }

    fn throne(&self) -> Place {
        (self.size / 2, self.size / 2)
    }

    fn is_refuge(&self, (file, rank): Place) -> bool {
        self.size == 7 && [0, 6].contains(&file) && [0, 6].contains(&rank)
    }

    fn is_royal(&self, place: Place) -> bool {
        place == self.throne() || self.is_refuge(place)
    }

    fn holds(&self, place: Place, side: Side) -> bool {
        self.pieces.get(&place).is_some_and(|piece| piece.side() == side)
    }

    fn kings_fate(&self) -> Option<Outcome> {
        match self.pieces.iter().find(|&(_, &piece)| piece == Piece::King) {
            None => Some(Outcome::win(Seat::FIRST, Reason::KingCaptured)),
            Some((&(file, rank), _)) => {
                let on_edge = self.size == 9 && (file % 8 == 0 || rank % 8 == 0);
                (on_edge || self.is_refuge((file, rank)))
                    .then(|| Outcome::win(Seat::SECOND, Reason::Escape))
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let blocked = match self.rules.blocked {
            Blocked::Draw => Outcome::draw(Reason::Blocked),
            _ => Outcome::win(ludorum::tafl::seat(!self.side), Reason::Blocked),
        };
        self.kings_fate().or(self.moves().is_empty().then_some(blocked))
    }

    fn moves(&self) -> BTreeMap<String, (Place, Place)> {
        let mut moves = BTreeMap::new();
        let on_board = |(file, rank): Place| file.min(rank) >= 0 && file.max(rank) < self.size;
        let playing = self.kings_fate().is_none();
        for (&from, &piece) in self.pieces.iter().filter(|(_, piece)| piece.side() == self.side) {
            for by in STEPS {
                let mut to = step(from, by);
                while playing && on_board(to) && !self.pieces.contains_key(&to) {
                    let open_to_king = to != self.throne() || self.rules.king_returns;
                    if !self.is_royal(to) || piece == Piece::King && open_to_king {
                        moves.insert(name(from) + &name(to), (from, to));
                    }
                    to = step(to, by);
                }
            }
        }
        moves
    }

    fn falls(&self, victim: Place, behind: Place) -> bool {
        let flanked = self.holds(behind, self.side) || self.is_refuge(behind);
        if self.pieces[&victim] != Piece::King {
            let empty_throne = behind == self.throne() && !self.pieces.contains_key(&behind);
            return flanked || empty_throne && self.rules.throne == Throne::Hostile;
        }
        let around = STEPS.map(|by| step(victim, by));
        let attackers = around.iter().filter(|&&place| self.holds(place, self.side)).count();
        match self.rules.king {
            King::Enthroned | King::Strong if victim == self.throne() => attackers == 4,
            King::Strong if around.contains(&self.throne()) => attackers == 3,
            _ => flanked,
        }
    }

    /// Returns the names of the captured cells.
    fn play(&mut self, (from, to): (Place, Place)) -> BTreeSet<String> {
        let piece = self.pieces.remove(&from).unwrap();
        self.pieces.insert(to, piece);
        let lines = STEPS.map(|by| (step(to, by), step(step(to, by), by)));
        let falls = |&(next, behind): &_| self.holds(next, !self.side) && self.falls(next, behind);
        let victims = Vec::from_iter(lines.into_iter().filter(falls).map(|(next, _)| next));
        self.pieces.retain(|place, _| !victims.contains(place));
        self.side = !self.side;
        victims.into_iter().map(name).collect()
    }

    fn position(&self) -> Position<V> {
        let mut setup = ludorum::tafl::Setup::empty();
        for (&place, &piece) in &self.pieces {
            setup.put(name(place).parse().unwrap(), piece);
        }
        setup.set_side_to_move(self.side);
        Position::from_setup(&setup, self.rules).unwrap()
    }
}

fn agrees_with_the_model<V: Variant>(size: i8) {
    let mut rng = SeededRng::new(3);
    let cells = ludorum::CellSet::<V::Cell>::ALL;
    let mut reasons = BTreeSet::new();
    for _ in 0..800 {
        let model = Model::<V>::random(size, &mut rng);
        let (position, moves) = (model.position(), model.moves());
        assert_eq!(position.outcome(), model.outcome(), "{position:?}");

        let after = |m| {
            let mut model = model.clone();
            (model.play(m), model)
        };
        let played =
            HashMap::<_, _>::from_iter(moves.into_iter().map(|(text, m)| (text, after(m))));
        let children = played.iter().map(|(text, (_, model))| (text.clone(), model.position()));
        let pairs = cells.iter().flat_map(|from| cells.iter().map(move |to| Move::new(from, to)));
        assert_generates(
            &position,
            &children.collect(),
            |m, child| (m.to_string(), child.clone()),
            pairs,
        );

        position.for_each_child(|m, child| {
            let (victims, model) = &played[&m.to_string()];
            assert_eq!(
                &BTreeSet::from_iter(texts(position.captures(m))),
                victims,
                "{m} in {position:?}"
            );
            if let Some(outcome) = child.outcome() {
                assert_eq!(Some(outcome), model.outcome(), "{child:?}");
                reasons.insert(outcome.reason().as_str());
            }
        });
    }
    assert_eq!(reasons, ["blocked", "escape", "king-captured"].into());
}

#[test]
fn brandubh_agrees_with_the_model_under_all_options() {
    agrees_with_the_model::<Brandubh>(7);
}

#[test]
fn tablut_agrees_with_the_model_under_all_options() {
    agrees_with_the_model::<Tablut>(9);
}

fn cell(text: &str) -> brandubh::Cell {
    read(text)
}

#[test]
fn each_game_has_its_own_start_and_defaults() {
    assert_eq!(brandubh::Position::default().to_string(), "3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3 a");
    let start = "3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3 a";
    assert_eq!(tablut::Position::default().to_string(), start);
    let small = "blocked=draw,throne=plain,king-returns=off,king=weak";
    assert_eq!(small.parse(), Ok(brandubh::Rules::default()));
    let large = "blocked=loss,throne=hostile,king-returns=off,king=strong";
    assert_eq!(large.parse(), Ok(tablut::Rules::default()));
    let tournament = "blocked=loss,throne=hostile,king-returns=on,king=enthroned";
    assert_eq!(brandubh::Rules::TOURNAMENT.to_string(), tournament);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    use ludorum::tafl::IllegalMove::*;
    let start: brandubh::Position = "7/3K3/7/7/7/T2Tt1t/7 d".parse().unwrap();
    for (text, why, message) in [
        ("b5b4", NoPiece(cell("b5")), "there is no piece on b5"),
        ("e2e3", NotYourPiece(cell("e2")), "the piece on e2 is the other side's"),
        (
            "d2c3",
            Unreachable { from: cell("d2"), to: cell("c3") },
            "a piece moves to another cell of its rank or file",
        ),
        (
            "d2d2",
            Unreachable { from: cell("d2"), to: cell("d2") },
            "a piece moves to another cell of its rank or file",
        ),
        ("a2f2", Blocked(cell("d2")), "the piece on d2 is in the way"),
        ("d6d1", Blocked(cell("d2")), "the piece on d2 is in the way"),
        ("d2e2", Occupied(cell("e2")), "there is already a piece on e2"),
        ("a2a1", KingOnly(cell("a1")), "only the king may stand on a1"),
        ("d2d4", KingOnly(cell("d4")), "only the king may stand on d4"),
        ("d6d4", NoReturn, "the king may not go back to the throne"),
    ] {
        let m = start.parse_move(text).unwrap();
        assert_eq!(refusal(&start, m), why, "{text}");
        assert_eq!(why.to_string(), message);
        assert!(start.captures(m).is_empty());
    }
    for over in ["K6/7/7/7/7/1t5/7 a", "7/7/7/7/7/1t5/7 a", "7/7/7/3K3/7/1T5/1tT4 a"] {
        let position: brandubh::Position = over.parse().unwrap();
        assert_eq!(position.check_move("b2b3".parse().unwrap()), Err(GameOver), "{over}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    use ludorum::tafl::SetupError::*;
    for (text, why) in [
        ("7/7/7/3K3/7/1K5/7 a", TooManyKings),
        ("7/7/7/3T3/7/1K5/7 a", KingOnly(cell("d4"))),
        ("6t/7/7/3K3/7/7/7 a", KingOnly(cell("g7"))),
    ] {
        assert_eq!(text.parse::<brandubh::Position>(), Err(PositionError::Invalid(why)));
    }
    for text in ["7/7/7/3k3/7/7/7 a", "7/7/7/3K3/7/7/7 w", "7/7/7/3K3/7/7/7", "8/7/7/3K3/7/7/7 a"] {
        assert!(
            matches!(text.parse::<brandubh::Position>(), Err(PositionError::Parse(_))),
            "{text}"
        );
    }
    assert!("t7T/9/9/9/4K4/9/9/9/9 a".parse::<tablut::Position>().is_ok());
}

#[test]
fn moves_are_read_leniently_and_only_on_their_own_board() {
    let m = brandubh::Move::new(cell("d2"), cell("e2"));
    for text in ["d2e2", " D2-E2 ", "d2xe2"] {
        assert_eq!(text.parse(), Ok(m));
    }
    assert_eq!((m.from(), m.to(), m.to_string()), (cell("d2"), cell("e2"), "d2e2".into()));
    assert_malformed::<brandubh::Move>(&["", "d2", "h1h2", "a7a8", "d2e2e3", "d2é2"]);
    assert_eq!("i9i1".parse::<tablut::Move>().unwrap().from(), tablut::Cell::new(8, 8).unwrap());
    assert_eq!((brandubh::Cell::all().len(), tablut::Cell::all().len()), (49, 81));
}

#[test]
fn a_position_is_edited_through_its_setup() {
    let mut setup = brandubh::Position::default().to_setup();
    assert_eq!(brandubh::Position::default().to_string().parse(), Ok(setup.clone()));
    assert_eq!((setup.remove(cell("d4")), setup.remove(cell("d4"))), (Some(Piece::King), None));
    setup.put(cell("d1"), Piece::King);
    setup.set_side_to_move(Side::Defenders);
    let position = Position::from_setup(&setup, Rules::default()).unwrap();
    assert_eq!(position.to_string(), "3t3/3t3/3T3/ttT1Ttt/3T3/3t3/3K3 d");
    assert_eq!((position.king(), position.side_to_move()), (Some(cell("d1")), Side::Defenders));
    assert_eq!(Side::ALL.map(|side| position.pieces(side).len()), [7, 5]);
}

#[test]
fn random_moves_are_uniform() {
    let position: tablut::Position = "9/1T5t1/9/9/9/2K3T2/9/4T4/9 d".parse().unwrap();
    assert_moves_drawn_evenly(&position, 1000, 130, &mut SeededRng::new(1));
}

#[test]
fn a_playout_is_a_game_of_random_moves() {
    let limits = Limits::NONE.with_max_moves(150).with_quiet(50);
    for seed in 0..50 {
        assert_playout_is_random_moves(tablut::Position::default(), limits, seed);
    }
}
