//! What a person can type.

use std::io;

use console::style;
use ludorum::{
    Event, GameError,
    catalog::{AnyGame, AnyPosition},
    prelude::*,
};

use crate::{
    advice, dead_stones,
    move_input::{self, Refusal},
    rules, saving,
    screen::Screen,
    set_up, story,
    table::{self, Player, Table},
    words,
};

/// Each command, its argument, and what it does.
const COMMANDS: [(&str, &str, &str); 15] = [
    ("moves", "[TEXT]", "list the legal moves, or those that contain TEXT"),
    ("hint", "", "ask the bot"),
    ("undo", "", "take back your last move"),
    ("board", "", "draw the board again"),
    ("history", "", "read all that has happened"),
    ("rules", "", "read how this game is played"),
    ("setup", "[NAME]", "finish your set-up, at random or by a ready-made layout"),
    ("save", "[FILE]", "write the game to a new file, which may be .pgn, .sgf or .pdn"),
    ("bot", "[SEAT]", "hand your seat, or another, to the bot; the game goes on"),
    ("human", "SEAT", "let a person take a seat over"),
    ("foul", "[SEAT]", "record a foul in Hearts"),
    ("claim", "", "claim a draw, where one is open"),
    ("resign", "", "give up, which ends the game for everyone"),
    ("help", "", "read this"),
    ("quit", "", "leave (Ctrl-D does too)"),
];

#[derive(PartialEq, Eq)]
pub enum Next {
    /// The game or its players have changed.
    Play,
    Quit,
}

/// Shows `seat` the game, and takes its commands until one changes the game or leaves it.
pub fn ask(table: &mut Table, seat: Seat, screen: &mut Screen) -> io::Result<Next> {
    screen.show(table, &advice::advise(table, seat))?;
    let prompt = format!("{}> ", words::seat_name(table.game(), seat));
    while let Some(line) = screen.terminal.ask(&prompt)? {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let (command, argument) = (command.to_lowercase(), argument.trim());
        if matches!((&*command, argument), ("quit" | "exit" | "q", "")) {
            break;
        } else if inform(table, seat, &command, argument, screen)? {
            continue;
        }
        let played = table.game().events().len();
        match change(table, seat, &command, argument, &line) {
            Ok(()) => {
                if table.game().events().len() < played {
                    screen.rewind(table.game());
                }
                return Ok(Next::Play);
            }
            Err(why) => {
                let stop = if why.ends_with('?') { "" } else { "." };
                screen.terminal.say(format!("{} {why}{stop}", style("Sorry:").red()))?;
            }
        }
    }
    Ok(Next::Quit)
}

/// Runs a command that leaves the game as it is, and says whether it was one.
fn inform(
    table: &mut Table,
    seat: Seat,
    command: &str,
    argument: &str,
    screen: &mut Screen,
) -> io::Result<bool> {
    let (game, terminal) = (table.game(), &mut screen.terminal);
    match (command, argument) {
        ("help" | "?", _) => terminal.say(help(game, seat)),
        ("moves", part) => terminal.page(&terminal.wrapped(&advice::list_moves(game, seat, part))),
        ("board", "") => screen.show(table, &advice::advise(table, seat)),
        ("rules", "") => terminal.page(&rules::of(game, terminal.width())),
        ("history", "") => {
            let reports = game.revealed_reports().unwrap_or_else(|| game.reports(seat, 0));
            match story::lines(game, &reports).join("\n") {
                story if story.is_empty() => terminal.say("Nothing has happened yet."),
                story => terminal.page(&terminal.wrapped(&story)),
            }
        }
        ("hint", "") => terminal.say(hint(table)),
        ("save", file) => terminal.print(&match saving::save(table, file) {
            Ok(path) => format!("Saved. Go on with: --resume {}", path.display()),
            Err(why) => terminal.wrapped(&format!("Not saved: {why}.")),
        }),
        _ => return Ok(false),
    }
    .map(|()| true)
}

fn help(game: &AnyGame, seat: Seat) -> String {
    let mut text = match game.legal_moves_for(seat) {
        moves if moves.is_empty() => "Type a command.".into(),
        moves => format!("Type a move, such as {}, or a command.", advice::examples(&moves)),
    };
    let applies = |&(command, ..): &(&str, _, _)| match command {
        "setup" => game.position().layout(seat).is_some(),
        "foul" => game.clone().foul(seat).is_ok(),
        _ => true,
    };
    for (command, argument, meaning) in COMMANDS.into_iter().filter(applies) {
        text += &format!("\n  {:14}{meaning}", format!("{command} {argument}"));
    }
    text + "\nA line can hold all of a turn: a chain of hops, or the cards that you pass.\n\
            Enter alone plays the only move, if there is just one."
}

