//! The position, and the questions that it answers.

use super::{
    Cell, CellSet, ChessRules, IllegalMove, Move, Piece, Role, San, SanError, Setup, SetupError,
    Wing, board::Board, movegen::attacks,
};
use crate::{Color, GameState, MoveList, PositionError, engine::options::check_ranges};

/// A position of chess or one of its variants. Name it as [`chess::Position`](super::Position),
/// [`chess960::Position`](crate::chess960::Position) or [`medieval_chess::Position`](crate::medieval_chess::Position).
///
/// To list and play moves, see [`GameState`]. It shows as FEN, and `parse` reads FEN.
///
/// ```
/// use ludorum::chess::{Cell, Color, Position};
///
/// let position: Position = "4k3/8/8/8/8/8/8/4R1K1 b - -".parse()?;
/// assert!(position.is_check() && position.king(Color::Black) == Cell::E8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct VariantPosition<R: ChessRules> {
    pub(super) board: Board<R>,
}

impl<R: ChessRules> VariantPosition<R> {
    /// The position that `setup` describes. An en passant square with no legal capture is dropped.
    ///
    /// # Errors
    /// If an option is out of range, or the set-up breaks a limit of the game.
    /// Whether play could reach it is not tested.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Position, Rules};
    ///
    /// let mut setup = Position::default().to_setup();
    /// setup.remove(Cell::D1); // queen odds
    /// assert_eq!(Position::from_setup(&setup, Rules::default())?.occupied().len(), 31);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_setup(setup: &Setup, rules: R) -> Result<Self, PositionError<SetupError>> {
        check_ranges(rules)?;
        let board = setup.validate(rules).map_err(PositionError::Invalid)?;
        Ok(Self { board })
    }

    /// The position in a form that can be edited.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position = Position::default();
    /// assert_eq!(position.to_setup().to_string(), position.to_string());
    /// ```
    pub fn to_setup(&self) -> Setup {
        Setup::of(&self.board)
    }

    /// The side to move.
    ///
    /// ```
    /// use ludorum::chess::{Color, Position};
    ///
    /// assert_eq!(Position::default().side_to_move(), Color::White);
    /// ```
    #[doc(alias("turn", "stm"))]
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.board.turn
    }

    /// The piece on `cell`.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position, Role};
    ///
    /// let piece = Position::default().piece_at(Cell::D8).unwrap();
    /// assert_eq!((piece.color(), piece.role()), (Color::Black, Role::Queen));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("piece_on"))]
    #[inline]
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.board.piece_at(cell)
    }

    /// The squares that hold a piece.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// assert_eq!(Position::default().occupied().len(), 32);
    /// ```
    #[inline]
    pub fn occupied(&self) -> CellSet {
        self.board.occupied().into()
    }

    /// The squares of one side's pieces.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position};
    ///
    /// assert!(Position::default().pieces(Color::Black).contains(Cell::E7));
    /// ```
    #[doc(alias("by_color"))]
    #[inline]
    pub fn pieces(&self, color: Color) -> CellSet {
        self.board.side(color).into()
    }

    /// The squares of one side's pieces of one role.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position, Role};
    ///
    /// let rooks = Position::default().pieces_of(Color::White, Role::Rook);
    /// assert_eq!(Vec::from_iter(rooks), [Cell::A1, Cell::H1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("bitboard", "by_piece"))]
    #[inline]
    pub fn pieces_of(&self, color: Color, role: Role) -> CellSet {
        self.pieces(color) & self.pieces_with_role(role)
    }

    /// The squares of both sides' pieces of one role.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Position, Role};
    ///
    /// assert_eq!(Vec::from_iter(Position::default().pieces_with_role(Role::Queen)), [Cell::D1, Cell::D8]);
    /// ```
    #[inline]
    pub fn pieces_with_role(&self, role: Role) -> CellSet {
        self.board.role(role).into()
    }

    /// The square of one side's king.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position};
    ///
    /// assert_eq!(Position::default().king(Color::Black), Cell::E8);
    /// ```
    #[inline]
    pub fn king(&self, color: Color) -> Cell {
        self.board.king(color)
    }

    /// The rook with which `color` still has the right to castle on `wing`.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position, Wing};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert_eq!(Wing::ALL.map(|wing| position.castling_rook(Color::White, wing)), [Some(Cell::H1), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Cell> {
        self.board.castling_rook(color, wing)
    }

    /// The square on which a pawn can be taken en passant, if such a capture is legal.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Position};
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert_eq!(position.en_passant(), Some(Cell::D6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "ep_square")]
    #[inline]
    pub const fn en_passant(&self) -> Option<Cell> {
        self.board.en_passant.cell()
    }

    /// How many moves have been played since a capture or a pawn's move.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/R3K3 w - - 12 40".parse()?;
    /// assert_eq!(position.halfmove_clock(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("fifty-move rule", "rule50"))]
    #[inline]
    pub const fn halfmove_clock(&self) -> u32 {
        self.board.halfmove_clock
    }

    /// The move's number as players count: 1 at the start, and one more after each of Black's.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/R3K3 w - - 12 40".parse()?;
    /// assert_eq!(position.fullmove_number(), 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn fullmove_number(&self) -> u32 {
        self.board.fullmove_number
    }

    /// Whether the side to move is in check.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "R3k3/8/8/8/8/8/8/4K3 b - -".parse()?;
    /// assert!(position.is_check());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("in_check"))]
    #[inline]
    pub fn is_check(&self) -> bool {
        self.board.is_check()
    }

    /// The pieces that give check.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Position};
    ///
    /// let position: Position = "4k3/8/8/1B6/8/8/8/4K3 b - -".parse()?;
    /// assert!(position.is_check());
    /// assert_eq!(position.checkers(), Cell::B5.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn checkers(&self) -> CellSet {
        self.board.checkers().into()
    }

    /// The pieces of `by` that attack or defend `cell`, pinned or not.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position};
    ///
    /// let defenders = Position::default().attackers(Cell::F3, Color::White);
    /// assert_eq!(Vec::from_iter(defenders), [Cell::G1, Cell::E2, Cell::G2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("attacks_to"))]
    #[inline]
    pub fn attackers(&self, cell: Cell, by: Color) -> CellSet {
        self.attackers_among(cell, by, self.occupied())
    }

    /// The [`attackers`](Self::attackers) if only the pieces on `occupied` were left, as
    /// in the middle of an exchange.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position};
    ///
    /// let position: Position = "4k3/8/3p4/8/8/3R4/3Q4/4K3 w - -".parse()?;
    /// let left = position.occupied().without(Cell::D3);
    /// assert_eq!(position.attackers_among(Cell::D6, Color::White, left), Cell::D2.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("static exchange evaluation", "x-ray"))]
    #[inline]
    pub fn attackers_among(&self, cell: Cell, by: Color, occupied: CellSet) -> CellSet {
        occupied & self.board.attackers(cell, by, occupied.bits()).into()
    }

    /// The squares that the piece on `cell` attacks or defends, pinned or not.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Position};
    ///
    /// assert_eq!(Vec::from_iter(Position::default().attacks_from(Cell::B1)), [Cell::D2, Cell::A3, Cell::C3]);
    /// ```
    #[inline]
    pub fn attacks_from(&self, cell: Cell) -> CellSet {
        let attacks = |piece| attacks::<R>(piece, cell, self.board.occupied());
        self.piece_at(cell).map_or(0, attacks).into()
    }

    /// The pieces of `color` that alone shield their king from an enemy piece.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Color, Position};
    ///
    /// let position: Position = "4k3/4r3/8/8/8/8/4N3/4K3 w - -".parse()?;
    /// assert_eq!(position.pinned(Color::White), Cell::E2.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pinned(&self, color: Color) -> CellSet {
        self.board.pinned(color).into()
    }

    /// The legal moves that take a piece, en passant included.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert_eq!(position.legal_captures()[..], ["e5d6".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("quiescence"))]
    #[inline]
    pub fn legal_captures(&self) -> MoveList<Move> {
        self.board.list_captures()
    }

    /// The square of the piece that `m` would take, or no square. En passant, it is not where `m` ends.
    /// Whether `m` is legal is not tested, so that a search can ask this of every move.
    ///
    /// ```
    /// use ludorum::chess::{Cell, Position};
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert_eq!(position.captures("e5d6".parse()?), Cell::D5.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn captures(&self, m: Move) -> CellSet {
        self.board.victim(m).into()
    }

    /// The role of the piece that `m` would take.
    ///
    /// ```
    /// use ludorum::chess::{Position, Role};
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert_eq!(position.captured_role("e5d6".parse()?), Some(Role::Pawn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("victim", "MVV-LVA"))]
    #[inline]
    pub fn captured_role(&self, m: Move) -> Option<Role> {
        if m.to().is_in(self.board.them) {
            return Some(self.board.code_at(m.to()).role());
        }
        self.board.is_en_passant(m).then_some(Role::Pawn)
    }

    /// Whether `m` takes a pawn en passant.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert!(position.is_en_passant("e5d6".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_en_passant(&self, m: Move) -> bool {
        self.board.is_en_passant(m)
    }

    /// Whether `m` has the form of castling: a move of two squares along the rank by the king of the
    /// side to move, or in Chess960 his move onto a rook that has a right.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert!(position.is_castling("e1g1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_castling(&self, m: Move) -> bool {
        self.board.is_castling(m) && m.from().rank() == m.to().rank()
    }

    /// Whether the legal move `m` would give check. For any other move the answer means nothing.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/R3K3 w - -".parse()?;
    /// assert!(position.gives_check("a1a8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn gives_check(&self, m: Move) -> bool {
        self.board.after(m).checkers() != 0
    }

    /// The position after a null move, or `None` if the side to move is in check.
    ///
    /// The other side is then to move, en passant is gone, and the clocks have run as
    /// for a quiet move. It is no legal move, but searches and annotators use it.
    ///
    /// ```
    /// use ludorum::chess::{Color, Position};
    ///
    /// let passed = Position::default().after_null_move().unwrap();
    /// assert_eq!(passed.side_to_move(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn after_null_move(&self) -> Option<Self> {
        (!self.is_check()).then(|| Self { board: self.board.after_null_move() })
    }

    /// The standard algebraic notation of `m`, with its `+` or `#`.
    ///
    /// # Errors
    /// The reason, if `m` is not legal.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// assert_eq!(Position::default().san("g1f3".parse()?)?.to_string(), "Nf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san(&self, m: Move) -> Result<San, IllegalMove> {
        self.check_move(m)?;
        Ok(San::of(&self.board, m))
    }

    /// The legal move that `san` names. Its marks of capture and check need not be right.
    ///
    /// # Errors
    /// If it names no legal move, or more than one.
    ///
    /// ```
    /// use ludorum::chess::{Position, San};
    ///
    /// let san: San = "e4".parse()?;
    /// assert_eq!(Position::default().resolve_san(san)?, "e2e4".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resolve_san(&self, san: San) -> Result<Move, SanError> {
        san.resolve(&self.board)
    }

    /// The legal move that `text` names, in any form that [`San`] reads.
    ///
    /// # Errors
    /// If the text is malformed, or names no legal move or more than one.
    ///
    /// ```
    /// use ludorum::chess::Position;
    ///
    /// assert_eq!(Position::default().parse_san("Nf3")?.to_string(), "g1f3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        self.resolve_san(text.parse().map_err(SanError::Parse)?)
    }

    /// As [`resolve_san`](Self::resolve_san) for most legal moves, and `None` for all else.
    #[cfg(feature = "pgn")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn resolve_unambiguous_san(&self, san: San) -> Option<Move> {
        san.resolve_unambiguous(&self.board)
    }
}
