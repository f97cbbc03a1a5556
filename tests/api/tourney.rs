//! Seasons, tourneys and their scoring.

use std::cmp::Reverse;

use ludorum::{
    Outcome, Points, Reason, Seat, Seats, checkers, hearts,
    prelude::*,
    tourney::{Date, Days, Place, Ranking, Season, Tally, Ties, Time, Tourney, TourneyError},
};

use crate::common::{assert_malformed, random_game};

/// A tourney with these places, where 0 is none.
fn tourney(places: &[(&str, u32)]) -> Tourney {
    let mut tourney = Tourney::undated("Fair").unwrap();
    for &(player, place) in places {
        tourney.enter(player, Place::new(place)).unwrap();
    }
    tourney
}

fn places(tourney: &Tourney) -> Vec<(&str, u32)> {
    let results = tourney.results().into_iter();
    results.map(|(player, place)| (player, place.map_or(0, Place::number))).collect()
}

fn table(season: &Season) -> Vec<(u32, &str, u32)> {
    season.standings().iter().map(|s| (s.rank().number(), s.player(), s.points())).collect()
}

fn ranked(tally: &Tally) -> Tourney {
    let mut tourney = tourney(&[]);
    tourney.enter_ranked(tally.results(), Ties::Skip).unwrap();
    tourney
}

fn days(text: &str) -> Days {
    text.parse().unwrap()
}

fn win(seat: u8) -> Outcome {
    Outcome::win(Seat::new(seat), Reason::Score)
}

#[test]
fn places_score_eight_five_three_and_one() {
    let results = [("A", 1), ("B", 2), ("C", 3), ("D", 4), ("E", u32::MAX), ("F", 0)];
    let season = Season::from_iter([tourney(&results)]);
    let expected = [(1, "A", 8), (2, "B", 5), (3, "C", 3), (4, "D", 1), (4, "E", 1), (4, "F", 1)];
    assert_eq!(table(&season), expected);
    assert_eq!(places(&season.tourneys()[0]), results);
}

#[test]
fn given_places_stand_and_ties_score_in_full() {
    let tied = tourney(&[("B", 1), ("A", 1), ("C", 2), ("D", 2)]);
    assert_eq!(tied.winners(), ["A", "B"]);
    assert_eq!(
        table(&Season::from_iter([tied])),
        [(1, "A", 8), (1, "B", 8), (3, "C", 5), (3, "D", 5)]
    );
    assert!(tourney(&[("A", 3), ("B", 0)]).winners().is_empty());
}

#[test]
fn points_add_up_and_a_tie_shares_the_season() {
    let mut season = Season::new();
    assert!(season.standings().is_empty() && season.champions().is_empty());
    season.add(tourney(&[("Zoe", 1), ("de Vries", 2), ("Ada", 0)]));
    assert_eq!(season.champions(), ["Zoe"]);
    season.extend([tourney(&[(" de Vries ", 3), ("Ada", 2)]), tourney(&[])]);
    assert_eq!(table(&season), [(1, "de Vries", 8), (1, "Zoe", 8), (3, "Ada", 6)]);
    assert_eq!(season.champions(), ["de Vries", "Zoe"]);

    assert!(season.tourneys_mut()[0].remove("Zoe") && !season.tourneys_mut()[0].remove("Zoe"));
    season.retain(|tourney| tourney.results().len() == 2);
    assert_eq!((season.tourneys().len(), season.champions()), (2, vec!["de Vries"]));
}

#[test]
fn worked_out_places_skip_after_a_tie_unless_asked_not_to() {
    let results = [("E", 1), ("A", 9), ("C", 5), ("B", 9), ("D", 5)];
    for (ties, expected) in [(Ties::default(), [1, 1, 3, 3, 5]), (Ties::NoSkip, [1, 1, 2, 2, 3])] {
        let mut tourney = tourney(&[]);
        tourney.enter_ranked(results, ties).unwrap();
        assert_eq!(
            places(&tourney),
            Vec::from_iter(["A", "B", "C", "D", "E"].into_iter().zip(expected))
        );
    }
    let mut golf = tourney(&[]);
    golf.enter_ranked(results.map(|(player, strokes)| (player, Reverse(strokes))), Ties::Skip)
        .unwrap();
    assert_eq!(golf.winners(), ["E"]);
}

