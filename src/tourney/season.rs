//! A season's schedule and standings.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{Days, Place, Ties, Tourney, names, place::POINTS_FOR_PLAYING};

/// A list of tourneys, whose points add up to the standings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Season {
    tourneys: Vec<Tourney>,
}

impl Season {
    /// A season with no tourney.
    pub const fn new() -> Self {
        Self { tourneys: Vec::new() }
    }

    /// Adds a tourney, and lends it back so that its results can be entered.
    pub fn add(&mut self, tourney: Tourney) -> &mut Tourney {
        let index = self.tourneys.len();
        self.tourneys.push(tourney);
        &mut self.tourneys[index]
    }

    /// Keeps only the tourneys that `keep` accepts.
    pub fn retain(&mut self, keep: impl FnMut(&Tourney) -> bool) {
        self.tourneys.retain(keep);
    }

    /// The tourneys, in the order that they were added.
    pub fn tourneys(&self) -> &[Tourney] {
        &self.tourneys
    }

    /// The tourneys, to fill in what has become known.
    pub fn tourneys_mut(&mut self) -> &mut [Tourney] {
        &mut self.tourneys
    }

    /// The tourneys by their first day and then their time. An unknown day or time comes last.
    #[inline]
    pub fn schedule(&self) -> Vec<&Tourney> {
        let mut schedule = Vec::from_iter(&self.tourneys);
        schedule.sort_by_key(|tourney| {
            let (day, time) = (tourney.days().map(Days::first), tourney.time());
            (day.is_none(), day, time.is_none(), time)
        });
        schedule
    }

    /// Everyone who has played, best first and then by name. Ranks skip after a tie: 1, 1, 3.
    #[inline]
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut totals = BTreeMap::<&str, u32>::new();
        for (player, place) in self.tourneys.iter().flat_map(Tourney::places) {
            let total = totals.entry(player).or_default();
            *total = total.saturating_add(place.map_or(POINTS_FOR_PLAYING, Place::points));
        }
        let mut totals = Vec::from_iter(totals);
        totals.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| names::order(a.0, b.0)));
        let ranked = Ties::Skip.place(&totals);
        ranked.map(|(rank, &(player, points))| Standing { rank, player, points }).collect()
    }

    /// The players with the most points, by name. A tie shares the win.
    #[inline]
    pub fn champions(&self) -> Vec<&str> {
        let standings = self.standings().into_iter();
        standings
            .take_while(|standing| standing.rank == Place::FIRST)
            .map(Standing::player)
            .collect()
    }
}

impl FromIterator<Tourney> for Season {
    fn from_iter<I: IntoIterator<Item = Tourney>>(tourneys: I) -> Self {
        Self { tourneys: tourneys.into_iter().collect() }
    }
}

impl Extend<Tourney> for Season {
    fn extend<I: IntoIterator<Item = Tourney>>(&mut self, tourneys: I) {
        self.tourneys.extend(tourneys);
    }
}

/// One line of a season's [`standings`](Season::standings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Standing<'a> {
    rank: Place,
    player: &'a str,
    points: u32,
}

impl<'a> Standing<'a> {
    /// The player's place in the season.
    pub const fn rank(self) -> Place {
        self.rank
    }

    /// The player's name.
    pub const fn player(self) -> &'a str {
        self.player
    }

    /// The player's points over the season.
    pub const fn points(self) -> u32 {
        self.points
    }
}
