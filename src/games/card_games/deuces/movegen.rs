//! Testing, sampling and playing the moves of Deuces.

use super::{
    super::{cards::Card, next_seat},
    IllegalMove, Lead, Move, Play, Position, THREE,
};
use crate::{
    Limits, MoveList, Pace, Playout, Rng, Seat,
    board::bits::Bits,
    cpu::{self, Cpu},
    engine::playout::run_small,
};

impl Position {
    /// The power of a random card of the stock, during the deal.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn random_deal<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> u8 {
        self.stock.nth_power(rng.below(self.table.undealt.into()), cpu)
    }

    /// A random move after the deal, or `None` if the game is over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn random_turn<R: Rng + ?Sized>(&self, rng: &mut R, cpu: Cpu) -> Option<Move> {
        if self.table.winner().is_some() {
            return None;
        }
        self.table.random_move(&self.hands[self.table.mover()], rng, cpu)
    }

    #[inline]
    pub(super) fn sample_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| {
                if self.table.is_dealing() {
                    return Some(Move::Deal(Card::from_power(self.random_deal(rng, cpu))));
                }
                self.random_turn(rng, cpu)
            },
        )
    }

    #[inline]
    pub(super) fn play_out(&mut self, seed: u64, limits: Limits) -> Playout {
        run_small(
            self,
            seed,
            limits,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |position, rng, cpu| {
                if position.table.is_dealing() {
                    position.deal_card(position.random_deal(rng, cpu));
                } else if let Move::Play(play) = position.random_turn(rng, cpu)? {
                    position.play(play);
                } else {
                    position.pass();
                }
                Some(Pace::Quiet)
            },
        )
    }

    /// Deals the card that has this power.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn deal_card(&mut self, power: u8) {
        let table = &mut self.table;
        self.stock.remove_power(power);
        self.hands[table.mover()].insert_power(power);
        table.sizes[table.mover()] += 1;
        table.undealt -= 1;
        if power == THREE.power() && table.rules.lead == Lead::Three {
            self.three_holder.get_or_insert(Seat::new(table.seat));
        }
        table.seat = if table.is_dealing() {
            next_seat(table.seat, table.rules.players)
        } else {
            self.three_holder.map_or(0, Seat::number)
        };
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn play(&mut self, play: Play) {
        let table = &mut self.table;
        for index in 0..play.size() {
            self.hands[table.mover()].remove_power(play.power(index));
            table.played.insert_power(play.power(index));
        }
        table.sizes[table.mover()] -= play.size() as u8;
        self.three_holder.take_if(|holder| holder.number() == table.seat && play.has_three());
        (table.last, table.passes) = (Some(play), 0);
        table.seat = next_seat(table.seat, table.rules.players);
    }

    #[inline]
    pub(super) fn pass(&mut self) {
        let table = &mut self.table;
        table.passes += 1;
        table.seat = next_seat(table.seat, table.rules.players);
        if table.passes + 1 == table.rules.players {
            (table.last, table.passes) = (None, 0);
        }
    }

    /// Tests one play by itself, since a hand may have tens of thousands.
    pub(super) fn check_play(&self, play: Play) -> Result<(), IllegalMove> {
        let (table, straights) = (&self.table, self.table.rules.straights);
        let strength = play.strength(straights).ok_or(IllegalMove::NotAHand)?;
        let mut hand = self.hands[table.mover()];
        hand.take(play.cards()).map_err(IllegalMove::NotHeld)?;
        match table.last {
            None if table.must_include_three() && !play.has_three() => {
                Err(IllegalMove::MustIncludeThree)
            }
            Some(last) if last.size() != play.size() => Err(IllegalMove::WrongSize(last)),
            Some(last) if last.strength(straights) >= Some(strength) => {
                Err(IllegalMove::DoesNotBeat(last))
            }
            _ => Ok(()),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn deals_as<T: Copy>(&self, convert: impl Fn(Move) -> T) -> MoveList<T> {
        MoveList::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |moves, _| {
                let cards = self.stock.powers().ones().map(|power| Card::from_power(power as u8));
                moves.extend(cards.map(|card| convert(Move::Deal(card))));
            },
        )
    }
}
