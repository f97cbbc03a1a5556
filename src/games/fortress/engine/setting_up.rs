//! Setting up, the toss and the gap.

use alloc::vec::Vec;

use super::{Board, Core, PackedPiece, Phase, Played};
#[cfg(feature = "catalog")]
use crate::games::fortress::layout::Builder;
use crate::{
    MoveList, Pace, Rng, Seat, SeededRng,
    cpu::Cpu,
    games::{
        fortress::{
            Action, Cell, CellSet, First, Gap, IllegalMove, LayoutError, Move, Role,
            geometry::{Width, bits},
            layout::{Grid, Reserve, place_at_random, then_ready},
            rules::Config,
        },
        wrappers::Series,
    },
};

impl<B: Width> Core<B> {
    /// The set-up of `seat`, if it has yet to finish it. The game has these `named` layouts.
    #[cfg(feature = "catalog")]
    #[inline(never)]
    pub(in super::super) fn layout_builder(
        &self,
        seat: Seat,
        named: &'static [&'static str],
    ) -> Option<Builder> {
        if !self.is_setting_up() || !(self.seat..self.config.seats()).contains(&seat.number()) {
            return None;
        }
        let played = if seat == self.seat() { self.placed() } else { Vec::new() };
        Some(Builder::new(self.config, seat, named, played))
    }

    /// The pieces that the seat to move has placed.
    fn placed(&self) -> Vec<(Cell, Role)> {
        let mut placed = Vec::new();
        for index in self.own().indices() {
            if let Some(role) = self.board.at(index).role() {
                placed.push((self.geometry.cell(index), role));
            }
        }
        placed
    }

    /// The moves that finish the set-up of the seat to move at random, if it is setting up.
    #[inline(never)]
    pub(in super::super) fn random_layout_moves(&self, rng: &mut dyn Rng) -> Option<Vec<Move>> {
        self.is_setting_up()
            .then(|| then_ready(&place_at_random(&self.config, self.seat, &self.placed(), rng)))
    }

    /// The moves that finish the set-up of the seat to move as `layout`.
    #[inline(never)]
    pub(in super::super) fn layout_moves(&self, layout: &Grid) -> Result<Vec<Move>, IllegalMove> {
        if !self.is_setting_up() {
            return Err(IllegalMove::NotSettingUp);
        }
        Ok(layout.moves(&self.config, self.seat, &self.placed())?)
    }

    /// The position without the pieces that a set-up hides from `observer`.
    #[inline(never)]
    pub(in super::super) fn seen_by(&self, observer: Option<Seat>) -> Self {
        let mut seen = *self;
        for seat in 0..self.config.seats() {
            if self.is_setting_up() && observer != Some(Seat::new(seat)) {
                seen.board.remove_seat(seat, None);
            }
        }
        seen
    }

    /// Undoes [`seen_by`](Self::seen_by) with a random full set-up for each other seat that is ready.
    #[inline(never)]
    pub(in super::super) fn determinized(
        &self,
        observer: Option<Seat>,
        mut rng: SeededRng,
    ) -> Self {
        let mut guessed = *self;
        for seat in 0..self.seat {
            if self.is_setting_up() && observer != Some(Seat::new(seat)) {
                for (cell, role) in place_at_random(&self.config, seat, &[], &mut rng) {
                    guessed.board.put(self.geometry.index_of(cell), PackedPiece::new(role, seat));
                }
            }
        }
        guessed
    }

    /// What `seat` has yet to place.
    pub(super) fn reserve(&self, seat: u8) -> Reserve {
        let mut reserve = Reserve::new(&self.config);
        for &role in Role::ALL {
            reserve.take(role, (self.board.of(seat) & self.board.all(role)).count() as u8);
        }
        reserve
    }

    /// Each role that the seat has left, with the cells where it may go.
    fn placements(&self, reserve: Reserve) -> impl Iterator<Item = (Role, B)> + Clone {
        let (regions, seat) = (&self.geometry.regions, usize::from(self.seat));
        Role::ALL.iter().copied().filter(move |&role| reserve.has(role)).map(move |role| {
            let free = regions.homes[seat] & !self.board.occupied;
            (role, if role == Role::Egg { free & regions.back_ranks } else { free })
        })
    }

    pub(super) fn push_placements(&self, list: &mut MoveList<Move>) {
        let reserve = self.reserve(self.seat);
        for (role, cells) in self.placements(reserve) {
            list.extend(cells.indices().map(|index| Move::place(role, self.geometry.cell(index))));
        }
        list.extend(reserve.check_ready().is_ok().then_some(Move::READY));
    }

    #[inline(never)]
    pub(super) fn random_placement(&self, rng: &mut SeededRng) -> Option<Move> {
        let reserve = self.reserve(self.seat);
        let count: u32 = self.placements(reserve).map(|(_, cells)| cells.count()).sum();
        let mut sampled = rng.below(count + u32::from(reserve.check_ready().is_ok()));
        for (role, cells) in self.placements(reserve) {
            let Some(rest) = sampled.checked_sub(cells.count()) else {
                let index = cells.nth(sampled, Cpu::BASELINE) as usize;
                return Some(Move::place(role, self.geometry.cell(index)));
            };
            sampled = rest;
        }
        Some(Move::READY)
    }

    pub(super) fn verify_placement(&self, action: Action) -> Result<(), IllegalMove> {
        match action {
            Action::Place(role, cell) => {
                let index = self.existing(cell)?;
                // The rank is tested first, so that no error tells of another seat's piece.
                self.reserve(self.seat).check_placement(&self.config, self.seat, role, cell)?;
                if self.board.occupied.at(index) {
                    Err(LayoutError::Occupied(cell).into())
                } else {
                    Ok(())
                }
            }
            Action::Ready => Ok(self.reserve(self.seat).check_ready()?),
            _ => Err(IllegalMove::StillSettingUp),
        }
    }

    /// Plays a placement, `ready` or the toss.
    #[inline(never)]
    pub(super) fn play_before_start(&mut self, action: Action) -> Played {
        match (action, self.config.first) {
            (Action::Place(role, cell), _) => {
                self.board.put(self.geometry.index_of(cell), PackedPiece::new(role, self.seat));
                return Played::new(Pace::Progress);
            }
            (Action::First(seat), _) => return self.begin_play(seat),
            _ if self.seat + 1 < self.config.seats() => self.seat += 1,
            (_, First::Seat(seat)) => return self.begin_play(seat),
            (_, First::Toss) => (self.seat, self.phase) = (0, Phase::Toss),
        }
        Played::new(Pace::Quiet)
    }

    fn begin_play(&mut self, first: Seat) -> Played {
        (self.seat, self.phase) = (first.number(), Phase::Turn);
        let mut series = Series::SINGLE;
        let played = self.end_turn(&mut series, Pace::Quiet);
        let opens_gap = match self.config.gap {
            Some(Gap::Auto) => self.fronts_are_all_checkers() || !self.has_move(),
            gap => gap == Some(Gap::Always),
        };
        if opens_gap {
            self.open_gap();
            self.refresh_checks();
        }
        played
    }

    fn fronts_are_all_checkers(&self) -> bool {
        let middle = self.geometry.sites.len() / 2;
        (middle - 8..middle + 8)
            .all(|index| self.board.at(index).is_any([Role::Checker, Role::Duke]))
    }

    fn open_gap(&mut self) {
        let (before, middle) = (self.board, self.geometry.sites.len() / 2);
        (self.board, self.geometry) = (Board::NONE, B::geometry(Config::GAPPED));
        for index in before.occupied.indices() {
            self.board.put(if index < middle { index } else { index + 16 }, before.at(index));
        }
    }

    /// The pieces of `seat` that some other seat could capture, if it were to start a turn now.
    pub(in super::super) fn exposed(&self, seat: Seat) -> CellSet {
        let mut exposed = CellSet::EMPTY;
        let others = bits(self.seats_in.into()).map(|other| Seat::new(other as u8));
        for other in others.filter(|&other| other != seat && !self.is_setting_up()) {
            let mut attacker = *self;
            attacker.leave_chain();
            attacker.en_passant = if other == self.seat() { self.en_passant } else { 0 };
            attacker.seat = other.number();
            attacker.refresh_checks();
            let mut moves = MoveList::new();
            attacker.push_legal_moves(&mut moves);
            let victims = moves.iter().filter_map(|&m| attacker.victim(m));
            exposed.extend(
                victims.filter(|(_, piece)| piece.controller() == seat).map(|(cell, _)| cell),
            );
        }
        exposed
    }

    /// The pieces of seat 0, alone on the board, that some set-up of another seat could take with one move.
    pub(in super::super) fn exposed_to_any_setup(mut self) -> CellSet {
        if self.config.gap == Some(Gap::Always) {
            self.open_gap();
        }
        let (occupied, mut exposed) = (self.board.occupied, B::EMPTY);
        let enemies = occupied & !self.board.all(Role::King);
        for other in 1..self.config.seats() {
            for from in self.geometry.regions.homes[usize::from(other)].indices() {
                // The wyrm has the captures of every piece that can be set up.
                let wyrm = PackedPiece::new(Role::Wyrm, other);
                exposed |= self.reach(wyrm, from, occupied, enemies) & enemies;
                for ray in bits(self.hop_rays(wyrm, from, &enemies, &(occupied | B::only(from)))) {
                    exposed.set_if(self.site(from).next[ray].into(), self.config.has_checkers);
                }
            }
        }
        self.cells(exposed)
    }
}
