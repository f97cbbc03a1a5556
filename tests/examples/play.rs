//! The `play` example, driven through its standard input.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
};

use ludorum::{prelude::*, records::native::Record};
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
        while !shown.iter().any(|line: &String| line.contains("`?!`") || line.contains("is over;"))
        {
            shown.push(screen.next().unwrap());
        }
        let refusals = shown.iter().filter(|line| line.starts_with("Sorry")).count();
        assert!(refusals == 1 || typed == "setup", "{spec}: {typed}: {shown:#?}");
        let list = &shown[shown.iter().rposition(|line| line.starts_with("Moves:")).unwrap()..];
        let moves = Vec::from_iter(list[0].split(' ').skip(1));
        if moves == ["none"] {
            break;
        }
        typed = common::pick(&moves, &mut rng).into();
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
        play_whole_game(&folder, &format!("{}:max-moves=1500", entry.name()));
        let game = saved(&folder.join("whole")).into_game();
        assert!(game.is_over(), "{}", entry.name());
        let resumed = play(&folder, &["--resume=whole"], "rules\n");
        assert!(resumed.contains(&format!("({})", game.outcome().unwrap().reason())), "{resumed}");
        assert!(resumed.contains("## ") && !resumed.contains("```"), "{resumed}");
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
