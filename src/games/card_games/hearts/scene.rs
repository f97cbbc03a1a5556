//! The table and the moves as data: the scene, and the action numbers.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    super::{
        cards::{Card, CardSet},
        pile::Pile,
        scene::{FACE_DOWN, deck, kind_of, moving_cards},
    },
    ALL_POINTS, DEALT, Direction, MAX_SEATS, Move, Phase, Position, Table, View, points,
    secret::Secret,
};
use crate::{
    GameState, MoveList, Observer, Points, Seat, View as _,
    encoding::{Encode, Sink},
    scene::{
        BestScore, Counter, CounterRole, Describe, DescribeMoves, Detail, Effect, Equipment, Mark,
        MoveInfo, MoveKind, Piece, PlaceRole, Story, Zone, ZoneStyle,
        table::{CARD, ROW, RoundTable},
    },
};

// The indices of the places in the middle. Each seat's places follow, by `Own`.
const STOCK: usize = 0;
const KITTY: usize = 1;
const DISCARDS: usize = 2;
const LAST_TRICK: usize = 3;

/// The places that each seat has.
#[derive(Clone, Copy)]
enum Own {
    Hand,
    Passed,
    Played,
    Taken,
}

impl Table {
    #[inline]
    fn place(&self, own: Own, seat: Seat) -> usize {
        LAST_TRICK + 1 + own as usize * usize::from(self.rules.players) + seat.index()
    }

    #[inline]
    fn last_trick(&self) -> &[Card] {
        let end = usize::from(self.played - self.in_trick());
        &self.plays()[end.saturating_sub(self.rules.players.into())..end]
    }

    #[inline]
    fn equipment(&self) -> Equipment {
        let table = RoundTable { seats: self.rules.players };
        let middle = ["stock", "kitty", "discards"];
        let places =
            (middle.map(|name| RoundTable::middle(name, PlaceRole::Pile, 0.0, CARD)).into_iter())
                .chain([table.corner("last trick", PlaceRole::Play, ROW)])
                .chain(table.hands())
                .chain(table.ring("passed cards", PlaceRole::Play, 0.38, ROW))
                .chain(table.ring("played card", PlaceRole::Play, 0.27, CARD))
                .chain(table.ring("tricks", PlaceRole::Pile, 0.48, CARD));
        let score = Counter::new("score", 0..=self.rules.target.into());
        let phases = ["dealing", "passing", "playing", "discarding", "over"];
        Equipment::new(table.players())
            .with_zone(Zone::new("table", ZoneStyle::Table), places)
            .with_kinds(deck())
            .with_counter(Counter::of_words("phase", &phases).unshown())
            .with_counter(Counter::of_words("pass", &Direction::ALL.map(Direction::word)))
            .with_counter_for_each_seat(score.with_role(CounterRole::Score))
            .with_counter_for_each_seat(Counter::new("points in tricks", 0..=ALL_POINTS.into()))
            .with_mark(Mark::new("took the kitty").unshown())
            .with_best_score(BestScore::Lowest)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_played(&self, mut visit: impl FnMut(Piece)) {
        for &card in self.last_trick() {
            visit(Piece::new(LAST_TRICK, kind_of(card), None));
        }
        let Some(trick) = self.current_trick() else { return };
        for (seat, card) in trick.plays() {
            visit(Piece::new(self.place(Own::Played, seat), kind_of(card), None));
        }
    }

    /// Visits the cards that [`for_each_played`](Self::for_each_played) does not, by place.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_pile(
        &self,
        pile: impl Fn(Secret) -> Pile<CardSet>,
        mut visit: impl FnMut(usize, Pile<CardSet>),
    ) {
        // The bound keeps the compiler from vectorising so short a loop.
        let on_table: CardSet = self.last_trick().iter().take(MAX_SEATS).copied().collect();
        for seat in self.seats() {
            visit(self.place(Own::Hand, seat), pile(Secret::Hand(seat)));
            visit(self.place(Own::Taken, seat), Pile::shown(self.taken(seat) - on_table));
            if self.phase == Phase::Passing {
                visit(self.place(Own::Passed, seat), pile(Secret::Passed(seat)));
            }
        }
        if self.phase == Phase::Dealing {
            let left = CardSet::ALL.len() - usize::from(self.step);
            visit(STOCK, Pile::shown_if(false, CardSet::EMPTY, left));
        } else if self.kitty_taker().is_none() {
            visit(KITTY, pile(Secret::Kitty));
        }
        visit(DISCARDS, pile(Secret::Discards));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_detail(&self, mut visit: impl FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        visit(Detail::Counter(0, self.phase as i64));
        visit(Detail::Counter(1, self.direction as i64));
        let (players, has_tricks) = (usize::from(self.rules.players), self.opener.is_some());
        for seat in self.seats() {
            visit(Detail::Counter(2 + seat.index(), self.score(seat).into()));
            visit(Detail::Counter(2 + players + seat.index(), points(self.taken(seat)).into()));
            // Places that are never in use together share their room on the table.
            if has_tricks {
                visit(Detail::Absent(self.place(Own::Passed, seat)));
            } else {
                visit(Detail::Absent(self.place(Own::Played, seat)));
                visit(Detail::Absent(self.place(Own::Taken, seat)));
            }
        }
        let middle = match self.kitty_taker() {
            Some(taker) => {
                visit(Detail::Mark(0, self.place(Own::Hand, taker)));
                DISCARDS
            }
            None if self.has_kitty() => KITTY,
            None => STOCK,
        };
        (STOCK..=DISCARDS)
            .filter(|&place| place != middle)
            .for_each(|it| visit(Detail::Absent(it)));
    }

    /// What `m` does, with `card` as the kind of the card that it moves.
    #[inline]
    fn describe_move(&self, m: Move, card: usize) -> MoveInfo {
        let own = |own| self.place(own, Seat::new(self.seat));
        let (kind, from, to) = match m {
            Move::Deal(_) => (MoveKind::Deal, STOCK, own(Own::Hand)),
            Move::Pass(_) => (MoveKind::Give, own(Own::Hand), own(Own::Passed)),
            Move::Play(_) => (MoveKind::Play, own(Own::Hand), own(Own::Played)),
            Move::Discard(_) => (MoveKind::Discard, own(Own::Hand), DISCARDS),
        };
        moving_cards(kind, vec![card], from, to)
    }
}

/// Implements [`Describe`] for the position or the view, which differ only in which piles are face up.
macro_rules! describe_by_piles {
    ($($type:ty),*) => {$(
        impl Describe for $type {
            #[inline]
            fn equipment(&self) -> Equipment {
                self.table().equipment()
            }

            #[inline]
            fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
                self.table().for_each_played(&mut visit);
                let pile = |secret| self.pile(secret);
                self.table().for_each_pile(pile, |place, pile| pile.lay(place, &mut visit));
            }

            #[inline]
            fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
                self.table().for_each_detail(visit);
            }
        }
    )*};
}
describe_by_piles!(Position, View);

