//! Finding, testing and playing the moves of Glic.

use super::{IllegalMove, LIMIT, Move, Phase, Pool, Position, Strength, ranking::pips};
use crate::{
    GameState, MoveList, Rng, Seat, Secrets, Turn, View,
    cards::{Card, CardSet, Rank, Suit},
    engine::pick,
    stakes::{
        error::require, hands::deal_from, narration::Log, seats::round_from, table::ask_table,
    },
};

impl Position {
    #[inline]
    pub(super) fn stock(&self) -> CardSet {
        self.hands.stock(self.trump_card.into_iter().fold(CardSet::ALL, CardSet::without))
    }

    /// The cards that would keep the countdown within its limit.
    #[inline]
    pub(super) fn fitting(&self) -> CardSet {
        match LIMIT - self.sum {
            0 => CardSet::EMPTY,
            room @ 1..10 => CardSet::of_ranks(1 << Rank::Ace as u8 | ((1 << (room - 1)) - 1)),
            _ => CardSet::ALL,
        }
    }

    #[inline]
    pub(super) fn playable(&self, seat: u8) -> CardSet {
        self.hand(Seat::new(seat)) & self.fitting()
    }

    /// The seat whose four cards win `pool`, and those of them that do.
    #[inline]
    pub(super) fn claim(&self, pool: Pool, trumps: Suit) -> Option<(u8, CardSet)> {
        let dealt = |seat| (seat, self.hand(Seat::new(seat)) | self.played(Seat::new(seat)));
        let hands = || self.table.in_order(self.table.seated).map(dealt);
        let wanted = pool.winning_cards(trumps);
        let is_flush = |cards: CardSet| {
            cards.iter().next().is_some_and(|it| (cards - CardSet::of_suit(it.suit())).is_empty())
        };
        match hands().find(|&(_, cards)| (wanted - cards).is_empty()) {
            Some((seat, _)) => Some((seat, wanted)),
            None if pool == Pool::Sequence => hands().find(|&(_, cards)| is_flush(cards)),
            None => None,
        }
    }

    #[inline]
    fn push_moves(&self, moves: &mut MoveList<Move>) {
        match self.phase {
            Phase::Ante => moves.extend(Pool::ALL.map(Move::Ante)),
            Phase::Deal => moves.extend(self.stock().iter().map(Move::Deal)),
            Phase::Betting => {
                if self.betting.owed(Seat::new(self.seat)) == 0 {
                    moves.push(Move::Check);
                } else {
                    moves.extend([Move::Call, Move::Fold]);
                }
                moves.extend((1..self.betting.largest_bet(&self.table) + 1).map(Move::Bet));
            }
            // At the end of the match no card fits.
            Phase::Countdown => moves.extend(self.playable(self.seat).iter().map(Move::Play)),
        }
    }

    #[inline]
    pub(super) fn play(&mut self, m: Move, log: &mut Log<'_>) {
        let seat = self.seat;
        match m {
            Move::Ante(pool) => {
                *self.table.purse_mut(seat) -= 1;
                self.pools.0[pool as usize] += 1;
                self.seat = self.table.next_seat(seat);
                self.phase = if self.seat == self.table.eldest { Phase::Deal } else { Phase::Ante };
                return;
            }
            Move::Deal(card) if self.hands.is_full(seat) => return self.set_trumps(card, log),
            Move::Deal(card) => {
                self.hands.held.add(seat, card);
                self.seat = self.table.next_seat(seat);
                return;
            }
            Move::Play(card) => return self.count_down(card, log),
            Move::Check => {}
            Move::Fold => self.betting.folded |= 1 << seat,
            Move::Call => self.betting.pay(&mut self.table, seat, 0),
            Move::Bet(bet) => self.betting.pay(&mut self.table, seat, bet),
        }
        match self.betting.end_turn(&self.table, seat) {
            Some(next) => self.seat = next,
            None => self.end_betting(log),
        }
    }

