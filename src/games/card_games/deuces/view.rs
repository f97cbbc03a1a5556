//! What one observer knows of a game of Deuces, and the positions that agree with it.

use super::{
    super::{
        cards::CardCounts,
        pile::{Pile, TextOf},
        seated,
    },
    Move, Position, Rules, SeenMove, SetupError, Table,
    notation::Sheet,
};
use crate::{
    MoveList, Observer, Outcome, PositionError, Rng, Seat, Secrets, SeededRng, Turn,
    rulebook::{ViewText, check_rules},
};

/// All that one seat, or a spectator, may know of a position of Deuces. It is safe to send to a client.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("observation", "information set"))]
pub struct View {
    table: Table,
    observer: Observer,
    hand: CardCounts,
    three_holder: Option<Seat>,
}

impl View {
    /// Reads the text of `observer`'s view under `rules`.
    ///
    /// # Errors
    /// If the rules are not valid, the text is malformed, or no position gives `observer` this view.
    #[inline]
    pub fn parse(
        text: &str,
        rules: Rules,
        observer: impl Into<Observer>,
    ) -> Result<Self, PositionError<SetupError>> {
        check_rules::<Position>(rules)?;
        let sheet = Sheet::read(text, TextOf::View, rules.players)?;
        Self::from_sheet(&sheet, rules, observer.into()).map_err(PositionError::Invalid)
    }

    /// What everyone sees.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The observer's cards: none for a spectator.
    pub const fn hand(&self) -> CardCounts {
        self.hand
    }

    /// The seat that is known to hold a three of diamonds, since it got the first lead and has not played one.
    pub const fn three_holder(&self) -> Option<Seat> {
        self.three_holder
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        seated(self.observer, self.table.rules.players)
    }

    /// A seat's hand as the observer sees it.
    pub(super) fn pile(&self, seat: Seat) -> Pile<CardCounts> {
        Pile::shown_if(self.seat() == Some(seat), self.hand, self.table.hand_size(seat))
    }

    pub(super) fn sheet(&self) -> Sheet {
        Sheet::new(&self.table, TextOf::View, |seat| self.pile(seat), self.three_holder)
    }

    /// Accepts a sheet only if there is a valid position whose view it is.
    #[inline]
    fn from_sheet(sheet: &Sheet, rules: Rules, observer: Observer) -> Result<Self, SetupError> {
        let mut setup = sheet.to_setup();
        let hand = observer.seat().map(|seat| setup.hand(seat));
        let (hand, three_holder) = (hand.unwrap_or_default(), setup.three_holder);
        let mut table = Table { played: sheet.played.unwrap_or_default(), ..Table::new(rules) };
        for (size, hand) in table.sizes.iter_mut().zip(&sheet.hands) {
            *size = u8::try_from(hand.len()).unwrap_or(u8::MAX);
        }
        let dealt = table.sizes.iter().copied().map(u16::from).sum();
        table.undealt =
            if setup.turn == Turn::Chance { table.undealt.saturating_sub(dealt) } else { 0 };

        let claimed = Self { table, observer, hand, three_holder };
        let witness =
            claimed.determinize(&mut SeededRng::new(0)).ok_or(SetupError::ImpossibleView)?;
        (setup.hands, setup.three_holder) = (witness.to_setup().hands, witness.three_holder);
        let view = Position::undealt(rules).arranged(&setup)?.view(observer);
        if view.sheet() == *sheet { Ok(view) } else { Err(SetupError::ImpossibleView) }
    }
}

impl ViewText for View {
    type Of = Position;

    fn view_rules(&self) -> Rules {
        self.table.rules
    }

    #[inline]
    fn parse_view(
        text: &str,
        rules: Rules,
        observer: Observer,
    ) -> Result<Self, PositionError<SetupError>> {
        Self::parse(text, rules, observer)
    }
}

impl Secrets for Position {
    type View = View;
    type SeenMove = SeenMove;

    fn view(&self, observer: impl Into<Observer>) -> View {
        let observer = observer.into();
        View {
            table: self.table,
            observer,
            hand: observer.seat().map_or(CardCounts::EMPTY, |seat| self.hand(seat)),
            three_holder: self.three_holder.filter(|_| !self.table.is_dealing()),
        }
    }

    fn seen_move(&self, m: Move, observer: Observer, _: &Self) -> Option<SeenMove> {
        let seat = Seat::new(self.table.seat);
        Some(match m {
            Move::Deal(card) => SeenMove::Deal(seat, (observer == seat.into()).then_some(card)),
            Move::Play(play) if self.table.hand_size(seat) == play.size() + 1 => {
                SeenMove::LastCard(seat, play)
            }
            Move::Play(play) => SeenMove::Play(seat, play),
            Move::Pass => SeenMove::Pass(seat),
        })
    }
}

impl crate::View for View {
    type Position = Position;

    fn observer(&self) -> Observer {
        self.observer
    }

    fn turn(&self) -> Turn {
        self.table.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    fn legal_moves(&self) -> MoveList<Move> {
        let is_to_move = self.observer.is_on(self.table.turn());
        if is_to_move { self.table.moves(&self.hand) } else { MoveList::new() }
    }

    /// Deals the cards that the observer has not seen to the other seats, at random, but for the
    /// three of diamonds that the first leader is known to hold. There always is such a position.
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Position> {
        self.determinize(&mut SeededRng::new(rng.next_u64()))
    }
}
