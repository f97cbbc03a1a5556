//! Set-ups, refusals, validation, texts and narration.

use std::fmt::Debug;

use ludorum::{
    PositionError, bowles, catalog, glic, in_and_in,
    prelude::*,
    primero,
    stakes::{IllegalMove, SetupError, Table},
    thirty_one, three_throws,
};

use crate::common::{after, pick, random_game, read, refusal, start, texts, under};

const SEATS: [Seat; 3] = [Seat::FIRST, Seat::SECOND, Seat::new(2)];

pub const GLIC_DEAL: &str = "ante:ace ante:ten deal:2c deal:3c deal:2d deal:7d deal:9s deal:Js \
                             deal:Kh deal:Ah deal:6h";
pub const PRIMERO_DEAL: &str = "deal:2c deal:6h deal:2d deal:7h deal:7s deal:Js deal:Kh deal:Ah";

pub fn dealt<P: Rulebook>(deal: &str, moves: &str) -> Game<P> {
    after(start("players=2"), &format!("{deal} {moves}"))
}

fn invalid<P: Debug, E: Debug>(result: Result<P, PositionError<E>>) -> E {
    match result {
        Err(PositionError::Invalid(why)) => why,
        other => panic!("{other:?}"),
    }
}

fn assert_conserved<P: Rulebook>(options: &str, table: impl Fn(&P) -> (&Table, u32)) {
    let game = random_game(start::<P>(options), u32::MAX, &mut SeededRng::new(1));
    assert!(game.is_over() && game.moves().count() > 50);
    for position in game.positions() {
        let (table, elsewhere) = table(&position);
        assert_eq!(
            SEATS.map(|seat| table.purse(seat)).iter().sum::<u32>() + table.pot() + elsewhere,
            27
        );
    }
}

#[test]
fn counters_are_conserved() {
    let options = "players=3,purse=9,rounds=40";
    assert_conserved(options, |it: &in_and_in::Position| (it.table(), 0));
    assert_conserved(options, |it: &thirty_one::Position| (it.table(), 0));
    assert_conserved(options, |it: &three_throws::Position| (it.table(), 0));
    assert_conserved(options, |it: &glic::Position| {
        (it.table(), glic::Pool::ALL.map(|pool| it.pool(pool)).iter().sum())
    });
    assert_conserved(options, |it: &primero::Position| (it.table(), 0));
}

#[test]
fn a_round_of_dice_is_set_up_within_its_limits() {
    let mut setup = thirty_one::Setup::empty();
    setup.set_round(8);
    setup.set_eldest(SEATS[2]);
    setup.set_pot(1);
    setup.set_purse(SEATS[0], 58);
    setup.set_purse(SEATS[2], 1);
    let with = |change: fn(&mut thirty_one::Setup)| {
        let mut setup = setup.clone();
        change(&mut setup);
        thirty_one::Position::from_setup(&setup, read("players=3"))
    };
    assert_eq!(with(|_| {}).unwrap().to_string(), "8 2 57/-/0 3 roll:2 - 0/0/0");
    assert_eq!(invalid(with(|it| it.set_round(0))), SetupError::Round);
    assert_eq!(invalid(with(|it| it.set_round(9))), SetupError::Round);
    assert_eq!(invalid(with(|it| it.set_eldest(SEATS[1]))), SetupError::TooFewSeats);
    assert_eq!(
        invalid(with(|it| it.set_eldest(Seat::new(9)))),
        SetupError::NoSuchSeat(Seat::new(9))
    );
    assert_eq!(
        invalid(with(|it| it.set_purse(Seat::new(3), 1))),
        SetupError::NoSuchSeat(Seat::new(3))
    );
    let found = u64::from(u32::MAX) + 59;
    assert_eq!(
        invalid(with(|it| it.set_pot(u32::MAX))),
        SetupError::Counters { found, expected: 60 }
    );
    let alone = with(|it| {
        it.set_purse(SEATS[0], 0);
        it.set_pot(59);
    });
    assert_eq!(invalid(alone), SetupError::TooFewSeats);
}

