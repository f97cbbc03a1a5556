//! The board and the moves as data. All but the trait impls is compiled once for all the games.
//!
//! A place's index is its cell's index on the game's largest board.

use alloc::{format, string::ToString, vec::Vec};

use super::{
    Action, Cell, CellSet, Move, Outline, Piece, Position, Role, Variant, View,
    geometry::{Shape, bits},
    layout::Reserve,
    rules::Config,
    validate,
    variant::SEAT_NAMES,
};
use crate::{
    GameState, MoveList, Observer, Seat, Seats, Turn,
    games::wrappers::Series,
    scene::{
        self, Counter, CounterRole, Describe, DescribeMoves, Detail, Equipment, Figure, Kind, Mark,
        MoveInfo, MoveKind, Paint, Place, Player, Story, Zone, ZoneStyle,
    },
};

// The counters. One for each seat follows `OUT`, and then come the reserves, role by role.
const STAGE: usize = 0;
const DIE: usize = 1;
const MOVER: usize = 2;
const GAP: usize = 3;
const OUT: usize = 4;

// The marks.
const MOVING: usize = 0;
const BARRED: usize = 1;
pub(super) const CHECK: usize = 2;
pub(super) const MUST_CAPTURE: usize = 3;
const CASTLING: usize = 4;
const EN_PASSANT: usize = 5;
#[cfg(feature = "catalog")]
pub(super) const MARKS: usize = 6;

/// A [`Stage`](super::Stage) without its data, as the value of the counter `stage`.
#[derive(Clone, Copy)]
pub(super) enum StageName {
    Turn,
    Chain,
    SnakeNamed,
    SnakeRolled,
    SettingUp,
    Toss,
}

const STAGES: [&str; 6] = ["turn", "chain", "snake named", "snake rolled", "setting up", "toss"];

pub(super) const DRAFTED: Detail<'_> =
    Detail::Note(&"A drafted piece shows its controller, and then its army.");

/// Each role's figure and material value, in the order of [`Role::ALL`].
const KINDS: [(Figure, i32); 11] = [
    (Figure::King, 0),
    (Figure::Queen, 900),
    (Figure::Rook, 500),
    (Figure::Bishop, 330),
    (Figure::Knight, 320),
    (Figure::Pawn, 100),
    (Figure::Disc, 120),
    (Figure::CrownedDisc, 220),
    (Figure::Egg, 150),
    (Figure::Wyrm, 1400),
    (Figure::Snake, 450),
];

const fn kind(role: Role) -> usize {
    role as usize - 1
}

/// The place of a cell that the board has.
pub(super) fn place(config: &Config, cell: Cell) -> usize {
    config.largest_shape().index(cell).unwrap_or_default()
}

/// The place that a pawn passed, for bit `8 * army + file` of a set of double steps.
pub(super) fn passed_place(config: &Config, double_step: usize) -> usize {
    place(config, config.shape.lettered(double_step as u8 / 8, double_step as u8 % 8, 2))
}

#[inline]
pub(super) fn piece(place: usize, piece: Piece) -> scene::Piece {
    let mut shown = scene::Piece::new(place, kind(piece.role()), piece.controller());
    shown.army = if piece.is_drafted() { Some(piece.army()) } else { None };
    shown
}

