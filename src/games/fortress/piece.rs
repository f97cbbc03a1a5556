//! The pieces.

use core::fmt;

use crate::Seat;

/// A kind of piece. The numbers that `as` gives, and the order, may change between versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[doc(alias = "piece type")]
pub enum Role {
    /// As in chess. It is never captured.
    King = 1,
    /// As in chess.
    Queen,
    /// As in chess.
    Rook,
    /// As in chess.
    Bishop,
    /// As in chess.
    Knight,
    /// As in chess, with a double step only in the games that have no set-up.
    Pawn,
    /// Steps diagonally forward, and hops forward, diagonally forward or sideways.
    Checker,
    /// A crowned checker, which hops in all eight directions.
    Duke,
    /// Steps straight forward, takes nothing, and hatches on the far rank.
    Egg,
    /// A hatched egg: queen, knight and duke in one.
    Wyrm,
    /// Takes as many king steps as a die shows.
    Snake,
}

impl Role {
    /// Every role.
    pub const ALL: &[Self] = &[
        Self::King,
        Self::Queen,
        Self::Rook,
        Self::Bishop,
        Self::Knight,
        Self::Pawn,
        Self::Checker,
        Self::Duke,
        Self::Egg,
        Self::Wyrm,
        Self::Snake,
    ];

    /// What a pawn may become. The duke is last, since only the games with checkers allow it.
    pub(super) const PROMOTIONS: [Self; 5] =
        [Self::Queen, Self::Rook, Self::Bishop, Self::Knight, Self::Duke];

    pub(super) const PROMOTERS: [Self; 3] = [Self::Pawn, Self::Checker, Self::Egg];
    pub(super) const HOPPERS: [Self; 3] = [Self::Checker, Self::Duke, Self::Wyrm];

    /// The role's upper-case letter.
    pub const fn letter(self) -> char {
        b"KQRBNPCDEWS"[self as usize - 1] as char
    }

    /// The role that has this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|role| role.letter() == letter.to_ascii_uppercase())
    }

    /// The role whose discriminant is `number`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).wrapping_sub(1)).copied()
    }

    pub(super) const fn is_chess(self) -> bool {
        self as u8 <= Self::Pawn as u8
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 11] = [
            "king", "queen", "rook", "bishop", "knight", "pawn", "checker", "duke", "egg", "wyrm",
            "snake",
        ];
        f.pad(NAMES[*self as usize - 1])
    }
}

/// A piece: what it is, which army it started in, and who moves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    role: Role,
    army: Seat,
    controller: Seat,
}

impl Piece {
    /// A piece of `army`, which that seat controls.
    pub const fn new(role: Role, army: Seat) -> Self {
        Self { role, army, controller: army }
    }

    /// This piece in the hands of `controller`.
    #[must_use]
    pub const fn drafted_by(self, controller: Seat) -> Self {
        Self { controller, ..self }
    }

    /// What kind of piece it is.
    pub const fn role(self) -> Role {
        self.role
    }

    /// The seat that it started with, which settles its forward direction for good.
    pub const fn army(self) -> Seat {
        self.army
    }

    /// The seat that moves it.
    pub const fn controller(self) -> Seat {
        self.controller
    }

    /// Whether it has passed to another seat than its army's.
    pub const fn is_drafted(self) -> bool {
        self.army.number() != self.controller.number()
    }

    /// Its letter in two-seat board text, where Black's are in lower case.
    pub(super) const fn cased_letter(self) -> char {
        let letter = self.role.letter();
        if self.controller.number() == 0 { letter } else { letter.to_ascii_lowercase() }
    }
}