#[test]
fn a_deal_of_glic_that_is_set_is_the_one_that_is_dealt() {
    let mut setup = glic::Setup::empty();
    SEATS[..2].iter().for_each(|&seat| setup.set_purse(seat, 60));
    let from = |setup: &glic::Setup| glic::Position::from_setup(setup, read("players=2"));
    assert_eq!(from(&setup).unwrap(), start("players=2"));
    setup.set_ante(SEATS[0], Some(glic::Pool::Ace));
    assert_eq!(invalid(from(&setup)), SetupError::Ante(SEATS[1]));
    setup.set_ante(SEATS[1], Some(glic::Pool::Ten));
    setup.set_hand(SEATS[0], read("2c,2d,9s,Kh"));
    assert_eq!(invalid(from(&setup)), SetupError::Hand(SEATS[1]));
    setup.set_hand(SEATS[1], read("2c,7d,Js,Ah"));
    assert_eq!(invalid(from(&setup)), SetupError::Card(read("2c")));
    setup.set_hand(SEATS[1], read("3c,7d,Js,Ah"));
    assert_eq!(invalid(from(&setup)), SetupError::Trumps);
    setup.set_trump_card(Some(read("Kh")));
    assert_eq!(invalid(from(&setup)), SetupError::Card(read("Kh")));
    setup.set_trump_card(Some(read("6h")));
    assert_eq!(&from(&setup).unwrap(), dealt(GLIC_DEAL, "").position());
    setup.set_ante(SEATS[2], Some(glic::Pool::Ten));
    assert_eq!(invalid(from(&setup)), SetupError::NoSuchSeat(SEATS[2]));
}

#[test]
fn a_deal_of_primero_that_is_set_is_the_one_that_is_dealt() {
    let mut setup = primero::Setup::empty();
    SEATS[..2].iter().for_each(|&seat| setup.set_purse(seat, 60));
    let from = |setup: &primero::Setup| primero::Position::from_setup(setup, read("players=2"));
    assert_eq!(from(&setup).unwrap(), start("players=2"));
    setup.set_hand(SEATS[0], read("2c,2d,7s,Kh"));
    setup.set_hand(SEATS[1], read("6h,7h,8s,Ah"));
    assert_eq!(invalid(from(&setup)), SetupError::Card(read("8s")));
    setup.set_hand(SEATS[1], read("6h,7h,Js,Ah"));
    assert_eq!(&from(&setup).unwrap(), dealt(PRIMERO_DEAL, "").position());

    // The ante empties a purse, so the hands are shown at once.
    setup.set_purse(SEATS[0], 119);
    setup.set_purse(SEATS[1], 1);
    let table = *from(&setup).unwrap().table();
    assert_eq!((table.round(), table.purse(SEATS[1])), (2, 1));
}

#[test]
fn bowles_is_set_up_and_refereed_within_its_limits() {
    use bowles::{IllegalMove::*, Position, SetupError::*};
    for (text, why) in [
        ("0 0 0/0 4/4 0", Frame),
        ("51 0 0/0 4/4 0", Frame),
        ("over 49 0 0/0 4/4 0", Frame),
        ("1 2 0/0 4/4 0", NoSuchSeat(SEATS[2])),
        ("1 0 0/0 4/5 0", TooManyBalls(SEATS[1])),
        ("1 0 4000000000/0 4/4 0", TooManyPoints(SEATS[0])),
        ("1 0 0/0 0/1 0", NoBallLeft),
    ] {
        assert_eq!(invalid(text.parse::<Position>()), why, "{text}");
    }
    let mut setup = bowles::Setup::empty();
    setup.set_score(SEATS[2], 1);
    assert_eq!(invalid(Position::from_setup(&setup, read(""))), NoSuchSeat(SEATS[2]));
    for (text, m, why) in [
        ("1 0 0/0 4/4 0", "nearest:1", HasNotBowled(SEATS[1])),
        ("1 0 0/0 3/3 0", "nearest:2", HasNotBowled(SEATS[2])),
        ("1 0 0/0 1/0 0", "score:1", BallsLeft),
        ("1 0 0/0 0/0 1", "void", MustScore),
        ("1 0 0/0 0/0 1", "score:5", NoSuchScore(5)),
        ("9 0 3/17 0/0 1", "score:1", GameOver),
    ] {
        assert_eq!(refusal(&read::<Position>(text), read(m)), why, "{m} in {text}");
    }
}

