//! The scene of blind play: what an observer sees of the game, and what the umpire has said.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt::Display;

use super::{
    Announcement, Blind, Umpire, Umpired, View,
    told::{Status, Told},
};
use crate::{
    GameState, MoveList, Observer, Reason, Seat, Secrets,
    engine::compact,
    games::wrappers::{
        ChessHooks,
        scene::{Details, encode_as_inner, extended, walk_inner},
    },
    rulebook::MoveCode,
    scene::{
        Counter, Describe, DescribeMoves, Detail, Effect, Equipment, Mark, MoveInfo, Piece, Story,
        check_line::LINES, pieces_of,
    },
    text::joined,
};

// The counters. From `CHECKS` on there is one for each seat and, with the Berkeley umpire, each line.
const REFUSALS: usize = 0;
const COMPELLED: usize = 1;
const OVER: usize = 2;
const CHECKS: usize = 3;

// The marks. Marks on the two ends of refused attempts would not say which goes with which. So an
// attempt is also marked on its destination, by its rank among the attempts that end there.
const CAPTURED: usize = 0;
const REFUSED_FROM: usize = 1;
const REFUSED_TO: usize = 2;
const RANKS: usize = 32;
const MARKS: usize = REFUSED_TO + RANKS;

/// How many counters of checks each seat has.
const fn lines(umpire: Umpire) -> usize {
    if matches!(umpire, Umpire::Berkeley) { LINES.len() } else { 1 }
}

#[inline]
fn equipment(inner: Equipment, umpire: Umpire) -> Equipment {
    let mut counters = vec![
        Counter::new("refused attempts", 0..=20),
        Counter::new("must capture", 0..=1).unshown(),
        Counter::new("over", 0..=1).unshown(),
    ];
    for seat in Seat::each(inner.players.len() as u8) {
        for (line, _) in &LINES[..lines(umpire)] {
            let name = match umpire {
                Umpire::Berkeley => format!("checks {}", line.phrase()),
                Umpire::Plain => "in check".into(),
            };
            counters.push(Counter { seat: Some(seat), ..Counter::new(&name, 0..=1).unshown() });
        }
    }
    let mut marks = vec![Mark::new("captured"), Mark::new("refused from").unshown()];
    for rank in 0..RANKS {
        marks.push(Mark::new(format!("refused to {rank}")).unshown());
    }
    extended(inner, counters, marks)
}

/// What the details of a position or view need of its game, with no type but the move's and the cell's.
struct DetailSource<'a, M: Copy, C> {
    umpire: Umpire,
    seats: u8,
    inner: Details<'a>,
    place_of: &'a dyn Fn(C) -> Option<usize>,
    ends_of: fn(M) -> [Option<C>; 2],
    push_attempts: &'a dyn Fn(&mut MoveList<M>),
}

