//! The properties that every [`GameState`] must have, as a test that any game can be put to.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{error::Error, fmt};

use super::{GameState, Limits, Rng, SeededRng, Turn, key::hash_key, pick};

/// Above this many moves, visiting every child of every position would take minutes.
const MAX_CHILDREN: usize = 2000;
/// Above this many moves, the same holds for the grandchildren.
const MAX_FOR_PERFT: usize = 40;
/// How many moves of each position are played in every way that there is.
const PLAYED: usize = 12;
/// How many moves of earlier positions are kept, to be tried where most of them are illegal.
const REMEMBERED: usize = 32;

/// What [`check_properties`] found wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenProperty {
    property: &'static str,
    position: String,
    m: Option<String>,
}

impl BrokenProperty {
    /// What should have held, in plain English.
    pub fn property(&self) -> &str {
        self.property
    }

    /// The position in which it did not, as its `Debug` writes it.
    pub fn position(&self) -> &str {
        &self.position
    }

    /// The text of the move that showed it, if one did.
    pub fn move_text(&self) -> Option<&str> {
        self.m.as_deref()
    }
}

impl fmt::Display for BrokenProperty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, but that fails ", self.property)?;
        if let Some(m) = &self.m {
            write!(f, "for the move {m} ")?;
        }
        write!(f, "in {}", self.position)
    }
}

impl Error for BrokenProperty {}

/// Holds a game to the properties that the rest of the library relies on, as a property test.
///
/// It plays `moves` random moves from `start`, starting again whenever a game ends, and tests `start` and each
/// position on the way. A position is over exactly when it has no move. Every way to list, count, sample, check
/// and play moves agrees with the others. A move's text reads back, and a refused move changes nothing.
///
/// ```
/// use ludorum::{SeededRng, check_properties, checkers};
///
/// check_properties(&checkers::Position::default(), 200, &mut SeededRng::new(1))?;
/// # Ok::<(), ludorum::BrokenProperty>(())
/// ```
///
/// # Errors
/// The first property that fails, with the position and the move.
#[doc(alias("laws", "invariants", "property test"))]
pub fn check_properties<P: GameState, R: Rng + ?Sized>(
    start: &P,
    moves: u32,
    rng: &mut R,
) -> Result<(), BrokenProperty> {
    let rng = &mut SeededRng::new(rng.next_u64());
    let (mut position, mut earlier) = (start.clone(), Vec::new());
    for _ in 0..=moves {
        let case = Case::new(&position);
        case.list_is_consistent(rng)?;
        case.children_agree(rng)?;
        case.others_are_refused(&earlier)?;
        let next = pick(&case.legal, rng);
        earlier.extend(next);
        if earlier.len() > REMEMBERED {
            earlier.swap_remove(rng.below(REMEMBERED as u32) as usize);
        }
        match next {
            Some(m) => position.apply_unchecked(m),
            None => position.clone_from(start),
        }
    }
    Ok(())
}

/// One position under test.
struct Case<'a, P: GameState> {
    position: &'a P,
    /// Sorted by hash, since moves have no order and the core has no hash set.
    legal: Vec<P::Move>,
}

type Checked = Result<(), BrokenProperty>;

impl<'a, P: GameState> Case<'a, P> {
    fn new(position: &'a P) -> Self {
        let mut legal = position.legal_moves().to_vec();
        legal.sort_by_cached_key(hash_key);
        Self { position, legal }
    }

    fn index_of(&self, m: P::Move) -> Option<usize> {
        let hash = hash_key(&m);
        let first = self.legal.partition_point(|other| hash_key(other) < hash);
        let mut alike = self.legal[first..].iter().take_while(|other| hash_key(other) == hash);
        Some(first + alike.position(|&other| other == m)?)
    }

    fn require(&self, holds: bool, property: &'static str, m: Option<P::Move>) -> Checked {
        if holds {
            return Ok(());
        }
        let (position, m) = (format!("{:?}", self.position), m.map(|m| m.to_string()));
        Err(BrokenProperty { property, position, m })
    }

    /// The legal moves, or so many of them at random, each with its index.
    fn some(&self, count: usize, rng: &mut SeededRng) -> Vec<(usize, P::Move)> {
        let len = self.legal.len();
        let index = |nth| if len <= count { nth } else { rng.below(len as u32) as usize };
        (0..len.min(count)).map(index).map(|index| (index, self.legal[index])).collect()
    }

