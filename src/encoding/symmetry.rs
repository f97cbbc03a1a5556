//! The eight symmetries of a square board.

use alloc::vec::Vec;

use crate::scene::Equipment;

/// For each symmetry, the place that each place goes to. It is `None` unless the places have them all.
///
/// Bit 0 of a symmetry's number reverses the files, bit 1 reverses the ranks, and bit 2 then swaps the two.
#[inline]
pub(super) fn of_square(equipment: &Equipment) -> Option<Vec<Vec<usize>>> {
    let grids: Vec<_> = equipment.places.iter().map(|place| place.grid).collect::<Option<_>>()?;
    let last = *grids.as_flattened().iter().max()?;
    let image = |symmetry: u8, [file, rank]: [u8; 2]| {
        let file = if symmetry & 1 == 0 { file } else { last - file };
        let rank = if symmetry & 2 == 0 { rank } else { last - rank };
        let image = if symmetry & 4 == 0 { [file, rank] } else { [rank, file] };
        grids.iter().position(|&grid| grid == image)
    };
    (0..8).map(|symmetry| grids.iter().map(|&grid| image(symmetry, grid)).collect()).collect()
}
