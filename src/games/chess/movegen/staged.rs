//! The generator for searches: one piece at a time, limited to a stage and to masks.

use core::{
    iter::FusedIterator,
    ops::ControlFlow::{self, Continue},
};

use super::{Masks, PawnMoves};
use crate::{
    MoveList,
    chess::{
        Cell, CellSet, ChessRules, Move, Role, VariantPosition,
        board::{Board, ChessVariant, PawnSteps},
        cell::{END_RANKS, RANK_1, cells},
        tables,
    },
    cpu::{self, Cpu},
};

/// Which legal moves to generate: a stage of a search, with masks of origins and destinations.
///
/// [`NOISY`](Self::NOISY) and [`QUIET`](Self::QUIET) together give each legal move once.
///
/// ```
/// use ludorum::chess::{Cell, CellSet, MoveFilter, Position};
///
/// let filter = MoveFilter::QUIET.with_origins(Cell::G1.into()).with_targets(CellSet::file(5));
/// assert_eq!(Position::default().legal_moves_in(filter)[..], ["g1f3".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("stage", "staged move generation"))]
pub struct MoveFilter {
    origins: u64,
    /// Where captures may end.
    captures: u64,
    /// Where promotions that take nothing may end.
    promotions: u64,
    /// Where the other moves may end.
    quiets: u64,
}

impl MoveFilter {
    /// Every legal move.
    pub const ALL: Self = Self { origins: !0, captures: !0, promotions: END_RANKS, quiets: !0 };
    /// The moves that take a piece, en passant included.
    pub const CAPTURES: Self = Self { promotions: 0, quiets: 0, ..Self::ALL };
    /// The captures and the promotions, which a quiescence search tries.
    #[doc(alias = "tactical")]
    pub const NOISY: Self = Self { quiets: 0, ..Self::ALL };
    /// The moves that neither capture nor promote, castling among them.
    pub const QUIET: Self = Self { captures: 0, promotions: 0, ..Self::ALL };

    /// Those of this filter's moves whose [`from`](Move::from) is in `origins`.
    #[must_use]
    #[inline]
    pub const fn with_origins(self, origins: CellSet) -> Self {
        Self { origins: self.origins & origins.bits(), ..self }
    }

    /// Those of this filter's moves whose [`to`](Move::to) is in `targets`.
    #[must_use]
    #[inline]
    pub const fn with_targets(self, targets: CellSet) -> Self {
        Self {
            origins: self.origins,
            captures: self.captures & targets.bits(),
            promotions: self.promotions & targets.bits(),
            quiets: self.quiets & targets.bits(),
        }
    }
}

/// Legal moves of one piece: its role, its origin and a bitboard of destinations. Iterate for the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceMoves {
    role: Role,
    from: Cell,
    targets: u64,
    /// The squares on which a move of this piece would capture.
    victims: u64,
    /// What the piece may become, which is nothing unless it promotes.
    promotions: &'static [Role],
}

impl PieceMoves {
    /// What the piece is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn role(self) -> Role {
        self.role
    }

    /// Where it stands.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn from(self) -> Cell {
        self.from
    }

    /// Where its moves end.
    #[doc(alias = "destinations")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn targets(self) -> CellSet {
        CellSet::from_bits(self.targets)
    }

    /// Those of these moves that take a piece, en passant included.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn captures(self) -> Self {
        Self { targets: self.targets & self.victims, ..self }
    }

    /// Those of these moves that take nothing.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn non_captures(self) -> Self {
        Self { targets: self.targets & !self.victims, ..self }
    }

    /// How many moves there are. A promotion counts once for each piece that the pawn may become.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn len(self) -> usize {
        self.targets().len() * self.promotions.len().max(1)
    }

    /// Whether there is no move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_empty(self) -> bool {
        self.targets == 0
    }
}

impl IntoIterator for PieceMoves {
    type Item = Move;
    type IntoIter = PieceMovesIter;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn into_iter(self) -> PieceMovesIter {
        PieceMovesIter { left: self, promotion: 0 }
    }
}

