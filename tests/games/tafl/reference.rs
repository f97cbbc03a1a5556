//! The rules of Brandubh, Tablut and Tawlbwrdd, one square at a time.

use std::collections::{BTreeMap, BTreeSet};

use ludorum::{
    prelude::*,
    tafl::{Blocked, King, Piece, Position, Rules, Side, Throne, Variant},
};

use crate::common::pick;

/// A file and a rank.
pub type Place = (i8, i8);

pub const STEPS: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub fn step((file, rank): Place, by: Place) -> Place {
    (file + by.0, rank + by.1)
}

fn name((file, rank): Place) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

#[derive(Clone)]
pub struct Model<V: Variant> {
    size: i8,
    pieces: BTreeMap<Place, Piece>,
    side: Side,
    rules: Rules<V>,
}

impl<V: Variant> Model<V> {
    pub fn random(size: i8, rng: &mut SeededRng) -> Self {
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
                let on_edge =
                    self.size > 7 && (file % (self.size - 1) == 0 || rank % (self.size - 1) == 0);
                (on_edge || self.is_refuge((file, rank)))
                    .then(|| Outcome::win(Seat::SECOND, Reason::Escape))
            }
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let blocked = match self.rules.blocked {
            Blocked::Draw => Outcome::draw(Reason::Blocked),
            _ => Outcome::win(ludorum::tafl::seat(!self.side), Reason::Blocked),
        };
        self.kings_fate().or(self.moves().is_empty().then_some(blocked))
    }

    pub fn moves(&self) -> BTreeMap<String, (Place, Place)> {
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
    pub fn play(&mut self, (from, to): (Place, Place)) -> BTreeSet<String> {
        let piece = self.pieces.remove(&from).unwrap();
        self.pieces.insert(to, piece);
        let lines = STEPS.map(|by| (step(to, by), step(step(to, by), by)));
        let falls = |&(next, behind): &_| self.holds(next, !self.side) && self.falls(next, behind);
        let victims = Vec::from_iter(lines.into_iter().filter(falls).map(|(next, _)| next));
        self.pieces.retain(|place, _| !victims.contains(place));
        self.side = !self.side;
        victims.into_iter().map(name).collect()
    }

    pub fn position(&self) -> Position<V> {
        let mut setup = ludorum::tafl::Setup::empty();
        for (&place, &piece) in &self.pieces {
            setup.put(name(place).parse().unwrap(), piece);
        }
        setup.set_side_to_move(self.side);
        Position::from_setup(&setup, self.rules).unwrap()
    }
}
