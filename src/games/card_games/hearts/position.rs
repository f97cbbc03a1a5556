//! A position of Hearts: the table and every secret.

use super::{
    super::{cards::CardSet, pile::TextOf},
    MAX_SEATS, Phase, Rules, SetupError, Table,
    text::Sheet,
};
use crate::{
    MoveList, PositionError, Reason, Rng, Rulebook, RulesError, Seat, cpu,
    engine::{
        options::check_ranges,
        rulebook::{About, Listed, position_impls},
    },
};

/// A position of Hearts, with every seat's secrets. Show a player only its [`View`](super::View).
///
/// It remembers the tricks and passes of the hand in play, since they are what the seats know.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) table: Table,
    pub(super) hands: [CardSet; MAX_SEATS],
    pub(super) passed: [CardSet; MAX_SEATS],
    /// The cards that have not been dealt. After the deal they are the kitty, even once it is taken.
    pub(super) stock: CardSet,
    pub(super) discards: CardSet,
}

impl Position {
    /// The position at a table where nothing has been dealt.
    #[inline]
    pub(super) fn undealt(table: Table) -> Self {
        let none = [CardSet::EMPTY; MAX_SEATS];
        let stock = if table.phase == Phase::Over { CardSet::EMPTY } else { CardSet::ALL };
        Self { table, hands: none, passed: none, stock, discards: CardSet::EMPTY }
    }

    /// What everyone sees.
    #[inline]
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The cards that a seat holds, not counting those that it has picked to pass.
    #[inline]
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.hands.get(seat.index()).copied().unwrap_or_default()
    }

    /// The cards that a seat has picked to pass in this hand, whether or not they have gone yet.
    pub fn passed(&self, seat: Seat) -> CardSet {
        self.passed.get(seat.index()).copied().unwrap_or_default()
    }

    /// The four cards left from the deal, whether or not they have been taken. Empty until the deal ends.
    pub const fn kitty(&self) -> CardSet {
        if self.table.has_kitty() { self.stock } else { CardSet::EMPTY }
    }

    /// The cards that the kitty's taker has discarded.
    pub const fn discards(&self) -> CardSet {
        self.discards
    }

    /// Deals the rest of the hand at random, or does nothing if chance is not on turn.
    ///
    /// To deal a real deck instead, apply a [`Move::Deal`](super::Move::Deal) for each of its top 48 cards.
    pub fn deal<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        cpu::tuned(
            #[inline(always)]
            |cpu| {
                while self.table.phase == Phase::Dealing {
                    self.deal_card(self.stock.pick(rng, cpu));
                }
            },
        );
    }
}

impl Rulebook for Position {
    type Rules = Rules;
    type SetupError = SetupError;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        check_ranges(rules)?;
        Ok(Self::undealt(Table::new(rules, [0; MAX_SEATS], rules.cycle()[0])))
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>> {
        check_ranges(rules)?;
        Self::from_setup(&Sheet::read(text, TextOf::Position, rules.players)?.to_setup(), rules)
    }

    fn rules(&self) -> Rules {
        self.table.rules
    }
}

impl Listed for Position {
    const ABOUT: &'static About = &About {
        name: "hearts",
        summary: "The trick-taking game of avoiding hearts, with a kitty, for three or four seats",
        family: "cards",
        seats: 3..=4,
        reasons: &[Reason::Score],
        chance: true,
        secrets: true,
        repeats: false,
        ..About::BOARD_GAME
    };

    #[inline(always)]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        self.table.moves_as(self.source(), convert)
    }
}

position_impls!(Position);