/// The moves of a [`PieceMoves`].
#[derive(Clone, Debug)]
pub struct PieceMovesIter {
    left: PieceMoves,
    /// How many promotions on the lowest target have been given.
    promotion: usize,
}

impl Iterator for PieceMovesIter {
    type Item = Move;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Move> {
        let PieceMoves { from, targets, promotions, .. } = self.left;
        let mut m = Move::new(from, cells(targets).next()?);
        if let Some(&role) = promotions.get(self.promotion) {
            m = m.with_promotion(role);
            self.promotion = (self.promotion + 1) % promotions.len();
        }
        if self.promotion == 0 {
            self.left.targets &= targets - 1;
        }
        Some(m)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.left.len() - self.promotion;
        (left, Some(left))
    }
}

impl ExactSizeIterator for PieceMovesIter {}

impl FusedIterator for PieceMovesIter {}

impl<R: ChessRules> VariantPosition<R> {
    /// Calls `visit` once for each piece that has a legal move within `filter`, until it breaks.
    ///
    /// The moves that are left then are never generated, and what `visit` broke with is returned. This
    /// is the fastest way to feed a search, which learns each move's piece without looking it up.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use ludorum::chess::{MoveFilter, Position, Role};
    ///
    /// let position: Position = "4k3/8/8/3q4/4P3/2N5/8/4K3 w - -".parse()?;
    /// let mut captures = Vec::new();
    /// let _ = position.generate_moves(MoveFilter::CAPTURES, |moves| {
    ///     captures.extend(moves.into_iter().map(|m| (moves.role(), position.captured_role(m))));
    ///     ControlFlow::<()>::Continue(())
    /// });
    /// captures.sort();
    /// assert_eq!(captures, [(Role::Pawn, Some(Role::Queen)), (Role::Knight, Some(Role::Queen))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn generate_moves<B>(
        &self,
        filter: MoveFilter,
        visit: impl FnMut(PieceMoves) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        cpu::tuned(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |cpu| self.board.generate_by_piece(filter, cpu, visit),
        )
    }

    /// The legal moves within `filter`, as a list.
    ///
    /// ```
    /// use ludorum::chess::{Cell, MoveFilter, Position};
    ///
    /// let knight = MoveFilter::ALL.with_origins(Cell::G1.into());
    /// assert_eq!(Position::default().legal_moves_in(knight).len(), 2);
    /// ```
    #[inline]
    pub fn legal_moves_in(&self, filter: MoveFilter) -> MoveList<Move> {
        if filter == MoveFilter::CAPTURES {
            return self.legal_captures();
        }
        MoveList::build(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |list, cpu| {
                if filter.origins.is_power_of_two()
                    && let Some(targets) = self.board.quick_targets(filter.origins, cpu)
                {
                    let (from, them) = (Cell::lowest(filter.origins), self.board.them);
                    let wanted = filter.captures & them | filter.quiets & !them;
                    return list.push_bits::<8>(targets & wanted, |to| Move::from_index(from, to));
                }
                _ = self.board.generate_by_piece::<()>(
                    filter,
                    cpu,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |moves| {
                        if moves.promotions.is_empty() {
                            list.push_bits::<6>(moves.targets, |to| {
                                Move::from_index(moves.from, to)
                            });
                        } else {
                            list.extend(moves);
                        }
                        Continue(())
                    },
                );
            },
        )
    }
}