fn hint(table: &mut Table) -> String {
    if table.game().is_over() {
        "The game is over.".into()
    } else if table.is_throwing() || table::only_keeps_score(table.game()) {
        "This game has no choices to advise on.".into()
    } else {
        table.search().best_move().map_or("There is no move.".into(), |m| format!("Try {m}."))
    }
}

/// Obeys a line that changes the game or its players, or says why not.
fn change(
    table: &mut Table,
    seat: Seat,
    command: &str,
    argument: &str,
    line: &str,
) -> Result<(), String> {
    let named_seat =
        |game| if argument.is_empty() { Ok(seat) } else { words::read_seat(game, argument) };
    let refusal = match (command, argument) {
        ("undo", "") => return undo(table, seat),
        ("bot" | "human", _) => {
            let seat = named_seat(table.game())?;
            return replace(
                table,
                seat,
                if command == "bot" { Player::Bot } else { Player::Human },
            );
        }
        _ if table.dead.is_some() => match dead_stones::obey(table, line) {
            Ok(()) => return Ok(()),
            Err(why) => why,
        },
        _ if table.game().is_over() => {
            return Err("the game is over; you can `undo`, `save` or `quit`".into());
        }
        ("resign", "") => return table.game_mut().resign(seat).map_err(|why| why.to_string()),
        ("claim", "") => return table.game_mut().claim_draw().map_err(|why| why.to_string()),
        ("foul", _) => {
            let offender = named_seat(table.game())?;
            return table.game_mut().foul(offender).map_err(|why| match why {
                GameError::NoFoul => "only Hearts has fouls".into(),
                why => why.to_string(),
            });
        }
        ("" | "throw" | "roll", "") if table.is_throwing() => {
            table.throw();
            return Ok(());
        }
        _ if table.is_throwing() => Refusal::NotUnderstood("Enter throws the dice".into()),
        _ if table.game().position().layout(seat).is_some() => {
            match set_up::obey(table, seat, line) {
                Ok(()) => return Ok(()),
                Err(why) => why,
            }
        }
        ("setup", _) => return Err("there is nothing to set up now".into()),
        _ => match move_input::play(table.game_mut(), seat, line) {
            Ok(()) => return Ok(()),
            Err(why) => why,
        },
    };
    Err(match refusal {
        Refusal::Illegal(why) => why,
        Refusal::NotUnderstood(advice) => {
            let near = words::nearest(command, COMMANDS.map(|(name, ..)| name));
            match near.first().filter(|&&near| near != line && command != "move") {
                Some(near) => format!("{} is no move; did you mean `{near}`?", words::quoted(line)),
                None => format!("{} is no move here. {advice}", words::quoted(line)),
            }
        }
    })
}

fn replace(table: &mut Table, seat: Seat, player: Player) -> Result<(), String> {
    if table.players[seat.index()] == player {
        let who = if player == Player::Bot { "the bot" } else { "a person" };
        return Err(format!("{who} already plays {}", words::seat_name(table.game(), seat)));
    } else if player == Player::Bot && table::only_keeps_score(table.game()) {
        return Err("the bot cannot see the court, so a person must keep the score".into());
    }
    table.players[seat.index()] = player;
    table.drafts.clear();
    Ok(())
}

/// Takes back the seat's last move, and all that followed it.
fn undo(table: &mut Table, seat: Seat) -> Result<(), String> {
    if let Some(draft) = table.drafts.pop() {
        *table.game_mut() = draft;
        return Ok(());
    }
    // A scorekeeper speaks for both sides, and a bot's resignation is no step to come back to.
    let (is_anyones, players) = (table::only_keeps_score(table.game()), &table.players);
    let game = table.record.game_mut();
    let is_person = |seat: Seat| players[seat.index()] == Player::Human;
    let is_own = |(before, event): (AnyPosition, &Event<_>)| match *event {
        Event::Move(_) if is_anyones => before.turn().seat().is_some_and(is_person),
        Event::Move(_) => before.turn() == seat.into(),
        Event::Resignation(loser) => is_person(loser),
        _ => true,
    };
    let own = Vec::from_iter(game.positions().zip(game.events()).map(is_own));
    let last = own.iter().rposition(|&own| own).ok_or("you have no move to take back")?;
    (last..own.len()).for_each(|_| _ = game.undo());
    Ok(())
}
