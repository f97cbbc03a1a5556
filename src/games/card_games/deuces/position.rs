//! A position of Deuces: the table and every hand.

use alloc::vec::Vec;

use super::{super::cards::CardCounts, IllegalMove, MAX_SEATS, Move, Rules, Table};
use crate::{
    GameState, Limits, MoveList, Outcome, ParseError, Playout, Points, Rng, Seat, Secrets, Turn,
    View as _, board::bits::Bits, cpu, engine::key::key_of,
};

/// A position of Deuces, with every seat's hand. Show a player only its [`View`](super::View).
///
/// ```
/// use ludorum::{deuces::Position, prelude::*};
///
/// let mut position: Position = "4d,4s,2c/Kh/5c,9d/6s 0 - 0 -".parse()?;
/// position.apply("4d+4s".parse()?)?;
/// assert_eq!(position.hand(Seat::FIRST).to_string(), "2c");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) table: Table,
    pub(super) hands: [CardCounts; MAX_SEATS],
    pub(super) stock: CardCounts,
    /// The seat that a three of diamonds gives the lead, until it plays one. It is a secret until the deal ends.
    pub(super) three_holder: Option<Seat>,
}

impl Position {
    pub(super) fn undealt(rules: Rules) -> Self {
        let (hands, stock) = ([CardCounts::EMPTY; MAX_SEATS], CardCounts::of_decks(rules.decks));
        Self { table: Table::new(rules), hands, stock, three_holder: None }
    }

    /// What everyone sees.
    #[inline]
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The cards that a seat holds.
    #[inline]
    pub fn hand(&self, seat: Seat) -> CardCounts {
        self.hands.get(seat.index()).copied().unwrap_or_default()
    }

    /// Deals the rest of the cards at random, or does nothing if the deal is over.
    ///
    /// To deal real decks instead, apply a [`Move::Deal`](super::Move::Deal) for each card.
    pub fn deal<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| {
                while self.table.is_dealing() {
                    self.deal_card(self.random_deal(rng, cpu));
                }
            },
        );
    }
}

impl GameState for Position {
    type Move = Move;
    type IllegalMove = IllegalMove;

    crate::engine::scene_for_bot!();

    #[inline]
    fn seat_count(&self) -> u8 {
        self.table.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.table.turn()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        if self.table.is_dealing() {
            self.deals_as(|m| m)
        } else {
            self.table.moves(&self.hands[self.table.mover()])
        }
    }

    #[inline]
    fn count_moves(&self) -> usize {
        if self.table.is_dealing() {
            self.stock.powers().count() as usize
        } else {
            self.legal_moves().len()
        }
    }

    fn check_move(&self, m: Move) -> Result<(), IllegalMove> {
        match (m, self.table.is_dealing()) {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            (Move::Deal(card), true) if self.stock.contains(card) => Ok(()),
            (Move::Deal(card), true) => Err(IllegalMove::AlreadyDealt(card)),
            (_, true) => Err(IllegalMove::StillDealing),
            (Move::Deal(_), false) => Err(IllegalMove::DealIsOver),
            (Move::Play(play), false) => self.check_play(play),
            (Move::Pass, false) => self.table.last.map(|_| ()).ok_or(IllegalMove::MustLead),
        }
    }

    fn apply_unchecked(&mut self, m: Move) {
        match m {
            Move::Deal(card) => self.deal_card(card.power()),
            Move::Play(play) => self.play(play),
            Move::Pass => self.pass(),
        }
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.table.winner().is_some()
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    /// A move changes one hand of the sixteen, so only that one is put back for the next child.
    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Move, &Self)) {
        let (mut child, mover) = (self.clone(), self.table.mover());
        for &m in &self.legal_moves() {
            child.apply_unchecked(m);
            visit(m, &child);
            (child.table, child.hands[mover]) = (self.table, self.hands[mover]);
            (child.stock, child.three_holder) = (self.stock, self.three_holder);
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    #[inline]
    fn weight(&self, m: Move) -> u32 {
        if let Move::Deal(card) = m { self.stock.count(card).into() } else { 1 }
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        self.sample_move(rng)
    }

    #[inline]
    fn playout<R: Rng + ?Sized>(&mut self, rng: &mut R, limits: Limits) -> Playout {
        self.play_out(rng.next_u64(), limits)
    }

    fn scores(&self) -> Option<Vec<Points>> {
        Some(self.table.scores().map(Points::new).collect())
    }

    fn resample<R: Rng + ?Sized>(&self, seat: Seat, rng: &mut R) -> Option<Self> {
        self.view(seat).sample(rng)
    }

    fn key(&self) -> u64 {
        let table = &self.table;
        let holder = self.three_holder.map_or(u8::MAX, Seat::number);
        let turn =
            u32::from_le_bytes([table.seat, table.passes, holder, table.is_dealing().into()]);
        let state = u64::from(turn) << 32 | u64::from(table.last.map_or(0, |play| play.0));
        let hands = self.hands.iter().take(table.rules.players.into());
        hands.fold(state, |key, hand| key_of([key, key_of(hand.digits)]))
    }
}
