//! A board of files and ranks as text.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Look, MARKED, RED,
    canvas::{Canvas, Ink},
    symbols::{self, BADGE, color_of},
};
use crate::{
    diagram::{Diagram, wording::paint},
    scene::{Place, Tint, Zone, ZoneStyle},
};

const WOOD: u8 = 180;
const DARK_WOOD: u8 = 137;
const SPECIAL: u8 = 66;
const RINGED: u8 = 174;
const LINE: u8 = 94;
const NAME: u8 = 236;

/// The most characters that a cell shows of its name, and of its piece.
const LONGEST: usize = 4;

struct Grid<'a> {
    diagram: &'a Diagram,
    look: Look,
    style: ZoneStyle,
    /// How many quarter turns anticlockwise the board has had.
    quarters: u16,
    /// Its lowest file and rank, which are not 0 where a scene has only a part of the board.
    first: [usize; 2],
    /// One more than its highest file and rank.
    extent: [usize; 2],
    /// The columns that a cell gives to its name, on squares that have no coordinates.
    name_width: usize,
    is_chequered: bool,
    /// The column and row of the top left cell's text.
    origin: [usize; 2],
    pitch: [usize; 2],
}

/// Draws the `cells` of a zone, which all have a file and rank, in `room` columns if it can.
#[inline]
pub(super) fn draw(
    diagram: &Diagram,
    look: Look,
    zone: &Zone,
    cells: &[&Place],
    quarters: u16,
    room: usize,
) -> Canvas {
    let most = |of: &dyn Fn(&Place) -> usize| cells.iter().map(|it| of(it)).max().unwrap_or(0);
    let (style, has_coordinates) = (zone.style, !zone.file_letters.is_empty());
    let shows_names = style == ZoneStyle::Squares && !has_coordinates;
    let mut grid = Grid {
        diagram,
        look,
        style,
        quarters,
        first: [0, 1].map(|axis| cells.iter().map(|it| coordinates(it)[axis]).min().unwrap_or(0)),
        extent: [0, 1].map(|axis| most(&|cell| coordinates(cell)[axis] + 1)),
        name_width: most(&|cell| usize::from(shows_names) * cell.name.chars().count().min(LONGEST)),
        is_chequered: cells.iter().any(|cell| cell.tint == Tint::Dark),
        origin: [1, zone.captions.len()],
        pitch: [0, 1],
    };
    let turns = usize::from(quarters % 2);
    let [columns, rows] = [turns, 1 - turns].map(|axis| grid.extent[axis] - grid.first[axis]);
    let width = grid.name_width + most(&|cell| grid.content(cell).chars().count());
    let label_width = grid.extent[1].to_string().len();
    let roomy = match (style, look) {
        (ZoneStyle::Lines, _) => (width + 3).next_multiple_of(2),
        (ZoneStyle::Squares, Look::Colored) => (width + 1).max(3),
        // Ranks that run across need room for their numbers.
        _ => width.max(turns * label_width) + 1,
    };
    let is_cramped = 4 + columns * roomy > room;
    if has_coordinates {
        grid.origin[0] = if is_cramped { label_width + 1 } else { label_width.max(2) + 2 };
    }
    let fits = grid.origin[0] + columns * roomy <= room;
    grid.pitch = match style {
        ZoneStyle::Lines => [roomy, 2],
        _ => [if fits { roomy } else { (roomy - 1).max(2) }, 1],
    };

    let mut canvas = Canvas::default();
    zone.captions.iter().for_each(|caption| canvas.add_line(caption));
    let [left, top] = grid.origin;
    let bottom = top + grid.pitch[1] * (rows - 1);
    if look == Look::Colored && (style != ZoneStyle::Squares || shows_names) {
        let blank =
            " ".repeat(grid.pitch[0] * (columns - 1) + width + if shows_names { 1 } else { 2 });
        (top..=bottom).for_each(|y| canvas.write(left - 1, y, &blank, Ink::new(LINE, WOOD)));
    }
    for ends in diagram.scene.lines.iter().filter(|_| style == ZoneStyle::Lines) {
        let end = |name: &String| cells.iter().find(|cell| cell.name == *name);
        if let (Some(from), Some(to)) = (end(&ends[0]), end(&ends[1])) {
            grid.draw_line(&mut canvas, [from, to].map(|cell| grid.locate(coordinates(cell))));
        }
    }
    for cell in cells {
        grid.draw_cell(&mut canvas, cell, width);
    }
    for cell in cells.iter().filter(|_| look == Look::Plain) {
        grid.draw_brackets(&mut canvas, cell);
    }
    let mut label = |axis: usize, index: usize, text: &str| {
        let [x, y] =
            grid.locate(if axis == 0 { [index, grid.first[1]] } else { [grid.first[0], index] });
        if axis == turns {
            canvas.write(x, bottom + 1, text, Ink::NONE);
        } else {
            let end = left - if is_cramped { 1 } else { 2 };
            canvas.write(end - text.chars().count(), y, text, Ink::NONE);
        }
    };
    for (file, letter) in (0..grid.extent[0]).zip(zone.file_letters.chars()).skip(grid.first[0]) {
        label(0, file, &letter.to_string());
    }
    for rank in (grid.first[1]..grid.extent[1]).filter(|_| has_coordinates) {
        label(1, rank, &(rank + 1).to_string());
    }
    canvas
}

#[inline]
fn coordinates(cell: &Place) -> [usize; 2] {
    cell.grid.unwrap_or_default().map(usize::from)
}

