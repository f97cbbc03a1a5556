//! A season of tourneys.

use ludorum::tourney::{Days, Place, Season, Time, Tourney};

use crate::{formats::round_trip, golden};

#[test]
fn seasons() -> Result<(), Box<dyn std::error::Error>> {
    let mut season = Season::new();
    season.add(Tourney::undated("Checkers night")?);
    let feast =
        season.add(Tourney::new("Harvest Feast", "2026-09-26/2026-09-27".parse::<Days>()?)?);
    feast.set_time(Time::new(19, 30)).set_host("Seat 0").set_game("bowls").set_prize("a cheese");
    feast.enter("Winner", Place::FIRST)?;
    feast.enter("Entrant", None)?;
    round_trip(&season);
    assert_eq!(golden::open_serde("season", &season), season);
    Ok(())
}
