//! Hops (the jumps of checkers), and the search for a chain of them that ends with the king safe.

use super::{Core, PackedPiece};
use crate::games::fortress::geometry::{RAYS, Rays, Width, bits};

/// How many more hops may follow one that leaves the king attacked, to reach a point where it is not.
const RESCUE_HOPS: u8 = 4;

/// A chain being tried out. Nothing but the hopper moves, so a few bitboards hold all that changes.
#[derive(Clone, Copy)]
struct TrialChain<B> {
    at: usize,
    occupied: B,
    hostile: B,
    enemies: B,
    barred: B,
}

impl<B: Width> Core<B> {
    /// The rays along which `piece` hops one of `over` onto none of `closed`, which holds `from`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hop_rays(&self, piece: PackedPiece, from: usize, over: &B, closed: &B) -> Rays {
        let site = self.site(from);
        let mut rays = 0;
        for ray in 0..RAYS {
            let fits = over.at(site.next[ray].into()) & !closed.at(site.landing[ray].into());
            rays |= Rays::from(fits) << ray;
        }
        rays & site.rays_toward(piece.army(), piece.hop_headings())
    }

    /// The rays along which `piece` has a hop, legal or not, over one of `over`.
    #[inline(never)]
    pub(super) fn hops_over(&self, piece: PackedPiece, from: usize, over: &B) -> Rays {
        self.hop_rays(piece, from, over, &(self.board.occupied | self.barred))
    }

    /// Those of `hoppers` that have a capture, legal or not.
    #[inline(never)]
    pub(super) fn able_to_capture(&self, hoppers: B) -> B {
        let (enemies, closed) = (self.enemies(), self.board.occupied | self.barred);
        let (mut beside_enemy, mut able) = (B::EMPTY, B::EMPTY);
        for from in hoppers.indices() {
            beside_enemy.set_if(from, (self.site(from).around & enemies).any());
        }
        for from in beside_enemy.indices() {
            able.set_if(from, self.hop_rays(self.board.at(from), from, &enemies, &closed) != 0);
        }
        able
    }

    /// Whether a hop that exists leaves the king safe, at once or after a rescue.
    #[inline]
    pub(super) fn is_safe_hop(&self, piece: PackedPiece, from: usize, ray: usize) -> bool {
        let enemies = self.enemies();
        let captures = enemies.at(self.site(from).next[ray].into());
        if !(captures | self.masks.is_checked | self.masks.needs_test.at(from)) {
            return true;
        }
        let (occupied, hostile) = (self.board.occupied, self.hostile_to(self.seat));
        let trial = TrialChain { at: from, occupied, hostile, enemies, barred: self.barred };
        self.reaches_safety(piece, &trial, ray, RESCUE_HOPS)
    }

    fn reaches_safety(
        &self,
        piece: PackedPiece,
        before: &TrialChain<B>,
        ray: usize,
        spare_hops: u8,
    ) -> bool {
        let site = self.site(before.at);
        let (from, to) = (B::only(before.at), usize::from(site.landing[ray]));
        let victim = before.enemies & B::only(site.next[ray].into());
        let stood_on = if victim.any() { B::EMPTY } else { before.barred | from };
        let after = TrialChain {
            at: to,
            occupied: before.occupied ^ from ^ victim | B::only(to),
            hostile: before.hostile & !(from | victim),
            enemies: before.enemies ^ victim,
            barred: stood_on,
        };
        let lands_as = self.lands_as(piece, to, None);
        if !self.is_attacked_with(lands_as, to, after.occupied, after.hostile) {
            return true;
        }
        let goes_on = spare_hops > 0 && lands_as == piece;
        goes_on
            && bits(self.hop_rays(piece, to, &after.occupied, &(after.occupied | after.barred)))
                .any(|ray| self.reaches_safety(piece, &after, ray, spare_hops - 1))
    }
}
