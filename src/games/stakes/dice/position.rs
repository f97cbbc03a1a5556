//! A position of a dice game, and its moves.

use core::marker::PhantomData;

use super::{
    super::{
        error::{IllegalMove, SetupError, require},
        narration::Log,
        seats::{SeatBits, seats_where},
        setup::round_setup,
        table::{MAX_SEATS, Table, ask_table},
    },
    DiceGame, DiceMove, DiceRules,
};
use crate::{
    GameState, MoveList, PositionError, Rng, Seat, Turn,
    engine::{die, setup::accessors},
    rulebook::check_rules,
};

/// The table, and how far its round has come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Round {
    pub(super) table: Table,
    pub(super) totals: [u8; MAX_SEATS],
    /// The first `thrown` are the dice on the table, and the rest are 0.
    pub(super) dice: [u8; 4],
    pub(super) thrown: u8,
    /// How many throws of its turn the thrower has made, where their number is fixed.
    pub(super) throws: u8,
    pub(super) thrower: u8,
    /// Whether the thrower must choose to throw or to stand.
    pub(super) is_asked: bool,
}

impl Round {
    /// The start of the round that `table` is ready for.
    pub(super) fn begun(mut table: Table) -> Self {
        table.ante();
        let (totals, thrower) = ([0; MAX_SEATS], table.eldest);
        Self { table, totals, dice: [0; 4], thrown: 0, throws: 0, thrower, is_asked: false }
    }

    #[inline]
    pub(super) const fn total(&self) -> u8 {
        self.totals[self.thrower as usize % MAX_SEATS]
    }

    /// Passes the dice on. Returns `false`, and leaves them, if every seat has had a turn.
    #[inline]
    pub(super) fn pass_dice(&mut self) -> bool {
        let next = self.table.next_seat(self.thrower);
        let goes_on = next != self.table.eldest;
        self.thrower = if goes_on { next } else { self.thrower };
        goes_on
    }

    /// The seats that have the highest total of those up to `limit`.
    pub(super) fn highest(&self, limit: u8) -> SeatBits {
        let best = self.totals.into_iter().filter(|&total| total <= limit).max();
        seats_where(self.table.seated, |seat| Some(self.totals[seat]) == best)
    }

    /// Whether each seat that has had its turn has a total that passes `test`.
    pub(super) fn all_earlier(&self, test: impl Fn(u8) -> bool) -> bool {
        seats_where(self.table.before(self.thrower), |seat| !test(self.totals[seat])) == 0
    }

    /// Ends the round. The last throw stays on the table, for the players to see.
    pub(super) fn end(&mut self, winners: SeatBits, log: &mut Log<'_>) {
        self.table.divide(winners, log);
        if self.table.next_round(log) {
            *self = Self { dice: self.dice, thrown: self.thrown, ..Self::begun(self.table) };
        }
    }
}

/// A position of a dice game. It has no secrets.
///
/// ```
/// use ludorum::{prelude::*, thirty_one::{Move, Position}};
///
/// let mut position = Position::default();
/// for face in [6, 6, 6, 6, 4] {
///     position.apply(Move::Roll(face))?;
/// }
/// assert_eq!((position.thrower(), position.total(Seat::FIRST)), (Seat::FIRST, 28));
/// assert_eq!(position.legal_moves()[..], [Move::Throw, Move::Stand]);
/// # Ok::<(), ludorum::thirty_one::IllegalMove>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DicePosition<G: DiceGame> {
    pub(super) round: Round,
    game: PhantomData<G>,
}

round_setup! {
    /// The start of a round of a dice game, to edit and then give to [`DicePosition::from_setup`].
    ///
    /// ```
    /// use ludorum::{in_and_in::{Position, Rules, Setup}, prelude::*};
    ///
    /// let mut setup = Setup::empty();
    /// setup.set_round(5);
    /// setup.set_purse(Seat::FIRST, 31);
    /// setup.set_purse(Seat::SECOND, 9);
    /// let position = Position::from_setup(&setup, Rules::default())?;
    /// assert_eq!(position.table().pot(), 2); // the antes are paid
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct DiceSetup {
        pot: u32 = 0,
    }
}

impl DiceSetup {
    accessors! {
        /// What earlier rounds left in the pot.
        pot, set_pot: u32;
    }
}

