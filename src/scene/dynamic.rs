//! The scene behind a pointer, which is how a [`GameState`](crate::GameState) shows it to the bot.

use super::{DescribeMoves, Detail, Equipment, MoveInfo, Piece};
use crate::engine::{SceneType, Step};

/// What the bot needs of [`DescribeMoves`], made object-safe. Other crates cannot name it.
pub trait DynScene<M> {
    /// As [`Describe::equipment`](super::Describe::equipment).
    fn equipment(&self) -> Equipment;
    /// As [`Describe::for_each_piece`](super::Describe::for_each_piece).
    fn for_each_piece(&self, visit: &mut dyn FnMut(Piece));
    /// As [`Describe::for_each_detail`](super::Describe::for_each_detail).
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>));
    /// As [`DescribeMoves::describe_move`].
    fn describe_move(&self, m: M) -> MoveInfo;
}

impl<M: Copy + Eq, T: DescribeMoves<M>> DynScene<M> for T {
    fn equipment(&self) -> Equipment {
        super::Describe::equipment(self)
    }

    fn for_each_piece(&self, visit: &mut dyn FnMut(Piece)) {
        super::Describe::for_each_piece(self, visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        super::Describe::for_each_detail(self, visit);
    }

    fn describe_move(&self, m: M) -> MoveInfo {
        DescribeMoves::describe_move(self, m)
    }
}

impl<M> SceneType<M> for Step {
    type Scene = dyn DynScene<M>;
}
