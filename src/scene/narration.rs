//! What has happened in a game, as each observer may know it.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{CheckLine, DescribeMoves, Equipment, MoveInfo, Piece, english::English, pieces_of};
use crate::engine::{Event, Game, Observer, Outcome, Points, Reason, Seat, Secrets};

/// Something that followed from a move. `Display` writes it as an English sentence. Places and cards go by name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Effect {
    /// This piece was captured.
    Captured(Piece<String>),
    /// This piece was sent back to its start.
    ThrownOut(Piece<String>),
    /// This seat is in check.
    Check(Seat),
    /// `seat` was put out of a game that goes on. The umpire of blind play gives [`Reason::Other`].
    PutOut { seat: Seat, reason: Reason },
    /// The pieces of `seat` now move for `by`.
    TakenOver { seat: Seat, by: Seat },
    /// `seat` won a trick of these `cards`, which counts for `points`.
    WonTrick { seat: Seat, cards: Vec<String>, points: Points },
    /// `seat` took up the pile on `place`. The `cards` are given if the observer saw them.
    TookPile { seat: Seat, place: String, cards: Vec<String> },
    /// `seat` was passed these `cards`.
    Received { seat: Seat, cards: Vec<String> },
    /// `seat` scored `points` for a hand, which brings it to `total`.
    Scored { seat: Seat, points: Points, total: Points },
    /// This seat has one card left, and says so.
    LastCard(Seat),
    /// This seat has the lead, and may play what it likes.
    Leads(Seat),
    /// `seat` won so many `counters` from the pot or pool on `place`.
    WonCounters { seat: Seat, place: String, counters: u32 },
    /// `seat` paid so many `counters` `to` another seat, or else into the pot.
    PaidCounters { seat: Seat, to: Option<Seat>, counters: u32 },
    /// `seat` showed these `cards`. In a showdown, `hand` is what they make.
    Showed { seat: Seat, cards: Vec<String>, hand: Option<String> },
    /// The dice of `seat` made a `throw` that has a name, such as `in and in`.
    Threw { seat: Seat, throw: String },
    /// The turn of `seat` ended with this `total` of pips, which is too many if it `is_bust`.
    Totalled { seat: Seat, total: u32, is_bust: bool },
    /// This seat has no counters, and has left the match.
    LeftMatch(Seat),
    /// The round with this `number` began, in which `eldest` has the first turn.
    RoundBegan { number: u32, eldest: Seat },
    /// The game ended.
    Ended(Outcome),
    /// The umpire of blind play refused the attempt, so nothing moved.
    Refused,
    /// The umpire of blind play says that a piece was captured on this place, but not which.
    CapturedOn(String),
    /// The umpire of blind play says that `seat` is in check along `line`.
    CheckAlong { seat: Seat, line: CheckLine },
    /// This seat has a capture, and must make one.
    MustCapture(Seat),
    /// This seat has no move, so its turn is skipped.
    PassedOver(Seat),
    /// Two empty ranks were put between the armies.
    GapOpened,
}

impl fmt::Display for Effect {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&English(&Equipment::default()).effect(self))
    }
}

/// What an observer is told of one move, while a game [narrates](DescribeMoves::narrate) it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Story {
    /// What the move did, or `None` if the observer knows only that a move was made.
    pub info: Option<MoveInfo>,
    /// What followed from it, in order.
    pub effects: Vec<Effect>,
}

/// One event of a game as one observer saw it. `Display` writes its [`text`](Self::text).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// How many events this observer saw before it. Those that it may not know of are not counted.
    pub number: usize,
    /// The seat that moved, if the event is a seat's move.
    pub seat: Option<Seat>,
    /// The event, with a move as the text of what the observer saw.
    pub event: Event<String>,
    /// What a move did, as far as the observer knows.
    pub info: Option<MoveInfo<String>>,
    /// The piece that moved, as it stood before.
    pub piece: Option<Piece<String>>,
    /// What it took, and what followed, in order.
    pub effects: Vec<Effect>,
    /// All of it in plain English, for people. The wording may change in any release.
    pub text: String,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl<P> Game<P>
where
    P: Secrets<View: DescribeMoves<P::Move>> + DescribeMoves<P::Move>,
{
    /// What has happened, as `observer` saw it at the time, from the report numbered `since` on.
    ///
    /// An observer's reports only grow, until an event is undone. So a client that has `n` of them
    /// asks with `since = n` for what is new.
    #[doc(alias("narration", "log", "history"))]
    pub fn reports(&self, observer: impl Into<Observer>, since: usize) -> Vec<Report> {
        self.tell(Some(observer.into()), since)
    }

    /// All that has happened, with no secret kept, or `None` while the game goes on.
    pub fn revealed_reports(&self) -> Option<Vec<Report>> {
        self.is_over().then(|| self.tell(None, 0))
    }

    fn tell(&self, observer: Option<Observer>, since: usize) -> Vec<Report> {
        let equipment = self.start().equipment();
        let (mut reports, mut seen) = (Vec::new(), 0);
        for (index, (before, event)) in self.positions().zip(self.events()).enumerate() {
            let text = |m: P::Move| match observer {
                Some(observer) => before.seen_move(m, observer, &before).map(|m| m.to_string()),
                None => Some(m.to_string()),
            };
            let Ok(told) = event.try_map(|m| text(m).ok_or(())) else { continue };
            seen += 1;
            if seen <= since {
                continue;
            }
            let (mut story, mut piece, mut seat) = (Story::default(), None, None);
            if let (&Event::Move(m), Event::Move(text)) = (event, &told) {
                // Only the observer's own view describes the move, so nothing here can leak a secret.
                piece = match observer {
                    Some(_) if *text != m.to_string() => None,
                    Some(observer) => story.begin(&before.view(observer), m, &equipment),
                    None => story.begin(&before, m, &equipment),
                };
                let was_told = story.info.is_some();
                before.narrate(m, observer, &mut story);
                if let (false, Some(info), Some(observer)) = (was_told, &story.info, observer) {
                    piece = moving_piece(info, &pieces_of(&before.view(observer)), &equipment);
                }
                seat = before.turn().seat();
            }
            // A result that dead stones may still change is not told, so that no report is taken back.
            let is_final = !self.can_settle() || matches!(event, Event::Settlement);
            if index + 1 == self.events().len() && is_final {
                story.effects.extend(self.outcome().map(Effect::Ended));
            }
            let Story { info, effects } = story;
            let info = info.map(|info| info.named(&equipment));
            let text = String::new();
            let report = Report { number: seen - 1, seat, event: told, info, piece, effects, text };
            reports.push(Report { text: English(&equipment).report(&report), ..report });
        }
        reports
    }
}

impl Story {
    /// Tells what `source` knows of `m` and its captures, and returns the piece that moves.
    fn begin<M: Copy + Eq>(
        &mut self,
        source: &impl DescribeMoves<M>,
        m: M,
        equipment: &Equipment,
    ) -> Option<Piece<String>> {
        let (info, pieces) = (self.info.insert(source.describe_move(m)), pieces_of(source));
        let on = |place| Some(pieces.iter().find(|piece| piece.place == place)?.named(equipment));
        self.effects.extend(info.captured.iter().filter_map(|&it| on(it)).map(Effect::Captured));
        moving_piece(info, &pieces, equipment)
    }
}

#[inline]
fn moving_piece(info: &MoveInfo, pieces: &[Piece], equipment: &Equipment) -> Option<Piece<String>> {
    let from = info.from.filter(|_| info.cards.is_empty())?;
    Some(pieces.iter().find(|piece| piece.place == from)?.named(equipment))
}
