//! The reward that a line brings each seat, from 0 to 1.

use alloc::{vec, vec::Vec};

use super::line::Line;
use crate::{GameState, Limits, Outcome, Points, Seat, SeededRng, Turn, scene::BestScore};

/// Where a playout is given up. Random races and 19×19 Go end well within it.
pub(super) const HORIZON: u32 = 3000;
/// How many moves at the start of a playout show each seat's mobility.
const OPENING: u32 = 12;
/// How often a playout of a scored game looks for a new deal, which lasts longer than this.
const STRIDE: u32 = 32;
/// Enough for the longest match of cards.
const WHOLE_MATCH: Limits = Limits::NONE.with_max_moves(50_000);
/// The part of a scored game's reward that goes by the margin, and not by who won.
const MARGIN_WEIGHT: f32 = 0.25;
/// The lead, in points, that is halfway between level and the best there is.
const GOOD_LEAD: f32 = 12.0;
/// The most that a far-off result is discounted by, so that a won game is also finished.
const IMPATIENCE: f32 = 0.3;
/// The number of moves that costs half of [`IMPATIENCE`].
const LONG_WAIT: f32 = 60.0;

pub(super) struct Rewards {
    /// The last line's reward, by seat.
    by_seat: Vec<f32>,
    /// By seat, its legal moves summed over its turns in the [`OPENING`], and the number of turns.
    mobility: Vec<(f32, f32)>,
    scoring: Option<Scoring>,
}

struct Scoring {
    at_root: Vec<Points>,
    /// 1 where points are won, and -1 where they are penalties.
    sign: f32,
}

impl Rewards {
    pub(super) fn new<P: GameState>(
        sample: &P,
        best: Option<BestScore>,
        rng: &mut SeededRng,
    ) -> Self {
        let seats = usize::from(sample.seat_count());
        let scoring = sample.scores().map(|at_root| {
            let best = best.unwrap_or_else(|| best_score_by_playing(sample.clone(), rng));
            Scoring { at_root, sign: if best == BestScore::Lowest { -1.0 } else { 1.0 } }
        });
        Self { by_seat: vec![0.0; seats], mobility: vec![(0.0, 0.0); seats], scoring }
    }

    /// The last line's rewards, for an evaluation to write.
    #[inline]
    pub(super) fn by_seat_mut(&mut self) -> &mut [f32] {
        &mut self.by_seat
    }

    /// The last line's reward for `seat`.
    #[inline]
    pub(super) fn of(&self, seat: Seat) -> f32 {
        self.by_seat.get(seat.index()).copied().unwrap_or(0.0)
    }

    /// Scores a line that has ended.
    pub(super) fn finish<P: GameState>(&mut self, line: &Line<P>, outcome: Outcome) {
        let even = 1.0 / self.by_seat.len() as f32;
        let prize = 1.0 / outcome.winners().len().max(1) as f32;
        let scores = self.scoring.as_ref().and_then(|s| Some((s.sign, line.position.scores()?)));
        let wait = line.length as f32;
        for (seat, reward) in (0..=u8::MAX).map(Seat::new).zip(&mut self.by_seat) {
            let share = if outcome.winners().contains(seat) {
                prize
            } else if outcome.is_draw() && !line.position.is_out(seat) {
                even
            } else {
                0.0
            };
            *reward = match &scores {
                Some((sign, scores)) => {
                    blend(share, squash(sign * lead(scores, seat.index())), MARGIN_WEIGHT)
                }
                None => blend(share, even, IMPATIENCE * wait / (wait + LONG_WAIT)),
            };
        }
    }

    /// Scores a line that has not ended, by playing on at random.
    pub(super) fn play_out<P: GameState>(&mut self, line: &mut Line<P>, rng: &mut SeededRng) {
        let outcome = match self.scoring {
            Some(_) => self.play_for_points(line, rng),
            None => self.play_for_a_win(line, rng),
        };
        if let Some(outcome) = outcome {
            self.finish(line, outcome);
        }
    }

