//! Finding, testing and playing the moves of Primero.

use core::ops::Range;

use super::{Hand, HandKind, IllegalMove, LAPS, Move, PACK, Phase, Position};
use crate::{
    GameState, MoveList, Rng, Seat, Secrets, Turn, View,
    cards::CardSet,
    engine::pick,
    stakes::{error::require, hands::deal_from, narration::Log, table::ask_table},
};

impl Position {
    /// The points with which a hand of this kind beats the last one named.
    #[inline]
    pub(super) fn open_points(&self, kind: HandKind) -> Range<u8> {
        let (fewest, most) = kind.points().into_inner();
        match self.last_bid {
            Some((_, last)) if last.kind > kind => 0..0,
            Some((_, last)) if last.kind == kind => last.points + 1..most + 1,
            _ => fewest..most + 1,
        }
    }

    #[inline]
    pub(super) fn stock_size(&self) -> usize {
        PACK.len() - self.hands.held.total() - self.hands.laid.total()
    }

    #[inline]
    pub(super) fn is_last_to_answer(&self) -> bool {
        self.last_bid.is_some() && self.betting.turns_left() == 1
    }

    /// The most cards that a pass may discard. Unless that is 0, it discards at least one.
    #[inline]
    fn most_discards(&self) -> usize {
        if self.is_last_to_answer() { 0 } else { self.stock_size().min(2) }
    }

    #[inline]
    fn push_moves(&self, moves: &mut MoveList<Move>) {
        let largest_bet = || self.betting.largest_bet(&self.table);
        match self.phase {
            Phase::Deal | Phase::Draw => {
                moves.extend(self.hands.stock(PACK).iter().map(Move::Deal))
            }
            Phase::KindNamed(kind) => moves.extend(self.open_points(kind).map(Move::Points)),
            Phase::HandNamed(_) => moves.extend((1..largest_bet() + 1).map(Move::Bet)),
            Phase::Betting if self.is_over() => {}
            Phase::Betting => {
                if largest_bet() > 0 {
                    let kinds = HandKind::ALL.into_iter();
                    moves.extend(
                        kinds.filter(|&it| !self.open_points(it).is_empty()).map(Move::Bid),
                    );
                }
                let seat = Seat::new(self.seat);
                if self.betting.owed(seat) > 0 {
                    moves.push(Move::Call);
                }
                let (most, mut cards) = (self.most_discards(), self.hand(seat).iter());
                if most == 0 {
                    return moves.push(Move::Pass(CardSet::EMPTY));
                }
                while let Some(first) = cards.next().map(CardSet::from) {
                    moves.push(Move::Pass(first));
                    if most == 2 {
                        moves.extend(cards.clone().map(|second| Move::Pass(first.with(second))));
                    }
                }
            }
        }
    }

    #[inline]
    fn check_pass(&self, cards: CardSet) -> Result<(), IllegalMove> {
        if let Some(card) = (cards - self.hand(Seat::new(self.seat))).iter().next() {
            return Err(IllegalMove::NotHeld(card));
        }
        match self.most_discards() {
            0 => require(cards.is_empty(), IllegalMove::CannotDiscard),
            most => {
                require((1..=most).contains(&cards.len()), IllegalMove::DiscardSize(most as u8))
            }
        }
    }

    #[inline]
    pub(super) fn play(&mut self, m: Move, log: &mut Log<'_>) {
        let seat = self.seat;
        match (m, self.phase) {
            (Move::Deal(card), Phase::Deal) => {
                self.hands.shown = Default::default();
                self.hands.held.add(seat, card);
                self.seat = self.table.next_seat(seat);
                if self.hands.is_full(self.seat) {
                    self.open_betting(log);
                }
            }
            (Move::Deal(card), _) => {
                self.hands.held.add(seat, card);
                if self.hands.is_full(seat) {
                    self.end_turn(log);
                }
            }
            (Move::Bid(kind), _) => self.phase = Phase::KindNamed(kind),
            (Move::Points(points), Phase::KindNamed(kind)) => {
                self.phase = Phase::HandNamed(Hand { kind, points });
            }
            (Move::Bet(bet), Phase::HandNamed(hand)) => {
                self.last_bid = Some((Seat::new(seat), hand));
                self.betting.pay(&mut self.table, seat, bet);
                self.end_turn(log);
            }
            (Move::Call, _) => {
                self.betting.pay(&mut self.table, seat, 0);
                self.end_turn(log);
            }
            (Move::Pass(CardSet::EMPTY), _) => self.end_turn(log),
            (Move::Pass(cards), _) => {
                cards.iter().for_each(|card| self.hands.lay(seat, card));
                self.phase = Phase::Draw;
            }
            // These are illegal.
            (Move::Points(_) | Move::Bet(_), _) => {}
        }
    }

