//! The cell type of a board that has files and ranks.

/// Defines a public cell type whose bit is `rank * stride + file`, for the cells whose bits are in `board`.
/// A board that is wider than an integer also says which files and ranks it `has`.
macro_rules! grid_cell {
    ($(#[$doc:meta])* $name:ident { bits: $bits:ty, stride: $stride:expr, board: $board:expr $(,)? }) => {
        $crate::board::grid_cell! {
            $(#[$doc])*
            $name {
                bits: $bits, stride: $stride, board: $board,
                has: |file, rank| {
                    let index = rank as u32 * $stride + file as u32;
                    let board = <Self as $crate::board::CellBit>::BOARD;
                    file < $stride && index < <$bits>::BITS && board >> index & 1 == 1
                }
            }
        }
    };
    ($(#[$doc:meta])* $name:ident {
        bits: $bits:ty, stride: $stride:expr, board: $board:expr, has: |$file:ident, $rank:ident| $has:expr $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            /// The cell on this file and rank, both counted from 0, if the board has one there.
            #[inline]
            pub const fn new($file: u8, $rank: u8) -> Option<Self> {
                if $has { Some(Self($rank * $stride + $file)) } else { None }
            }

            /// The file, counted from 0 at the left.
            #[inline]
            pub const fn file(self) -> u8 {
                self.0 % $stride
            }

            /// The rank, counted from 0 at the bottom.
            #[inline]
            pub const fn rank(self) -> u8 {
                self.0 / $stride
            }

            /// Every cell of the board.
            pub fn all() -> $crate::CellIter<Self> {
                $crate::CellSet::ALL.iter()
            }

            pub(crate) fn read(scanner: &mut $crate::text::Scanner<'_>) -> Result<Self, $crate::ParseError> {
                scanner.cell(Self::new)
            }
        }

        $crate::board::cell_bit!($name: $bits = $board);

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::board::text::write_cell(f, self.file(), self.rank())
            }
        }

        $crate::text::debug_as_text!($name);
        $crate::text::from_text!($name);
    };
}
pub(crate) use grid_cell;
