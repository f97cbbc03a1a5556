//! Hops, and the search for a chain that rescues the king.

use super::{Core, Man};
use crate::games::fortress::geometry::{RAYS, Rays, Width, bits};

/// How many more hops may follow one that leaves the king attacked, to reach a point where it is not.
const RESCUE_HOPS: u8 = 4;

/// A chain being tried out. Nothing but the hopper moves, so a few bitboards hold all that changes.
#[derive(Clone, Copy)]
struct Trial<B> {
    at: usize,
    occupied: B,
    hostile: B,
    prey: B,
    barred: B,
}

impl<B: Width> Core<B> {
    /// The rays along which `man` hops one of `over` onto none of `closed`, which holds `from`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hop_rays(&self, man: Man, from: usize, over: &B, closed: &B) -> Rays {
        let site = self.site(from);
        let mut rays = 0;
        for ray in 0..RAYS {
            let fits = over.at(site.next[ray].into()) & !closed.at(site.landing[ray].into());
            rays |= Rays::from(fits) << ray;
        }
        rays & site.rays_toward(man.army(), man.hop_headings())
    }

    /// The rays along which `man` has a hop, legal or not, over one of `over`.
    #[inline(never)]
    pub(super) fn hops_over(&self, man: Man, from: usize, over: &B) -> Rays {
        self.hop_rays(man, from, over, &(self.men.occupied | self.barred))
    }

    /// Those of `hoppers` that have a capture, legal or not.
    #[inline(never)]
    pub(super) fn able_to_capture(&self, hoppers: B) -> B {
        let (prey, closed) = (self.prey(), self.men.occupied | self.barred);
        let (mut beside_prey, mut able) = (B::EMPTY, B::EMPTY);
        for from in hoppers.indices() {
            beside_prey.set_if(from, (self.site(from).around & prey).any());
        }
        for from in beside_prey.indices() {
            able.set_if(from, self.hop_rays(self.men.at(from), from, &prey, &closed) != 0);
        }
        able
    }

    /// Whether a hop that exists leaves the king safe, at once or after a rescue.
    #[inline]
    pub(super) fn is_safe_hop(&self, man: Man, from: usize, ray: usize) -> bool {
        let prey = self.prey();
        let captures = prey.at(self.site(from).next[ray].into());
        if !(captures | self.status.is_checked | self.status.tested.at(from)) {
            return true;
        }
        let (occupied, hostile) = (self.men.occupied, self.hostile_to(self.seat));
        let trial = Trial { at: from, occupied, hostile, prey, barred: self.barred };
        self.reaches_safety(man, &trial, ray, RESCUE_HOPS)
    }

    fn reaches_safety(&self, man: Man, before: &Trial<B>, ray: usize, spare_hops: u8) -> bool {
        let site = self.site(before.at);
        let (from, to) = (B::only(before.at), usize::from(site.landing[ray]));
        let victim = before.prey & B::only(site.next[ray].into());
        let stood_on = if victim.any() { B::EMPTY } else { before.barred | from };
        let after = Trial {
            at: to,
            occupied: before.occupied ^ from ^ victim | B::only(to),
            hostile: before.hostile & !(from | victim),
            prey: before.prey ^ victim,
            barred: stood_on,
        };
        let lands_as = self.lands_as(man, to, None);
        if !self.is_attacked_with(lands_as, to, after.occupied, after.hostile) {
            return true;
        }
        let goes_on = spare_hops > 0 && lands_as == man;
        goes_on
            && bits(self.hop_rays(man, to, &after.occupied, &(after.occupied | after.barred)))
                .any(|ray| self.reaches_safety(man, &after, ray, spare_hops - 1))
    }
}
