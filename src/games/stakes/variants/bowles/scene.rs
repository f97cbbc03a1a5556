//! The scoreboard and the reports as data. The library never knows where on the court a ball lies.

use super::{BALLS, Move, Position};
use crate::{
    GameState, MoveList, Observer, Points, Seat, Seats,
    encoding::Encode,
    scene::{
        BestScore, Counter, CounterRole, Describe, DescribeMoves, Detail, Effect, Equipment,
        Figure, Kind, MoveInfo, Paint, Piece, Place, Player, Story, Zone, ZoneStyle, pieces_of,
    },
};

impl Describe for Position {
    #[inline]
    fn equipment(&self) -> Equipment {
        let rack = (0..2 * BALLS).map(|index| {
            let (side, ball) = (index / BALLS, index % BALLS);
            let name = format_args!("rack{side}-{}", ball + 1);
            Place::cell(name, ball, side).with_seat(Seat::new(side))
        });
        let score = Counter::new("score", 0..=self.rules.target.into());
        Equipment::new([Player::new("Side 0", Paint::Red), Player::new("Side 1", Paint::Green)])
            .with_zone(Zone::new("balls left", ZoneStyle::Track).with_caption("balls left"), rack)
            .with_kinds([Kind::new("ball", Figure::Disc, "rg", Seats::all(2)).with_value(0)])
            .with_counter_for_each_seat(score.with_role(CounterRole::Score))
            .with_counter(Counter::new("frame", 1..=self.rules.rounds.into()))
            .with_counter(Counter::of_words("started by", &["Side 0", "Side 1"]))
            .with_counter(Counter::new("over", 0..=1).unshown())
            .with_best_score(BestScore::Highest)
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for side in Seat::each(2) {
            for ball in 0..self.balls_left(side) {
                visit(Piece::new((BALLS * side.number() + ball).into(), 0, side));
            }
        }
    }

    #[inline]
    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        visit(Detail::Turn(self.turn()));
        let ([first, second], starter) = (self.state.scores, self.starter().number().into());
        let values = [first, second, self.frame(), starter, self.is_over().into()];
        (0..).zip(values).for_each(|(index, value)| visit(Detail::Counter(index, value.into())));
    }
}

impl DescribeMoves<Move> for Position {
    fn offered_moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline]
    fn describe_move(&self, m: Move) -> MoveInfo {
        let mut info = MoveInfo::declaring(match m {
            Move::Nearest(Some(side)) if side == self.side_to_move() => "bowl nearest",
            Move::Nearest(Some(_)) => "bowl wide",
            Move::Nearest(None) => "bowl level",
            Move::Void => "knock the jack out",
            Move::Score(_) => "count",
        });
        if let Move::Score(points) = m {
            info.amount = Some(points.into());
        }
        let mut next = self.clone();
        if next.apply(m).is_ok() {
            info.add_other_changes(pieces_of(self), pieces_of(&next), None);
        }
        info
    }

    #[inline]
    fn narrate(&self, m: Move, _: Option<Observer>, story: &mut Story) {
        let (seat, mut next) = (self.side_to_move(), self.clone());
        if let (Ok(()), Move::Score(points)) = (next.apply(m), m) {
            let [points, total] = [points.into(), next.score(seat) as i32].map(Points::new);
            story.effects.push(Effect::Scored { seat, points, total });
        }
        if next.frame() != self.frame() {
            story.effects.push(Effect::RoundBegan { number: next.frame(), eldest: next.starter() });
        }
    }
}

/// The actions are `nearest:0`, `nearest:1`, `nearest:none`, `void`, and `score:1` to `score:4`.
impl Encode for Position {
    fn action_count(&self, _: &Equipment) -> usize {
        8
    }

    #[inline]
    fn action(&self, m: Move, _: &Equipment) -> Option<usize> {
        match m {
            Move::Nearest(Some(side)) => Some(side.index()).filter(|&side| side < 2),
            Move::Nearest(None) => Some(2),
            Move::Void => Some(3),
            Move::Score(points) => (1..=BALLS).contains(&points).then(|| 3 + usize::from(points)),
        }
    }
}
