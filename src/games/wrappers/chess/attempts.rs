//! Chess in blind play.

use alloc::vec::Vec;
use core::fmt;

use crate::{
    Color, MoveList, PositionError, Seat,
    chess::{
        ALL_PROMOTIONS, CastlingRights, Cell, CellSet, Move, Piece, Position, Role, Rules, Setup,
        SetupError, Wing, attacks, castling::king_home, seat,
    },
    cpu,
    games::wrappers::UmpiredHooks,
    scene::{CheckLine, Describe, MoveInfo, describe_as},
    text::{Scanner, error_at},
};

/// A set-up that has only one observer's pieces and rights, and no clock. It shows as three fields of FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sight(Setup);

impl Sight {
    fn new(whole: &Setup, observer: Option<Seat>) -> Self {
        let (mut own, mut rights) = (Setup::empty(), CastlingRights::NONE);
        if let Some(color) = observer.and_then(crate::chess::side) {
            for cell in Cell::all() {
                if let Some(piece) = whole.piece_at(cell).filter(|piece| piece.color() == color) {
                    own.put(cell, piece);
                }
            }
            for wing in
                Wing::ALL.into_iter().filter(|&wing| whole.castling_rights().has(color, wing))
            {
                rights = rights.with(color, wing);
            }
        }
        own.set_castling_rights(rights);
        own.set_side_to_move(whole.side_to_move());
        Self(own)
    }
}

impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_to_castling(f)
    }
}

impl Describe for Sight {
    describe_as!(|sight| &sight.0);
}

/// Lists the attempts of `color`, given the cells of its pieces in the order of [`Role::ALL`].
fn push_attempts(
    list: &mut MoveList<Move>,
    color: Color,
    rights: CastlingRights,
    cells: [CellSet; 6],
) {
    let [pawns, knights, bishops, rooks, queens, kings] = cells;
    let own = pawns | knights | bishops | rooks | queens | kings;
    let promoting = pawns & CellSet::rank([6, 1][color as usize]);
    let forward = [8, 56][color as usize];
    let ahead = |cells: u64| cells.rotate_left(forward);
    cpu::tuned(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |_| {
            for from in kings {
                push_from(list, from, attacks::king(from) - own);
            }
            for from in knights {
                push_from(list, from, attacks::knight(from) - own);
            }
            for from in bishops | queens {
                push_from(list, from, attacks::bishop(from, own) - own);
            }
            for from in rooks | queens {
                push_from(list, from, attacks::rook(from, own) - own);
            }
            let [front, free, third_rank, left_edge, right_edge] = [
                ahead((pawns - promoting).bits()),
                !own.bits(),
                CellSet::rank([2, 5][color as usize]).bits(),
                CellSet::file(0).bits(),
                CellSet::file(7).bits(),
            ];
            for (targets, step) in [
                (front, forward),
                (ahead(front & free & third_rank), 2 * forward),
                ((front & !left_edge) >> 1, forward - 1),
                ((front & !right_edge) << 1, forward + 1),
            ] {
                let arrive = |to| Move::new(Cell::wrapping(to).minus(step), Cell::wrapping(to));
                list.push_bits::<4>(targets & free, arrive);
            }
        },
    );

    for from in promoting {
        for to in (attacks::pawn(color, from) | ahead(from.bit()).into()) - own {
            list.extend(
                ALL_PROMOTIONS.iter().map(|&role| Move::new(from, to).with_promotion(role)),
            );
        }
    }
    for wing in Wing::ALL {
        if rights.has(color, wing) && wing.gap(color) & own.bits() == 0 {
            list.push(Move::new(king_home(color), wing.king_to(color)));
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn push_from(list: &mut MoveList<Move>, from: Cell, targets: CellSet) {
    list.push_bits::<8>(targets.bits(), |to| Move::new(from, Cell::wrapping(to)));
}

fn check_line(king: Cell, attacker: Cell) -> CheckLine {
    let across = Cell::new(7 - king.file(), king.rank()).unwrap_or(king);
    let off_centre = |cell: Cell| cell.file().abs_diff(cell.rank());
    let rises = (attacker.file() > king.file()) == (attacker.rank() > king.rank());
    match (king.file().abs_diff(attacker.file()), king.rank().abs_diff(attacker.rank())) {
        (_, 0) => CheckLine::Rank,
        (0, _) => CheckLine::File,
        (files, ranks) if files != ranks => CheckLine::Knight,
        _ if rises == (off_centre(king) < off_centre(across)) => CheckLine::LongDiagonal,
        _ => CheckLine::ShortDiagonal,
    }
}

impl UmpiredHooks for Position {
    type Sight = Sight;

    fn push_attempts(&self, list: &mut MoveList<Move>) {
        let color = self.side_to_move();
        push_attempts(
            list,
            color,
            self.castling_rights(),
            Role::ALL.map(|role| self.pieces_of(color, role)),
        );
    }

    fn victim(&self, m: Move) -> Option<(Cell, Seat)> {
        Some((self.captures(m).iter().next()?, seat(!self.side_to_move())))
    }

    fn place_of(_: Rules, cell: Cell) -> Option<usize> {
        Some(cell.index())
    }

    fn ends_of(m: Move) -> [Option<Cell>; 2] {
        [Some(m.from()), Some(m.to())]
    }

    fn checks(&self) -> Vec<(Seat, CheckLine)> {
        let color = self.side_to_move();
        let check = |attacker| (seat(color), check_line(self.king(color), attacker));
        self.checkers().iter().map(check).collect()
    }

    fn sight(&self, observer: Option<Seat>) -> Sight {
        Sight::new(&self.to_setup(), observer)
    }

    fn push_attempts_from(Sight(own): &Sight, list: &mut MoveList<Move>) {
        let color = own.side_to_move();
        let cells = Role::ALL.map(|role| {
            Cell::all()
                .filter(|&cell| own.piece_at(cell) == Some(Piece::new(color, role)))
                .collect()
        });
        push_attempts(list, color, own.castling_rights(), cells);
    }

    fn describe_attempt(sight: &Sight, m: Move) -> MoveInfo {
        sight.0.describe_move(m)
    }

    fn own_part(sight: &Sight) -> &Setup {
        &sight.0
    }

    fn parse_sight(
        text: &str,
        _: Rules,
        observer: Option<Seat>,
    ) -> Result<Sight, PositionError<SetupError>> {
        let read = Scanner::whole(text, Setup::read_to_castling)?;
        let sight = Sight::new(&read, observer);
        if sight.0 != read {
            return Err(error_at(text, text, "only the observer's own pieces and rights").into());
        }
        Ok(sight)
    }
}
