//! Where the pieces stand, as a mailbox array and as bitboards.

use crate::{
    Seat,
    games::fortress::{Piece, Role, geometry::Width},
};

/// A piece, or none, in a byte: from the lowest bit its role (4 bits), army (2) and controller (2).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedPiece(pub(super) u8);

impl PackedPiece {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn new(role: Role, army: u8) -> Self {
        Self(role as u8 | army << 4 | army << 6)
    }

    /// `piece` belongs to seats below 4.
    pub(super) const fn of(piece: Piece) -> Self {
        Self::new(piece.role(), piece.army().number()).drafted_by(piece.controller().number())
    }

    pub(super) fn piece(self) -> Option<Piece> {
        let piece = Piece::new(self.role()?, Seat::new(self.army() as u8));
        Some(piece.drafted_by(Seat::new(self.controller())))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn exists(self) -> bool {
        self.0 != 0
    }

    /// The role's discriminant, or 0.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn number(self) -> usize {
        self.0 as usize & 15
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn role(self) -> Option<Role> {
        Role::numbered(self.0 & 15)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is(self, role: Role) -> bool {
        self.number() == role as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_any<const N: usize>(self, roles: [Role; N]) -> bool {
        roles.iter().fold(0, |mask, &role| mask | 1 << role as u32) >> self.number() & 1 == 1
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hops(self) -> bool {
        self.is_any(Role::HOPPERS)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn army(self) -> usize {
        self.0 as usize >> 4 & 3
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn controller(self) -> u8 {
        self.0 >> 6
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_drafted(self) -> bool {
        self.army() != self.controller() as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn becoming(self, role: Role) -> Self {
        Self(self.0 & !15 | role as u8)
    }

    pub(super) const fn drafted_by(self, controller: u8) -> Self {
        Self(self.0 & 63 | controller << 6)
    }
}

/// The pieces, both by cell and as bitboards.
#[derive(Clone, Copy)]
pub(super) struct Board<B: Width> {
    mailbox: B::Bytes,
    /// By [`PackedPiece::number`]. The first stays empty, so that emptying an empty cell needs no branch.
    roles: [B; 12],
    controlled: [B; 4],
    pub(super) occupied: B,
    pub(super) drafted: B,
    /// Each seat's king, or 0 if it has none.
    kings: [u16; 4],
}

impl<B: Width> Board<B> {
    pub(super) const NONE: Self = Self {
        mailbox: B::ZERO_BYTES,
        roles: [B::EMPTY; 12],
        controlled: [B::EMPTY; 4],
        occupied: B::EMPTY,
        drafted: B::EMPTY,
        kings: [0; 4],
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn at(&self, index: usize) -> PackedPiece {
        PackedPiece(self.mailbox.as_ref()[index])
    }

    pub(super) fn mailbox(&self) -> &B::Bytes {
        &self.mailbox
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn all(&self, role: Role) -> B {
        self.roles[role as usize]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn any_of<const N: usize>(&self, roles: [Role; N]) -> B {
        let mut all = B::EMPTY;
        for role in &roles {
            all |= self.all(*role);
        }
        all
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(&self, controller: u8) -> B {
        self.controlled[usize::from(controller % 4)]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn king(&self, seat: u8) -> usize {
        self.kings[usize::from(seat % 4)].into()
    }

    /// Puts a piece on an empty cell.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn put(&mut self, index: usize, piece: PackedPiece) {
        let controller = usize::from(piece.controller());
        self.mailbox.as_mut()[index] = piece.0;
        self.roles[piece.number()].set(index);
        self.controlled[controller].set(index);
        self.occupied.set(index);
        if piece.is_drafted() {
            self.drafted.set(index);
        }
        let king = &mut self.kings[controller];
        *king = core::hint::select_unpredictable(piece.is(Role::King), index as u16, *king);
    }

    /// Empties a cell, and returns what stood there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn remove(&mut self, index: usize) -> PackedPiece {
        let piece = PackedPiece(core::mem::take(&mut self.mailbox.as_mut()[index]));
        self.roles[piece.number()].clear(index);
        self.controlled[usize::from(piece.controller())].clear(index);
        self.occupied.clear(index);
        if piece.is_drafted() {
            self.drafted.clear(index);
        }
        piece
    }

    /// Takes off a seat's king, and gives its other pieces to `drafter` or takes them off too.
    pub(super) fn remove_seat(&mut self, seat: u8, drafter: Option<u8>) {
        for index in self.of(seat).indices() {
            let piece = self.remove(index);
            if let Some(drafter) = drafter
                && !piece.is(Role::King)
            {
                self.put(index, piece.drafted_by(drafter));
            }
        }
        self.kings[usize::from(seat)] = 0;
    }
}
