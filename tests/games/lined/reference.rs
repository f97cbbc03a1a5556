//! The rules, one point at a time.

use std::collections::HashMap;

use ludorum::{
    CellSet, Color, alquerque,
    lined::{Move, Point, Setup, Side, Team},
};

/// A board's lines, worked out from the names of its points.
pub struct Plain<P>(HashMap<P, Vec<Ray<P>>>);

struct Ray<P> {
    next: P,
    beyond: Option<P>,
    straight: bool,
}

impl<P: Point> Plain<P> {
    pub fn new() -> Self {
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

pub fn plain_alquerque(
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
pub struct Terms {
    pub first: Side,
    pub min_prey: usize,
    pub chains: bool,
    pub straight: bool,
}

pub fn plain_hunt<P: Point>(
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
