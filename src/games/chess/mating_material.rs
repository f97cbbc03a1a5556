//! Whether a side has the pieces to mate, which decides a game that is lost on time.

use super::{
    ChessRules, Role, VariantPosition,
    board::{Board, ChessVariant},
    cell::DARK_CELLS,
    seat,
};
use crate::{Color, Seat, engine::Endings};

impl<R: ChessRules> VariantPosition<R> {
    /// Whether `color` has enough material to mate, if the other side helps. If it has not, the other
    /// side only draws by [running out of time](crate::Game::time_out).
    ///
    /// This goes by the pieces alone, so a blocked position makes no difference. A side cannot mate with:
    /// - only its king;
    /// - one knight besides, against nothing but a king and queens;
    /// - only bishops besides, if all the bishops on the board stand on one colour, and there is no
    ///   pawn or knight on the board.
    ///
    /// In medieval chess, where baring the other king also wins, any piece besides the king is enough.
    ///
    /// ```
    /// use ludorum::chess::{Color, Position};
    ///
    /// let position: Position = "4k1n1/8/8/8/8/8/8/3QK3 w - - 0 1".parse()?;
    /// assert!(position.can_mate(Color::White));
    /// assert!(!position.can_mate(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("insufficient material", "has_insufficient_material", "has_mating_material"))]
    pub fn can_mate(&self, color: Color) -> bool {
        self.board.can_mate(color)
    }
}

impl<R: ChessVariant> Board<R> {
    pub(super) fn can_mate(&self, color: Color) -> bool {
        let [knights, bishops, queens] =
            [Role::Knight, Role::Bishop, Role::Queen].map(|role| self.role(role));
        let [ours, theirs] = [color, !color].map(|side| self.side(side) & !self.role(Role::King));
        if ours == 0 {
            false
        } else if R::MEDIEVAL {
            true
        } else if ours & !knights == 0 {
            // A lone knight needs an enemy piece to hem the king in, and a queen there could take it.
            ours.count_ones() > 1 || theirs & !queens != 0
        } else if ours & !bishops == 0 {
            let on_both_colors = bishops & DARK_CELLS != 0 && bishops & !DARK_CELLS != 0;
            on_both_colors || self.pawns() | knights != 0
        } else {
            true
        }
    }
}

impl<R: ChessVariant> Endings for Board<R> {
    fn can_win_on_time(&self, winner: Seat) -> bool {
        Color::ALL.into_iter().any(|color| seat(color) == winner && self.can_mate(color))
    }
}