#[test]
fn each_refusal_says_why() {
    use IllegalMove::*;
    fn assert_refused<P>(deal: &str, cases: &[(&str, &str, IllegalMove)])
    where
        P: Rulebook<IllegalMove = IllegalMove>,
    {
        for &(moves, text, why) in cases {
            let position = dealt::<P>(deal, moves).position().clone();
            assert_eq!(
                refusal(&position, position.parse_move(text).unwrap()),
                why,
                "{moves} {text}"
            );
        }
    }
    assert_refused::<thirty_one::Position>(
        "roll:6 roll:6 roll:6 roll:6",
        &[
            ("", "stand", MustRoll),
            ("", "roll:0", NoSuchRoll(0)),
            ("roll:2", "roll:1", MustThrowOrStand),
        ],
    );
    assert_refused::<glic::Position>(
        "",
        &[("", "check", MustAnte), ("ante:ace ante:ace", "2c", MustDeal)],
    );
    assert_refused::<glic::Position>(
        GLIC_DEAL,
        &[
            ("", "2c", MustBet),
            ("", "fold", NothingOwed),
            ("", "bet:0", BetSize),
            ("bet:3", "check", Owes(3)),
            ("bet:1 bet:1 bet:1 bet:1", "bet:1", NoBetsLeft),
            ("check check", "check", MustPlay),
            ("check check", "3c", NotHeld(read("3c"))),
            ("check check Kh Js 2c 3c", "9s", PastThirtyOne(read("9s"))),
        ],
    );
    assert_refused::<primero::Position>("", &[("", "deal:8c", NotInStock(read("8c")))]);
    assert_refused::<primero::Position>(
        PRIMERO_DEAL,
        &[
            ("", "bet:1", MustNameKind),
            ("", "call", NothingOwed),
            ("", "pass", DiscardSize(2)),
            ("", "pass:2c+2d+7s", DiscardSize(2)),
            ("", "pass:2c+Ah", NotHeld(read("Ah"))),
            ("pass:2c", "deal:2c", NotInStock(read("2c"))),
            ("bid:fluxus", "bet:1", MustNamePoints),
            ("bid:fluxus", "points:71", NoSuchPoints(71)),
            ("bid:fluxus points:50", "pass", MustFinishBid),
            ("bid:fluxus points:50 bet:1", "bid:supremus", BidTooLow),
            ("bid:fluxus points:50 bet:1 bid:fluxus", "points:50", BidTooLow),
            ("bid:fluxus points:50 bet:1", "pass:Js", CannotDiscard),
        ],
    );
    let poor = after(start::<glic::Position>("players=2,purse=3,rounds=1"), GLIC_DEAL);
    assert_eq!(refusal(poor.position(), read("bet:3")), BetTooHigh(2));
    let over: in_and_in::Position = under("rounds=1", "over 1 0 21/19 0 roll:0 1,1,2,2");
    assert_eq!(refusal(&over, read("roll:1")), GameOver);
}

#[test]
fn each_limit_of_a_position_is_checked() {
    use SetupError::*;
    fn assert_limits<P>(game: Game<P>, text: &str, changes: &[(&str, &str, SetupError)])
    where
        P: Rulebook<SetupError = SetupError>,
    {
        assert_eq!(game.position().to_string(), text);
        for &(old, new, why) in changes {
            let changed = text.replacen(old, new, 1);
            assert_eq!(invalid(P::parse(&changed, game.position().rules())), why, "{changed}");
        }
    }
    assert_limits::<thirty_one::Position>(
        dealt("roll:6 roll:6 roll:6 roll:6 roll:2 stand roll:3", ""),
        "1 0 19/19 2 roll:1 3 26/3",
        &[
            ("1 0", "over 1 0", NotOver),
            ("roll:1", "roll:2", NoSuchSeat(SEATS[2])),
            ("roll:1", "choose:1", Throws),
            ("roll:1", "roll:0", Throws),
            ("26", "25", Throws),
            ("26", "32", Throws),
        ],
    );
    assert_limits::<three_throws::Position>(
        dealt("roll:1 roll:2 roll:3 roll:4", ""),
        "1 0 19/19 2 roll:0 4 10/0 1",
        &[("10/", "3/", Throws), ("10/", "25/", Throws)],
    );
    assert_limits::<glic::Position>(
        dealt(GLIC_DEAL, "bet:2"),
        "1 0 57/60 2 bet:1 2/0 1 1 0,0,0,0,1,0,0 6h 2c,2d,Kh,9s/3c,7d,Ah,Js -/Ah -/- -",
        &[
            ("2/0 1 1", "2/0 0 1", Betting),
            ("2/0 1 1", "2/0 1 2", Betting),
            ("2/0", "2f/0", Betting),
            ("57/60", "116/1", Betting),
            ("bet:1", "bet:0", Betting),
            ("6h", "-", Trumps),
            ("6h", "Kh", Card(read("Kh"))),
            ("Kh", "Th", UnclaimedPool),
            ("-/Ah", "Ah/-", Hand(SEATS[0])),
            ("-/- -", "-/- 0", Countdown),
        ],
    );
    assert_limits::<primero::Position>(
        dealt(PRIMERO_DEAL, "pass:2c deal:3c bid:primero points:49 bet:2 bid:fluxus"),
        "1 0 59/57 4 points:0 fluxus 0/2 1 1 1:primero 49 3c,2d,Kh,7s/6h,7h,Ah,Js -/- 2c/-",
        &[
            ("fluxus", "numerus", Betting),
            ("1:primero 49", "-", Betting),
            ("1:primero", "0:primero", Betting),
            ("59/57 4", "60/57 3", Betting),
            ("3c,", "", Hand(SEATS[0])),
            ("2c/-", "3c/-", Card(read("3c"))),
        ],
    );
}

