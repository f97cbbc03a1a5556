//! Specs, what the catalog says of each game, and the erased types.

use ludorum::{
    RulesError, Values,
    catalog::{self, AnyGame, AnyMove, AnyPosition, AnyView},
    chess, go,
    prelude::*,
};

#[test]
fn specs_are_read_leniently_and_written_canonically() {
    let specs = [
        (" Go : Size = 9 , komi=7.0, ", "go:size=9,komi=7"),
        ("baduk:size=19", "go"),
        ("chess:quiet=150,repetition=3", "chess:repetition=3"),
        ("shatranj:promotion=any", "medieval-chess:baremate=reply,stalemate=loss"),
        ("blind-chess", "chess:blind=on"),
        ("kriegspiel:blind=off", "chess"),
    ];
    for (given, written) in specs {
        assert_eq!(catalog::start(given).unwrap().spec(), written);
    }
}

#[test]
fn a_mistyped_spec_lists_what_is_known() {
    let mistakes = [
        ("chas", "tablut"),
        ("go:sise=9", "komi"),
        ("go:ko=super", "situational"),
        ("go:quiet=3", "max-moves"),
    ];
    for (spec, known) in mistakes {
        let message = catalog::start(spec).unwrap_err().to_string();
        assert!(message.contains(known), "{message}");
    }
    assert!(matches!(
        catalog::start("go:size=9,size=13"),
        Err(RulesError::Conflict { option: "size", .. })
    ));
    assert!(catalog::start(&"x".repeat(1 << 20)).unwrap_err().to_string().len() < 1000);
}

#[test]
fn each_entry_describes_its_game_truly() {
    for entry in catalog::games() {
        let mut game = catalog::start(entry.name()).unwrap();
        assert!(entry.seat_counts().contains(&game.position().seat_count()));
        for option in entry.options() {
            let spec = format!("{}:{}={}", entry.name(), option.name(), option.default_value());
            let spelled_out = catalog::start(&spec).unwrap();
            assert_eq!(spelled_out.limits(), game.limits());
            assert_eq!(spelled_out.position().to_string(), game.position().to_string());
            assert_eq!(spelled_out.position().scores(), game.position().scores());
            assert_ne!(option.help(), "");
        }

        let mut rng = SeededRng::new(1);
        let has_setup = game.position().setup_moves(None, &mut rng).is_some();
        let (mut has_chance, mut has_secrets) = (false, false);
        while let Some(m) = game.random_move(&mut rng).filter(|_| game.events().len() < 300) {
            has_chance |= game.turn() == Turn::Chance;
            game.apply(m).unwrap();
            let picture = |observer: Observer| game.view(observer).diagram().to_string();
            has_secrets |= picture(Seat::FIRST.into()) != picture(Observer::Spectator);
        }
        let traits = entry.traits();
        assert_eq!(game.position().traits(), traits, "{}", entry.name());
        assert_eq!(
            (traits.has_chance(), traits.has_secrets(), traits.has_setup()),
            (has_chance, has_secrets, has_setup),
            "{}",
            entry.name()
        );
    }
    let size = &catalog::find("igo").unwrap().options()[0];
    assert_eq!(
        (size.name(), size.values(), size.default_value()),
        ("size", &Values::Whole(2..=19), "19")
    );
}

#[test]
fn a_position_s_traits_follow_its_options() {
    for (spec, chance_and_secrets) in [
        ("chess:progressive=on", (false, false)),
        ("chess:progressive=on,blind=on", (false, true)),
        ("chessers:first=1", (false, false)),
        ("chessers:blind=on", (true, true)),
        ("fortress-chess:snakes=1,progressive=on", (true, true)),
    ] {
        let traits = catalog::start(spec).unwrap().position().traits();
        assert_eq!((traits.has_chance(), traits.has_secrets()), chance_and_secrets, "{spec}");
    }
    let with_snake: ludorum::fortress_chess::Position =
        "4k3/8/8/8/8/8/8/S3K3 w - -".parse().unwrap();
    assert!(AnyPosition::from(with_snake).traits().has_chance());
}

#[test]
fn an_erased_game_downcasts_to_its_own_type_only() {
    fn is_shareable<T: Clone + Send + Sync>() {}
    is_shareable::<(AnyGame, AnyPosition, AnyView, AnyMove)>();

    let mut game = catalog::start("chess").unwrap();
    let handle = game.apply_text("e2e4").unwrap();
    let typed = game.downcast::<chess::Position>().unwrap();
    assert_eq!(game.position().downcast_ref(), Some(typed.position()));
    assert_eq!(handle.downcast::<chess::Position>(), typed.moves().next());
    assert_eq!(AnyGame::from(&typed), game);
    assert!(
        game.downcast::<go::Position>().is_none() && handle.downcast::<go::Position>().is_none()
    );

    let mut other = catalog::start("go").unwrap();
    assert!(other.apply(handle).unwrap_err().to_string().contains("a move of chess"));
}

#[test]
fn a_game_remembers_the_name_that_its_options_have() {
    for (spec, entry, played_as) in [
        ("kriegspiel", "chess", "kriegspiel"),
        ("chess:blind=on,umpire=berkeley", "chess", "kriegspiel"),
        ("progressive-chess", "chess", "progressive-chess"),
        ("kriegspiel:blind=off", "chess", "chess"),
        ("yalta:blind=on", "yalta", "yalta"),
    ] {
        let game = catalog::start(spec).unwrap();
        let (position, view) = (game.position(), game.view(Seat::FIRST));
        assert_eq!([position.entry().name(), view.entry().name()], [entry; 2]);
        assert_eq!([position.played_as().name(), view.played_as().name()], [played_as; 2]);
    }
}
