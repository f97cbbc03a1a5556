//! The rules as they are told, one piece at a time.

use std::collections::HashMap;

use ludorum::{
    haeseni_chess::{Move, Position, Rules, Tries},
    prelude::*,
};

/// A position as plain lists and numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plain {
    pieces: Vec<[Option<u8>; 4]>,
    seat: Seat,
    throw: Option<u8>,
    passes: u8,
}

pub fn plain(position: &Position) -> Plain {
    let pieces = (0..position.seat_count()).map(|seat| position.pieces(Seat::new(seat))).collect();
    Plain {
        pieces,
        seat: position.side_to_move(),
        throw: position.rolled(),
        passes: position.passes(),
    }
}

/// Each legal move of a seat and where it leads.
pub fn plain_children(before: &Plain, rules: Rules) -> HashMap<Move, Plain> {
    let (seat, throw) = (before.seat.index(), before.throw.unwrap());
    let own = before.pieces[seat];
    let has = |progress| own.contains(&Some(progress));
    let target = |from: u8| match from + throw {
        to @ ..=43 => (!has(to)).then_some(to),
        _ => (40..=43).rev().find(|&to| rules.overshoot && to > from && !has(to)),
    };
    let field = |seat: usize, progress: u8| {
        let start = seat as u8 * if rules.players == 2 { 20 } else { 10 };
        (progress < 40).then_some((start + progress) % 40)
    };
    let finish = |mut next: Plain, again: bool| {
        next.throw = None;
        next.pieces.iter_mut().for_each(|pieces| pieces.sort());
        if !again {
            (next.seat, next.passes) = (Seat::new((seat as u8 + 1) % rules.players), 0);
        }
        next
    };
    let moved = |from: Option<u8>, to: u8| {
        let mut next = before.clone();
        for (other, pieces) in next.pieces.iter_mut().enumerate() {
            for piece in pieces {
                piece.take_if(|&mut at| to < 40 && field(other, at) == field(seat, to));
            }
        }
        *next.pieces[seat].iter_mut().find(|piece| **piece == from).unwrap() = Some(to);
        next.passes = 0;
        let won = next.pieces[seat].iter().all(|piece| *piece >= Some(40));
        finish(next, won || throw == 6)
    };

    let waiting = own.contains(&None);
    if throw == 6 && waiting && !has(0) {
        return [(Move::Enter, moved(None, 0))].into();
    }
    let only_start = waiting && has(0) && target(0).is_some();
    let pieces = own.into_iter().flatten().filter(|&from| !only_start || from == 0);
    let mut children: HashMap<_, _> = pieces
        .filter_map(|from| Some((Move::Advance(from), moved(Some(from), target(from)?))))
        .collect();
    if children.is_empty() {
        let mut next = before.clone();
        let off_circle = own.iter().flatten().all(|&progress| progress >= 40);
        let again = rules.tries == Tries::Three && off_circle && before.passes < 2;
        next.passes += u8::from(again);
        children.insert(Move::Pass, finish(next, again || throw == 6));
    }
    children
}
