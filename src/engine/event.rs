//! What a game's history is made of.

use core::fmt;

use super::Seat;

/// One thing that happened in a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Event<M> {
    /// A seat or chance moved.
    Move(M),
    /// A scorekeeper recorded this seat's foul.
    Foul(Seat),
    /// This seat resigned.
    Resignation(Seat),
    /// The seats agreed on a draw.
    Agreement,
    /// A draw was claimed.
    Claim,
    /// This seat ran out of time.
    Timeout(Seat),
    /// An arbiter ended the game. The winners are those of its [`outcome`](crate::Game::outcome).
    Adjudication,
    /// The seats agreed on the dead stones, which are in the game's
    /// [`settlements`](crate::Game::settlements).
    Settlement,
}

impl<M> Event<M> {
    /// The same event with its move, if it is one, passed through `convert`.
    ///
    /// # Errors
    /// Whatever `convert` returns.
    pub fn try_map<N, E>(self, convert: impl FnOnce(M) -> Result<N, E>) -> Result<Event<N>, E> {
        Ok(match self {
            Self::Move(m) => Event::Move(convert(m)?),
            Self::Foul(seat) => Event::Foul(seat),
            Self::Resignation(seat) => Event::Resignation(seat),
            Self::Agreement => Event::Agreement,
            Self::Claim => Event::Claim,
            Self::Timeout(seat) => Event::Timeout(seat),
            Self::Adjudication => Event::Adjudication,
            Self::Settlement => Event::Settlement,
        })
    }

    /// The same event with its move, if it is one, passed through `convert`.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Event<N> {
        let Ok(event) = self.try_map(|m| Ok::<_, core::convert::Infallible>(convert(m)));
        event
    }
}

impl<M: fmt::Display> fmt::Display for Event<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(m) => m.fmt(f),
            Self::Foul(seat) => write!(f, "seat {seat} fouls"),
            Self::Resignation(seat) => write!(f, "seat {seat} resigns"),
            Self::Agreement => f.write_str("a draw is agreed"),
            Self::Claim => f.write_str("a draw is claimed"),
            Self::Timeout(seat) => write!(f, "seat {seat} runs out of time"),
            Self::Adjudication => f.write_str("the arbiter decides the game"),
            Self::Settlement => f.write_str("the dead stones are agreed"),
        }
    }
}