#[inline]
pub(super) fn equipment(config: &Config) -> Equipment {
    let (seats, shape) = (config.seats(), config.largest_shape());
    let mut equipment = Equipment { takeovers: seats > 2, ..Equipment::default() };
    for seat in 0..usize::from(seats) {
        let paint = [Paint::White, Paint::Black, Paint::Red, Paint::Blue][seat];
        let angle = 360 / u16::from(seats) * seat as u16;
        equipment.players.push(Player::new(SEAT_NAMES[seat], paint).with_angle(angle));
    }
    if let Shape::ThreeWay { .. } = shape {
        for sector in 0..3 {
            let [own, left, right] = [0, 1, 2].map(|on| char::from(b'A' + (sector + on) % 3));
            let zone = Zone::new(own, ZoneStyle::Squares)
                .with_caption(format_args!("sector {own}, seat {sector}"))
                .with_caption(format_args!("a-d meet {left}h-{left}e"))
                .with_caption(format_args!("e-h meet {right}d-{right}a"));
            equipment = equipment.with_zone(zone, places(shape, Some(Seat::new(sector))));
        }
    } else {
        let zone = Zone::new("board", ZoneStyle::Squares);
        equipment = equipment.with_zone(zone, places(shape, None));
    }
    for &role in Role::ALL.iter().filter(|&&role| config.allows(role)) {
        let ((figure, value), letter) = (KINDS[kind(role)], role.letter());
        let mut letters = format!("{letter}{}", letter.to_ascii_lowercase());
        letters.truncate(if seats == 2 { 2 } else { 1 });
        equipment.kinds.push(Kind::new(role, figure, letters, Seats::all(seats)).with_value(value));
    }
    equipment = equipment
        .with_counter(Counter::of_words("stage", &STAGES))
        .with_counter(Counter::new("die", 0..=6).with_role(CounterRole::Die))
        .with_counter(Counter::new("seat to move", 0..=i64::from(seats) - 1).unshown())
        .with_counter(Counter::new("gap", 0..=1).unshown())
        .with_counter_for_each_seat(Counter::of_words("out", &["no", "yes"]));
    let army = Reserve::new(config);
    for &role in Role::ALL.iter().filter(|&&role| army.has(role)) {
        let left = Counter::new(format!("{role}s to place"), 0..=army.count(role).into());
        let left = left.with_role(CounterRole::Reserve(role.to_string()));
        equipment = equipment.with_counter_for_each_seat(left);
    }
    equipment
        .with_mark(Mark::new("moving"))
        .with_mark(Mark::new("barred"))
        .with_mark(Mark::new("check"))
        .with_mark(Mark::new("must capture"))
        .with_mark(Mark::new("may castle").unshown())
        .with_mark(Mark::new("en passant").unshown())
}

/// The cells of a flat board, or of one sector of the three-way board.
#[inline]
fn places(shape: Shape, sector: Option<Seat>) -> Vec<Place> {
    let mut places = Vec::new();
    for cell in shape.cells() {
        if cell.sector() == sector {
            let square = Place::cell(cell, cell.file(), cell.rank()).chequered();
            places.push(match sector {
                Some(_) => square.with_outline(&Outline::new(shape, cell).corners()),
                None => square,
            });
        }
    }
    places
}

/// What a position and a blind seat's sight of it both have besides their pieces.
pub(super) struct Fields {
    pub(super) seat: Seat,
    pub(super) stage: StageName,
    /// The place of the piece in mid-chain, or of the snake that is named.
    pub(super) moving: Option<usize>,
    pub(super) barred: CellSet,
    pub(super) die: Option<u8>,
    /// Bit `2 * seat` for the rook on the a-file, and the next for the other.
    pub(super) castling: u8,
    /// Bit `8 * army + file` for each pawn that may be taken en passant.
    pub(super) en_passant: u32,
    pub(super) has_gap: bool,
    /// A bit for each seat that is out.
    pub(super) out: u32,
}