impl DescribeMoves<Move> for View {
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        self.table().describe_move(m, kind_of(m.card()))
    }
}

fn names(cards: impl IntoIterator<Item = Card>) -> Vec<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}

impl DescribeMoves<Move> for Position {
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        self.table.describe_move(m, kind_of(m.card()))
    }

    #[inline]
    fn narrate(&self, m: Move, observer: Option<Observer>, story: &mut Story) {
        if !self.is_legal(m) {
            return;
        }
        story.info.get_or_insert_with(|| self.table.describe_move(m, FACE_DOWN));
        let sees = |seat: Seat| observer.is_none_or(|observer| observer == seat.into());
        let (mut table, mut next) = (self.table, self.clone());
        next.apply_unchecked(m);
        match m {
            Move::Pass(_) if next.table.phase == Phase::Playing => {
                for giver in table.seats() {
                    let (seat, cards) =
                        (Seat::new(table.recipient(giver) as u8), names(next.passed(giver)));
                    story.effects.extend(sees(seat).then_some(Effect::Received { seat, cards }));
                }
            }
            // The last trick of a hand is gone from the next position, so it is read from this table.
            Move::Play(card) => {
                if !table.play(card) {
                    return;
                }
                let seat = Seat::new(table.seat);
                let won = table.taken(seat) - self.table.taken(seat);
                let (cards, points) = (names(won), Points::new(points(won).into()));
                story.effects.push(Effect::WonTrick { seat, cards, points });
                if table.phase == Phase::Discarding {
                    let cards = if sees(seat) { names(self.kitty()) } else { Vec::new() };
                    story.effects.push(Effect::TookPile { seat, place: "kitty".into(), cards });
                } else if table.played == DEALT {
                    story.effects.extend(table.seats().map(|seat| {
                        let (before, total) = (table.score(seat), next.table.score(seat));
                        let [points, total] =
                            [total - before, total].map(|it| Points::new(it.into()));
                        Effect::Scored { seat, points, total }
                    }));
                }
            }
            _ => {}
        }
    }
}

/// There is an action to play each card, then one to pass each, and then one to discard each.
impl Encode for Position {
    fn action_count(&self, _: &Equipment) -> usize {
        3 * CardSet::ALL.len()
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        let block = match m {
            Move::Deal(_) => return None,
            Move::Play(_) => 0,
            Move::Pass(_) => 1,
            Move::Discard(_) => 2,
        };
        Some(block * CardSet::ALL.len() + kind_of(m.card()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk_view(&self, observer: Observer, sink: &mut impl Sink) {
        self.table.for_each_played(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |piece| sink.pieces(piece, 1),
        );
        self.table.for_each_pile(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |secret| {
                let cards = self.cards_in(secret);
                Pile::shown_if(secret.is_seen_by(observer, &self.table), cards, cards.len())
            },
            #[cfg_attr(not(debug_assertions), inline(always))]
            |place, pile| pile.write(place, sink),
        );
        self.table.for_each_detail(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |detail| sink.detail(detail),
        );
    }
}