#[test]
fn what_follows_a_move_is_told() {
    let last = |spec: &str, moves: &str, count: usize| {
        let game = after(catalog::start(spec).unwrap().position().clone(), moves);
        let reports = game.reports(Seat::FIRST, 0);
        texts(&reports[reports.len() - count..]).join(" ")
    };
    assert_eq!(
        last("in-and-in:purse=2", "roll:1 roll:1 roll:1 roll:2 roll:3 roll:3 roll:4 roll:4", 5),
        "Seat 0's die shows 2. Seat 0 throws in. Seat 0 pays 1 counter to the pot. Seat 1's die shows 3. \
         Seat 1's die shows 3. Seat 1's die shows 4. Seat 1's die shows 4. Seat 1 throws in and in. \
         Seat 1 wins 3 counters from the pot. Seat 1 wins (score)."
    );
    assert_eq!(
        last("glic:players=2", GLIC_DEAL, 2),
        "A card is dealt to Seat 1's hand. The six of hearts is dealt to the trump pile. \
         Seat 1 shows the ace of hearts. Seat 1 wins 1 counter from the ace pool."
    );
    let bluff = "bid:chorus points:84 bet:1 call";
    assert_eq!(
        last("primero:players=2", &format!("{PRIMERO_DEAL} {bluff}"), 4),
        "Seat 0 bids chorus. Seat 0 names 84. Seat 0 bets 1. Seat 1 calls 1. Seat 0 shows primero 55: \
         2c 2d Kh 7s. Seat 1 shows supremus 55: 6h 7h Ah Js. Seat 1 wins 4 counters from the pot. Round 2 begins with Seat 1."
    );
}

/// Changes a word or two of real texts. Whatever is still accepted must play on through valid positions.
#[test]
fn a_damaged_text_is_refused_or_is_a_sound_position() {
    const WORDS: &str =
        "0 1 2 3 4 5 7 9 26 31 255 4294967295 - 1f ?2 Ah 7s deal bet draw count choose";
    let others = Vec::from_iter(WORDS.split(' '));
    let (mut rng, mut accepted) = (SeededRng::new(4), 0);
    for game in ["in-and-in", "thirty-one", "three-throws", "glic", "primero"] {
        let spec = format!("{game}:players=3,purse=4,rounds=3");
        let start = catalog::start(&spec).unwrap().position().clone();
        for position in random_game(start, u32::MAX, &mut rng).positions() {
            let text = position.to_string();
            for _ in 0..60 {
                let mut words = texts(text.split_inclusive([' ', '/', ',', ':']));
                for _ in 0..=rng.below(2) {
                    let index = rng.below(words.len() as u32) as usize;
                    let gap = words[index].trim_start_matches(|c| !" /,:".contains(c));
                    words[index] = format!("{}{gap}", pick(&others, &mut rng));
                }
                let Ok(game) = catalog::start_from(&spec, &words.concat()) else { continue };
                accepted += usize::from(game.position() != &position);
                for later in random_game(game.position().clone(), 8, &mut rng).positions() {
                    assert_eq!(later.is_over(), later.legal_moves().is_empty(), "{later:?}");
                    let again = catalog::start_from(&spec, &later.to_string());
                    assert!(again.is_ok(), "{later:?}, from {:?}", game.position());
                }
            }
        }
    }
    assert!(accepted > 100, "only {accepted} texts were accepted");
}
