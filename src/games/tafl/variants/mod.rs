//! The tafl games, each as what differs from the others.

pub mod brandubh;
pub mod hnefatafl;
pub mod tablut;
pub mod tawlbwrdd;

use super::{
    board::{Escape, Geometry, Grid, Layout},
    rules::{Blocked, King, Preset, Throne, Variant},
};
use crate::{Reason, rulebook::About};

/// What the catalog says of every tafl game.
const FAMILY: About = About {
    family: "tafl",
    seat_names: &["Attackers", "Defenders"],
    reasons: &[Reason::Escape, Reason::KingCaptured, Reason::Blocked],
    ..About::BOARD_GAME
};

/// The [`Variant`] of [`brandubh`](crate::brandubh).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Brandubh {}

impl Variant for Brandubh {
    type Cell = brandubh::Cell;
}

impl Preset for Brandubh {
    const ABOUT: &'static About = &About {
        name: "brandubh",
        summary: "Irish tafl on 7 by 7 squares: a king and four guards make for a corner",
        ..FAMILY
    };
    const GRID: &'static Grid = &Grid::new(7, 8, Escape::Corner, &[(3, 0), (3, 1)], &[(3, 2)]);
    const BLOCKED: Blocked = Blocked::Draw;
    const THRONE: Throne = Throne::Plain;
    const KING: King = King::Weak;
}

/// The [`Variant`] of [`tablut`](crate::tablut).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tablut {}

impl Variant for Tablut {
    type Cell = tablut::Cell;
}

impl Preset for Tablut {
    const ABOUT: &'static About = &About {
        name: "tablut",
        summary: "Sami tafl on 9 by 9 squares: a king and eight guards make for the edge",
        ..FAMILY
    };
    const GRID: &'static Grid =
        &Grid::new(9, 10, Escape::Edge, &[(3, 0), (4, 0), (5, 0), (4, 1)], &[(4, 2), (4, 3)]);
    const BLOCKED: Blocked = Blocked::Loss;
    const THRONE: Throne = Throne::Hostile;
    const KING: King = King::Strong;
}

/// The [`Variant`] of [`tawlbwrdd`](crate::tawlbwrdd).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tawlbwrdd {}

impl Variant for Tawlbwrdd {
    type Cell = tawlbwrdd::Cell;
}

impl Preset for Tawlbwrdd {
    const ABOUT: &'static About = &About {
        name: "tawlbwrdd",
        summary: "Welsh tafl on 11 by 11 squares: a king and twelve guards make for the edge",
        ..FAMILY
    };
    const GRID: &'static Grid = &Grid::new(
        11,
        11,
        Escape::Edge,
        &[(4, 0), (5, 0), (6, 0), (4, 1), (6, 1), (5, 2)],
        &[(5, 3), (4, 4), (5, 4)],
    );
    const BLOCKED: Blocked = Tablut::BLOCKED;
    const THRONE: Throne = Tablut::THRONE;
    const KING: King = Tablut::KING;
}

/// The [`Geometry`] of [`hnefatafl`](crate::hnefatafl).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hnefatafl {}

impl Geometry for Hnefatafl {
    type Cell = hnefatafl::Cell;
}

/// The three boards share the widest bitboard, so that the size can be an option and is compiled once.
impl Layout for Hnefatafl {
    const GRIDS: &'static [Grid] = &[
        Grid::new(
            11,
            16,
            Escape::Corner,
            &[(3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (5, 1)],
            &[(5, 3), (4, 4), (5, 4)],
        ),
        Grid::new(
            13,
            16,
            Escape::Corner,
            &[(3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0), (9, 0), (6, 1)],
            &[(6, 3), (6, 4), (5, 5), (6, 5)],
        ),
        Grid::new(
            15,
            16,
            Escape::Corner,
            &[(5, 0), (6, 0), (7, 0), (8, 0), (9, 0), (6, 1), (7, 1), (8, 1), (7, 2), (7, 3)],
            &[(7, 4), (6, 5), (7, 5), (8, 5), (7, 6)],
        ),
    ];
}