impl<M: Copy + MoveCode + Display, C: Copy + Eq + Display> DetailSource<'_, M, C> {
    fn mark(&self, mark: usize, cell: Option<C>, visit: &mut dyn FnMut(Detail<'_>)) {
        if let Some(place) = cell.and_then(self.place_of) {
            visit(Detail::Mark(mark, place));
        }
    }

    /// Walks the details of the game inside, of the last capture and of the refusals.
    #[inline(never)]
    fn describe(
        &self,
        capture: Option<C>,
        refusals: usize,
        refused: &[M],
        visit: &mut dyn FnMut(Detail<'_>),
    ) {
        walk_inner(self.inner, CHECKS + usize::from(self.seats) * lines(self.umpire), MARKS, visit);
        self.mark(CAPTURED, capture, visit);
        if refusals > 0 {
            visit(Detail::Counter(REFUSALS, refusals as i64));
        }
        if refused.is_empty() {
            return;
        }
        let attempts = compact::list(self.push_attempts);
        for &m in refused {
            let ([from, to], mut rank) = ((self.ends_of)(m), 0);
            for &other in attempts.iter() {
                rank += usize::from((self.ends_of)(other)[1] == to && other.code() < m.code());
            }
            self.mark(REFUSED_FROM, from, visit);
            self.mark(REFUSED_TO + rank.min(RANKS - 1), to, visit);
        }
        visit(Detail::Note(&format_args!("Refused: {}", joined(refused, ", "))));
    }

    /// As [`describe`](Self::describe), with all that an observer has been told.
    #[inline(never)]
    fn describe_told(&self, told: &Told<M, C>, names: &[&str], visit: &mut dyn FnMut(Detail<'_>)) {
        let (mut capture, mut refusals) = (None, 0);
        for word in &told.announcements {
            match *word {
                Announcement::Illegal => refusals += 1,
                Announcement::Capture(cell) => {
                    capture = Some(cell);
                    visit(Detail::Note(&format_args!("A piece was taken on {cell}.")));
                }
                Announcement::Check(seat, line) if seat.number() < self.seats => {
                    let (name, lines) = (names[seat.index()], lines(self.umpire));
                    let offset = line.map_or(0, |line| line as usize % lines);
                    let count = told.announcements.iter().filter(|&other| other == word).count();
                    visit(Detail::Counter(CHECKS + seat.index() * lines + offset, count as i64));
                    let (space, phrase) = line.map_or(("", ""), |line| (" ", line.phrase()));
                    visit(Detail::Note(&format_args!("{name} is in check{space}{phrase}.")));
                }
                Announcement::Compulsion => {
                    visit(Detail::Counter(COMPELLED, 1));
                    visit(Detail::Note(&"A checker or duke must capture."));
                }
                _ => {}
            }
        }
        // Only the umpire can tell a seat that the die is to be rolled for another's snake.
        self.describe(
            capture,
            refusals,
            &told.refused,
            &mut |detail| match (detail, told.status) {
                (Detail::Turn(_), Status::Running(turn)) => visit(Detail::Turn(turn)),
                _ => visit(detail),
            },
        );
        visit(Detail::Counter(OVER, matches!(told.status, Status::Over(_)).into()));
    }
}

/// What the umpire knows of one move, and one observer's sight of the board on each side of it.
struct Narrator<'a> {
    observer: Observer,
    /// All that followed from the move.
    effects: &'a [Effect],
    equipment: &'a dyn Fn() -> Equipment,
    /// The observer's pieces after the move if this is given `true`, and otherwise before it.
    own_pieces: &'a dyn Fn(bool) -> Vec<Piece>,
}

impl Narrator<'_> {
    /// Adds the effects that the observer learns of, from the umpire's `words` or from its own board.
    #[inline(never)]
    fn tell<C: Display>(&self, words: &[Announcement<C>], told: &mut Vec<Effect>) {
        if self.effects.contains(&Effect::GapOpened) {
            told.push(Effect::GapOpened);
        }
        let mut lost = None;
        for word in words {
            match word {
                Announcement::Illegal => told.push(Effect::Refused),
                Announcement::Moved => {}
                Announcement::Lost(cell) => {
                    told.extend(
                        self.own_piece(lost.insert(cell.to_string())).map(Effect::Captured),
                    );
                }
                Announcement::Capture(_) if lost.is_some() => {}
                Announcement::Capture(cell) => told.push(Effect::CapturedOn(cell.to_string())),
                &Announcement::Out(seat) => {
                    told.push(Effect::PutOut { seat, reason: Reason::Other });
                    told.extend(self.takeover(seat));
                }
                &Announcement::Check(seat, None) => told.push(Effect::Check(seat)),
                &Announcement::Check(seat, Some(line)) => {
                    told.push(Effect::CheckAlong { seat, line })
                }
                Announcement::Compulsion => {
                    told.extend(self.observer.seat().map(Effect::MustCapture))
                }
            }
        }
    }

    #[inline]
    fn own_piece(&self, place: &str) -> Option<Piece<String>> {
        let equipment = (self.equipment)();
        let place = equipment.place_index(place)?;
        Some((self.own_pieces)(false).iter().find(|piece| piece.place == place)?.named(&equipment))
    }

    /// The takeover of `seat`, if the observer finds pieces of that army among its own.
    #[inline]
    fn takeover(&self, seat: Seat) -> Option<Effect> {
        let takeover = Effect::TakenOver { seat, by: self.observer.seat()? };
        let has_gained = || (self.own_pieces)(true).iter().any(|piece| piece.army == Some(seat));
        (self.effects.contains(&takeover) && has_gained()).then_some(takeover)
    }
}

