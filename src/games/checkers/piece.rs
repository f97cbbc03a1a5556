//! Men and kings.

use super::Color;

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    color: Color,
    king: bool,
}

impl Piece {
    /// The men of each of [`Color::ALL`], and then the kings.
    pub(super) const ALL: [Self; 4] = [
        Self::man(Color::White),
        Self::man(Color::Black),
        Self::king(Color::White),
        Self::king(Color::Black),
    ];

    /// An uncrowned piece, which goes only forward.
    pub const fn man(color: Color) -> Self {
        Self { color, king: false }
    }

    /// A crowned piece, which goes both ways.
    pub const fn king(color: Color) -> Self {
        Self { color, king: true }
    }

    /// Whose piece this is.
    pub const fn color(self) -> Color {
        self.color
    }

    /// Whether the piece is crowned.
    pub const fn is_king(self) -> bool {
        self.king
    }
}