    /// Stops at the next deal and goes by the points gained, as later hands would only add noise.
    fn play_for_points<P: GameState>(
        &mut self,
        line: &mut Line<P>,
        rng: &mut SeededRng,
    ) -> Option<Outcome> {
        let Scoring { at_root, sign } = self.scoring.as_ref()?;
        let is_new_deal = |position: &P| {
            position.turn() == Turn::Chance && position.scores().as_ref() != Some(at_root)
        };
        while line.length < HORIZON && !is_new_deal(&line.position) {
            if let Some(outcome) = line.play_out(STRIDE, rng) {
                return Some(outcome);
            }
        }
        let scores = line.position.scores().unwrap_or_default();
        for (seat, reward) in self.by_seat.iter_mut().enumerate() {
            *reward = squash(sign * (lead(&scores, seat) - lead(at_root, seat)));
        }
        None
    }

    /// Random chess seldom ends in a win. A playout that nobody wins goes by how many moves each
    /// seat had at its start, which is the nearest thing to material that every game has.
    fn play_for_a_win<P: GameState>(
        &mut self,
        line: &mut Line<P>,
        rng: &mut SeededRng,
    ) -> Option<Outcome> {
        self.mobility.fill((0.0, 0.0));
        for _ in 0..OPENING {
            let seat = line.position.turn().seat();
            if let Some((moves, turns)) = seat.and_then(|seat| self.mobility.get_mut(seat.index()))
            {
                *moves += line.position.count_moves() as f32;
                *turns += 1.0;
            }
            if let Some(m) = line.position.playout_move(rng) {
                line.play(m);
            }
            if let Some(outcome) = line.outcome() {
                return Some(outcome);
            }
        }
        let won = line.play_out(HORIZON, rng).filter(|outcome| !outcome.is_draw());
        if won.is_none() {
            self.share_by_mobility(&line.position);
        }
        won
    }

    fn share_by_mobility<P: GameState>(&mut self, position: &P) {
        let all = self
            .mobility
            .iter()
            .fold((1.0, 1.0), |sum, mobility| (sum.0 + mobility.0, sum.1 + mobility.1));
        let seats = (0..=u8::MAX).map(Seat::new);
        for ((seat, reward), &mobility) in seats.zip(&mut self.by_seat).zip(&self.mobility) {
            let (moves, turns) = if mobility.1 > 0.0 { mobility } else { all };
            *reward = if position.is_out(seat) { 0.0 } else { (moves * moves) / (turns * turns) };
        }
        let total = self.by_seat.iter().sum::<f32>().max(1.0);
        self.by_seat.iter_mut().for_each(|reward| *reward /= total);
    }
}

/// Where a game does not say which way its scores run, the end of any one game shows it.
fn best_score_by_playing<P: GameState>(mut position: P, rng: &mut SeededRng) -> BestScore {
    let winner = position.playout(rng, WHOLE_MATCH).outcome.winners().iter().next();
    let scores = position.scores().unwrap_or_default();
    let lowest_wins = winner.is_some_and(|seat| lead(&scores, seat.index()) < 0.0);
    if lowest_wins { BestScore::Lowest } else { BestScore::Highest }
}

/// How far a seat's score is above the mean of the others'.
#[inline]
pub(super) fn lead(scores: &[Points], seat: usize) -> f32 {
    let points = |score: &Points| f64::from(*score) as f32;
    let own = scores.get(seat).map_or(0.0, points);
    let others = scores.iter().map(points).sum::<f32>() - own;
    own - others / (scores.len().max(2) - 1) as f32
}

/// Maps any lead into 0 to 1.
#[inline]
fn squash(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (lead.abs() + GOOD_LEAD)
}

#[inline]
fn blend(from: f32, to: f32, weight: f32) -> f32 {
    from + (to - from) * weight
}
