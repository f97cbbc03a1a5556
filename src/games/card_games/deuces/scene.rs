//! The table and the moves as data.

use super::{
    super::{
        cards::CardCounts,
        pile::Pile,
        scene::{FACE_DOWN, deck, kind_of, moving_cards},
    },
    Move, Play, Position, Table, View,
};
use crate::{
    GameState, MoveList, Observer, Points, Seat, View as _,
    scene::{
        BestScore, Counter, CounterRole, Describe, DescribeMoves, Detail, Effect, Equipment, Mark,
        MoveInfo, MoveKind, Piece, PlaceRole, Story, Zone, ZoneStyle,
        table::{CARD, RoundTable},
    },
};

// The indices of the places. The hands follow.
const STOCK: usize = 0;
const LAST_PLAY: usize = 1;
const PLAYED: usize = 2;

// The indices of the marks.
const LAST_CARD: usize = 0;
const PLAYED_LAST: usize = 1;
const HAS_THREE: usize = 2;

const fn hand_of(seat: Seat) -> usize {
    PLAYED + 1 + seat.index()
}

impl Table {
    #[inline]
    fn equipment(&self) -> Equipment {
        let table = RoundTable { seats: self.rules.players };
        let middle = [
            RoundTable::middle("stock", PlaceRole::Pile, 0.0, CARD),
            RoundTable::middle("last play", PlaceRole::Play, 0.0, [3.2, CARD[1]]),
            RoundTable::middle("played cards", PlaceRole::Pile, 2.8, CARD),
        ];
        let (cards, players) = (self.rules.cards() as i64, i64::from(self.rules.players));
        Equipment::new(table.players())
            .with_zone(
                Zone::new("table", ZoneStyle::Table),
                middle.into_iter().chain(table.hands()),
            )
            .with_kinds(deck())
            .with_counter(Counter::new("passes", 0..=players - 1))
            .with_counter_for_each_seat(
                Counter::new("score", -cards..=cards).with_role(CounterRole::Score),
            )
            .with_mark(Mark::new("last card"))
            .with_mark(Mark::new("played last"))
            .with_mark(Mark::new("holds the three of diamonds").unshown())
            .with_best_score(BestScore::Highest)
    }

    #[inline]
    fn for_each_piece(
        &self,
        hand: impl Fn(Seat) -> Pile<CardCounts>,
        visit: &mut impl FnMut(Piece),
    ) {
        Pile::shown_if(false, CardCounts::EMPTY, self.undealt.into()).lay(STOCK, visit);
        let mut earlier = self.played;
        for card in self.last.into_iter().flat_map(Play::cards) {
            earlier.remove(card);
            visit(Piece::new(LAST_PLAY, kind_of(card), None));
        }
        Pile::shown(earlier).lay(PLAYED, visit);
        self.seats().for_each(|seat| hand(seat).lay(hand_of(seat), visit));
    }

    #[inline]
    fn for_each_detail(&self, three_holder: Option<Seat>, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        visit(Detail::Absent(if self.is_dealing() { LAST_PLAY } else { STOCK }));
        if self.passes > 0 {
            visit(Detail::Counter(0, self.passes.into()));
        }
        for seat in self.seats() {
            visit(Detail::Counter(1 + seat.index(), self.score(seat).into()));
        }
        self.on_last_card().iter().for_each(|seat| visit(Detail::Mark(LAST_CARD, hand_of(seat))));
        let last_player = self.last_play().map(|(seat, _)| seat);
        for (mark, seat) in [(PLAYED_LAST, last_player), (HAS_THREE, three_holder)] {
            seat.into_iter().for_each(|seat| visit(Detail::Mark(mark, hand_of(seat))));
        }
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        let hand = hand_of(Seat::new(self.seat));
        match m {
            Move::Deal(card) => moving_cards(MoveKind::Deal, [kind_of(card)].into(), STOCK, hand),
            Move::Play(play) => {
                moving_cards(MoveKind::Play, play.cards().map(kind_of).collect(), hand, LAST_PLAY)
            }
            Move::Pass => MoveInfo::new(MoveKind::Pass),
        }
    }
}

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        self.table.equipment()
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        self.table.for_each_piece(|seat| Pile::shown(self.hand(seat)), &mut visit);
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        self.table.for_each_detail(self.three_holder, visit);
    }
}

impl Describe for View {
    #[inline]
    fn equipment(&self) -> Equipment {
        self.table().equipment()
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        self.table().for_each_piece(|seat| self.pile(seat), &mut visit);
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        self.table().for_each_detail(self.three_holder(), visit);
    }
}

impl DescribeMoves<Move> for View {
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        self.table().describe_move(m)
    }
}

impl DescribeMoves<Move> for Position {
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        self.table.describe_move(m)
    }

    #[inline]
    fn narrate(&self, m: Move, _: Option<Observer>, story: &mut Story) {
        let mut next = self.clone();
        if next.apply(m).is_err() {
            return;
        }
        // A play that leaves one card is seen with more than its own text, and so has no info yet.
        story.info.get_or_insert_with(|| match m {
            Move::Deal(_) => MoveInfo { cards: [FACE_DOWN].into(), ..self.describe_move(m) },
            _ => self.describe_move(m),
        });
        let (mover, table) = (Seat::new(self.table.seat), next.table);
        if table.winner().is_some() {
            story.effects.extend(table.seats().map(|seat| {
                let points = Points::new(table.score(seat));
                Effect::Scored { seat, points, total: points }
            }));
        } else if matches!(m, Move::Play(_)) && table.hand_size(mover) == 1 {
            story.effects.push(Effect::LastCard(mover));
        } else if table.last.is_none() {
            story.effects.extend(table.turn().seat().map(Effect::Leads));
        }
    }
}
