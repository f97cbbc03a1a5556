//! The rules of hnefatafl, one square at a time, and random boards on which those rules matter.

use ludorum::{
    hnefatafl::{Cell, Move, Piece, Position, Rules, Setup, Side, Size, seat},
    prelude::*,
};

use super::reference::{Place, STEPS, step};
use crate::common::pick;

#[derive(Clone)]
pub struct Model {
    board: [[Option<Piece>; 15]; 15],
    side: Side,
    rules: Rules,
}

fn cell((file, rank): Place) -> Cell {
    Cell::new(file as u8, rank as u8).unwrap()
}

impl Model {
    fn last(&self) -> i8 {
        self.rules.size.ranks() as i8 - 1
    }

    fn exists(&self, (file, rank): Place) -> bool {
        file.min(rank) >= 0 && file.max(rank) <= self.last()
    }

    fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let last = self.last();
        (0..=last).flat_map(move |file| (0..=last).map(move |rank| (file, rank)))
    }

    fn next_to(&self, place: Place) -> impl Iterator<Item = Place> {
        STEPS.into_iter().map(move |by| step(place, by)).filter(|&next| self.exists(next))
    }

    fn at(&self, place: Place) -> Option<Piece> {
        if self.exists(place) { self.board[place.0 as usize][place.1 as usize] } else { None }
    }

    fn set(&mut self, (file, rank): Place, piece: Option<Piece>) {
        self.board[file as usize][rank as usize] = piece;
    }

    fn holds(&self, place: Place, side: Side) -> bool {
        self.at(place).is_some_and(|piece| piece.side() == side)
    }

    fn held(&self, side: Side) -> Vec<Place> {
        self.places().filter(|&place| self.holds(place, side)).collect()
    }

    fn is_edge(&self, place: Place) -> bool {
        self.exists(place) && (place.0 % self.last() == 0 || place.1 % self.last() == 0)
    }

    fn is_corner(&self, place: Place) -> bool {
        self.exists(place) && place.0 % self.last() == 0 && place.1 % self.last() == 0
    }

    fn is_throne(&self, place: Place) -> bool {
        place == (self.last() / 2, self.last() / 2)
    }

    fn is_hostile(&self, place: Place) -> bool {
        self.is_corner(place) || self.is_throne(place) && self.at(place).is_none()
    }

    /// `starts`, and the `open` squares that are joined to them by steps.
    fn joined(&self, mut starts: Vec<Place>, open: impl Fn(Place) -> bool) -> Vec<Place> {
        let mut seen = [[false; 15]; 15];
        let mut is_new =
            |(file, rank): Place| !std::mem::replace(&mut seen[file as usize][rank as usize], true);
        starts.retain(|&place| is_new(place));
        let mut done = 0;
        while let Some(&place) = starts.get(done) {
            starts.extend(self.next_to(place).filter(|&next| open(next) && is_new(next)));
            done += 1;
        }
        starts
    }

    fn is_exit_fort(&self, king: Place) -> bool {
        if !self.is_edge(king) || self.next_to(king).all(|next| self.at(next).is_some()) {
            return false;
        }
        let mut copy = self.clone();
        loop {
            let reach = copy.joined(copy.held(Side::Attackers), |place| copy.at(place).is_none());
            let threatens = |place| reach.contains(&place) || copy.is_hostile(place);
            let mut loose = copy.held(Side::Defenders);
            loose.retain(|&guard| {
                let is_between = |(x, y): Place| {
                    threatens(step(guard, (x, y))) && threatens(step(guard, (-x, -y)))
                };
                guard != king && (is_between((1, 0)) || is_between((0, 1)))
            });
            if loose.is_empty() {
                return self.next_to(king).all(|next| !reach.contains(&next));
            }
            loose.into_iter().for_each(|guard| copy.set(guard, None));
        }
    }

    fn is_encircled(&self) -> bool {
        let is_open = |place| !self.holds(place, Side::Attackers);
        self.joined(self.held(Side::Defenders), is_open)
            .into_iter()
            .all(|place| !self.is_edge(place))
    }

    fn decision(&self) -> Option<Outcome> {
        let (winner, reason) = match self.places().find(|&it| self.at(it) == Some(Piece::King)) {
            Some(king) if self.is_corner(king) => (Side::Defenders, Reason::Escape),
            None => (Side::Attackers, Reason::KingCaptured),
            Some(king) if self.rules.forts && self.is_exit_fort(king) => {
                (Side::Defenders, Reason::ExitFort)
            }
            Some(_) if self.is_encircled() => (Side::Attackers, Reason::Encircled),
            Some(_) => return None,
        };
        Some(Outcome::win(seat(winner), reason))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let is_blocked =
            || self.held(self.side).into_iter().all(|from| self.slides(from).is_empty());
        self.decision()
            .or_else(|| is_blocked().then(|| Outcome::win(seat(!self.side), Reason::Blocked)))
    }

    fn slides(&self, from: Place) -> Vec<Place> {
        let mut stops = Vec::new();
        for by in STEPS {
            let mut to = step(from, by);
            while self.exists(to) && self.at(to).is_none() {
                if !self.is_hostile(to) || self.at(from) == Some(Piece::King) {
                    stops.push(to);
                }
                to = step(to, by);
            }
        }
        stops
    }

    /// Each legal move, with what it captures and the board after it.
    pub fn children(&self) -> Vec<(Move, Vec<Cell>, Self)> {
        let movers = if self.decision().is_some() { Vec::new() } else { self.held(self.side) };
        let moves = movers
            .into_iter()
            .flat_map(|from| self.slides(from).into_iter().map(move |to| (from, to)));
        let play = |(from, to)| {
            let mut child = self.clone();
            child.shift(from, to);
            let victims = Vec::from_iter(STEPS.into_iter().flat_map(|by| child.victims(to, by)));
            victims.iter().for_each(|&victim| child.set(victim, None));
            child.side = !self.side;
            (Move::new(cell(from), cell(to)), victims.into_iter().map(cell).collect(), child)
        };
        moves.map(play).collect()
    }

    fn shift(&mut self, from: Place, to: Place) {
        self.set(to, self.at(from));
        self.set(from, None);
    }

    /// What the piece that has stopped on `mover` captures in one direction.
    fn victims(&self, mover: Place, by: Place) -> Vec<Place> {
        let (mut row, mut beyond) = (Vec::new(), step(mover, by));
        while self.holds(beyond, !self.side) {
            row.push(beyond);
            beyond = step(beyond, by);
        }
        let is_closed = self.holds(beyond, self.side) || self.is_hostile(beyond);
        let is_faced = |&place: &Place| {
            self.is_edge(place)
                && self
                    .next_to(place)
                    .any(|front| !self.is_edge(front) && self.holds(front, self.side))
        };
        let is_surrounded = |king| {
            STEPS
                .map(|by| step(king, by))
                .into_iter()
                .all(|next| self.holds(next, self.side) || self.is_throne(next))
        };
        let is_king = |place| self.at(place) == Some(Piece::King);
        match row[..] {
            [_, _, ..]
                if self.rules.shieldwall
                    && is_closed
                    && self.is_edge(mover)
                    && row.iter().all(is_faced) =>
            {
                row.into_iter().filter(|&place| !is_king(place)).collect()
            }
            [king, ..] if is_king(king) && is_surrounded(king) => vec![king],
            [piece] if !is_king(piece) && is_closed => row,
            _ => Vec::new(),
        }
    }

    pub fn position(&self) -> Position {
        let mut setup = Setup::empty();
        setup.set_size(self.rules.size);
        for place in self.places() {
            self.at(place).map(|piece| setup.put(cell(place), piece));
        }
        setup.set_side_to_move(self.side);
        Position::from_setup(&setup, self.rules).unwrap()
    }

    /// A board where one side has walled some squares in, and then drawn a piece of its wall away. So a
    /// move can often finish a fort, a ring or a shieldwall, and as often just fails to.
    pub fn random(rng: &mut SeededRng) -> Self {
        let mut rules = Rules::default();
        rules.size = pick(&[Size::Eleven, Size::Thirteen, Size::Fifteen], rng);
        (rules.shieldwall, rules.forts) = (rng.below(5) > 0, rng.below(5) > 0);
        let side = pick(&Side::ALL, rng);
        let mut model = Self { board: [[None; 15]; 15], side, rules };
        let everywhere = Vec::from_iter(model.places());
        let (waller, walled) = match side {
            Side::Attackers => (Piece::Attacker, Piece::Guard),
            Side::Defenders => (Piece::Guard, Piece::Attacker),
        };

        let is_row = rng.below(3) == 0;
        let starts_on_edge = is_row || side == Side::Defenders;
        let mut starts = everywhere.clone();
        starts.retain(|&it| {
            if starts_on_edge {
                model.is_edge(it)
            } else {
                rng.below(9) == 0 || model.next_to(it).any(|next| model.is_throne(next))
            }
        });
        let mut inside = vec![pick(&starts, rng)];
        for _ in 0..rng.below(9) {
            let next = pick(&Vec::from_iter(model.next_to(pick(&inside, rng))), rng);
            inside.extend((!is_row || model.is_edge(next)).then_some(next));
        }

        let mut wall = Vec::new();
        for &place in &everywhere {
            let distance =
                |&(x, y): &Place| i32::from(x - place.0).pow(2) + i32::from(y - place.1).pow(2);
            let piece = match inside.iter().map(distance).min().unwrap() {
                0 => (is_row || side == Side::Attackers && rng.below(3) == 0).then_some(walled),
                1 => (rng.below(30) > 0).then_some(waller),
                2 => (rng.below(3) > 0).then_some(waller),
                _ => (rng.below(60) == 0).then_some(Piece::Attacker),
            };
            if !model.is_corner(place) && !model.is_throne(place) {
                model.set(place, piece);
                wall.extend(
                    (piece == Some(waller) && inside.iter().any(|it| distance(it) == 1))
                        .then_some(place),
                );
            }
        }
        let kings_places = match rng.below(4) {
            0 => &everywhere[..],
            1 if is_row && !wall.is_empty() => &wall,
            _ => &inside[..1],
        };
        model.set(pick(kings_places, rng), Some(Piece::King));

        let openings = Vec::from_iter(
            wall.iter().flat_map(|&from| model.slides(from).into_iter().map(move |to| (from, to))),
        );
        if !openings.is_empty() {
            let (from, to) = pick(&openings, rng);
            model.shift(from, to);
        }
        model.side = if rng.below(6) == 0 { !side } else { side };
        model
    }
}