    #[inline]
    pub(super) fn open_betting(&mut self, log: &mut Log<'_>) {
        self.phase = Phase::Betting;
        if !self.betting.open(&self.table, LAPS) {
            self.end_round(log);
        }
    }

    #[inline]
    fn end_turn(&mut self, log: &mut Log<'_>) {
        self.phase = Phase::Betting;
        match self.betting.end_turn(&self.table, self.seat) {
            Some(next) => self.seat = next,
            None => self.end_round(log),
        }
    }

    #[inline]
    fn end_round(&mut self, log: &mut Log<'_>) {
        let (contenders, last_bid) = (self.betting.contenders(&self.table), self.last_bid);
        self.hands.showdown(&mut self.table, contenders, log, |seat, cards| {
            let hand = Hand::of_four(cards);
            let falls_short = |(bidder, named)| bidder == Seat::new(seat) && hand < named;
            (!last_bid.is_some_and(falls_short), hand)
        });
        if self.table.next_round(log) {
            let shown = self.hands.shown;
            *self = Self::at_deal(self.table);
            self.hands.shown = shown;
        }
    }
}

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    ask_table!();

    #[inline]
    fn turn(&self) -> Turn {
        let is_dealing = matches!(self.phase, Phase::Deal | Phase::Draw);
        if is_dealing { Turn::Chance } else { Seat::new(self.seat).into() }
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        MoveList::build(|moves, _| self.push_moves(moves))
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        require(!self.is_over(), IllegalMove::GameOver)?;
        match (self.phase, m) {
            (Phase::Deal | Phase::Draw, Move::Deal(card)) => {
                require(self.hands.stock(PACK).contains(card), IllegalMove::NotInStock(card))
            }
            (Phase::Deal | Phase::Draw, _) => Err(IllegalMove::MustDeal),
            (Phase::KindNamed(kind), Move::Points(points)) => {
                require(kind.points().contains(&points), IllegalMove::NoSuchPoints(points))?;
                require(self.open_points(kind).contains(&points), IllegalMove::BidTooLow)
            }
            (Phase::KindNamed(_), _) => Err(IllegalMove::MustNamePoints),
            (Phase::HandNamed(_), Move::Bet(bet)) => self.betting.check_bet(&self.table, bet),
            (Phase::HandNamed(_), _) => Err(IllegalMove::MustFinishBid),
            (Phase::Betting, Move::Bid(kind)) => {
                self.betting.check_bet(&self.table, 1)?;
                require(!self.open_points(kind).is_empty(), IllegalMove::BidTooLow)
            }
            (Phase::Betting, Move::Call) => {
                require(self.betting.owed(Seat::new(self.seat)) > 0, IllegalMove::NothingOwed)
            }
            (Phase::Betting, Move::Pass(cards)) => self.check_pass(cards),
            (Phase::Betting, Move::Points(_) | Move::Bet(_)) => Err(IllegalMove::MustNameKind),
            (Phase::Betting, Move::Deal(_)) => Err(IllegalMove::MustBet),
        }
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.play(m, &mut Log(None));
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        if self.turn() == Turn::Chance {
            return Some(Move::Deal(deal_from(self.hands.stock(PACK), rng)));
        }
        let mut moves = MoveList::new();
        self.push_moves(&mut moves);
        pick(&moves, rng)
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        self.view(seat).sample(rng)
    }
}
