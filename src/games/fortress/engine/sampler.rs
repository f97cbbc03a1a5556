//! The candidates from which a random move is sampled.
//!
//! A *slot* is one pseudo-legal candidate: a piece, and a cell that it could reach on an empty board.
//! A playout keeps each seat's slots from move to move, and updates only those of the piece that moved.
//! So that a piece's number of slots can change in place, they come in blocks of eight, called *tickets*.

use super::{Core, patterns::MovePattern};
use crate::games::fortress::geometry::{Target, Width};

/// Slots are handed out this many at a time, so a piece may have some that it does not use.
const SLOTS_A_TICKET: usize = 8;
/// A ticket holds its piece's name in this many low bits, and above them which of its tickets it is.
const NAME_BITS: u32 = 9;

/// A piece that holds tickets. Its *name* is the cell where it stood when the sampler was filled.
#[derive(Clone, Copy, Default)]
pub(super) struct SampledPiece {
    pub(super) cell: u16,
    pub(super) pattern: MovePattern,
    first_target: u16,
    targets: u8,
    tickets: u8,
}

/// The slots of one seat's pieces.
pub(super) struct RejectionSampler<B: Width> {
    /// The pieces that the sampler speaks for. Once they are not the seat's, it must be filled again.
    cells: B,
    /// Drafting could give a seat another piece on a cell where it has just lost one.
    seats_in: u8,
    /// By cell.
    names: B::PerCell<u16>,
    /// By name.
    pieces: B::PerCell<SampledPiece>,
    tickets: B::PerCell<u16>,
    /// More than `tickets` can hold if they ran out.
    ticket_count: usize,
}

impl<B: Width> RejectionSampler<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new() -> Self {
        Self {
            cells: B::EMPTY,
            seats_in: 0,
            names: B::per_cell(0),
            pieces: B::per_cell(SampledPiece::default()),
            tickets: B::per_cell(0),
            ticket_count: 0,
        }
    }

    /// Makes sure that the sampler is that of the seat to move as its pieces now stand.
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
            let mut entry = Self::entry(core, cell);
            entry.tickets = entry.targets.div_ceil(SLOTS_A_TICKET as u8);
            (self.names.as_mut()[cell], self.pieces.as_mut()[cell]) = (cell as u16, entry);
            let Some(tickets) = self.tickets.as_mut().get_mut(count..count + most) else {
                count = usize::from(u16::MAX);
                continue;
            };
            for (number, ticket) in tickets.iter_mut().enumerate() {
                *ticket = cell as u16 | (number as u16) << NAME_BITS;
            }
            count += usize::from(entry.tickets);
        }
        self.ticket_count = count;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn entry(core: &Core<B>, cell: usize) -> SampledPiece {
        let (piece, site) = (core.board.at(cell), core.site(cell));
        let first_target = site.starts[piece.number()];
        let targets = (site.ends[piece.number()] - first_target) as u8;
        SampledPiece {
            cell: cell as u16,
            pattern: MovePattern::of(piece, site),
            first_target,
            targets,
            tickets: 0,
        }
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
        let entry = &mut self.pieces.as_mut()[usize::from(name)];
        *entry = SampledPiece { tickets: entry.tickets, ..Self::entry(core, to) };
        while usize::from(entry.tickets) * SLOTS_A_TICKET < entry.targets.into() {
            if let Some(ticket) = self.tickets.as_mut().get_mut(self.ticket_count) {
                *ticket = name | u16::from(entry.tickets) << NAME_BITS;
            }
            self.ticket_count += 1;
            entry.tickets += 1;
        }
    }

    /// How many slots there are, or `None` if the pieces need more than the sampler has room for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slot_count(&self) -> Option<usize> {
        (self.ticket_count <= 64 * B::WORDS).then_some(SLOTS_A_TICKET * self.ticket_count)
    }

    /// A slot's piece, and its target or else one that no piece goes to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slot(&self, slot: usize, targets: &[u16]) -> (SampledPiece, Target) {
        let ticket = usize::from(self.tickets.as_ref()[slot / SLOTS_A_TICKET]);
        let entry = self.pieces.as_ref()[ticket % (1 << NAME_BITS)];
        let offset = (ticket >> NAME_BITS) * SLOTS_A_TICKET + slot % SLOTS_A_TICKET;
        let index = usize::from(entry.first_target) + offset;
        // The table's last entry is never a cell's.
        let index = core::hint::select_unpredictable(
            offset < entry.targets.into(),
            index,
            targets.len() - 1,
        );
        (entry, Target(targets[index]))
    }
}