    /// Turns up the card, holds the sweepstakes, and opens the betting.
    #[inline]
    fn set_trumps(&mut self, card: Card, log: &mut Log<'_>) {
        (self.trump_card, self.phase) = (Some(card), Phase::Betting);
        for pool in Pool::ALL {
            let counters = self.pools.0[pool as usize];
            if counters > 0
                && let Some((seat, cards)) = self.claim(pool, card.suit())
            {
                self.pools.0[pool as usize] = 0;
                *self.table.purse_mut(seat) += counters;
                self.hands.show(seat, cards);
                log.showed(seat, cards, None);
                log.won(seat, pool.word(), counters);
            }
        }
        if !self.betting.open(&self.table, 1) {
            self.end_betting(log);
        }
    }

    #[inline]
    fn end_betting(&mut self, log: &mut Log<'_>) {
        let trumps = self.trump_card.map_or(Suit::Clubs, Card::suit);
        let contenders = self.betting.contenders(&self.table);
        let rank = |_, cards| (true, Strength::of_four(cards, trumps));
        self.seat = self.hands.showdown(&mut self.table, contenders, log, rank);
        self.phase = Phase::Countdown;
    }

    #[inline]
    fn count_down(&mut self, card: Card, log: &mut Log<'_>) {
        let player = self.seat;
        self.hands.lay(player, card);
        self.sum += pips(card);
        for seat in round_from(self.table.seated & !self.skipped, (player + 1) % 8) {
            if !self.playable(seat).is_empty() {
                self.seat = seat;
                return;
            }
            self.skipped |= 1 << seat;
        }
        for payer in self.table.in_order(self.table.funded() & !(1 << player)) {
            *self.table.purse_mut(payer) -= 1;
            *self.table.purse_mut(player) += 1;
            log.paid(payer, Some(player));
        }
        if self.table.next_round(log) {
            *self = Self::at_ante(self.table, self.pools.0);
        }
    }
}

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    ask_table!();

    #[inline]
    fn turn(&self) -> Turn {
        if self.phase == Phase::Deal { Turn::Chance } else { Seat::new(self.seat).into() }
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        MoveList::build(|moves, _| self.push_moves(moves))
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        require(!self.is_over(), IllegalMove::GameOver)?;
        let seat = Seat::new(self.seat);
        let owed = self.betting.owed(seat);
        match (self.phase, m) {
            (Phase::Ante, Move::Ante(_)) => Ok(()),
            (Phase::Ante, _) => Err(IllegalMove::MustAnte),
            (Phase::Deal, Move::Deal(card)) => {
                require(self.stock().contains(card), IllegalMove::NotInStock(card))
            }
            (Phase::Deal, _) => Err(IllegalMove::MustDeal),
            (Phase::Betting, Move::Check) => require(owed == 0, IllegalMove::Owes(owed)),
            (Phase::Betting, Move::Call | Move::Fold) => {
                require(owed > 0, IllegalMove::NothingOwed)
            }
            (Phase::Betting, Move::Bet(bet)) => self.betting.check_bet(&self.table, bet),
            (Phase::Betting, _) => Err(IllegalMove::MustBet),
            (Phase::Countdown, Move::Play(card)) => {
                require(self.hand(seat).contains(card), IllegalMove::NotHeld(card))?;
                require(self.fitting().contains(card), IllegalMove::PastThirtyOne(card))
            }
            (Phase::Countdown, _) => Err(IllegalMove::MustPlay),
        }
    }

    #[inline]
    fn apply_unchecked(&mut self, m: Move) {
        self.play(m, &mut Log(None));
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        if self.phase == Phase::Deal {
            return Some(Move::Deal(deal_from(self.stock(), rng)));
        }
        let mut moves = MoveList::new();
        self.push_moves(&mut moves);
        pick(&moves, rng)
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        self.view(seat).sample(rng)
    }
}
