//! Where each cell is drawn.

use super::{Cell, Shape};

/// The sine of 60 degrees.
const SINE: f32 = 0.866_025_4;
/// From the centre of the three-way hexagon to the middle of a side, which is 8 cells long.
const APOTHEM: f32 = 8.0 * SINE;

/// A cell as a front end draws it: a quadrilateral, in cell widths with y upward and seat 0 at the bottom.
///
/// A flat board has `a1`'s lower left corner at the origin. The three-way board has its centre there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    cell: Cell,
    corners: [[f32; 2]; 4],
}

impl Outline {
    pub(in crate::games::fortress) fn all(shape: Shape) -> impl Iterator<Item = Self> + Clone {
        shape.cells().map(move |cell| Self::new(shape, cell))
    }

    pub(in crate::games::fortress) fn new(shape: Shape, cell: Cell) -> Self {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, up)| {
            let (x, y) = (f32::from(cell.file() + right), f32::from(cell.rank() + up));
            match (shape, cell.sector()) {
                (Shape::ThreeWay { ranks }, Some(sector)) => {
                    let point = in_first_sector(x - 4.0, f32::from(ranks) - y);
                    (0..sector.number()).fold(point, |point, _| a_third_clockwise(point))
                }
                _ => [x, y],
            }
        });
        Self { cell, corners }
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The corners as `[x, y]`, anticlockwise.
    pub const fn corners(self) -> [[f32; 2]; 4] {
        self.corners
    }

    /// Where a piece stands.
    pub fn centre(self) -> [f32; 2] {
        [0, 1].map(|axis| self.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0)
    }

    /// Whether the cell has the colour of `a1`.
    pub const fn is_dark(self) -> bool {
        (self.cell.file() + self.cell.rank()).is_multiple_of(2)
    }
}

/// The point `across` files right of a sector's middle and `depth` ranks below its top. The top four
/// ranks fill a third of a hexagon, and any others are a square arm on its side.
fn in_first_sector(across: f32, depth: f32) -> [f32; 2] {
    if depth >= 4.0 {
        return [across, 4.0 - depth - APOTHEM];
    }
    let (outward, down) = (across.abs() / 4.0, depth / 4.0);
    [across * (1.5 - 0.5 * down), -APOTHEM * (down + (1.0 - down) * outward / 2.0)]
}

fn a_third_clockwise([x, y]: [f32; 2]) -> [f32; 2] {
    [SINE * y - 0.5 * x, -SINE * x - 0.5 * y]
}
