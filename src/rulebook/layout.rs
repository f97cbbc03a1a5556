//! What a game with a secret set-up supplies, so that the catalog can offer it to any client.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

use crate::{
    engine::{Rng, any_error::AnyError},
    scene::{Detail, Equipment, Piece},
};

/// One seat's set-up in the making. `catalog::AnyLayout` documents each method. Places and kinds go by
/// name, and a call that is refused changes nothing.
pub(crate) trait LayoutBuilder: fmt::Display + Send + Sync {
    fn boxed(&self) -> Box<dyn LayoutBuilder>;

    fn equipment(&self) -> Equipment;
    fn for_each_piece(&self, visit: &mut dyn FnMut(Piece));
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>));
    fn reserve(&self) -> Vec<(String, u32)>;
    fn places_for(&self, kind: &str) -> Vec<String>;

    fn place(&mut self, kind: &str, place: &str) -> Result<(), AnyError>;
    fn move_piece(&mut self, from: &str, to: &str) -> Result<(), AnyError>;
    fn take_back(&mut self, place: &str) -> Result<(), AnyError>;
    fn clear(&mut self);
    fn load(&mut self, text: &str) -> Result<(), AnyError>;
    fn fill_at_random(&mut self, rng: &mut dyn Rng);

    /// The [codes](super::MoveCode) of the moves that finish the set-up.
    fn moves(&self) -> Result<Vec<u64>, AnyError>;
}
