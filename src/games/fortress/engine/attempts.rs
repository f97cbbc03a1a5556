//! The attempts of blind play, which depend on nothing but the mover's own pieces, rights and chain.

use super::{Core, Phase};
use crate::{
    MoveList,
    games::fortress::{
        Move, Role,
        geometry::{Width, bits},
    },
};

impl<B: Width> Core<B> {
    #[inline(never)]
    pub(in super::super) fn push_attempts(&self, list: &mut MoveList<Move>) {
        let own = self.own();
        let movers = match self.phase {
            Phase::Turn => own,
            Phase::Chain(at) | Phase::Rolled(at, _) => B::only(at.into()),
            Phase::Named(_) | Phase::SettingUp | Phase::Toss => return self.push_other_moves(list),
        };
        for from in movers.indices() {
            let (piece, site) = (self.board.at(from), self.site(from));
            let mut targets = B::EMPTY;
            match self.phase {
                Phase::Rolled(_, roll) => {
                    targets = B::only(from);
                    for _ in 0..roll {
                        targets |= self.geometry.spread(targets);
                    }
                    targets &= !own;
                }
                Phase::Chain(_) => list.push(Move::STOP),
                _ if piece.is(Role::Snake) => list.push(Move::snake(site.cell)),
                _ => targets = self.reach(piece, from, own, !own),
            }
            if piece.hops() {
                for ray in bits(self.hop_rays(piece, from, &!B::EMPTY, &(own | self.barred))) {
                    targets.set(site.landing[ray].into());
                }
            } else if piece.is(Role::King) {
                for castle in self.open_castles(own) {
                    targets.set(castle.king_to);
                }
            }
            self.push_moves(list, from, targets, |_, _| true);
        }
    }
}
