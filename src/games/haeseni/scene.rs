//! The cross-shaped board and the moves as data.
//!
//! The places are the 40 fields of the circle, and then each seat's four home fields and its yard,
//! whose four places hold the pieces that are out.

use alloc::{format, vec::Vec};
use core::mem;

use super::{
    moves::Move,
    position::Position,
    rules::{CIRCLE, LAST, PIECES, QUARTER, SIX},
};
use crate::{
    GameState, MoveList, Observer, Seat, Seats,
    board::bits::Bits,
    encoding::Encode,
    scene::{
        Counter, CounterRole, Describe, DescribeMoves, Detail, Effect, Equipment, Figure, Kind,
        MoveInfo, MoveKind, Paint, Piece, Place, Player, Story, Zone, ZoneStyle,
    },
};

pub(super) const SEAT_NAMES: [&str; 4] = ["Red", "Blue", "Green", "Yellow"];
const PAINTS: [Paint; 4] = [Paint::Red, Paint::Blue, Paint::Green, Paint::Yellow];

// The files and ranks of the quarter that begins at seat 0's start field. The others are it, turned.
const TRACK: [(u8, u8); 10] =
    [(0, 6), (1, 6), (2, 6), (3, 6), (4, 6), (4, 7), (4, 8), (4, 9), (4, 10), (5, 10)];
const HOME_ROW: [(u8, u8); PIECES] = [(1, 5), (2, 5), (3, 5), (4, 5)];
const YARD: [(u8, u8); PIECES] = [(0, 10), (1, 10), (0, 9), (1, 9)];

/// The index of the only kind of piece.
const PIECE: usize = 0;

// The indices of the counters. The last is the first of one for each seat.
const DIE: usize = 0;
const TRIES_USED: usize = 1;
const HAS_THE_DIE: usize = 2;

/// A place of seat 0's quarter, turned clockwise onto another quarter.
#[inline]
fn turned(name: &str, place: (u8, u8), quarter: u8) -> Place {
    let (file, rank) = (0..quarter).fold(place, |(file, rank), _| (rank, 10 - file));
    Place::cell(name, file, rank)
}

/// The index of the first of a seat's home fields, which its yard follows.
#[inline]
fn first_home_field(seat: Seat) -> usize {
    usize::from(CIRCLE) + 2 * PIECES * seat.index()
}

/// The piece of `seat` that waits on one of the places of its yard.
#[inline]
fn waiting(seat: Seat, index: usize) -> Piece {
    Piece::new(first_home_field(seat) + PIECES + index, PIECE, seat)
}

impl Position {
    /// The piece of `seat` that has this progress, which is the number by which a move names it.
    #[inline]
    fn running(&self, seat: Seat, progress: u8) -> Piece {
        let at_home = || first_home_field(seat) + usize::from(progress.saturating_sub(CIRCLE));
        let place = self.field(seat, progress).map_or_else(at_home, usize::from);
        Piece { number: Some(progress), ..Piece::new(place, PIECE, seat) }
    }

    #[inline]
    fn count_out(&self, seat: Seat) -> usize {
        PIECES.saturating_sub(self.bits(seat).count() as usize)
    }
}

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        let (mut places, mut lines, mut players) = (Vec::new(), Vec::new(), Vec::new());
        for field in 0..CIRCLE {
            let place = TRACK[usize::from(field % QUARTER)];
            places.push(turned(&format!("field{field}"), place, field / QUARTER));
            lines.push([field, (field + 1) % CIRCLE].map(usize::from));
        }
        for seat in self.seats() {
            let (quarter, start) = (self.rules.quarter(seat), self.rules.start_field(seat));
            let player = Player::new(SEAT_NAMES[seat.index()], PAINTS[seat.index()]);
            players.push(player.with_angle(90 * u16::from((quarter + 1) % 4)));
            let start_field = &mut places[usize::from(start)];
            *start_field = start_field.clone().with_seat(seat).with_label("start field");

            let mut before = usize::from((start + CIRCLE - 1) % CIRCLE);
            for (number, place) in (1..).zip(HOME_ROW) {
                lines.push([mem::replace(&mut before, places.len()), places.len()]);
                let field = turned(&format!("home{seat}-{number}"), place, quarter);
                places.push(field.with_seat(seat).with_label(format!("home field {number}")));
            }
            for (number, place) in (1..).zip(YARD) {
                let field = turned(&format!("yard{seat}-{number}"), place, quarter);
                places.push(field.with_seat(seat).with_label("yard"));
            }
        }
        let letters = &"RBGY"[..players.len()];
        Equipment::new(players)
            .with_lines(lines.iter().map(|ends| ends.map(|end| &places[end].name)))
            .with_zone(Zone::new("board", ZoneStyle::Track), places)
            .with_kinds([Kind::new("piece", Figure::Disc, letters, Seats::all(self.rules.players))])
            .with_counter(Counter::new("throw", 0..=SIX.into()).with_role(CounterRole::Die))
            .with_counter(Counter::new("tries used", 0..=2))
            .with_counter_for_each_seat(Counter::new("has the die", 0..=1).unshown())
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for seat in self.seats() {
            (0..self.count_out(seat)).for_each(|index| visit(waiting(seat, index)));
            self.bits(seat).ones().for_each(|progress| visit(self.running(seat, progress as u8)));
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        let seat = self.side_to_move();
        visit(Detail::Turn(self.turn()));
        // While chance is to move, the turn does not say whom the die is thrown for.
        visit(Detail::Counter(HAS_THE_DIE + seat.index(), 1));
        match self.rolled() {
            Some(throw) => visit(Detail::Counter(DIE, throw.into())),
            None if self.is_over() => {}
            None => visit(Detail::Note(&format_args!("{} throws", SEAT_NAMES[seat.index()]))),
        }
        if self.passes > 0 {
            visit(Detail::Counter(TRIES_USED, self.passes.into()));
        }
    }
}

impl DescribeMoves<Move> for Position {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        let seat = self.side_to_move();
        let (before, progress) = match (m, self.destination(m)) {
            (Move::Roll(throw), _) => {
                return MoveInfo { amount: Some(throw.into()), ..MoveInfo::new(MoveKind::Roll) };
            }
            (Move::Enter, Some(to)) => (waiting(seat, self.count_out(seat) - 1), to),
            (Move::Advance(from), Some(to)) => (self.running(seat, from), to),
            _ => return MoveInfo::new(MoveKind::Pass),
        };
        // A piece's number is its progress, so it changes once the piece has arrived.
        let after = self.running(seat, progress);
        let info = MoveInfo::moving(before.place, after.place)
            .with_change(Some(Piece { place: after.place, ..before }), Some(after));
        match self.captured_seat(m) {
            Some(victim) => info
                .with_captured([after.place])
                .with_change(None, Some(waiting(victim, self.count_out(victim)))),
            None => info,
        }
    }

    #[inline]
    fn narrate(&self, _: Move, _: Option<Observer>, story: &mut Story) {
        for effect in &mut story.effects {
            if let Effect::Captured(piece) = effect {
                *effect = Effect::ThrownOut(piece.clone());
            }
        }
    }
}

/// Moving a piece is its progress, from 0 to 43. Entering one is 44, and passing 45.
impl Encode for Position {
    #[inline]
    fn action_count(&self, _: &Equipment) -> usize {
        usize::from(LAST) + 3
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        Some(usize::from(match m {
            Move::Advance(progress @ ..=LAST) => progress,
            Move::Enter => LAST + 1,
            Move::Pass => LAST + 2,
            Move::Advance(_) | Move::Roll(_) => return None,
        }))
    }
}