impl Fields {
    #[inline]
    pub(super) fn describe(&self, config: &Config, visit: &mut dyn FnMut(Detail<'_>)) {
        let is_chance = matches!(self.stage, StageName::SnakeNamed | StageName::Toss);
        visit(Detail::Turn(if is_chance { Turn::Chance } else { self.seat.into() }));
        if !matches!(self.stage, StageName::Turn) {
            visit(Detail::Counter(STAGE, self.stage as i64));
        }
        if let Some(roll) = self.die {
            visit(Detail::Counter(DIE, roll.into()));
        }
        visit(Detail::Counter(MOVER, self.seat.number().into()));
        visit(Detail::Counter(GAP, self.has_gap.into()));
        for seat in bits(self.out) {
            visit(Detail::Counter(OUT + seat, 1));
        }
        if let Some(place) = self.moving {
            visit(Detail::Mark(MOVING, place));
        }
        for cell in self.barred {
            visit(Detail::Mark(BARRED, place(config, cell)));
        }
        for rook in validate::castling_rooks(config.shape, self.castling) {
            visit(Detail::Mark(CASTLING, place(config, rook)));
        }
        for double_step in bits(self.en_passant) {
            visit(Detail::Mark(EN_PASSANT, passed_place(config, double_step)));
        }
        let present = config.shape_with(self.has_gap).cell_count();
        for place in present..config.largest_shape().cell_count() {
            visit(Detail::Absent(place));
        }
    }
}

/// Gives the counters of what `seat` has yet to place.
#[inline]
pub(super) fn describe_reserve(
    config: &Config,
    seat: u8,
    left: &Reserve,
    visit: &mut dyn FnMut(Detail<'_>),
) {
    let (army, mut counter) = (Reserve::new(config), OUT + usize::from(seat));
    for &role in Role::ALL {
        if army.has(role) {
            counter += usize::from(config.seats());
            visit(Detail::Counter(counter, left.count(role).into()));
        }
    }
}

/// What `m` itself does, given the piece that makes it and the cell of the piece that it takes.
#[inline]
pub(super) fn describe_move(
    config: &Config,
    has_gap: bool,
    m: Move,
    mover: Option<Piece>,
    victim: Option<Cell>,
) -> MoveInfo {
    let place = |cell| place(config, cell);
    let chance =
        |amount: u8| MoveInfo { amount: Some(amount.into()), ..MoveInfo::new(MoveKind::Roll) };
    let (from, to, promotion) = match m.action() {
        Action::Go { from, to, promotion } => (from, to, promotion),
        Action::Stop => return MoveInfo::declaring("stop"),
        Action::Place(role, cell) => return MoveInfo::placing(kind(role), place(cell)),
        Action::Ready => return MoveInfo::declaring("ready"),
        Action::First(seat) => return chance(seat.number()).with_word("toss"),
        Action::Snake(cell) => {
            return MoveInfo { from: Some(place(cell)), ..MoveInfo::declaring("name the snake") };
        }
        Action::Roll(pips) => return chance(pips),
    };
    let mut info = MoveInfo::moving(place(from), place(to)).with_captured(victim.map(place));
    let Some(mover) = mover else { return info };
    let (shape, army) = (config.shape_with(has_gap), mover.army().number());
    let becomes = match mover.role() {
        Role::Checker if shape.promotes(army, to) => Some(Role::Duke),
        Role::Egg if shape.promotes(army, to) => Some(Role::Wyrm),
        _ => promotion,
    };
    info.piece = becomes.map(kind);
    let on_back_rank = |file| shape.lettered(army, file, 0);
    for [king_to, rook_from, rook_to] in [[2, 0, 3], [6, 7, 5]] {
        if mover.role() == Role::King && (from, to) == (on_back_rank(4), on_back_rank(king_to)) {
            let rook =
                |file| Some(piece(place(on_back_rank(file)), Piece::new(Role::Rook, mover.army())));
            info.kind = MoveKind::Castle;
            info = info.with_change(rook(rook_from), rook(rook_to));
        }
    }
    info
}

impl<V: Variant> Describe for Position<V> {
    fn equipment(&self) -> Equipment {
        equipment(&self.core.config)
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(scene::Piece)) {
        self.core.for_each_piece(visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        self.core.for_each_detail(None, visit);
    }
}

impl<V: Variant> DescribeMoves<Move> for Position<V> {
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    fn describe_move(&self, m: Move) -> MoveInfo {
        self.core.describe_move(m, Series::SINGLE)
    }

    /// A placement has no effect, and all that follows from the last `ready` is open to everyone.
    fn narrate(&self, m: Move, _: Option<Observer>, story: &mut Story) {
        self.core.narrate(m, Series::SINGLE, &mut story.effects);
    }
}

impl<V: Variant> Describe for View<V> {
    fn equipment(&self) -> Equipment {
        self.seen.equipment()
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(scene::Piece)) {
        self.seen.core.for_each_piece(visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        self.seen.core.for_each_detail(Some(self.observer), visit);
    }
}

impl<V: Variant> DescribeMoves<Move> for View<V> {
    fn offered_moves(&self) -> MoveList<Move> {
        crate::View::legal_moves(self)
    }

    fn describe_move(&self, m: Move) -> MoveInfo {
        match self.position() {
            Some(position) => position.describe_move(m),
            // Whether `ready` opens the gap or puts a seat out depends on the hidden armies.
            None => describe_move(&self.seen.core.config, false, m, None, None),
        }
    }
}
