//! One tourney: where and when it is held, and who placed.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{Days, Place, Ties, Time, TourneyError, names};

/// One tourney of a [`Season`](super::Season). It is on the schedule before it has any result.
///
/// Names lose the space around them, and are otherwise compared exactly.
///
/// ```
/// use ludorum::tourney::{Date, Place, Tourney};
///
/// let mut fair = Tourney::new("Spring Fair", "2026-04-11".parse::<Date>()?)?;
/// fair.set_game("tablut").set_host("Edda").set_prize("a drinking horn");
/// fair.enter("Ada", Place::FIRST)?;
/// fair.enter("Bram", Place::FIRST)?;
/// assert_eq!(fair.winners(), ["Ada", "Bram"]);
/// assert!(fair.enter("Ada", None).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tourney {
    event: String,
    days: Option<Days>,
    time: Option<Time>,
    host: Option<String>,
    game: Option<String>,
    prize: Option<String>,
    places: BTreeMap<String, Option<Place>>,
}

impl Tourney {
    /// A tourney at `event`, on a [`Date`](super::Date) or over several [`Days`].
    ///
    /// # Errors
    /// If `event` is blank.
    pub fn new(event: &str, days: impl Into<Days>) -> Result<Self, TourneyError> {
        Ok(Self { days: Some(days.into()), ..Self::undated(event)? })
    }

    /// A tourney whose date nobody wrote down.
    ///
    /// # Errors
    /// If `event` is blank.
    pub fn undated(event: &str) -> Result<Self, TourneyError> {
        Ok(Self {
            event: unless_blank(event).ok_or(TourneyError::BlankEvent)?,
            days: None,
            time: None,
            host: None,
            game: None,
            prize: None,
            places: BTreeMap::new(),
        })
    }

    /// The event that the tourney is held at.
    pub fn event(&self) -> &str {
        &self.event
    }

    /// The day or days that it is held on.
    pub const fn days(&self) -> Option<Days> {
        self.days
    }

    /// When it starts, once that is known.
    pub const fn time(&self) -> Option<Time> {
        self.time
    }

    /// Who hosts it, once that is known.
    pub fn host(&self) -> Option<&str> {
        self.host.as_deref()
    }

    /// What is played, once that is known. It may be any name.
    pub fn game(&self) -> Option<&str> {
        self.game.as_deref()
    }

    /// What its [`winners`](Self::winners) get, once that is known.
    pub fn prize(&self) -> Option<&str> {
        self.prize.as_deref()
    }

    /// Moves the tourney to another day or days.
    pub fn set_days(&mut self, days: impl Into<Days>) -> &mut Self {
        self.days = Some(days.into());
        self
    }

    /// Sets the time. `None` makes it unknown again.
    pub fn set_time(&mut self, time: impl Into<Option<Time>>) -> &mut Self {
        self.time = time.into();
        self
    }

    /// Sets the host. A blank name makes it unknown again.
    pub fn set_host(&mut self, host: &str) -> &mut Self {
        self.host = unless_blank(host);
        self
    }

    /// Sets the game. A blank name makes it unknown again.
    pub fn set_game(&mut self, game: &str) -> &mut Self {
        self.game = unless_blank(game);
        self
    }

    /// Sets the prize. A blank text makes it unknown again.
    pub fn set_prize(&mut self, prize: &str) -> &mut Self {
        self.prize = unless_blank(prize);
        self
    }

    /// Enters a player at the place that the host gave, or with `None` as having only taken part.
    ///
    /// # Errors
    /// If the name is blank, or the player is entered already.
    #[inline]
    pub fn enter(
        &mut self,
        player: &str,
        place: impl Into<Option<Place>>,
    ) -> Result<(), TourneyError> {
        let player = self.newcomers([player])?[0];
        self.places.insert(player.into(), place.into());
        Ok(())
    }

    /// Enters players at the places that their results give them among themselves, the greatest first.
    ///
    /// A result is anything ordered: a score, a tuple with tie-breaks, or a
    /// [`Reverse`](core::cmp::Reverse) where less is better. [`Tally::results`](super::Tally::results)
    /// gives those of finished games.
    ///
    /// # Errors
    /// If a name is blank or comes twice, or a player is entered already. Nobody is then entered.
    pub fn enter_ranked<N: AsRef<str>, K: Ord>(
        &mut self,
        results: impl IntoIterator<Item = (N, K)>,
        ties: Ties,
    ) -> Result<(), TourneyError> {
        let mut results = Vec::from_iter(results);
        results.sort_by(|a, b| b.1.cmp(&a.1));
        let players = self.newcomers(results.iter().map(|(player, _)| player.as_ref()))?;
        let placed = players.into_iter().zip(ties.place(&results));
        self.places.extend(placed.map(|(player, (place, _))| (player.into(), Some(place))));
        Ok(())
    }

    /// Takes a player out, as when a result was entered wrongly. The others keep their places.
    ///
    /// Returns whether the player was entered.
    #[inline]
    pub fn remove(&mut self, player: &str) -> bool {
        self.places.remove(player.trim()).is_some()
    }

    /// Every player and its place: best first, then by name, and those with no place last.
    #[inline]
    pub fn results(&self) -> Vec<(&str, Option<Place>)> {
        let mut results = Vec::from_iter(self.places());
        let rank = |place: Option<Place>| (place.is_none(), place);
        results.sort_by(|a, b| rank(a.1).cmp(&rank(b.1)).then_with(|| names::order(a.0, b.0)));
        results
    }

    /// The players in first place, by name.
    #[inline]
    pub fn winners(&self) -> Vec<&str> {
        let results = self.results().into_iter();
        results
            .filter(|&(_, place)| place == Some(Place::FIRST))
            .map(|(player, _)| player)
            .collect()
    }

    pub(super) fn places(&self) -> impl Iterator<Item = (&str, Option<Place>)> {
        self.places.iter().map(|(player, &place)| (player.as_str(), place))
    }

    fn newcomers<'a>(
        &self,
        players: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<&'a str>, TourneyError> {
        names::checked(players, |player| self.places.contains_key(player))
    }
}

fn unless_blank(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(String::from)
}
