//! Progressive play under an umpire.

use alloc::vec::Vec;
use core::fmt;

use super::{Progressive, Serial, scene};
use crate::{
    GameState, MoveList, ParseError, PositionError, Seat, Turn,
    games::wrappers::{Umpired, UmpiredHooks, blind},
    scene::{CheckLine, Describe, Detail, Equipment, MoveInfo, Piece},
    text::{Scanner, error_at, split_before},
};

/// What a blind observer knows of the game inside, and of the series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sight<S> {
    inner: S,
    length: u32,
    /// Known only to the mover, since it would tell the others a hop from a whole play.
    left: Option<u32>,
}

fn read_series(scanner: &mut Scanner<'_>) -> Result<(u32, Option<u32>), ParseError> {
    scanner.expect("series=", "")?;
    let length = scanner.number(1..=u32::MAX, "")?;
    Ok((length, scanner.eat("left=").then(|| scanner.number(1..=length, "")).transpose()?))
}

/// Reads `series`, which is the end of `text`.
fn parse_series(text: &str, series: &str) -> Result<(u32, Option<u32>), ParseError> {
    let read = Scanner::whole(series, read_series);
    read.map_err(|_| error_at(text, series, "the series, such as `series=3 left=2`"))
}

impl<S: fmt::Display> fmt::Display for Sight<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} series={}", self.inner, self.length)?;
        self.left.map_or(Ok(()), |left| write!(f, " left={left}"))
    }
}

impl<S: Describe> Describe for Sight<S> {
    fn equipment(&self) -> Equipment {
        scene::equipment(self.inner.equipment())
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(Piece)) {
        self.inner.for_each_piece(visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        scene::details(&|visit| self.inner.for_each_detail(visit), self.length, self.left, visit);
    }
}

impl<P: Serial + Umpired> blind::View<Progressive<P>> {
    /// How many plays this series has, unless a check ends it early.
    pub const fn series_length(&self) -> u32 {
        self.sight.length
    }

    /// How many plays are left in the series, if it is the observer's.
    pub const fn plays_left(&self) -> Option<u32> {
        self.sight.left
    }
}

impl<P: Serial + Umpired> UmpiredHooks for Progressive<P> {
    type Sight = Sight<P::Sight>;

    fn push_attempts(&self, list: &mut MoveList<P::Move>) {
        self.position.push_attempts(list);
    }

    fn expects_attempt(&self) -> bool {
        self.position.expects_attempt()
    }

    fn victim(&self, m: P::Move) -> Option<(P::Cell, Seat)> {
        if self.is_among_more_moves(m) {
            self.position.more_victim(m)
        } else {
            self.position.victim(m)
        }
    }

    fn has_cell(&self, cell: P::Cell) -> bool {
        self.position.has_cell(cell)
    }

    fn place_of(rules: P::Rules, cell: P::Cell) -> Option<usize> {
        P::place_of(rules, cell)
    }

    fn ends_of(m: P::Move) -> [Option<P::Cell>; 2] {
        P::ends_of(m)
    }

    fn checks(&self) -> Vec<(Seat, CheckLine)> {
        self.position.checks()
    }

    fn is_under_compulsion(&self) -> bool {
        self.position.is_under_compulsion()
    }

    fn sight(&self, observer: Option<Seat>) -> Self::Sight {
        let is_mover = observer.is_some_and(|seat| self.turn() == Turn::Seat(seat));
        let left = is_mover.then_some(self.series.left);
        Sight { inner: self.position.sight(observer), length: self.series.length, left }
    }

    fn push_attempts_from(sight: &Self::Sight, list: &mut MoveList<P::Move>) {
        P::push_attempts_from(&sight.inner, list);
    }

    fn describe_attempt(sight: &Self::Sight, m: P::Move) -> MoveInfo {
        P::describe_attempt(&sight.inner, m)
    }

    fn seat_count_of(sight: &Self::Sight) -> u8 {
        P::seat_count_of(&sight.inner)
    }

    fn own_part(sight: &Self::Sight) -> &P::Setup {
        P::own_part(&sight.inner)
    }

    fn parse_sight(
        text: &str,
        rules: P::Rules,
        observer: Option<Seat>,
    ) -> Result<Self::Sight, PositionError<P::SetupError>> {
        let (inner, series) = split_before(text, "series=");
        let inner = P::parse_sight(inner, rules, observer)?;
        let (length, left) = parse_series(text, series)?;
        Ok(Sight { inner, length, left })
    }
}
