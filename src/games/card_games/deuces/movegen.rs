//! Testing and playing the moves of Deuces.

use super::{
    super::{cards::Card, next_seat},
    IllegalMove, Lead, Move, Play, Position, THREE,
};
use crate::{MoveList, Seat, board::bits::Bits};

impl Position {
    #[inline]
    pub(super) fn deal_card(&mut self, card: Card) {
        let table = &mut self.table;
        self.stock.remove(card);
        self.hands[table.mover()].insert(card);
        table.sizes[table.mover()] += 1;
        table.undealt -= 1;
        if card == THREE && table.rules.lead == Lead::Three {
            self.three_holder.get_or_insert(Seat::new(table.seat));
        }
        table.seat = if table.is_dealing() {
            next_seat(table.seat, table.rules.players)
        } else {
            self.three_holder.map_or(0, Seat::number)
        };
    }

    #[inline]
    pub(super) fn play(&mut self, play: Play) {
        let table = &mut self.table;
        for card in play.cards() {
            self.hands[table.mover()].remove(card);
            table.played.insert(card);
        }
        table.sizes[table.mover()] -= play.size() as u8;
        self.three_holder.take_if(|holder| holder.number() == table.seat && play.contains(THREE));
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
            None if table.must_include_three() && !play.contains(THREE) => {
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
