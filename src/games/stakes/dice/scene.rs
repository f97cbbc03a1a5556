//! The dice and the moves as data.

use super::{
    super::{narration::Log, scene::pot},
    DiceGame, DiceMove, DicePosition,
};
use crate::{
    GameState, MoveList, Observer, Seat, Seats,
    encoding::Encode,
    engine::die,
    scene::{
        Counter, Describe, DescribeMoves, Detail, Equipment, Figure, Kind, Mark, MoveInfo,
        MoveKind, Piece, PlaceRole, Story,
        table::{CARD, RoundTable},
    },
};

impl<G: DiceGame> DicePosition<G> {
    /// The index of the place where the dice lie, which follows the seats' cups.
    fn dice_place(&self) -> usize {
        self.table().players.into()
    }
}

impl<G: DiceGame> Describe for DicePosition<G> {
    fn equipment(&self) -> Equipment {
        let table = self.table().round_table();
        let reach = if table.seats > 4 { 0.75 } else { 0.55 };
        let cups = table.ring("cup", PlaceRole::Hand, reach, CARD);
        let middle = [RoundTable::middle("dice", PlaceRole::Play, -0.7, [4.0, 1.4]), pot(2.2)];
        let faces = die::FACES.map(|face| Kind::new(face, Figure::Die, face, Seats::EMPTY));
        let equipment =
            (self.table().equipment(cups.chain(middle).collect(), Mark::new("has the dice")))
                .with_kinds(faces.map(|kind| kind.with_value(0)))
                .with_counter(Counter::new("throws made", 0..=G::THROWS.into()));
        match G::HIGHEST_TOTAL {
            0 => equipment,
            most => equipment.with_counter_for_each_seat(Counter::new("total", 0..=most.into())),
        }
    }

    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for &face in self.dice() {
            visit(Piece::new(self.dice_place(), usize::from(face - 1), None));
        }
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        let mut details = self.table().details(self.round.thrower, visit);
        details.count_any(self.round.throws);
        Seat::each(self.seat_count()).for_each(|seat| details.count_any(self.total(seat)));
    }
}

impl<G: DiceGame> DescribeMoves<DiceMove> for DicePosition<G> {
    fn offered_moves(&self) -> MoveList<DiceMove> {
        self.legal_moves()
    }

    fn describe_move(&self, m: DiceMove) -> MoveInfo {
        let face = match m {
            DiceMove::Roll(face) => face,
            DiceMove::Throw => return MoveInfo::declaring("throw again"),
            DiceMove::Stand => return MoveInfo::declaring("stand"),
        };
        let mut info = MoveInfo {
            kind: MoveKind::Roll,
            cards: [usize::from(face.saturating_sub(1))].into(),
            amount: Some(face.into()),
            ..MoveInfo::moving(self.thrower().index(), self.dice_place())
        };
        if self.round.thrown == G::DICE {
            let gone = |piece| crate::scene::Change { before: Some(piece), after: None };
            self.for_each_piece(|piece| info.also.push(gone(piece)));
        }
        info
    }

    fn narrate(&self, m: DiceMove, _: Option<Observer>, story: &mut Story) {
        if self.is_legal(m) {
            self.clone().play(m, &mut Log(Some(&mut story.effects)));
        }
    }
}

/// `throw` is 0 and `stand` is 1. In a game with no choices neither is ever legal.
impl<G: DiceGame> Encode for DicePosition<G> {
    fn action_count(&self, _: &Equipment) -> usize {
        2
    }

    #[inline]
    fn action(&self, m: DiceMove, _: &Equipment) -> Option<usize> {
        [DiceMove::Throw, DiceMove::Stand].iter().position(|&choice| choice == m)
    }
}
