//! The `play` example, driven through its standard input.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
};

use ludorum::{
    catalog,
    prelude::*,
    records::{AnyRecord, native::Record},
};
use rayon::prelude::*;

use crate::common;

/// What `play` prints, given these arguments and lines. It must end cleanly.
fn play(folder: &Path, arguments: &[&str], lines: impl AsRef<[u8]>) -> String {
    let mut command = common::example("play");
    command.current_dir(folder).arg("--iterations=5").args(arguments);
    common::report(&mut command, lines).unwrap().0
}

fn saved(path: &Path) -> Record {
    Record::from_bytes(&fs::read(path).unwrap()).unwrap()
}

/// What `play` says in the current folder, with its line breaks undone.
fn said(arguments: &[&str], lines: &str) -> String {
    Vec::from_iter(play(Path::new("."), arguments, lines).split_whitespace()).join(" ")
}

/// The moves that people make by typing `lines` at every seat, none of which may be refused.
#[track_caller]
fn typed(name: &str, arguments: &[&str], lines: &str) -> String {
    let folder = common::scratch(&format!("play-typed-{name}"));
    let arguments = [arguments, &["--seats=human", "--seed=5"]].concat();
    let screen = play(&folder, &arguments, format!("{lines}\nsave game\n"));
    assert!(!screen.contains("Sorry"), "{screen}");
    Vec::from_iter(saved(&folder.join("game")).game().moves().map(|m| m.to_string())).join(" ")
}

#[track_caller]
fn assert_has(screen: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(screen.contains(part), "no {part:?} in {screen}"));
}