impl<P: Umpired> Describe for Blind<P> {
    fn equipment(&self) -> Equipment {
        equipment(self.position.described().equipment(), self.notes.umpire)
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(Piece)) {
        self.position.described().for_each_piece(visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        let Self { position, notes, .. } = self;
        let source = DetailSource {
            umpire: notes.umpire,
            seats: position.seat_count(),
            inner: &|visit| position.described().for_each_detail(visit),
            place_of: &|cell| P::place_of(position.rules_in_force(), cell),
            ends_of: P::ends_of,
            push_attempts: &|list| position.push_attempts(list),
        };
        source.describe(notes.capture, notes.refused.len(), &notes.refused, visit);
    }
}

impl<P: Umpired> DescribeMoves<P::Move> for Blind<P> {
    fn offered_moves(&self) -> MoveList<P::Move> {
        self.legal_moves()
    }

    /// An attempt that the umpire would refuse is described as its mover sees it.
    fn describe_move(&self, m: P::Move) -> MoveInfo {
        if self.position.is_legal(m) {
            self.position.described().describe_move(m)
        } else {
            P::describe_attempt(&self.position.sight(self.turn().seat()), m)
        }
    }

    fn narrate(&self, m: P::Move, observer: Option<Observer>, story: &mut Story) {
        let mut truth = Story::default();
        if self.position.is_legal(m) {
            self.position.described().narrate(m, None, &mut truth);
        } else {
            truth.effects.push(Effect::Refused);
        }
        let Some(observer) = observer else { return story.effects.append(&mut truth.effects) };
        let Some(seen) = self.seen_move(m, observer, self) else { return };
        if seen.known.is_some() {
            story.info = Some(P::describe_attempt(&self.position.sight(observer.seat()), m));
        }
        let own_pieces = |is_after| {
            let mut blind = self.clone();
            if is_after {
                blind.play(m);
            }
            pieces_of(&blind.position.sight(observer.seat()))
        };
        let equipment = &|| self.equipment();
        Narrator { observer, effects: &truth.effects, equipment, own_pieces: &own_pieces }
            .tell(&seen.announcements, &mut story.effects);
    }
}

impl<P: Umpired> Describe for View<P> {
    fn equipment(&self) -> Equipment {
        equipment(self.sight.equipment(), self.rules.umpire)
    }

    #[inline]
    fn for_each_piece(&self, visit: impl FnMut(Piece)) {
        self.sight.for_each_piece(visit);
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        let source = DetailSource {
            umpire: self.rules.umpire,
            seats: P::seat_count_of(&self.sight),
            inner: &|visit| self.sight.for_each_detail(visit),
            place_of: &|cell| P::place_of(self.rules.game, cell),
            ends_of: P::ends_of,
            push_attempts: &|list| P::push_attempts_from(&self.sight, list),
        };
        source.describe_told(&self.told, P::ABOUT.seat_names, visit);
    }
}

impl<P: Umpired> DescribeMoves<P::Move> for View<P> {
    fn offered_moves(&self) -> MoveList<P::Move> {
        crate::View::legal_moves(self)
    }

    fn describe_move(&self, m: P::Move) -> MoveInfo {
        P::describe_attempt(&self.sight, m)
    }
}

encode_as_inner!(Blind<P: Umpired>);
