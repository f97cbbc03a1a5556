//! The words after `go`, and the share of the clock that one move gets.

use std::time::Duration;

/// Without `movestogo`, the clock is shared out as if this many moves were left.
const MOVES_TO_GO: u64 = 30;
/// The milliseconds that are kept back for the front end to hear of the move.
const OVERHEAD: u64 = 30;

pub struct SearchLimits<'a> {
    pub time: Option<Duration>,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    /// Whether the answer must wait for `stop`.
    pub is_infinite: bool,
    /// Whether the search is on the opponent's time, until `ponderhit`.
    pub is_pondering: bool,
    /// The words after `searchmoves`.
    pub moves: Vec<&'a str>,
}

impl<'a> SearchLimits<'a> {
    pub fn read(text: &'a str, is_white: bool) -> Self {
        let after =
            |name: &'static str| text.split(' ').skip_while(move |&word| word != name).skip(1);
        let has = |name| text.split(' ').any(|word| word == name);
        // A clock that has run out may be given as a negative number.
        let number =
            |name| after(name).next()?.parse::<i64>().ok().map(|number| number.max(0) as u64);
        let (clock, increment) = if is_white { ("wtime", "winc") } else { ("btime", "binc") };
        let share = number(clock).map(|left| {
            let moves = number("movestogo").filter(|&moves| moves > 0).unwrap_or(MOVES_TO_GO);
            let left = left.saturating_sub(OVERHEAD);
            (left / moves + number(increment).unwrap_or(0) / 4 * 3).min(left / 4 * 3)
        });
        Self {
            time: share.into_iter().chain(number("movetime")).min().map(Duration::from_millis),
            depth: number("depth").or(number("mate").map(|moves| 2 * moves)),
            nodes: number("nodes"),
            is_infinite: has("infinite"),
            is_pondering: has("ponder"),
            moves: after("searchmoves").collect(),
        }
    }

    /// Whether the search would end by itself.
    pub fn is_bounded(&self) -> bool {
        !self.is_infinite && (self.time.is_some() || self.depth.is_some() || self.nodes.is_some())
    }
}
