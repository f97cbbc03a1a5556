//! What one observer knows of a game of Hearts.

use core::fmt;

use super::{
    super::{
        cards::CardSet,
        pile::{Pile, TextOf},
        seated,
    },
    DEALT, KITTY, Move, Phase, Position, Rules, SeenMove, SetupError, Table,
    determinize::determinize,
    notation::Sheet,
    secret::Secret,
};
use crate::{
    MoveList, Observer, Outcome, PositionError, Rng, Seat, Secrets, SeededRng, Turn,
    engine::options::check_ranges, rulebook::ViewText,
};

/// All that one seat, or a spectator, may know of a position of Hearts. It is safe to send to a client.
///
/// Whatever the observer has not seen is an empty set here, and a count such as `?12` in the text.
#[doc(alias("observation", "information set"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    table: Table,
    observer: Observer,
    hand: CardSet,
    passed: CardSet,
    received: CardSet,
    kitty: CardSet,
    discards: CardSet,
}

impl View {
    /// What `observer` sees of the cards in `position`.
    #[inline]
    fn new(position: &Position, observer: Observer) -> Self {
        let (table, none) = (position.table, CardSet::EMPTY);
        let seen = |secret: Secret| {
            if secret.is_seen_by(observer, &table) { position.cards_in(secret) } else { none }
        };
        let mut view = Self {
            table,
            observer,
            hand: none,
            passed: none,
            received: none,
            kitty: seen(Secret::Kitty),
            discards: seen(Secret::Discards),
        };
        if let Some(seat) = view.seat() {
            (view.hand, view.passed) = (seen(Secret::Hand(seat)), seen(Secret::Passed(seat)));
            view.received = view.giver().map_or(none, |giver| seen(Secret::Passed(giver)));
        }
        view
    }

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
        check_ranges(rules)?;
        let sheet = Sheet::read(text, TextOf::View, rules.players)?;
        Self::from_sheet(&sheet, rules, observer.into()).map_err(PositionError::Invalid)
    }

    /// What everyone sees.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The observer's cards, not counting those that it has picked to pass.
    pub const fn hand(&self) -> CardSet {
        self.hand
    }

    /// The cards that the observer has picked to pass in this hand.
    pub const fn passed(&self) -> CardSet {
        self.passed
    }

    /// The cards that were passed to the observer in this hand, once every seat has picked.
    pub const fn received(&self) -> CardSet {
        self.received
    }

    /// The cards that the kitty had, if the observer took it.
    pub const fn kitty(&self) -> CardSet {
        self.kitty
    }

    /// The cards that the observer has discarded.
    pub const fn discards(&self) -> CardSet {
        self.discards
    }

    #[inline]
    pub(super) fn seat(&self) -> Option<Seat> {
        seated(self.observer, self.table.rules.players)
    }

    /// The seat whose passed cards the observer has got.
    #[inline]
    pub(super) fn giver(&self) -> Option<Seat> {
        let seat = self.seat().filter(|_| self.table.opener.is_some())?;
        self.table.seats().find(|&giver| self.table.recipient(giver) == seat.index())
    }

    #[inline]
    pub(super) fn pile(&self, secret: Secret) -> Pile<CardSet> {
        let table = &self.table;
        let (faces, len) = match secret {
            Secret::Hand(seat) => (self.hand, table.hand_size(seat)),
            Secret::Passed(seat) if self.seat() == Some(seat) => (self.passed, table.picked(seat)),
            Secret::Passed(seat) => (self.received, table.picked(seat)),
            Secret::Kitty => (self.kitty, if table.has_kitty() { KITTY.into() } else { 0 }),
            Secret::Discards => (self.discards, table.discarded().into()),
        };
        Pile::shown_if(secret.is_seen_by(self.observer, table), faces, len)
    }

    fn sheet(&self) -> Sheet {
        Sheet::new(&self.table, |secret| self.pile(secret))
    }

    /// Accepts a sheet only if there is a valid position whose view it is.
    #[inline]
    fn from_sheet(sheet: &Sheet, rules: Rules, observer: Observer) -> Result<Self, SetupError> {
        let setup = sheet.to_setup();
        let mut table = setup.first_table(rules)?;
        let count = |piles: &[Pile<CardSet>]| piles.iter().map(|pile| pile.len()).sum::<usize>();
        if let Some(opener) = setup.opener.filter(|_| table.phase != Phase::Over) {
            table.open(opener);
            setup.plays.iter().for_each(|&card| table.replay(card));
            if table.phase == Phase::Discarding {
                (0..sheet.discards.len().min(KITTY.into())).for_each(|_| table.count_discard());
            }
        } else if table.phase != Phase::Over {
            let picked = count(&sheet.passed);
            (0..(count(&sheet.hands) + picked).min(DEALT.into()))
                .for_each(|_| _ = table.count_deal());
            if table.phase == Phase::Passing && (0..picked).any(|_| table.count_pick()) {
                return Err(SetupError::Opener);
            }
        }
        let (hands, passed) = (setup.hands.to_array(), setup.passed.to_array());
        let shown = Position { table, hands, passed, stock: setup.kitty, discards: setup.discards };
        let witness = determinize(&Self::new(&shown, observer), &mut SeededRng::new(0));
        let witness =
            witness.and_then(|witness| Position::replayed(&witness.to_setup(), rules).ok());
        let view = witness.map(|witness| Self::new(&witness, observer));
        view.filter(|view| view.sheet() == *sheet).ok_or(SetupError::ImpossibleView)
    }
}

impl fmt::Display for View {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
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

    #[inline]
    fn view(&self, observer: impl Into<Observer>) -> View {
        View::new(self, observer.into())
    }

    fn seen_move(&self, m: Move, observer: Observer, _: &Self) -> Option<SeenMove> {
        let seat = Seat::new(self.table.seat);
        Some(SeenMove::new(m, seat, observer == seat.into()))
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
        let to_move = self.observer.is_on(self.table.turn());
        self.table.moves_as(if to_move { self.hand } else { CardSet::EMPTY }, |m| m)
    }

    /// Samples a position that agrees with all that the observer has seen in this hand: its own cards,
    /// those it passed and got, and what each card played says of the hand it came from.
    ///
    /// Every such position can come up, and there always is one. Their odds are equal until a seat
    /// fails to follow suit, and close to equal after that.
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Position> {
        determinize(self, &mut SeededRng::new(rng.next_u64()))
    }
}