#[test]
fn a_refused_entry_changes_nothing() {
    let before = tourney(&[("Ada", 1)]);
    let mut after = before.clone();
    assert_eq!(after.enter(" Ada", None).unwrap_err().to_string(), "`Ada` is entered twice");
    assert_eq!(after.enter("\t", Place::SECOND), Err(TourneyError::BlankPlayer));
    for results in [[("Bram", 2), ("Ada", 1)], [("Bram", 2), ("Bram ", 1)]] {
        let refusal = after.enter_ranked(results, Ties::Skip);
        assert!(matches!(refusal, Err(TourneyError::EnteredTwice { .. })));
    }
    assert_eq!(after, before);
    assert_eq!(Tourney::new(" ", days("2026-01-01")), Err(TourneyError::BlankEvent));
}

#[test]
fn the_schedule_goes_by_day_and_time() {
    let mut season = Season::new();
    season.add(Tourney::undated("lost").unwrap());
    season.add(Tourney::new("some time", days("2026-05-01")).unwrap());
    season.add(Tourney::new("evening", days("2026-05-01")).unwrap()).set_time(Time::new(19, 0));
    season
        .add(Tourney::new("noon", days("2026-05-01/2026-05-09")).unwrap())
        .set_time(Time::new(12, 0));
    season.add(Tourney::new("moved", days("2027-01-01")).unwrap()).set_days(days("2025-12-31"));
    let events = Vec::from_iter(season.schedule().into_iter().map(Tourney::event));
    assert_eq!(events, ["moved", "noon", "evening", "some time", "lost"]);
}

#[test]
fn details_are_unknown_until_they_are_set() {
    let mut fair = tourney(&[]);
    assert_eq!((fair.time(), fair.host(), fair.game(), fair.prize()), (None, None, None, None));
    fair.set_host(" Edda ").set_game("bowls").set_prize("a horn");
    assert_eq!([fair.host(), fair.game(), fair.prize()], ["Edda", "bowls", "a horn"].map(Some));
    assert_eq!(fair.set_host("").host(), None);
}

#[test]
fn days_and_times_are_real_ones() {
    for text in ["2024-02-29", "2000-02-29", "0001-01-01/9999-12-31"] {
        assert_eq!(days(text).to_string(), text);
    }
    assert_eq!(days(" 2026-4-1 / 2026-04-01").to_string(), "2026-04-01");
    assert_malformed::<Days>(&[
        "2026-02-29",
        "1900-02-29",
        "2026-04-31",
        "2026-13-01",
        "0000-01-01",
    ]);
    assert_malformed::<Days>(&["", "11-04-26", "2026-04", "2026-04-11x", "２０２６-04-11"]);
    assert_malformed::<Days>(&["2026-04-11/2026-04-10"]);
    let span = days("2026-04-30/2026-05-02");
    let within = [1, 2, 3].map(|day| span.contains(Date::new(2026, 5, day).unwrap()));
    assert_eq!(within, [true, true, false]);
    assert_eq!("9:05".parse::<Time>().unwrap().to_string(), "09:05");
    assert_malformed::<Time>(&["24:00", "12:60", "12"]);
    assert_eq!((Time::new(24, 0), Date::new(2026, 1, 0), Place::new(0)), (None, None, None));
}

#[test]
fn a_tally_counts_wins_and_half_draws() {
    let mut tally = Tally::new(Ranking::Wins);
    tally.add(&["A", "B"], win(1), None).unwrap();
    tally.add(&["A", "C"], Outcome::draw(Reason::Agreement), None).unwrap();
    tally.add(&["D", "B", "E"], Outcome::win(Seats::all(2), Reason::Score), None).unwrap();
    assert_eq!(places(&ranked(&tally)), [("B", 1), ("D", 2), ("A", 3), ("C", 3), ("E", 5)]);
    assert_eq!((tally.total("C"), tally.total("F")), (Some(Points::from_halves(1)), None));
}

#[test]
fn a_tally_sums_scores_either_way() {
    for (ranking, expected) in [
        (Ranking::HighestScore, [("A", 1), ("C", 1), ("B", 3)]),
        (Ranking::LowestScore, [("B", 1), ("A", 2), ("C", 2)]),
    ] {
        let mut tally = Tally::new(ranking);
        tally.add(&["A", "B", "C"], win(1), Some(&[20, 0, 6].map(Points::new))).unwrap();
        tally.add(&["C", "A", "B"], win(1), Some(&[18, 4, 4].map(Points::new))).unwrap();
        assert_eq!(places(&ranked(&tally)), expected);
        assert_eq!(tally.total("A"), Some(Points::new(24)));
    }
}

