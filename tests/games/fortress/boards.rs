//! The boards' cells, coordinates and diagrams.

use ludorum::{
    chessers,
    fortress::{Cell, CellSet, Outline},
    grand_fortress_chessers,
    prelude::*,
    yalta,
};

use crate::common::{after, read};

#[test]
fn every_cell_reads_back_from_its_name() {
    assert_eq!(CellSet::ALL.len(), 24 * 24 + 3 * 8 * 12);
    for cell in CellSet::ALL {
        assert_eq!(read::<Cell>(&cell.to_string().to_uppercase()), cell);
        let (file, rank) = (cell.file(), cell.rank());
        let made =
            cell.sector().map_or(Cell::new(file, rank), |seat| Cell::in_sector(seat, file, rank));
        assert_eq!(made, Some(cell));
    }
}

/// Positive if the corners go anticlockwise.
fn area(outline: Outline) -> f32 {
    let corners = outline.corners();
    let side = |index: usize| (corners[index], corners[(index + 1) % 4]);
    (0..4).map(side).map(|([x, y], [next_x, next_y])| (x * next_y - next_x * y) / 2.0).sum()
}

#[test]
fn the_outlines_tile_each_board() {
    let hexagon = 6.0 * 16.0 * 3.0_f32.sqrt();
    let grand =
        |rules| grand_fortress_chessers::Position::new(read(rules)).unwrap().outlines().collect();
    let boards: [(Vec<Outline>, usize, f32); 4] = [
        (yalta::Position::default().outlines().collect(), 96, hexagon),
        (grand("players=2"), 192, 192.0),
        (grand("players=3"), 288, hexagon + 192.0),
        (grand("players=4"), 320, 320.0),
    ];
    for (outlines, count, whole) in boards {
        assert_eq!(outlines.len(), count);
        assert!(outlines.iter().all(|&outline| area(outline) > 0.9));
        assert!((outlines.into_iter().map(area).sum::<f32>() - whole).abs() < 0.01);
    }
}

#[test]
fn the_three_way_diagram_says_where_each_sector_leads() {
    let position: yalta::Position = read("K@Ah1,P@Bg2~1/-/K@Cg1 0 - -");
    let diagram = position.diagram().to_string();
    for words in
        ["sector B, seat 1", "a-d meet Bh-Be", "e-h meet Cd-Ca", "K0", "P01", "K2", "drafted"]
    {
        assert!(diagram.contains(words), "no `{words}` in\n{diagram}");
    }
}

#[test]
fn a_diagram_shows_a_chain_and_a_roll() {
    let start: chessers::Position = read("k7/8/8/8/8/2DP1P2/7S/7K w - -");
    let drawn = |moves| after(start.clone(), moves).position().diagram().to_string();
    assert!(drawn("c3e3").contains("barred: c3, e3"));
    assert!(drawn("snake:h2 roll:4").contains("die: 4"));
}