/// Plays seat 0 to the end as a person would, by what `moves` lists, and saves the game.
fn play_whole_game(folder: &Path, spec: &str) {
    let mut command = common::example("play");
    command.current_dir(folder).args([spec, "--seats=human,random", "--seed=1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut rng = SeededRng::new(1);
    let mut typed = String::from("setup");
    loop {
        // The refusal of the last line shows where the list of moves ends.
        writeln!(keyboard, "{typed}\nmoves\n?!").unwrap();
        let mut shown = Vec::new();
        let is_last = |line: &String| line.contains("`?!`") || line.contains("is over;");
        while !shown.last().is_some_and(is_last) {
            shown.push(screen.next().unwrap());
        }
        let refusals = shown.iter().filter(|line| line.starts_with("Sorry")).count();
        assert!(refusals == 1 || typed == "setup", "{spec}: {typed}: {shown:#?}");
        let list = &shown[shown.iter().rposition(|line| line.starts_with("Moves:")).unwrap()..];
        let moves = Vec::from_iter(list[0].split(' ').skip(1));
        typed = match moves[..] {
            _ if shown[shown.len() - 1].contains("is over;") => break,
            ["none"] if spec.starts_with("go:") => "agree".into(),
            ["none"] => "throw".into(),
            _ => common::pick(&moves, &mut rng).into(),
        };
    }
    writeln!(keyboard, "save whole\nquit").unwrap();
    assert!(screen.any(|line| line.starts_with("Saved")));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_person_plays_a_whole_game_of_each() {
    Vec::from_iter(common::games()).into_par_iter().for_each(|entry| {
        let folder = common::scratch(&format!("play-{}", entry.name()));
        // Random moves can wander for very long where no rule draws the game.
        play_whole_game(&folder, &format!("{}:max-moves=400", entry.name()));
        let game = saved(&folder.join("whole")).into_game();
        assert!(game.is_over(), "{}", entry.name());
        let resumed = play(&folder, &["--resume=whole"], "history\n");
        let reason = game.outcome().unwrap().reason().as_str().replace('-', " ");
        assert_has(&resumed, &["Game over: ", &format!("({reason})")]);
        assert!(resumed.lines().all(|line| line.chars().count() <= 80), "{resumed}");
    });
}

#[test]
fn with_no_game_it_lists_them_all_with_their_options() {
    let listing = play(Path::new("."), &[], "");
    for entry in common::games() {
        assert!(listing.lines().any(|line| line.split(' ').next() == Some(entry.name())));
    }
    assert!(listing.contains("komi=6.5"));
}

#[test]
fn bots_play_each_other_and_a_seed_repeats_their_game() {
    let watch = |seed| play(Path::new("."), &["haeseni-chess:players=2", "--seats=bot", seed], "");
    assert!(watch("--seed=3").contains("Game over: a win for"));
    assert_eq!(watch("--seed=3"), watch("--seed=3"));
    assert_ne!(
        watch("--seed=3").split_once('\n').unwrap().1,
        watch("--seed=4").split_once('\n').unwrap().1
    );
}

#[test]
fn a_refusal_gives_its_reason_and_piped_output_is_plain() {
    let screen =
        play(Path::new("."), &["chess", "--seats=human"], b"e7e5\n\xff\ne2e4\nhint\nresign\n");
    assert_eq!(screen.matches("Sorry: ").count(), 2, "{screen}");
    assert!(screen.contains("[P]") && screen.contains("Try "), "{screen}");
    assert!(
        screen.contains("a win for White (resignation)") && !screen.contains('\x1b'),
        "{screen}"
    );
}

#[test]
fn undo_takes_back_the_bots_reply_too_and_saving_keeps_earlier_files() {
    let folder = common::scratch("play-saving");
    fs::write(folder.join("game.txt"), "precious").unwrap();
    play(&folder, &["chess"], "e2e4\nsave game.txt\nundo\nsave game.txt\n");
    assert_eq!(fs::read_to_string(folder.join("game.txt")).unwrap(), "precious");
    assert_eq!(saved(&folder.join("game-2.txt")).game().events().len(), 2);
    assert_eq!(saved(&folder.join("game-3.txt")).game().events().len(), 0);
    play(&folder, &["--resume=game-2.txt"], "Nf3\nsave\n");
    assert_eq!(saved(&folder.join("chess.ludorum")).game().events().len(), 4);
}

#[test]
fn a_person_sees_only_their_own_cards() {
    let folder = common::scratch("play-secrets");
    let screen = play(&folder, &["hearts", "--seed=5"], "save\n");
    let game = saved(&folder.join("hearts.ludorum")).into_game();
    for (index, deal) in game.moves().enumerate() {
        let card = deal.to_string().replace("deal:", "");
        let is_shown = screen.split(|c: char| !c.is_alphanumeric()).any(|word| word == card);
        assert_eq!(is_shown, index % 4 == 0, "{card} in {screen}");
    }
}

#[test]
fn every_game_has_rules_for_a_player_and_only_its_own() {
    let rules = |spec: &str| {
        let screen = play(Path::new("."), &[spec, "--seats=human"], "rules\n");
        let (rules, options) =
            screen.split_once("> \n").unwrap().1.split_once("\nOptions\n").unwrap();
        assert!(rules.split_whitespace().count() > 100 && options.contains("max-moves="), "{spec}");
        for line in rules.lines().chain(options.lines()) {
            let is_markup =
                ["**", "##", "`", "](", "<!--", "::", "--- |"].map(|it| line.contains(it));
            assert!(line.chars().count() < 80 && !is_markup.contains(&true), "{spec}: {line}");
        }
        rules.to_lowercase()
    };
    for entry in common::games() {
        rules(entry.name());
    }
    for (spec, own, foreign) in [
        ("hearts", "kitty", "full house"),
        ("deuces", "full house", "kitty"),
        ("fox-and-geese", "hunter", "huff"),
        ("tablut", "four attackers", "brandubh"),
        ("kriegspiel", "umpire", "series"),
        ("chess", "castling", "umpire"),
        ("chess960", "castl", "two cells toward a rook"),
        ("fortress-chess:eggs=1", "hatches", "compelled"),
        ("fortress-chess", "your half", "hatches"),
        ("glic", "sweepstakes", "fluxus"),
    ] {
        let rules = rules(spec);
        assert!(rules.contains(own) && !rules.contains(foreign), "{spec}: {rules}");
    }
}

#[test]
fn a_game_is_found_by_its_name_as_people_write_it() {
    for (words, spec) in [
        (&["Fox and Geese"][..], "fox-and-geese,"),
        (&["Fox", "&", "Geese"], "fox-and-geese,"),
        (&["Nine Men's Morris"], "nine-mens-morris,"),
        (&["Go", "size=9", "komi=5.5"], "go:size=9,komi=5.5,"),
        (&[" GO : size = 9 "], "go:size=9,"),
    ] {
        assert!(said(words, "").starts_with(spec), "{words:?}");
    }
    let refusal = |name| common::report(common::example("play").arg(name), "").unwrap_err();
    assert_has(&refusal("kreigspiel"), &["did you mean kriegspiel?"]);
    assert_has(&refusal("Tafl"), &["brandubh", "tablut", "hnefatafl", "tawlbwrdd"]);
    assert_has(&refusal("zzz"), &["lists the games"]);
}

#[test]
fn algebraic_notation_is_read_in_the_variants() {
    assert_eq!(typed("blind", &["kriegspiel"], "e4\nd5\nexd5\nnf6"), "e2e4 d7d5 e4d5 g8f6");
    assert_eq!(
        typed("series", &["progressive-chess"], "e4\ne5 Nc6\nNf3 Bc4 O-O"),
        "e2e4 e7e5 b8c6 g1f3 f1c4 e1g1"
    );
    assert_eq!(typed("yalta", &["yalta"], "e4\nNf3\nCe2 Ce3"), "Ae2Ae4 Bg1Bf3 Ce2Ce3");
    let pawns = ["fortress-chess", "--position=7k/P7/8/8/8/2p5/1P6/K3B3 w - -"];
    assert_eq!(typed("pawn", &pawns, "bxc3"), "b2c3");
    assert_eq!(typed("bishop", &pawns, "Bxc3+"), "e1c3");
    assert_eq!(typed("promotion", &pawns, "a8=N"), "a7a8n");
    assert_has(&said(&pawns, "a8\nNf3\nBe2"), &["that could be a7a8", "cannot reach e2"]);
}

#[test]
fn a_piece_can_be_named_in_full() {
    let lines = "Knight to f3\npawn e5\nknight takes e5\nd6\nd4\nd6 takes e5\npawn takes e5";
    assert_eq!(typed("named", &["chess"], lines), "g1f3 e7e5 f3e5 d7d6 d2d4 d6e5 d4e5");
    assert_has(&said(&["chess"], "knight f6"), &["no knight of yours can move to f6"]);
    assert_eq!(typed("named-fox", &["fox-and-geese"], "fox to d3"), "d4d3");
}

#[test]
fn help_and_advice_fit_the_game() {
    let (chess, hearts) = (said(&["chess"], "help"), said(&["hearts", "--seed=3"], "help\n7c Kc"));
    assert!(!chess.contains("foul") && !chess.contains("setup"), "{chess}");
    assert_has(&hearts, &["record a foul", "Pick 3 cards to pass", "Pick a card to pass"]);
    assert_has(&said(&["fortress-chess"], "help"), &["finish your set-up"]);
}

#[test]
fn a_chain_of_hops_is_typed_whole_or_not_at_all() {
    let chain = ["alquerque", "--position=2b2/5/1b3/b3b/w3w w - -"];
    for line in ["a1a3c3", "a1xa3xc3", "A1-A3-C3", "a1 a3 c3", "a1a3 a3c3", "a1 to a3\nc3"] {
        assert_eq!(typed("chain", &chain, line), "a1a3 a3c3", "{line}");
    }
    let screen = said(&chain, "a1a3a5\nhistory");
    assert_has(&screen, &["Sorry: there is no enemy piece to hop on a4", "Nothing has happened"]);
    assert_eq!(typed("checkers", &["checkers", "--position=B:W14,23:B9"], "9 18 27"), "9x18x27");
}

#[test]
fn cards_and_verbs_are_read_as_people_write_them() {
    let folder = common::scratch("play-cards");
    play(&folder, &["hearts", "--seed=5"], "save game\n");
    let deal = saved(&folder.join("game")).into_game();
    let hand = Vec::from_iter(deal.moves().step_by(4).map(|m| m.to_string().replace("deal:", "")));
    let symbols = |card: &str| {
        card.replace('c', "♣").replace('d', "♦").replace('h', "♥\u{fe0f}").replace('s', "♠")
    };
    let lines = format!("pass {}\n{}, {}", hand[0], symbols(&hand[1]), hand[2].to_lowercase());
    let passes = format!("pass:{} pass:{} pass:{}", hand[0], hand[1], hand[2]);
    assert!(typed("pass", &["hearts"], &lines).ends_with(&passes));

    let race = ["haeseni-chess:players=2", "--position=-,-,5,17/-,-,-,1 0 4 0"];
    for line in ["move 17", "17", "move:17"] {
        assert!(typed("race", &race, line).starts_with("move:17"));
    }
    assert_has(
        &said(&race, "move 17"),
        &["Red moves from 17 to 21. Blue's piece on 1 is thrown out."],
    );
    assert!(
        typed("bid", &["primero"], "bid primero 49 2").ends_with("bid:primero points:49 bet:2")
    );
}

#[test]
fn a_refusal_is_not_a_parsers() {
    for entry in common::games() {
        let screen = said(&[entry.name(), "--seats=human"], "zq9\nresing\n");
        assert_has(&screen, &["Sorry: `zq9` is no move", "did you mean `resign`?"]);
        assert!(!screen.contains("column"), "{screen}");
    }
}

#[test]
fn blind_play_keeps_its_secrets_until_the_end() {
    let shuffle = "Nf3\nNf6\nNg1\nNg8\n".repeat(2);
    assert_has(&said(&["chess", "--seats=human"], &shuffle), &["You may `claim`"]);
    let screen = said(&["kriegspiel", "--seats=human"], &(shuffle + "claim\n"));
    let (during, after) = screen.split_once("A draw is claimed").unwrap();
    assert!(!during.contains("claim"), "{during}");
    assert_has(after, &["r n b q k b n r", "R N B Q K B N R"]);
    let screen = said(&["kriegspiel"], "dxe3\n");
    assert_has(&screen, &["The umpire refuses it."]);
    assert!(!screen.contains("r n b"), "{screen}");
}

#[test]
fn the_board_faces_the_player_and_explains_unusual_pieces() {
    assert_has(&said(&["chess", "--seats=random,human"], ""), &["h g f e d c b a"]);
    assert_has(&said(&["chessers"], ""), &["C checker"]);
}

#[test]
fn a_board_and_its_last_moves_fit_a_usual_terminal() {
    // Its board alone has 24 ranks.
    for entry in common::games().filter(|entry| entry.name() != "grand-fortress-chessers") {
        let setup = if entry.traits().has_setup() { "setup\n" } else { "" };
        let screen =
            play(Path::new("."), &[entry.name(), "--seats=human,random", "--seed=1"], setup);
        for turn in screen.split("> \n") {
            assert!(turn.lines().count() <= 24, "{turn}");
        }
    }
}

#[test]
fn a_checkmate_and_takeover_in_yalta_are_told() {
    let screen = said(&["yalta", "--position=K@Ah1,R@Ba3/K@Bh1,P@Bg2,P@Bh2/K@Cg1 0 - -"], "RBa1");
    assert_has(&screen, &["Black is out (checkmate). White takes over Black's pieces."]);
}

#[test]
fn a_hand_of_hearts_is_told_to_its_end() {
    let screen = said(&["hearts:target=1", "--seats=human,random", "--seed=2"], "bot");
    assert_has(
        &screen,
        &["The cards are dealt.", "Seat 1 passes 3 cards.", "Seat 0 receives the "],
    );
    assert_has(&screen, &["takes the kitty", "Seat 3 scores ", "Game over"]);
    assert_eq!(screen.matches("wins the trick").count(), 12, "{screen}");
}

#[test]
fn a_set_up_is_typed_as_a_layout_and_changed_before_ready() {
    let folder = common::scratch("play-set-up");
    let lines = "PP4N1/PPN5/1PP1BB2/1KPPRRQ1\nb1 h1\nremove g1\nready\nclear\nundo\nsave half\n";
    let screen = play(&folder, &["fortress-chess"], lines);
    assert_has(&screen, &["Left to place: 1 queen (Q).", "Sorry: the whole army must be placed"]);
    play(&folder, &["--resume=half"], "h1 a1\nqueen b1\nready\nsave whole\n");
    let position = saved(&folder.join("whole")).game().position().to_string();
    assert_has(&position, &["PP4N1/PPN5/1PP1BB2/KQPPRR2 w"]);
    let moves = typed("inventor", &["fortress-chess"], "K@a1\nsetup inventor");
    assert!(moves.contains("K@b1") && moves.ends_with("ready"), "{moves}");
}

#[test]
fn go_ends_with_the_dead_stones_agreed() {
    let position = "--position=2bw3/2bw3/2bw1wb/2bw1wb/2bw3/2bw3/2bw3 b - 0 0 0 0";
    let end = |lines| said(&["go:size=7,komi=0.5", position, "--seats=human"], lines);
    assert_has(
        &end("pass\npass\nagree"),
        &["Dead: g4 g5", "a win for White (score)", "White 21.5"],
    );
    assert_has(&end("pass\npass\ng4\nagree"), &["No stone is dead", "a win for Black (score)"]);
    let screen = end("pass\npass\na1\nresume\na1");
    assert_has(&screen, &["`a1` has no stone", "Black places a stone on a1"]);
    assert!(!screen.contains("Game over"), "{screen}");
}

#[test]
fn two_ranks_give_the_weaker_player_black_and_a_handicap() {
    assert_has(&said(&["go:size=9", "--ranks=2k,3 dan"], ""), &["handicap=4", "You play Black"]);
    assert_has(&said(&["go:size=9", "--ranks=5k,7k"], ""), &["handicap=2", "You play White"]);
    let refusal = common::report(common::example("play").args(["chess", "--ranks=1k,2k"]), "");
    assert_has(&refusal.unwrap_err(), &["only Go"]);
}

#[test]
fn a_foul_is_scored_and_a_seat_is_handed_to_the_bot() {
    let screen = said(&["hearts:target=20", "--seats=human"], "foul 9\nfoul 2");
    assert_has(&screen, &["`9` is no seat", "Seat 2 fouls", "Seat 2 has 26"]);
    let screen = said(&["yalta", "--seats=human", "--seed=1"], "e4\nbot\ne4\na3\nhuman black\na3");
    let prompts = Vec::from_iter(screen.split(' ').filter(|word| word.ends_with('>')));
    assert_eq!(prompts, ["White>", "Black>", "Red>", "White>", "Red>", "Red>", "White>"]);
}

#[test]
fn games_without_choices_are_thrown_and_scored() {
    let screen = said(&["three-throws:players=2,rounds=1", "--seed=1"], "\n\n\n");
    assert_has(&screen, &["Enter throws", "Seat 0 rolls ", "Seat 1 rolls ", "Game over"]);
    let screen = said(&["bowles:target=2"], &("0\n".repeat(8) + "hint\n2\n"));
    assert_has(&screen, &["no choices to advise on", "Game over: a win for Side 0"]);
}

#[test]
fn games_are_saved_and_resumed_in_the_usual_formats() {
    let folder = common::scratch("play-formats");
    for (spec, m, file, start) in [
        ("chess", "e4", "x.pgn", "[Event"),
        ("chess960", "e4", "y.PGN", "[Event"),
        ("go:size=5", "c3", "x.sgf", "(;"),
        ("checkers", "11-15", "x.pdn", "[Event"),
    ] {
        play(&folder, &[spec, "--seats=human"], format!("{m}\nsave {file}\n"));
        assert!(fs::read_to_string(folder.join(file)).unwrap().starts_with(start), "{file}");
        let screen = play(&folder, &["--resume", file], format!("resign\nsave end-{file}\n"));
        assert_has(&screen, &[" and "]);
        let bytes = fs::read(folder.join(format!("end-{file}"))).unwrap();
        let game = AnyRecord::from_bytes(&bytes).unwrap().to_game_with_result().unwrap();
        assert_eq!(game.position().entry(), catalog::find(spec).unwrap());
        assert_eq!(
            (game.moves().count(), game.outcome().unwrap().winner()),
            (1, Some(Seat::FIRST))
        );
    }
    fs::write(folder.join("club.pgn"), "[White \"Ann\"]\n\n1. d4 *").unwrap();
    assert_has(&play(&folder, &["--resume=club.pgn"], ""), &["You play Black."]);
}

#[test]
fn a_failed_save_leaves_no_file() {
    let folder = common::scratch("play-failed-save");
    let lines = format!("save x.pgn\nsave missing/x\nsave {}\n", "x".repeat(300));
    let screen = play(&folder, &["tablut"], lines);
    assert_has(&screen, &["PGN cannot hold this game", "does not exist", "could not be written"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
