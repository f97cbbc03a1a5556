//! The rules, one point at a time.

use std::collections::HashMap;

use ludorum::nine_mens_morris::{Cell, Color, Mills, Rules, Setup, Taking};

use super::cell;

const LINES: &str = "a1d1g1 b2d2f2 c3d3e3 a4b4c4 e4f4g4 c5d5e5 b6d6f6 a7d7g7 \
                     a1a4a7 b2b4b6 c3c4c5 d1d2d3 d5d6d7 e3e4e5 f2f4f6 g1g4g7";

pub struct Model {
    pub lines: Vec<[Cell; 3]>,
}

impl Model {
    pub fn new() -> Self {
        let line = |text: &str| [0, 2, 4].map(|start| cell(&text[start..start + 2]));
        Self { lines: LINES.split_whitespace().map(line).collect() }
    }

    pub fn adjacent(&self, a: Cell, b: Cell) -> bool {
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
    pub fn children(&self, setup: &Setup, rules: Rules) -> HashMap<String, Setup> {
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

pub fn is_beaten(setup: &Setup, color: Color) -> bool {
    points(setup, Some(color)).len() + usize::from(setup.in_hand(color)) < 3
}
