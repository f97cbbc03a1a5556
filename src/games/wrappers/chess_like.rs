//! What the wrappers, and the games that they fit, have in common.

use alloc::vec::Vec;
use core::str::FromStr;

use crate::{BoardCell, Game, GameState, Pace, ParseError, Reason, Rulebook, Seat};

/// Chess, a game of the [`fortress`](crate::fortress) family, or one of those in a [`Progressive`](crate::Progressive)
/// or [`Blind`](crate::Blind) wrapper. This trait is sealed.
pub trait ChessLike: Rulebook<Move: FromStr<Err = ParseError>> + ChessHooks {
    /// A cell of the game's board.
    type Cell: BoardCell + FromStr + Send + Sync;
    /// The game's `Setup`, in which a [`blind::View`](crate::blind::View) gives its observer's own pieces.
    type Setup;
}

/// The side of [`ChessLike`] that only the library sees.
pub(crate) trait ChessHooks: GameState {
    /// Plays a legal move.
    fn play(&mut self, m: Self::Move) -> Played;

    fn is_setting_up(&self) -> bool {
        false
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    pub(crate) pace: Pace,
    /// The seats that were put out of a game that goes on, in order. Of four, two at most can be.
    pub(crate) exits: [Option<(Seat, Reason)>; 2],
}

impl Played {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn new(pace: Pace) -> Self {
        Self { pace, exits: [None; 2] }
    }
}

impl<P: ChessLike> Game<P> {
    /// The seats that have been beaten over the board since this game's start, in order, each with
    /// the reason. The loser of a game that is won comes last.
    ///
    /// ```
    /// use ludorum::{prelude::*, yalta};
    ///
    /// let start: yalta::Position = "K@Ah1,R@Ba3/K@Bh1,P@Bg2,P@Bh2/K@Cg1 0 - -".parse()?;
    /// let mut game = Game::new(start);
    /// game.apply_text("Ba3Ba1")?;
    /// assert_eq!(game.seats_put_out(), [(Seat::SECOND, Reason::Checkmate)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seats_put_out(&self) -> Vec<(Seat, Reason)> {
        let mut position = self.start().clone();
        let mut exits: Vec<_> =
            self.moves().flat_map(|m| position.play(m).exits).flatten().collect();
        let win = position.outcome().filter(|outcome| !outcome.is_draw());
        exits.extend(position.turn().seat().zip(win.map(|win| win.reason())));
        exits
    }
}
