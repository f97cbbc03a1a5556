//! The table and the moves as data.

use alloc::{format, vec};

use super::{LIMIT, Move, Phase, Pool, Position, notation::PHASES};
use crate::{
    GameState, MoveList, Observer, Seat,
    encoding::Encode,
    games::card_games::scene::{kind_of, moving_cards},
    scene::{
        Counter, Describe, DescribeMoves, Detail, Equipment, Mark, MoveInfo, MoveKind, Piece,
        Place, PlaceRole, Story,
        table::{CARD, RoundTable},
    },
    stakes::{
        narration::Log,
        scene::{OWN_MARKS, face_down},
    },
};

impl Position {
    /// The index of the place of the card that sets trumps. The pools follow it.
    fn trump_place(&self) -> usize {
        self.table.pot_place() + 1
    }
}

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        let label = |pool: Pool| format!("{pool} pool");
        let mut places = vec![RoundTable::middle("trump pile", PlaceRole::Play, 1.3, CARD)];
        for pool in Pool::ALL {
            let (index, is_upper) = (f32::from(pool as u8), pool >= Pool::Marriage);
            let centre = if is_upper { [1.6 * (index - 5.5), 1.5] } else { [index - 2.0, -1.5] };
            places
                .push(Place::area(pool, PlaceRole::Pile, centre, [0.9; 2]).with_label(label(pool)));
        }
        let equipment = (self.table.card_equipment("played cards", places))
            .with_counter(Counter::of_words("phase", &PHASES).unshown())
            .with_counter(Counter::new("countdown", 0..=LIMIT.into()))
            .with_mark(Mark::new("folded"))
            .with_mark(Mark::new("skipped"));
        let counter = |pool| Counter::new(label(pool), 0..=self.table.all_counters());
        Pool::ALL.into_iter().map(counter).fold(equipment, Equipment::with_counter)
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        self.hands.for_each_piece(
            &self.table,
            52 - usize::from(self.trump_card.is_some()),
            &mut visit,
        );
        if let Some(card) = self.trump_card {
            visit(Piece::new(self.trump_place(), kind_of(card), None));
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        let mut details = self.table.details(self.seat, visit);
        self.betting.details(&self.table, &mut details);
        details.count(Some(self.phase as u8));
        details.count((self.phase == Phase::Countdown).then_some(self.sum));
        self.pools.0.into_iter().for_each(|counters| details.count_any(counters));
        details.mark(OWN_MARKS, self.betting.folded);
        details.mark(OWN_MARKS + 1, self.skipped);
    }
}

impl DescribeMoves<Move> for Position {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        let (table, seat) = (&self.table, self.seat);
        match m {
            Move::Ante(pool) => MoveInfo {
                to: Some(self.trump_place() + 1 + pool as usize),
                amount: Some(1),
                ..MoveInfo::new(MoveKind::Bet).with_word("ante")
            },
            Move::Deal(card) if self.hands.is_full(seat) => table.dealing(card, self.trump_place()),
            Move::Deal(card) => table.dealing(card, seat.into()),
            Move::Check => MoveInfo::declaring("check"),
            Move::Fold => MoveInfo::declaring("fold"),
            Move::Call => self.betting.describe(table, seat, None),
            Move::Bet(bet) => self.betting.describe(table, seat, Some(bet)),
            Move::Play(card) => {
                let is_shown = self.shown(Seat::new(seat)).contains(card);
                let from = if is_shown { table.shown_place(seat) } else { seat.into() };
                moving_cards(MoveKind::Play, vec![kind_of(card)], from, table.laid_place(seat))
            }
        }
    }

    #[inline]
    fn narrate(&self, m: Move, _: Option<Observer>, story: &mut Story) {
        if self.is_legal(m) {
            story.info.get_or_insert_with(|| face_down(self.describe_move(m)));
            self.clone().play(m, &mut Log(Some(&mut story.effects)));
        }
    }
}

/// The 52 cards come first, by suit and then by rank. The antes on the seven pools follow, and then
/// `check`, `call`, `fold`, and `bet:1` to `bet:4`.
impl Encode for Position {
    fn action_count(&self, _: &Equipment) -> usize {
        66
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        Some(match m {
            Move::Play(card) => kind_of(card),
            Move::Ante(pool) => 52 + pool as usize,
            Move::Check => 59,
            Move::Call => 60,
            Move::Fold => 61,
            Move::Bet(bet @ 1..=4) => 61 + usize::from(bet),
            Move::Bet(_) | Move::Deal(_) => return None,
        })
    }
}
