//! Each command, and what it does.

use std::time::Instant;

use ludorum::{
    Color,
    go::{CellSet, Move, Position, Rules},
    prelude::*,
};

use crate::{
    clock::Clock,
    player::{self, Player},
    protocol::{Reply, Request, SYNTAX_ERROR, vertices},
    table::Table,
};

pub struct Engine {
    table: Table,
    player: Player,
    clock: Clock,
}

type Command = fn(&mut Engine, &mut Request<'_>) -> Reply;

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("ludorum".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, request| Ok(request.word().ok().and_then(find).is_some().to_string())),
    ("list_commands", |_, _| Ok(Vec::from_iter(COMMANDS.iter().map(|known| known.0)).join("\n"))),
    ("quit", |_, _| DONE),
    ("boardsize", Engine::boardsize),
    ("clear_board", Engine::clear_board),
    ("komi", Engine::komi),
    ("fixed_handicap", Engine::fixed_handicap),
    ("place_free_handicap", Engine::place_free_handicap),
    ("set_free_handicap", Engine::set_free_handicap),
    ("play", Engine::play),
    ("genmove", Engine::genmove),
    ("undo", |engine, _| engine.table.undo().then(String::new).ok_or("cannot undo")),
    ("time_settings", Engine::time_settings),
    ("time_left", Engine::time_left),
    ("final_score", |engine, _| Ok(engine.table.result())),
    ("final_status_list", Engine::final_status_list),
    ("loadsgf", Engine::loadsgf),
    ("showboard", Engine::showboard),
    // These three are GNU Go's extensions, which let a controller compare the two engines' boards.
    ("all_legal", |engine, request| Ok(vertices(engine.table.legal_points(request.color()?)))),
    ("captures", |engine, request| Ok(engine.position().prisoners(request.color()?).to_string())),
    ("list_stones", |engine, request| Ok(vertices(engine.position().pieces(request.color()?)))),
];

const DONE: Reply = Ok(String::new());
const INVALID_NUMBER: &str = "invalid number of stones";

fn find(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|known| known.0 == name).map(|known| known.1)
}

impl Engine {
    pub fn new(table: Table, player: Player) -> Self {
        Self { table, player, clock: Clock::default() }
    }

    pub fn answer(&mut self, request: &mut Request<'_>) -> Reply {
        find(request.name).ok_or("unknown command")?(self, request)
    }

    fn position(&self) -> &Position {
        self.table.position()
    }

    fn boardsize(&mut self, request: &mut Request<'_>) -> Reply {
        let size = u8::try_from(request.int()?).ok();
        size.and_then(|size| self.table.resize(size).ok()).ok_or("unacceptable size")?;
        self.clock.restart();
        DONE
    }

    fn clear_board(&mut self, _: &mut Request<'_>) -> Reply {
        self.table.start_with(CellSet::EMPTY);
        self.clock.restart();
        DONE
    }

    fn komi(&mut self, request: &mut Request<'_>) -> Reply {
        self.table.set_komi(request.float()?);
        DONE
    }

    fn fixed_handicap(&mut self, request: &mut Request<'_>) -> Reply {
        let count = request.int()? as usize;
        self.check_handicap(count, INVALID_NUMBER)?;
        let stones = fixed_pattern(self.position().size(), count).ok_or(INVALID_NUMBER)?;
        self.table.start_with(stones);
        Ok(vertices(stones))
    }

    fn place_free_handicap(&mut self, request: &mut Request<'_>) -> Reply {
        let count = request.int()? as usize;
        self.check_handicap(count, INVALID_NUMBER)?;
        let size = self.position().size();
        let fixed = (2..=count).rev().find_map(|count| fixed_pattern(size, count));
        let stones = player::spread(self.position(), fixed.unwrap_or_default(), count);
        self.table.start_with(stones);
        Ok(vertices(stones))
    }

    fn set_free_handicap(&mut self, request: &mut Request<'_>) -> Reply {
        const BAD_LIST: &str = "bad vertex list";
        let listed: Vec<Move> = request.values()?;
        self.check_handicap(listed.len(), BAD_LIST)?;
        let stones = CellSet::from_iter(listed.iter().filter_map(|m| m.to()));
        if (stones & self.position().cells()).len() < listed.len() {
            return Err(BAD_LIST);
        }
        self.table.start_with(stones);
        DONE
    }

    fn check_handicap(&self, count: usize, wrong_count: &'static str) -> Reply<()> {
        if self.position().groups().next().is_some() {
            return Err("board not empty");
        }
        (2..self.position().cells().len()).contains(&count).then_some(()).ok_or(wrong_count)
    }

    fn play(&mut self, request: &mut Request<'_>) -> Reply {
        self.table.play(request.color()?, request.value()?).or(Err("illegal move"))?;
        DONE
    }

    fn genmove(&mut self, request: &mut Request<'_>) -> Reply {
        let (side, started) = (request.color()?, Instant::now());
        let allowance = self.clock.allowance(side, self.position());
        let Some(m) = self.player.choose(&self.table, side, allowance) else {
            return Ok("resign".into());
        };
        self.table.play(side, m).expect("the player chooses among the legal moves");
        self.clock.spend(side, started.elapsed());
        Ok(if m.is_pass() { m.to_string() } else { vertices([m]) })
    }

    fn time_settings(&mut self, request: &mut Request<'_>) -> Reply {
        self.clock = Clock::new(request.int()?, request.int()?, request.int()?);
        DONE
    }

    fn time_left(&mut self, request: &mut Request<'_>) -> Reply {
        self.clock.set(request.color()?, request.int()?, request.int()?);
        DONE
    }

    /// Each group has a line of its own.
    fn final_status_list(&mut self, request: &mut Request<'_>) -> Reply {
        let position = self.position();
        let stones = match request.word()?.to_ascii_lowercase().as_str() {
            "dead" => position.propose_dead(),
            "seki" => position.propose_seki(),
            "alive" => !(position.propose_dead() | position.propose_seki()),
            _ => return Err(SYNTAX_ERROR),
        };
        let groups = position.groups().filter(|group| !(group.stones() & stones).is_empty());
        Ok(Vec::from_iter(groups.map(|group| vertices(group.stones()))).join("\n"))
    }

    fn loadsgf(&mut self, request: &mut Request<'_>) -> Reply {
        let path = request.word()?;
        let before_move = request.values()?.first().copied().unwrap_or(usize::MAX);
        // The protocol fixes the response, so the cause goes to standard error.
        self.table.load(path, before_move).map_err(|why| {
            eprintln!("{path}: {why}");
            "cannot load file"
        })?;
        self.clock.restart();
        DONE
    }

    /// An empty line would end the response, so the diagram goes without its own.
    fn showboard(&mut self, _: &mut Request<'_>) -> Reply {
        let diagram = self.position().diagram().to_string();
        Ok(diagram
            .lines()
            .filter(|line| !line.trim().is_empty())
            .flat_map(|line| ["\n", line])
            .collect())
    }
}

fn fixed_pattern(size: u8, count: usize) -> Option<CellSet> {
    let mut rules = Rules::default();
    (rules.size, rules.handicap) = (size, count.try_into().ok()?);
    Position::new(rules).ok().map(|start| start.pieces(Color::Black))
}
