//! `check_properties` passes a sound game, and names what is wrong with each faulty one.

use std::fmt;

use ludorum::{ParseError, Points, check_properties, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Fault {
    ListsTwice,
    EndsEarly,
    Miscounts,
    RefusesListed,
    AcceptsUnlisted,
    RefusalChanges,
    Weighs,
    Misreads,
    SkipsChild,
    OneScore,
}

/// The seats take one to three of a pile in turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Nim {
    left: u8,
    seat: u8,
    fault: Option<Fault>,
}

impl Nim {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }
}

impl GameState for Nim {
    type Move = u8;
    type IllegalMove = fmt::Error;

    fn seat_count(&self) -> u8 {
        2
    }

    fn turn(&self) -> Turn {
        Seat::new(self.seat).into()
    }

    fn legal_moves(&self) -> MoveList<u8> {
        (1..=self.left.min(3)).chain(self.has(Fault::ListsTwice).then_some(1)).collect()
    }

    fn check_move(&self, m: u8) -> Result<(), fmt::Error> {
        let is_legal = m <= self.left && !self.has(Fault::RefusesListed);
        if is_legal || self.has(Fault::AcceptsUnlisted) { Ok(()) } else { Err(fmt::Error) }
    }

    fn apply_unchecked(&mut self, m: u8) {
        (self.left, self.seat) = (self.left.saturating_sub(m), 1 - self.seat);
    }

    fn apply(&mut self, m: u8) -> Result<(), fmt::Error> {
        let checked = self.check_move(m);
        if checked.is_ok() || self.has(Fault::RefusalChanges) {
            self.apply_unchecked(m);
        }
        checked
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.left <= self.has(Fault::EndsEarly).into();
        is_over.then(|| Outcome::win(Seat::new(1 - self.seat), Reason::Other))
    }

    fn count_moves(&self) -> usize {
        self.legal_moves().len() + usize::from(self.has(Fault::Miscounts))
    }

    fn weight(&self, _: u8) -> u32 {
        1 + u32::from(self.has(Fault::Weighs))
    }

    fn parse_move(&self, text: &str) -> Result<u8, ParseError> {
        Ok(if self.has(Fault::Misreads) { 1 } else { text.parse().unwrap() })
    }

    fn for_each_child(&self, mut visit: impl FnMut(u8, &Self)) {
        for m in self.legal_moves().into_iter().skip(self.has(Fault::SkipsChild).into()) {
            let mut child = self.clone();
            child.apply_unchecked(m);
            visit(m, &child);
        }
    }

    fn scores(&self) -> Option<Vec<Points>> {
        self.has(Fault::OneScore).then(|| vec![Points::ZERO])
    }
}

#[test]
fn each_fault_is_named() {
    let check =
        |fault| check_properties(&Nim { left: 9, seat: 0, fault }, 100, &mut SeededRng::new(1));
    assert_eq!(check(None), Ok(()));
    for (fault, words) in [
        (Fault::ListsTwice, "listed twice"),
        (Fault::EndsEarly, "is over exactly"),
        (Fault::Miscounts, "are counted"),
        (Fault::RefusesListed, "is accepted"),
        (Fault::AcceptsUnlisted, "is refused"),
        (Fault::RefusalChanges, "changes nothing"),
        (Fault::Weighs, "weighs 1"),
        (Fault::Misreads, "reads back"),
        (Fault::SkipsChild, "visits each"),
        (Fault::OneScore, "one score"),
    ] {
        let message = check(Some(fault)).expect_err(words).to_string();
        assert!(message.contains(words) && message.contains("Nim {"), "{message}");
    }
}
