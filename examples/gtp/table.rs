//! The game as GTP sees it: either colour may move at any time, and the komi may change.

use std::fs;

use ludorum::{
    Color, Points, RulesError,
    go::{Cell, CellSet, IllegalMove, Move, Placement, Position, Rules, Setup},
    prelude::*,
    records::sgf,
};

use crate::common::Failure;

/// The widest komi that the library's rules take.
const MAX_KOMI: f32 = 400.0;

pub struct Table {
    /// The rules of a new game. A position's own may add a handicap, or come from a file.
    rules: Rules,
    position: Position,
    /// The position before each move.
    earlier: Vec<Position>,
    /// GTP allows any komi at all. The positions have the nearest that the rules allow.
    komi: f32,
}

impl Table {
    pub fn new(rules: Rules) -> Result<Self, Failure> {
        if rules.handicap > 0 {
            return Err(
                "in GTP the controller sets the handicap, so leave it out of --rules".into()
            );
        }
        let komi = f64::from(rules.komi()) as f32;
        let rules = with_komi(rules, komi);
        Ok(Self { rules, position: Position::new(rules)?, earlier: Vec::new(), komi })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn resize(&mut self, size: u8) -> Result<(), RulesError> {
        let mut rules = self.rules;
        rules.size = size;
        self.position = Position::new(rules)?;
        self.rules = rules;
        self.earlier.clear();
        Ok(())
    }

    /// Starts a game with these handicap stones, which must lie on the board and not fill it.
    pub fn start_with(&mut self, black: CellSet) {
        let mut setup = Setup::empty();
        for cell in black {
            setup.put(cell, Color::Black);
            setup.set_side_to_move(Color::White);
        }
        // The option `compensation` needs the handicap, which the rules limit to half the points.
        let mut rules = self.rules;
        rules.placement = Placement::Free;
        rules.handicap = black.len().min(self.position.cells().len() / 2) as u8;
        self.position = Position::from_setup(&setup, rules).expect("the stones have liberties");
        self.earlier.clear();
    }

    /// Replays an SGF file's main line up to the move with this number, which is not played.
    pub fn load(&mut self, path: &str, before_move: usize) -> Result<(), Failure> {
        let record = sgf::Record::from_bytes(&fs::read(path)?)?;
        let given = record.rules()?;
        let mut rules = self.rules;
        (rules.size, rules.handicap, rules.placement) =
            (given.size, given.handicap, given.placement);
        if record.root().property("RU").is_some() {
            rules = given;
        }

        let mut cursor = record.cursor()?;
        let (mut earlier, mut position) = (Vec::new(), under(rules, &cursor.position()?));
        let mut played = usize::from(cursor.last_move().is_some());
        loop {
            let next = cursor.node().first_child();
            let is_move =
                next.is_some_and(|node| node.property("B").or(node.property("W")).is_some());
            if (is_move && played + 1 >= before_move) || !cursor.advance()? {
                break;
            }
            let before = std::mem::replace(&mut position, under(rules, &cursor.position()?));
            earlier.extend(is_move.then_some(before));
            played += usize::from(is_move);
        }
        (self.rules.size, self.position, self.earlier) = (rules.size, position, earlier);
        self.set_komi(f64::from(given.komi()) as f32);
        Ok(())
    }

    pub fn set_komi(&mut self, komi: f32) {
        self.komi = komi;
        self.rules = with_komi(self.rules, komi);
        for position in self.earlier.iter_mut().chain([&mut self.position]) {
            *position = under(with_komi(position.rules(), komi), position);
        }
    }

    /// A game in which `side` is to move. It holds the last move where it can, as the bot looks near that.
    pub fn game_for(&self, side: Color) -> Game<Position> {
        let now = self.position.resumed(side);
        let after_last_move = self.earlier.last().and_then(|before| {
            let stone = (now.pieces(!side) - before.pieces(!side)).iter().next()?;
            let mut game = Game::new(before.resumed(!side));
            (game.apply(stone.into()).is_ok() && *game.position() == now).then_some(game)
        });
        after_last_move.unwrap_or_else(|| Game::new(now))
    }

    /// Where `side` may put a stone.
    pub fn legal_points(&self, side: Color) -> impl Iterator<Item = Cell> {
        let position = self.position.resumed(side);
        let moves = position.legal_moves().into_iter();
        moves.filter(move |&m| self.check_superko(&position, m).is_ok()).filter_map(Move::to)
    }

    pub fn play(&mut self, side: Color, m: Move) -> Result<(), IllegalMove> {
        let mut position = self.position.resumed(side);
        position.check_move(m)?;
        self.check_superko(&position, m)?;
        position.apply_unchecked(m);
        self.earlier.push(std::mem::replace(&mut self.position, position));
        Ok(())
    }

    /// A `Game` does this in constant time, but it takes moves only in turn.
    fn check_superko(&self, position: &Position, m: Move) -> Result<(), IllegalMove> {
        let Some(key) = position.superko_key_after(m) else { return Ok(()) };
        let boards = self.earlier.iter().chain([&self.position]);
        let mut alike = boards.filter(|earlier| earlier.superko_key() == Some(key));
        alike.try_for_each(|earlier| position.check_superko(m, earlier))
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|before| self.position = before).is_some()
    }

    /// The score with the dead stones taken off, and the komi just as it was given.
    pub fn result(&self) -> String {
        let dead = self.position.propose_dead();
        let score = self.position.score_with_dead(dead).expect("a proposal names only stones");
        let lead = score.total(Color::Black) - score.total(Color::White) + score.komi();
        // By way of its shortest text, 6.3 stays 6.3 and does not become 6.300000190734863.
        let komi: f64 = self.komi.to_string().parse().expect("a number reads back");
        match (f64::from(lead) - komi) as f32 {
            0.0 => "0".into(),
            lead => format!("{}+{}", if lead > 0.0 { 'B' } else { 'W' }, lead.abs()),
        }
    }
}

fn with_komi(mut rules: Rules, komi: f32) -> Rules {
    // Any fraction decides the same games as a half does.
    let near = komi.clamp(-MAX_KOMI, MAX_KOMI);
    rules.komi = Some(Points::from_halves((near.floor() + near.ceil()) as i32));
    rules
}

/// The same board under other rules of the same size.
fn under(rules: Rules, position: &Position) -> Position {
    Position::from_setup(&position.to_setup(), rules).expect("the rules are valid")
}
