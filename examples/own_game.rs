//! A game of your own. Six methods give noughts and crosses a history, perft, playouts, property tests
//! and the bot. Three more give it a scene and diagrams.

use std::{error::Error, fmt};

use ludorum::{bot, check_properties, diagram::Diagram, prelude::*, scene::*};

/// Each seat's marks, as a bit for each of the cells 0 to 8.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Noughts([u16; 2]);

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

impl Noughts {
    fn marked(&self) -> u16 {
        self.0[0] | self.0[1]
    }

    fn mover(&self) -> Seat {
        Seat::new(self.marked().count_ones() as u8 % 2)
    }
}

#[derive(Debug)]
struct Refusal(&'static str);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Error for Refusal {}

impl GameState for Noughts {
    type Move = u8;
    type IllegalMove = Refusal;

    fn seat_count(&self) -> u8 {
        2
    }

    fn turn(&self) -> Turn {
        Turn::Seat(self.mover())
    }

    fn legal_moves(&self) -> MoveList<u8> {
        (0..9).filter(|&cell| self.is_legal(cell)).collect()
    }

    fn check_move(&self, cell: u8) -> Result<(), Refusal> {
        match cell {
            _ if self.is_over() => Err(Refusal("the game is over")),
            9.. => Err(Refusal("the cells are 0 to 8")),
            _ if self.marked() & 1 << cell != 0 => Err(Refusal("that cell is taken")),
            _ => Ok(()),
        }
    }

    fn apply_unchecked(&mut self, cell: u8) {
        self.0[self.mover().index()] |= 1 << cell;
    }

    fn outcome(&self) -> Option<Outcome> {
        let has_line = |seat: &Seat| LINES.iter().any(|line| line & !self.0[seat.index()] == 0);
        match [Seat::FIRST, Seat::SECOND].into_iter().find(has_line) {
            Some(seat) => Some(Outcome::win(seat, Reason::Other)),
            None => (self.marked() == 0o777).then_some(Outcome::draw(Reason::Blocked)),
        }
    }
}

impl Describe for Noughts {
    fn equipment(&self) -> Equipment {
        let cells = (0..9).map(|cell| Place::cell(cell, cell % 3, cell / 3));
        Equipment::new([Player::new("Crosses", Paint::Red), Player::new("Noughts", Paint::Blue)])
            .with_zone(Zone::new("board", ZoneStyle::Squares).with_file_letters(""), cells)
            .with_kinds([Kind::new("mark", Figure::Disc, "xo", Seats::all(2))])
    }

    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for seat in [Seat::FIRST, Seat::SECOND] {
            let marked = (0..9).filter(|cell| self.0[seat.index()] & 1 << cell != 0);
            marked.for_each(|cell| visit(Piece::new(cell, 0, seat)));
        }
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = SeededRng::new(1);
    check_properties(&Noughts::default(), 1000, &mut rng)?;
    let games = Noughts::default().perft(9);
    println!("{games} games fill the board");

    let mut game = Game::new(Noughts::default());
    game.apply(4)?;
    if let Err(why) = game.apply(4) {
        println!("4 again is refused: {why}");
    }
    game.undo();

    while let Some(cell) = bot::choose(&game, 5000, &mut rng) {
        game.apply(cell)?;
    }
    println!("{}", Diagram::from(game.position().scene()));
    if let Some(outcome) = game.outcome() {
        println!("the bot plays itself, {:?}: {outcome}", Vec::from_iter(game.moves()));
    }
    Ok(())
}