impl Grid<'_> {
    /// The column and row at which a cell's text begins.
    #[inline]
    fn locate(&self, [file, rank]: [usize; 2]) -> [usize; 2] {
        let (back_file, back_rank) = (self.extent[0] - 1 - file, self.extent[1] - 1 - rank);
        let (file, rank) = (file - self.first[0], rank - self.first[1]);
        let [column, row] = match self.quarters {
            0 => [file, back_rank],
            1 => [back_rank, back_file],
            2 => [back_file, rank],
            _ => [rank, file],
        };
        [self.origin[0] + self.pitch[0] * column, self.origin[1] + self.pitch[1] * row]
    }

    #[inline]
    fn draw_line(&self, canvas: &mut Canvas, [a, b]: [[usize; 2]; 2]) {
        let ([left, y], [right, end_y]) = if a[0] <= b[0] { (a, b) } else { (b, a) };
        let [across, down, falling, rising, crossed] = match self.look {
            Look::Plain => ['-', '|', '\\', '/', 'X'],
            Look::Colored => ['─', '│', '╲', '╱', '╳'],
        };
        let ink = Ink::new(LINE, WOOD);
        if y == end_y {
            (left..right).for_each(|x| canvas.put(x, y, across, ink));
        }
        let rows = y.abs_diff(end_y);
        for step in 1..rows {
            let x = left + (right - left) * step / rows;
            let (row, stroke, opposite) =
                if y < end_y { (y + step, falling, rising) } else { (y - step, rising, falling) };
            let slanted = if canvas.char_at(x, row) == opposite { crossed } else { stroke };
            canvas.put(x, row, if left == right { down } else { slanted }, ink);
        }
    }

    #[inline]
    fn is_ringed(&self, cell: &Place) -> bool {
        self.diagram.scene.marks.iter().any(|mark| mark.place == cell.name)
    }

    #[inline]
    fn draw_cell(&self, canvas: &mut Canvas, cell: &Place, width: usize) {
        let Diagram { scene, last_move, .. } = self.diagram;
        let [x, y] = self.locate(coordinates(cell));
        let is_square = self.style == ZoneStyle::Squares;
        let paper = match cell.tint {
            _ if self.is_ringed(cell) => RINGED,
            _ if last_move.route.contains(&cell.name) => MARKED,
            Tint::Dark => DARK_WOOD,
            Tint::Special if is_square => SPECIAL,
            _ => WOOD,
        };
        let (start, length) = match self.style {
            _ if self.look == Look::Plain => (x, 0),
            ZoneStyle::Squares => (x - usize::from(self.pitch[0] > width.max(2)), self.pitch[0]),
            ZoneStyle::Lines if paper != WOOD => (x - 1, width + 2),
            _ => (x, width),
        };
        canvas.write(start, y, &" ".repeat(length), Ink::new(LINE, paper));
        let name_width = self.name_width;
        canvas.write(
            x,
            y,
            &format!("{:>name_width$.name_width$}", cell.name),
            Ink::new(NAME, paper),
        );

        let piece = scene.pieces_on(&cell.name).next();
        let color = match (piece, cell.seat) {
            (Some(piece), _) => color_of(paint(scene, piece.seat)),
            _ if last_move.captured.contains(&cell.name) => RED,
            (None, Some(seat)) => color_of(paint(scene, Some(seat))),
            (None, None) => LINE,
        };
        let badge = color_of(paint(scene, piece.and_then(|piece| piece.army)));
        for (c, x) in self.content(cell).chars().zip(x + name_width..) {
            canvas.put(x, y, c, Ink::new(if c == BADGE { badge } else { color }, paper));
        }
    }

    #[inline]
    fn draw_brackets(&self, canvas: &mut Canvas, cell: &Place) {
        let (open, close) = if self.is_ringed(cell) {
            ('(', ')')
        } else if self.diagram.last_move.route.contains(&cell.name) {
            ('[', ']')
        } else {
            return;
        };
        let [x, y] = self.locate(coordinates(cell));
        let end = x + self.name_width + self.content(cell).chars().count();
        for (x, bracket) in [(x - 1, open), (end, close)] {
            // Neighbours share the column between them, and on a cramped board a piece may have it.
            match canvas.char_at(x, y) {
                ' ' | '-' => canvas.put(x, y, bracket, Ink::NONE),
                '[' | ']' | '(' | ')' => canvas.put(x, y, '|', Ink::NONE),
                _ => {}
            }
        }
    }

    /// What a cell shows, apart from its name.
    #[inline]
    fn content(&self, cell: &Place) -> String {
        let Diagram { scene, last_move, .. } = self.diagram;
        let pieces = Vec::from_iter(scene.pieces_on(&cell.name));
        if let Some(piece) = pieces.first() {
            let count = if pieces.len() > 1 { pieces.len().to_string() } else { String::new() };
            return format!("{:.LONGEST$}", count + &symbols::of_piece(scene, piece, self.look));
        }
        let is_plain = self.look == Look::Plain;
        match self.style {
            _ if last_move.captured.contains(&cell.name) => {
                if is_plain {
                    '*'
                } else {
                    '×'
                }
            }
            _ if is_plain && cell.tint == Tint::Special => '+',
            _ if is_plain => {
                if cell.seat.is_some() {
                    '_'
                } else {
                    '.'
                }
            }
            ZoneStyle::Squares if self.is_chequered => ' ',
            ZoneStyle::Track => '○',
            _ if cell.tint == Tint::Special => '+',
            _ => '·',
        }
        .into()
    }
}
