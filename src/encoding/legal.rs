//! The legal moves of a batch's games, with their actions.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::{Encode, Encoder};

/// Stands for a move that a user's game fails to number. It is left out of masks, and no action plays it.
const NO_ACTION: usize = usize::MAX;
/// How many actions a search compares at once.
const LANES: usize = 8;

/// Whether a game's moves have codes, by which a batch can remember their actions. Users cannot name it.
#[derive(Debug)]
pub struct MoveCodes<M>(Option<fn(M) -> u64>);

impl<M> MoveCodes<M> {
    pub(super) const NONE: Self = Self(None);

    /// No two moves of a game may share a code.
    pub(crate) const fn new(code: fn(M) -> u64) -> Self {
        Self(Some(code))
    }

    /// How many codes an [`ActionCache`] has room for. A move with a higher one has its action worked out each time.
    const fn cached(&self) -> usize {
        if self.0.is_some() { 1 << 16 } else { 0 }
    }
}

/// The actions of the moves that have been seen, by their codes. One load costs less than any game's formula.
#[derive(Clone)]
pub(super) struct ActionCache {
    /// 0 if the action is not known, so a new table takes no pages until it is used. Otherwise one more than it.
    by_code: Vec<u16>,
}

impl ActionCache {
    pub(super) fn new<P: Encode>() -> Self {
        Self { by_code: vec![0; P::MOVE_CODES.cached()] }
    }
}

impl fmt::Debug for ActionCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ActionCache").finish_non_exhaustive()
    }
}

/// One game's legal moves, and in the same order their actions.
#[derive(Clone, Debug)]
pub(super) struct Legal<M> {
    /// Both lists have a multiple of [`LANES`] entries, and those from `len` on mean nothing.
    moves: Vec<M>,
    actions: Vec<usize>,
    len: usize,
}

impl<M: Copy> Legal<M> {
    pub(super) fn new() -> Self {
        Self { moves: Vec::with_capacity(256), actions: Vec::with_capacity(256), len: 0 }
    }

    #[inline]
    pub(super) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(super) fn actions(&self) -> &[usize] {
        &self.actions[..self.len]
    }

    /// The move that `action` is, if it is legal.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn find(&self, action: usize) -> Option<M> {
        let (chunks, _) = self.actions.as_chunks::<LANES>();
        for (nth, chunk) in chunks.iter().enumerate() {
            let mut matches = 0_u8;
            for (lane, &legal) in chunk.iter().enumerate() {
                matches |= u8::from(legal == action) << lane;
            }
            if matches != 0 {
                let index = nth * LANES + matches.trailing_zeros() as usize;
                return (index < self.len && action != NO_ACTION).then(|| self.moves[index]);
            }
        }
        None
    }

    /// Takes `moves` as the legal ones, and sets their actions in `mask`.
    #[inline]
    pub(super) fn set<P: Encode<Move = M>>(
        &mut self,
        moves: &[M],
        encoder: &Encoder<P>,
        cache: &mut ActionCache,
        mask: &mut [bool],
    ) {
        self.len = moves.len();
        if self.len > self.moves.len() {
            self.moves.resize(self.len.next_multiple_of(LANES), moves[0]);
            self.actions.resize(self.moves.len(), NO_ACTION);
        }
        number(encoder, &mut cache.by_code, moves, &mut self.moves, &mut self.actions, mask);
    }
}

/// Copies the moves, numbers them and masks them in one loop, since the end of each loop is mispredicted.
///
/// It is not inlined, so that the compiler knows that none of these slices overlap.
#[inline(never)]
fn number<P: Encode>(
    encoder: &Encoder<P>,
    by_code: &mut [u16],
    moves: &[P::Move],
    kept: &mut [P::Move],
    actions: &mut [usize],
    mask: &mut [bool],
) {
    let by_code = &mut by_code[..P::MOVE_CODES.cached()];
    for ((&m, kept), action) in moves.iter().zip(kept).zip(actions) {
        let entry =
            P::MOVE_CODES.0.and_then(|code| by_code.get_mut(usize::try_from(code(m)).ok()?));
        *kept = m;
        *action = match entry {
            Some(&mut known @ 1..) => usize::from(known) - 1,
            Some(entry) => learn(encoder, m, entry),
            None => encoder.action(m).unwrap_or(NO_ACTION),
        };
        if let Some(is_legal) = mask.get_mut(*action) {
            *is_legal = true;
        }
    }
}

#[cold]
#[inline(never)]
fn learn<P: Encode>(encoder: &Encoder<P>, m: P::Move, entry: &mut u16) -> usize {
    let action = encoder.action(m).unwrap_or(NO_ACTION);
    *entry = u16::try_from(action.wrapping_add(1)).unwrap_or(0);
    action
}
