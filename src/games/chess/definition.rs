//! Each variant as a [`Rulebook`](crate::Rulebook).

use core::fmt;

use super::{
    ChessRules, Move, Setup, SetupError, VariantPosition, board::Castling, fen::CastlingField,
};
use crate::{
    MoveList, PositionError,
    rulebook::{About, Definition, game},
    text::Scanner,
};

impl<R: ChessRules> Definition<R, SetupError> for VariantPosition<R> {
    const ABOUT: &'static About = R::ABOUT;

    fn start_position(rules: R) -> Self {
        Self { board: rules.start() }
    }

    fn read_position(text: &str, rules: R) -> Result<Self, PositionError<SetupError>> {
        let by_file = R::Castling::KING_TAKES_ROOK;
        let field = if by_file { CastlingField::WithFiles } else { CastlingField::Standard };
        let setup = Scanner::whole(text, |scanner| Setup::read_fen(scanner, field))?;
        Ok(Self { board: setup.validate(rules).map_err(PositionError::Invalid)? })
    }

    #[inline]
    fn rules_in_force(&self) -> R {
        self.board.rules
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Move) -> T + Copy) -> MoveList<T> {
        self.board.list_as(convert)
    }
}

game!([R: ChessRules] VariantPosition<R>, R, SetupError);

impl<R: ChessRules> fmt::Display for VariantPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}
