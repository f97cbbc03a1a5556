//! A position of Deuces: the table and every hand.

use super::{
    super::{cards::CardCounts, pile::TextOf},
    MAX_SEATS, Rules, SetupError, Table,
    text::Sheet,
};
use crate::{
    GameState, MoveList, PositionError, Reason, Rng, Rulebook, RulesError, Seat,
    engine::rulebook::{About, Listed, position_impls},
};

/// A position of Deuces, with every seat's hand. Show a player only its [`View`](super::View).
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

    /// Deals the rest of the cards at random, or does nothing if chance is not on turn.
    ///
    /// To deal real decks instead, apply a [`Move::Deal`](super::Move::Deal) for each card.
    pub fn deal<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        while let Some(card) = self.stock.pick(rng) {
            self.deal_card(card);
        }
    }
}

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.check().map(|()| Self::undealt(rules))
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        rules.check()?;
        Self::from_setup(&Sheet::read(text, TextOf::Position, rules.players)?.to_setup(), rules)
    }

    fn rules(&self) -> Rules {
        self.table.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "deuces",
        aliases: &[("big-two", "")],
        summary: "Deuces Chinese poker, or Big Two: shed a hand in ever higher plays",
        family: "cards",
        seats: 2..=MAX_SEATS as u8,
        reasons: &[Reason::Out],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    #[inline(always)]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        if self.table.is_dealing() {
            self.deals_as(convert)
        } else {
            MoveList::mapped(&self.legal_moves(), convert)
        }
    }
}

position_impls!(Position);