impl<G: DiceGame> DicePosition<G> {
    /// Validates the start of a round, and pays its antes.
    ///
    /// # Errors
    /// If the rules are not valid, or the set-up breaks a limit of the game.
    pub fn from_setup(
        setup: &DiceSetup,
        rules: DiceRules<G>,
    ) -> Result<Self, PositionError<SetupError>> {
        check_rules::<Self>(rules)?;
        let table = Table { pot: setup.pot, ..rules.table() };
        let table = table.at_round(setup.round, setup.eldest, &setup.purses);
        let table = table.and_then(|table| table.check(0).map(|()| table));
        table.map(|table| Self::of(Round::begun(table))).map_err(PositionError::Invalid)
    }

    /// The purses, the pot and the round.
    pub const fn table(&self) -> &Table {
        &self.round.table
    }

    /// The seat that the next die belongs to. When the match is over, the one that threw last.
    pub const fn thrower(&self) -> Seat {
        Seat::new(self.round.thrower)
    }

    /// The dice on the table, in the order thrown. A whole throw stays there until the next die.
    pub fn dice(&self) -> &[u8] {
        &self.round.dice[..self.round.thrown.into()]
    }

    /// The pips that a seat has thrown in this round. In-and-in does not add them up, and gives 0.
    pub fn total(&self, seat: Seat) -> u8 {
        self.round.totals.get(seat.index()).copied().unwrap_or(0)
    }

    pub(super) const fn of(round: Round) -> Self {
        Self { round, game: PhantomData }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let (round, table) = (&self.round, self.table());
        table.check(0)?;
        table.check_seat(round.thrower)?;
        let have_thrown = table.before(round.thrower) | 1 << round.thrower;
        let is_early = seats_where(!have_thrown, |seat| round.totals[seat] > 0) != 0;
        let can_go_on = if table.is_over { !round.is_asked } else { G::is_valid(round) };
        require(can_go_on && !is_early, SetupError::Throws)
    }

    #[inline]
    pub(super) fn play(&mut self, m: DiceMove, log: &mut Log<'_>) {
        let round = &mut self.round;
        round.is_asked = false;
        match m {
            DiceMove::Roll(face) => {
                if round.thrown == G::DICE {
                    (round.dice, round.thrown) = ([0; 4], 0);
                }
                round.dice[usize::from(round.thrown)] = face;
                round.thrown += 1;
                if G::HIGHEST_TOTAL > 0 {
                    round.totals[usize::from(round.thrower)] += face;
                }
                if round.thrown == G::DICE {
                    G::after_throw(round, log);
                }
            }
            DiceMove::Throw => {}
            DiceMove::Stand => G::stand(round, log),
        }
    }

    #[inline]
    fn moves(&self) -> &'static [DiceMove] {
        use DiceMove::{Roll, Stand, Throw};
        match (self.is_over(), self.round.is_asked) {
            (true, _) => &[],
            (_, true) => &[Throw, Stand],
            _ => &[Roll(1), Roll(2), Roll(3), Roll(4), Roll(5), Roll(6)],
        }
    }
}

impl<G: DiceGame> GameState for DicePosition<G> {
    type Move = DiceMove;
    type IllegalMove = IllegalMove;

    ask_table!();

    #[inline]
    fn turn(&self) -> Turn {
        if self.round.is_asked { self.thrower().into() } else { Turn::Chance }
    }

    fn legal_moves(&self) -> MoveList<DiceMove> {
        MoveList::mapped(self.moves(), |m| m)
    }

    #[inline]
    fn count_moves(&self) -> usize {
        self.moves().len()
    }

    fn check_move(&self, m: DiceMove) -> Result<(), IllegalMove> {
        require(!self.is_over(), IllegalMove::GameOver)?;
        let DiceMove::Roll(face) = m else {
            return require(self.round.is_asked, IllegalMove::MustRoll);
        };
        require(!self.round.is_asked, IllegalMove::MustThrowOrStand)?;
        require(die::FACES.contains(&face), IllegalMove::NoSuchRoll(face))
    }

    #[inline]
    fn apply_unchecked(&mut self, m: DiceMove) {
        self.play(m, &mut Log(None));
    }

    #[inline]
    fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<DiceMove> {
        if self.is_over() || self.round.is_asked {
            return crate::engine::pick(self.moves(), rng);
        }
        Some(DiceMove::Roll(die::roll(rng)))
    }
}