    fn list_is_consistent(&self, rng: &mut SeededRng) -> Checked {
        let (position, len) = (self.position, self.legal.len());
        let is_over = [position.is_over(), position.outcome().is_some()];
        self.require(
            is_over == [len == 0; 2],
            "a position is over exactly when it has no move",
            None,
        )?;
        let counts = [position.count_moves() as u64, position.perft(1)];
        self.require(counts == [len as u64; 2], "as many moves are counted as are listed", None)?;
        if let (Turn::Seat(seat), 1..) = (position.turn(), len) {
            let is_playing = seat.number() < position.seat_count() && !position.is_out(seat);
            self.require(is_playing, "the seat to move is in the game", None)?;
        }
        let scores_fit =
            position.scores().is_none_or(|it| it.len() == position.seat_count().into());
        self.require(scores_fit, "there is one score for each seat", None)?;
        for (index, m) in self.some(MAX_CHILDREN, rng) {
            self.require(self.index_of(m) == Some(index), "no move is listed twice", Some(m))?;
            let is_accepted = position.check_move(m).is_ok() && position.is_legal(m);
            self.require(is_accepted, "a listed move is accepted", Some(m))?;
            let weight = position.weight(m);
            let fits = weight == 1 || weight > 1 && position.turn() == Turn::Chance;
            self.require(fits, "a seat's move weighs 1, and chance's at least 1", Some(m))?;
        }
        for sampled in [position.random_move(rng), position.playout_move(rng)] {
            let is_listed = sampled.map_or(len == 0, |m| self.index_of(m).is_some());
            self.require(is_listed, "a random move is one of those listed", sampled)?;
        }
        Ok(())
    }

    fn children_agree(&self, rng: &mut SeededRng) -> Checked {
        let (position, len) = (self.position, self.legal.len());
        let mut played = Vec::new();
        for (_, m) in self.some(PLAYED, rng) {
            let reads_back = position.parse_move(&m.to_string()) == Ok(m);
            self.require(reads_back, "a move's text reads back as that move", Some(m))?;
            let [mut checked, mut unchecked, mut advanced] = [(); 3].map(|()| position.clone());
            unchecked.apply_unchecked(m);
            advanced.advance(m);
            let agree = checked.apply(m).is_ok() && checked == unchecked && checked == advanced;
            self.require(agree, "every way to play a move gives the same position", Some(m))?;
            let is_same = checked.same_position(&advanced) && checked.key() == advanced.key();
            self.require(is_same, "equal positions are the same, and have one key", Some(m))?;
            played.push((m, checked));
        }
        if len > MAX_CHILDREN {
            return Ok(());
        }
        let mut stepped = position.clone();
        let mut is_child = stepped.playout(rng, Limits::NONE.with_max_moves(1)).moves == 0;
        let (mut visited, mut stray, mut grandchildren) = (Vec::new(), None, 0);
        position.for_each_child(|m, child| {
            is_child |= *child == stepped;
            visited.push(self.index_of(m));
            if played.iter().any(|(other, expected)| *other == m && expected != child) {
                stray = Some(m);
            }
            grandchildren +=
                if len <= MAX_FOR_PERFT { child.legal_moves().len() as u64 } else { 0 };
        });
        visited.sort_unstable();
        let each_once = visited.into_iter().eq((0..len).map(Some));
        self.require(each_once, "`for_each_child` visits each listed move once", None)?;
        self.require(stray.is_none(), "`for_each_child` gives what `apply` gives", stray)?;
        self.require(is_child, "a playout makes legal moves", None)?;
        let counts = || [position.perft(2), position.perft_applied(2)];
        let agree = len > MAX_FOR_PERFT || counts() == [grandchildren; 2];
        self.require(agree, "perft counts the moves of the children", None)
    }

    fn others_are_refused(&self, others: &[P::Move]) -> Checked {
        let mut tried = self.position.clone();
        for &m in others.iter().filter(|&&m| self.index_of(m).is_none()) {
            let says_why = |why: P::IllegalMove| !why.to_string().is_empty();
            let is_refused = !tried.is_legal(m) && tried.apply(m).is_err_and(says_why);
            self.require(
                is_refused,
                "a move that is not listed is refused, with a reason",
                Some(m),
            )?;
            self.require(tried == *self.position, "a refused move changes nothing", Some(m))?;
        }
        Ok(())
    }
}
