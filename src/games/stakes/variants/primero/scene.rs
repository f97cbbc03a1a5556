//! The table and the moves as data.

use alloc::vec::Vec;

use super::{HandKind, Move, PACK, Phase, Position, notation::PHASES, ranking::WORDS};
use crate::{
    GameState, MoveList, Observer,
    cards::{Card, CardSet, Rank},
    encoding::Encode,
    games::card_games::scene::{kind_of, moving_cards},
    scene::{
        Counter, Describe, DescribeMoves, Detail, Equipment, Mark, MoveInfo, MoveKind, Piece, Story,
    },
    stakes::{
        narration::Log,
        scene::{OWN_MARKS, face_down},
    },
};

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        // A counter that is left out counts as 0, so no kind of hand has that number.
        let kinds = [&["none"][..], &WORDS].concat();
        let points = 0..=i64::from(*HandKind::Chorus.points().end());
        (self.table.card_equipment("discards", Vec::new()))
            .with_counter(Counter::of_words("phase", &PHASES).unshown())
            .with_counter(Counter::of_words("last bid", &kinds))
            .with_counter(Counter::new("points of the last bid", points.clone()))
            .with_counter(Counter::of_words("new bid", &kinds))
            .with_counter(Counter::new("points of the new bid", points))
            .with_mark(Mark::new("bid last"))
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        self.hands.for_each_piece(&self.table, PACK.len(), &mut visit);
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        let mut details = self.table.details(self.seat, visit);
        self.betting.details(&self.table, &mut details);
        details.count(Some(self.phase.index() as u8));
        let new_bid = match self.phase {
            Phase::KindNamed(kind) => Some((kind, 0)),
            Phase::HandNamed(hand) => Some((hand.kind, hand.points)),
            _ => None,
        };
        for bid in [self.last_bid.map(|(_, hand)| (hand.kind, hand.points)), new_bid] {
            details.count(bid.map(|(kind, _)| kind as u8 + 1));
            details.count_any(bid.map_or(0, |(_, points)| points));
        }
        details.mark(OWN_MARKS, self.last_bid.map_or(0, |(bidder, _)| 1 << bidder.number()));
    }
}

impl DescribeMoves<Move> for Position {
    #[inline]
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        const BIDS: [&str; 5] =
            ["bid numerus", "bid primero", "bid supremus", "bid fluxus", "bid chorus"];
        let (table, seat) = (&self.table, self.seat);
        match m {
            Move::Deal(card) => table.dealing(card, seat.into()),
            Move::Bid(kind) => MoveInfo::declaring(BIDS[kind as usize]),
            Move::Points(points) => {
                MoveInfo { amount: Some(points.into()), ..MoveInfo::declaring("name") }
            }
            Move::Bet(bet) => self.betting.describe(table, seat, Some(bet)),
            Move::Call => self.betting.describe(table, seat, None),
            Move::Pass(CardSet::EMPTY) => MoveInfo::new(MoveKind::Pass),
            Move::Pass(cards) => {
                let kinds = cards.iter().map(kind_of).collect();
                moving_cards(MoveKind::Discard, kinds, seat.into(), table.laid_place(seat))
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

/// The five kinds of bid come first, then `points:20` to `points:84`, `bet:1` to `bet:4`, `call` and `pass`.
/// With the 40 cards numbered by suit and then by rank, discarding card `a` is `76 + a`, and discarding
/// `a` and a higher `b` is `116 + b(b - 1)/2 + a`.
impl Encode for Position {
    fn action_count(&self, _: &Equipment) -> usize {
        116 + 40 * 39 / 2
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        Some(match m {
            Move::Bid(kind) => kind as usize,
            Move::Points(points @ 20..=84) => 5 + usize::from(points - 20),
            Move::Bet(bet @ 1..=4) => 69 + usize::from(bet),
            Move::Call => 74,
            Move::Pass(cards) if cards.len() <= 2 && (cards - PACK).is_empty() => {
                // The court cards and the ace close the gap that the eight, nine and ten leave.
                let number = |card: Card| {
                    let rank = card.rank() as usize;
                    10 * card.suit() as usize
                        + if card.rank() > Rank::Ten { rank - 3 } else { rank }
                };
                let mut numbers = cards.iter().map(number);
                match (numbers.next(), numbers.next()) {
                    (None, _) => 75,
                    (Some(a), None) => 76 + a,
                    (Some(a), Some(b)) => 116 + b * (b - 1) / 2 + a,
                }
            }
            _ => return None,
        })
    }
}
