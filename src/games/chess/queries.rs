//! The questions that a position of either game answers.

macro_rules! queries {
    ($position:ident, $rules:ident) => {
        const _: () = {
            use $crate::{Color, GameState, MoveList, PositionError};

            use super::{
                CastlingRights, Cell, CellSet, IllegalMove, Move, Piece, Role, San, SanError,
                Setup, SetupError,
            };

            impl $position {
                /// The position that `setup` describes. An en passant cell with no legal capture is dropped.
                ///
                /// # Errors
                /// If the set-up breaks a limit of the game. Whether play could reach it is not tested.
                pub fn from_setup(
                    setup: &Setup,
                    rules: $rules,
                ) -> Result<Self, PositionError<SetupError>> {
                    let board = setup.validate(rules).map_err(PositionError::Invalid)?;
                    Ok(Self { board, rules })
                }

                /// The position in a form that can be edited.
                pub fn to_setup(&self) -> Setup {
                    Setup::of(&self.board)
                }

                /// The side on turn.
                #[inline]
                pub const fn side_to_move(&self) -> Color {
                    self.board.turn
                }

                /// The piece on `cell`.
                #[inline]
                pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
                    self.board.piece_at(cell)
                }

                /// The cells that hold a piece.
                #[inline]
                pub fn occupied(&self) -> CellSet {
                    self.board.occupied().into()
                }

                /// The cells of one side's pieces.
                #[inline]
                pub fn pieces(&self, color: Color) -> CellSet {
                    self.board.side(color).into()
                }

                /// The cells of one side's pieces of one role.
                #[inline]
                pub fn pieces_of(&self, color: Color, role: Role) -> CellSet {
                    self.pieces(color) & self.pieces_with_role(role)
                }

                /// The cells of both sides' pieces of one role.
                #[inline]
                pub fn pieces_with_role(&self, role: Role) -> CellSet {
                    self.board.role(role).into()
                }

                /// The cell of one side's king.
                #[inline]
                pub fn king(&self, color: Color) -> Cell {
                    self.board.king(color)
                }

                /// Who may still castle.
                #[inline]
                pub const fn castling_rights(&self) -> CastlingRights {
                    self.board.castling
                }

                /// How many moves have been played since a capture or a pawn's move.
                #[inline]
                pub const fn halfmove_clock(&self) -> u32 {
                    self.board.halfmove_clock
                }

                /// The move's number as players count: 1 at the start, and one more after each of Black's.
                #[inline]
                pub const fn fullmove_number(&self) -> u32 {
                    self.board.fullmove_number
                }

                /// Whether the side on turn is in check.
                #[inline]
                pub fn is_check(&self) -> bool {
                    !self.checkers().is_empty()
                }

                /// The pieces that give check.
                #[inline]
                pub fn checkers(&self) -> CellSet {
                    self.board.checkers::<$rules>().into()
                }

                /// The pieces of `by` that attack or defend `cell`, pinned or not.
                #[inline]
                pub fn attackers(&self, cell: Cell, by: Color) -> CellSet {
                    self.attackers_among(cell, by, self.occupied())
                }

                /// The [`attackers`](Self::attackers) if only the pieces on `occupied` were left, as
                /// in the middle of an exchange.
                #[inline]
                pub fn attackers_among(&self, cell: Cell, by: Color, occupied: CellSet) -> CellSet {
                    occupied & self.board.attackers::<$rules>(cell, by, occupied.bits()).into()
                }

                /// The cells that the piece on `cell` attacks or defends, pinned or not.
                #[inline]
                pub fn attacks_from(&self, cell: Cell) -> CellSet {
                    let attacks = |piece| {
                        super::threats::attacks::<$rules>(piece, cell, self.board.occupied())
                    };
                    self.piece_at(cell).map_or(0, attacks).into()
                }

                /// The pieces of `color` that alone shield their king from an enemy piece.
                pub fn pinned(&self, color: Color) -> CellSet {
                    self.board.pinned::<$rules>(color).into()
                }

                /// The legal moves that take a piece, en passant included.
                #[inline]
                pub fn legal_captures(&self) -> MoveList<Move> {
                    self.board.list(self.rules, self.board.them)
                }

                /// The cell of the piece that `m` would take, or no cell. En passant, it is not where `m` ends.
                /// Whether `m` is legal is not tested, so that a search can ask this of every move.
                #[inline]
                pub fn captures(&self, m: Move) -> CellSet {
                    self.board.victim(m).into()
                }

                /// The role of the piece that `m` would take.
                #[inline]
                pub fn captured_role(&self, m: Move) -> Option<Role> {
                    self.piece_at(self.captures(m).iter().next()?).map(Piece::role)
                }

                /// Whether `m` is a move of two cells along the rank by the king of the side on turn.
                #[inline]
                pub fn is_castling(&self, m: Move) -> bool {
                    self.board.is_castling(m) && m.from().rank() == m.to().rank()
                }

                /// Whether the legal move `m` would give check. For any other move the answer means nothing.
                pub fn gives_check(&self, m: Move) -> bool {
                    self.board.after::<$rules>(m).checkers::<$rules>() != 0
                }

                /// The position after a null move, or `None` if the side on turn is in check.
                ///
                /// The other side is then on turn, en passant is gone, and the clocks have run as
                /// for a quiet move. It is no legal move, but searches and annotators use it.
                #[inline]
                pub fn after_null_move(&self) -> Option<Self> {
                    (!self.is_check())
                        .then(|| Self { board: self.board.passed(), rules: self.rules })
                }

                /// The standard algebraic notation of `m`, with its `+` or `#`.
                ///
                /// # Errors
                /// The reason, if `m` is not legal.
                pub fn san(&self, m: Move) -> Result<San, IllegalMove> {
                    self.check_move(m)?;
                    Ok(San::of(&self.board, self.rules, m))
                }

                /// The legal move that `san` names. Its marks of capture and check need not be right.
                ///
                /// # Errors
                /// If it names no legal move, or more than one.
                pub fn resolve_san(&self, san: San) -> Result<Move, SanError> {
                    san.resolve(&self.board, self.rules)
                }

                /// The legal move that `text` names, in any form that [`San`] reads.
                ///
                /// # Errors
                /// If the text is malformed, or names no legal move or more than one.
                pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
                    self.resolve_san(text.parse().map_err(SanError::Parse)?)
                }
            }
        };
    };
}
pub(super) use queries;