impl<R: ChessVariant> Board<R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate_by_piece<B>(
        &self,
        filter: MoveFilter,
        cpu: Cpu,
        mut visit: impl FnMut(PieceMoves) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let masks = self.masks_for(filter, cpu);
        let Masks { check_mask, straight_pins, diagonal_pins, attacked } = masks;
        let (movers, occupied) = (self.us & filter.origins, self.occupied());
        let allowed = R::allowed_targets(self);
        let wanted = (filter.captures & self.them | filter.quiets & !occupied) & allowed;
        let targets = wanted & check_mask;
        let visit = &mut visit;

        if self.pawns() & movers != 0 {
            self.generate_pawn_by_pawn(filter, &masks, visit)?;
        }
        let free = movers & !(straight_pins | diagonal_pins);
        for from in cells(self.knights() & free) {
            self.offer(Role::Knight, from, tables::knight(from) & targets, visit)?;
        }
        for from in cells(self.role(Role::Bishop) & movers & !straight_pins) {
            let reach = if R::MEDIEVAL {
                tables::elephant(from)
            } else {
                self.diagonal_reach(from, &masks)
            };
            self.offer(Role::Bishop, from, reach & targets, visit)?;
        }
        for from in cells(self.role(Role::Rook) & movers & !diagonal_pins) {
            self.offer(Role::Rook, from, self.straight_reach(from, &masks) & targets, visit)?;
        }
        for from in cells(self.role(Role::Queen) & if R::MEDIEVAL { free } else { movers }) {
            let unless_in = |pins| if from.is_in(pins) { 0 } else { u64::MAX };
            let reach = if R::MEDIEVAL {
                tables::ferz(from)
            } else {
                self.diagonal_reach(from, &masks) & unless_in(straight_pins)
                    | self.straight_reach(from, &masks) & unless_in(diagonal_pins)
            };
            self.offer(Role::Queen, from, reach & targets, visit)?;
        }
        if self.our_king.is_in(movers) {
            let castlings = self.castling_targets(&masks) & filter.quiets & allowed;
            let steps = tables::king(self.our_king) & wanted & !attacked;
            self.offer(Role::King, self.our_king, steps | castlings, visit)?;
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn offer<B>(
        &self,
        role: Role,
        from: Cell,
        targets: u64,
        visit: &mut impl FnMut(PieceMoves) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if targets == 0 {
            return Continue(());
        }
        visit(PieceMoves { role, from, targets, victims: self.them, promotions: &[] })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn generate_pawn_by_pawn<B>(
        &self,
        filter: MoveFilter,
        masks: &Masks,
        visit: &mut impl FnMut(PieceMoves) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (pawns, allowed) =
            (self.pawns() & self.us & filter.origins, R::allowed_targets(self) & masks.check_mask);
        let landings = (filter.quiets & !END_RANKS | filter.promotions) & allowed;
        let victims = filter.captures & allowed;
        // Apart, the call with no landings compiles to half as much.
        let PawnMoves { single, mut west, mut east, double } = if landings == 0 {
            self.pawn_moves(pawns, masks, 0, victims)
        } else {
            self.pawn_moves(pawns, masks, landings, victims)
        };
        if let Some(to) = self.en_passant.cell().filter(|to| to.is_in(filter.captures)) {
            let takers = self.en_passant_takers(to) & pawns;
            west.targets |= takers.rotate_left(west.step) & to.bit();
            east.targets |= takers.rotate_left(east.step) & to.bit();
        }
        let back = |steps: PawnSteps| steps.targets.rotate_right(steps.step);
        let origins = back(single) | back(double) | back(west) | back(east);
        let seventh_rank = RANK_1 << (48 - 40 * self.turn as u32);
        let moves_of = |from: Cell, promotions| {
            let reach = |steps: PawnSteps| from.bit().rotate_left(steps.step) & steps.targets;
            let victims = reach(west) | reach(east);
            let targets = reach(single) | reach(double) | victims;
            PieceMoves { role: Role::Pawn, from, targets, victims, promotions }
        };
        for from in cells(origins & !seventh_rank) {
            visit(moves_of(from, &[]))?;
        }
        for from in cells(origins & seventh_rank) {
            visit(moves_of(from, self.rules.promotions()))?;
        }
        Continue(())
    }

    /// Finding every attacked square is most of the work of the masks, and captures need only a few.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn masks_for(&self, filter: MoveFilter, cpu: Cpu) -> Masks {
        let king = self.our_king;
        if filter.quiets != 0 {
            return self.masks(cpu);
        }
        let mut masks = self.checks_and_pins();
        if king.is_in(filter.origins) {
            for victim in cells(tables::king(king) & self.them & filter.captures) {
                if self.attackers(victim, !self.turn, self.occupied() ^ king.bit()) == 0 {
                    masks.attacked ^= victim.bit();
                }
            }
        }
        masks
    }
}
