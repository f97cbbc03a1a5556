//! The slots from which a random move is drawn: one for each cell that each of a seat's pieces could
//! reach on an empty board. A playout keeps them from move to move.

use super::{Core, gait::Gaits};
use crate::games::fortress::geometry::{Target, Width};

/// Slots are handed out this many at a time, so a piece may have some that it does not use.
const SLOTS_A_TICKET: usize = 8;
/// A ticket holds its piece's name in this many low bits, and above them which of its tickets it is.
const NAME_BITS: u32 = 9;

/// A piece that holds tickets. Its *name* is the cell where it stood when the pool was filled.
#[derive(Clone, Copy, Default)]
pub(super) struct Holder {
    pub(super) cell: u16,
    pub(super) gaits: Gaits,
    first_target: u16,
    targets: u8,
    tickets: u8,
}

/// One seat's slots.
pub(super) struct Pool<B: Width> {
    /// The pieces that the pool speaks for. Once they are not the seat's, it must be filled again.
    cells: B,
    /// Drafting could give a seat another piece on a cell where it has just lost one.
    seats_in: u8,
    /// By cell.
    names: B::PerCell<u16>,
    /// By name.
    holders: B::PerCell<Holder>,
    tickets: B::PerCell<u16>,
    /// More than `tickets` can hold if they ran out.
    ticket_count: usize,
}

impl<B: Width> Pool<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new() -> Self {
        Self {
            cells: B::EMPTY,
            seats_in: 0,
            names: B::per_cell(0),
            holders: B::per_cell(Holder::default()),
            tickets: B::per_cell(0),
            ticket_count: 0,
        }
    }

    /// Makes sure that the pool is that of the seat on turn as its pieces now stand.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn refresh(&mut self, core: &Core<B>) {
        if (self.cells != core.own()) | (self.seats_in != core.seats_in) {
            self.fill(core);
        }
    }

    #[inline(never)]
    fn fill(&mut self, core: &Core<B>) {
        // Writing as many tickets as any piece can have, and keeping only those due, takes no branch.
        let most = if B::WORDS > 3 { 16 } else { 8 };
        let mut count = 0;
        (self.cells, self.seats_in) = (core.own(), core.seats_in);
        for cell in self.cells.indices() {
            let mut holder = Self::holder(core, cell);
            holder.tickets = holder.targets.div_ceil(SLOTS_A_TICKET as u8);
            (self.names.as_mut()[cell], self.holders.as_mut()[cell]) = (cell as u16, holder);
            let Some(tickets) = self.tickets.as_mut().get_mut(count..count + most) else {
                count = usize::from(u16::MAX);
                continue;
            };
            for (number, ticket) in tickets.iter_mut().enumerate() {
                *ticket = cell as u16 | (number as u16) << NAME_BITS;
            }
            count += usize::from(holder.tickets);
        }
        self.ticket_count = count;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn holder(core: &Core<B>, cell: usize) -> Holder {
        let (man, site) = (core.men.at(cell), core.site(cell));
        let first_target = site.starts[man.number()];
        let targets = (site.ends[man.number()] - first_target) as u8;
        Holder { cell: cell as u16, gaits: Gaits::of(man, site), first_target, targets, tickets: 0 }
    }

    /// Follows a piece that has just moved.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn follow(&mut self, core: &Core<B>, from: usize, to: usize) {
        if self.cells.at(to) {
            // A sacrifice leaves no other sign that a piece is gone.
            self.cells = B::EMPTY;
            return;
        }
        self.cells ^= B::only(from) | B::only(to);
        let name = self.names.as_ref()[from];
        self.names.as_mut()[to] = name;
        let holder = &mut self.holders.as_mut()[usize::from(name)];
        *holder = Holder { tickets: holder.tickets, ..Self::holder(core, to) };
        while usize::from(holder.tickets) * SLOTS_A_TICKET < holder.targets.into() {
            if let Some(ticket) = self.tickets.as_mut().get_mut(self.ticket_count) {
                *ticket = name | u16::from(holder.tickets) << NAME_BITS;
            }
            self.ticket_count += 1;
            holder.tickets += 1;
        }
    }

    /// How many slots there are, or `None` if the pieces need more than the pool has room for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slot_count(&self) -> Option<usize> {
        (self.ticket_count <= 64 * B::WORDS).then_some(SLOTS_A_TICKET * self.ticket_count)
    }

    /// A slot's piece, and its target or else one that no piece goes to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slot(&self, slot: usize, targets: &[u16]) -> (Holder, Target) {
        let ticket = usize::from(self.tickets.as_ref()[slot / SLOTS_A_TICKET]);
        let holder = self.holders.as_ref()[ticket % (1 << NAME_BITS)];
        let offset = (ticket >> NAME_BITS) * SLOTS_A_TICKET + slot % SLOTS_A_TICKET;
        let index = usize::from(holder.first_target) + offset;
        // The table's last entry is never a cell's.
        let index = core::hint::select_unpredictable(
            offset < holder.targets.into(),
            index,
            targets.len() - 1,
        );
        (holder, Target(targets[index]))
    }
}