#[test]
fn a_game_of_hearts_is_placed_by_its_scores() {
    let game = random_game(hearts::Position::default(), u32::MAX, &mut SeededRng::new(1));
    let mut tally = Tally::new(Ranking::LowestScore);
    tally.add_game(&["0", "1", "2", "3"], &game).unwrap();
    let scores = game.position().scores().unwrap();
    for (player, place) in places(&ranked(&tally)) {
        let seat = Seat::new(player.parse().unwrap());
        let better = scores.iter().filter(|&&score| score < scores[seat.index()]).count();
        assert_eq!(place as usize, better + 1);
        assert_eq!(place == 1, game.outcome().unwrap().winners().contains(seat));
    }
}

#[test]
fn a_tally_takes_only_whole_finished_games() {
    let mut game = Game::new(checkers::Position::default());
    let mut tally = Tally::new(Ranking::Wins);
    assert_eq!(tally.add_game(&["A", "B"], &game), Err(TourneyError::Unfinished));
    game.resign(Seat::FIRST).unwrap();
    let refusals = [
        tally.add_game(&["A", "B", "C"], &game),
        tally.add_game(&["A", "A"], &game),
        tally.add(&["A", "B"], win(2), None),
        tally.add(&["A", "B"], win(0), Some(&[Points::ZERO; 3])),
        Tally::new(Ranking::LowestScore).add_game(&["A", "B"], &game),
    ];
    let expected = [
        "the game has 2 seats, but the list of players has 3",
        "`A` is entered twice",
        "seat 2 won, but has no player",
        "the game has 3 seats, but the list of players has 2",
        "the game has no scores to rank its players by",
    ];
    assert_eq!(refusals.map(|refusal| refusal.unwrap_err().to_string()), expected);
    assert_eq!(tally, Tally::default());

    tally.add_game(&["A", "B"], &game).unwrap();
    assert_eq!(ranked(&tally).winners(), ["B"]);
}

#[cfg(feature = "serde")]
mod stored {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_season_round_trips_in_its_documented_form() {
        let mut season = Season::new();
        let fair = season.add(tourney(&[("Cleo", 0), ("Zoë", 1)]));
        fair.set_days(days("2026-04-11/2026-04-12")).set_time(Time::new(9, 30)).set_game("bowls");
        let form = json!({"tourneys": [{
            "event": "Fair", "days": "2026-04-11/2026-04-12", "time": "09:30",
            "host": null, "game": "bowls", "prize": null,
            "results": [{"player": "Zoë", "place": 1}, {"player": "Cleo", "place": null}],
        }]});
        assert_eq!(serde_json::to_value(&season).unwrap(), form);

        season.add(tourney(&[("Ada", u32::MAX)])).set_host("Edda").set_prize("a horn");
        let text = serde_json::to_string(&season).unwrap();
        assert_eq!(serde_json::from_str::<Season>(&text).unwrap(), season);
        let bytes = postcard::to_allocvec(&season).unwrap();
        assert_eq!(postcard::from_bytes::<Season>(&bytes).unwrap(), season);
        assert!((0..bytes.len()).all(|end| postcard::from_bytes::<Season>(&bytes[..end]).is_err()));
    }

    #[test]
    fn reading_validates() {
        let read = |tourney| serde_json::from_value::<Season>(json!({"tourneys": [tourney]}));
        assert_eq!(read(json!({"event": "Fair"})).unwrap().tourneys(), [tourney(&[])]);
        for (tourney, cause) in [
            (json!({"event": " "}), "the event has no name"),
            (json!({"event": "F", "days": "2026-02-30"}), "a day that the month has"),
            (json!({"event": "F", "time": "25:00"}), "an hour"),
            (json!({"event": "F", "date": "2026-02-03"}), "unknown field"),
            (json!({"event": "F", "results": [{"player": "A", "place": 0}]}), "nonzero"),
            (json!({"event": "F", "results": [{"player": ""}]}), "a player has no name"),
            (
                json!({"event": "F", "results": [{"player": "A"}, {"player": "A "}]}),
                "entered twice",
            ),
        ] {
            let error = read(tourney).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
