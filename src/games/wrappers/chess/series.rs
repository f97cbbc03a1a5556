//! Chess in progressive play.

use core::fmt;

use crate::{
    Color, GameState, MoveList, PositionError, Seat,
    board::bits::Bits,
    chess::{Cell, CellSet, Move, Position, Role, Rules, Setup, SetupError, attacks, seat},
    games::wrappers::{Played, SerialHooks, Series},
    scene::{DescribeMoves, MoveInfo, Story},
    text::{Scanner, list_or_dash},
};

/// The cell on `rank` of `color`'s own side, for a bit of [`Series::double_steps`].
fn on_file_of(bit: u32, color: Color, rank: u32) -> Cell {
    let cell = Cell::wrapping(8 * rank + bit % 8);
    if color == Color::White { cell } else { cell.flip_rank() }
}

/// The cells that `color`'s `double_steps` passed, in file order.
fn passed(double_steps: u32, color: Color) -> impl Iterator<Item = Cell> + Clone {
    double_steps.ones().map(move |bit| on_file_of(bit, color, 2))
}

fn bit_of(cell: Cell, color: Color) -> u32 {
    1 << (8 * color as u8 + cell.file())
}

fn with_en_passant(position: &Position, cell: Cell) -> Position {
    let mut position = position.clone();
    position.set_en_passant(Some(cell));
    position
}

/// The position with the en passant square that `m` needs, if that is one of `more`.
fn ready_for(position: &Position, more: u32, m: Move) -> Position {
    let is_open = passed(more, !position.side_to_move()).any(|cell| cell == m.to());
    if is_open { with_en_passant(position, m.to()) } else { position.clone() }
}

/// Gives the position the first of the enemy's `double_steps` that it can answer, and returns the rest of those.
fn open_en_passant(position: &mut Position, double_steps: u32) -> u32 {
    let enemy = !position.side_to_move();
    let is_open = |&cell: &Cell| with_en_passant(position, cell).en_passant().is_some();
    let open = passed(double_steps, enemy)
        .filter(is_open)
        .fold(0, |open, cell| open | bit_of(cell, enemy));
    position.set_en_passant(passed(open, enemy).next());
    open.without_lowest()
}

impl SerialHooks for Position {
    /// As [`Series::double_steps`].
    type MoreEnPassant = u32;

    #[cold]
    fn more_moves(&self, more: u32) -> MoveList<Move> {
        let (mover, mut moves) = (self.side_to_move(), MoveList::new());
        for cell in passed(more, !mover) {
            let position = with_en_passant(self, cell);
            for from in attacks::pawn(!mover, cell) & self.pieces_of(mover, Role::Pawn) {
                if position.is_legal(Move::new(from, cell)) {
                    moves.push(Move::new(from, cell));
                }
            }
        }
        moves
    }

    fn more_victim(&self, m: Move) -> Option<(Cell, Seat)> {
        Some((Cell::new(m.to().file(), m.from().rank())?, seat(!self.side_to_move())))
    }

    fn play_in(&mut self, more: &mut u32, series: &mut Series, m: Move) -> Played {
        let mover = self.side_to_move();
        if passed(core::mem::take(more), !mover).any(|cell| cell == m.to()) {
            self.set_en_passant(Some(m.to()));
        }
        if self.pieces_with_role(Role::Pawn).contains(m.from()) {
            let file = m.from().file().into();
            let landing = on_file_of(file, mover, 3);
            if m.from() == landing {
                series.double_steps &= !bit_of(landing, mover);
            } else if m == Move::new(on_file_of(file, mover, 1), landing) {
                series.double_steps |= bit_of(landing, mover);
            }
        }
        let pace = self.advance(m);
        self.drop_clocks();
        if series.goes_on(|| self.is_check()) {
            self.set_side_to_move(mover);
        } else {
            *more = open_en_passant(self, series.end());
        }
        Played::new(pace)
    }

    fn more_double_steps(more: u32) -> u32 {
        more
    }

    fn passed_place(&self, double_step: usize) -> usize {
        on_file_of(double_step as u32, Color::ALL[double_step / 8], 2).index()
    }

    fn describe_in(&self, more: u32, _: Series, m: Move) -> MoveInfo {
        ready_for(self, more, m).describe_move(m)
    }

    fn narrate_in(&self, more: u32, _: Series, m: Move, story: &mut Story) {
        ready_for(self, more, m).narrate(m, None, story);
    }

    fn drop_clocks(&mut self) {
        self.set_clocks(0, 1);
    }

    fn write_in(&self, more: u32, series: &Series, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mover = self.side_to_move();
        self.to_setup().write_to_castling(f)?;
        let open = list_or_dash(self.en_passant().into_iter().chain(passed(more, !mover)));
        write!(f, " {open} {} {}", series.length, series.left)?;
        if series.double_steps == 0 {
            return Ok(());
        }
        write!(f, " passed={}", list_or_dash(passed(series.double_steps, mover)))
    }

    fn parse_in(
        text: &str,
        rules: Rules,
    ) -> Result<(Self, u32, Series), PositionError<SetupError>> {
        let read_cells = |scanner: &mut Scanner<'_>| scanner.set_or_dash::<_, CellSet>(Cell::read);
        let scanner = &mut Scanner::new(text);
        let mut setup = Setup::read_to_castling(scanner)?;
        let open = read_cells(scanner)?;
        let mut series = Series::read(scanner, !open.is_empty())?;
        let before_passed = *scanner;
        let fresh = if scanner.eat("passed=") { read_cells(scanner)? } else { CellSet::EMPTY };
        scanner.finish()?;

        let mut position = Self::from_setup(&setup, rules)?;
        let (mover, mut double_steps) = (position.side_to_move(), 0);
        for cell in open {
            setup.set_en_passant(Some(cell));
            Self::from_setup(&setup, rules)?;
            double_steps |= bit_of(cell, !mover);
        }
        for cell in fresh {
            let [passed, landing] = [2, 3].map(|rank| on_file_of(cell.file().into(), mover, rank));
            if !(series.has_begun()
                && cell == passed
                && position.pieces_of(mover, Role::Pawn).contains(landing))
            {
                return Err(before_passed.error(Series::PASSED).into());
            }
            series.double_steps |= bit_of(cell, mover);
        }
        let more = open_en_passant(&mut position, double_steps);
        Ok((position, more, series))
    }
}
