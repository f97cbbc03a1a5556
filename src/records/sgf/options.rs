//! From a record's `SZ`, `RU`, `KM` and `HA` to the options of a game.

use alloc::vec::Vec;

use super::{
    Node, Record,
    board::Board,
    komi,
    points::{Setup, moves},
    rule_set::RuleSet,
};
use crate::{
    Color, Rulebook,
    go::{self, CellSet, Placement, Rules},
    records::{Error, ErrorKind},
};

fn read_size(text: &str) -> Result<u8, &'static str> {
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    let size = columns.trim().parse().ok().filter(|&size| rows.trim().parse() == Ok(size));
    let size = size.filter(|&size| Rules::for_handicap(size, 0).is_ok());
    size.ok_or("only square boards of size 2 to 19 can be played")
}

/// Reads the first value of a property along `line`. An empty one says nothing.
pub(super) fn read<T>(
    line: &[Node<'_>],
    name: &'static str,
    parse: impl FnOnce(&str) -> Result<T, &'static str>,
) -> Result<Option<T>, Error> {
    let found = line.iter().find_map(|&node| Some((node, node.items_named(name).next()?)));
    let Some((node, item)) = found else { return Ok(None) };
    let Some(value) = node.property(name) else { return Ok(None) };
    let text = value.decode();
    let refuse = |why| {
        Error::new(node.tree().line(item.value), ErrorKind::value(name, value.as_bytes(), why))
    };
    Some(text.trim()).filter(|text| !text.is_empty()).map(parse).transpose().map_err(refuse)
}

/// The options of a record, with the default in place of each value that cannot be meant.
pub(super) struct Info {
    pub(super) rules: Rules,
    pub(super) has_handicap: bool,
    /// The handicap stones that stand although the record does not set them up.
    implied_stones: CellSet,
    /// The first such value.
    pub(super) fault: Option<Error>,
}

impl Info {
    /// Fails only for what no position can do without.
    pub(super) fn of(line: &[Node<'_>]) -> Result<Self, Error> {
        read(line, "GM", |text| {
            text.parse::<u8>().ok().filter(|&game| game == 1).ok_or("only 1, Go, can be played")
        })?;
        let mut rules = Rules::default();
        rules.size = read(line, "SZ", read_size)?.unwrap_or(rules.size);

        let mut has_handicap = false;
        let handicap = read(line, "HA", |text| {
            let stones: u32 = text.parse().map_err(|_| "a handicap is a number of stones")?;
            has_handicap = stones > 1;
            let rules = stones
                .try_into()
                .ok()
                .and_then(|stones| Rules::for_handicap(rules.size, stones).ok());
            rules.map(|rules| rules.handicap).ok_or("the stones may fill at most half the points")
        });
        let is_from_fox =
            line[0].property_values("AP").any(|name| name.as_bytes().starts_with(b"foxwq"));
        let komi = read(line, "KM", |text| komi::read(text, is_from_fox));
        let rule_set = read(line, "RU", RuleSet::read);

        let mut info = Self { rules, has_handicap, implied_stones: CellSet::EMPTY, fault: None };
        if let Ok(Some(handicap)) = handicap {
            info.rules.handicap = handicap;
            if handicap > 1 {
                info.place_handicap(line);
            }
        }
        if let Ok(komi) = komi {
            info.rules.komi = komi.filter(|&komi| komi != info.rules.komi());
        }
        if let Ok(Some(set)) = rule_set {
            info.rules = set.apply(info.rules);
        }
        info.fault = handicap.err().or(komi.err()).or(rule_set.err());
        Ok(info)
    }

    /// The handicap is fixed if `line` sets up just that pattern, or sets up nothing and has White
    /// move first. A start that `LP` gives in full implies no stone.
    fn place_handicap(&mut self, line: &[Node<'_>]) {
        let fixed = go::Position::new(self.rules).map(|start| start.pieces(Color::Black));
        self.rules.placement = Placement::Free;
        let (Ok(fixed), Ok(opening)) = (fixed, self.opening(line)) else { return };
        let is_implied = has_no_stone(&opening)
            && opening.side_to_move() == Color::White
            && line[0].property("LP").is_none();
        if is_implied {
            self.implied_stones = fixed;
        }
        // `AE` may take some of the implied stones off again.
        let opening = if is_implied { self.opening(line) } else { Ok(opening) };
        if opening.is_ok_and(|opening| opening.pieces(Color::Black) == fixed) {
            self.rules.placement = Placement::Fixed;
        }
    }

    pub(super) fn board(&self) -> Result<Board, ErrorKind> {
        let mut board = Board::empty(self.rules, self.has_handicap)?;
        board.set_up(&Setup::of_black(self.implied_stones))?;
        Ok(board)
    }

    /// The position before the first move of `line`.
    pub(super) fn opening(&self, line: &[Node<'_>]) -> Result<go::Position, Error> {
        let mut last = line[0];
        let mut board = self.board().map_err(|kind| last.error(kind))?;
        for &node in line {
            last = node;
            let first_mover = moves(node).next().map(|(side, ..)| side);
            let mut setup = Setup::of(node, self.rules.size).map_err(|kind| node.error(kind))?;
            setup.side = first_mover.or(setup.side);
            board.set_up(&setup).map_err(|kind| node.error(kind))?;
            if first_mover.is_some() {
                break;
            }
        }
        board.position().map_err(|kind| last.error(kind))
    }
}

pub(super) fn has_no_stone(position: &go::Position) -> bool {
    Color::ALL.into_iter().all(|side| position.pieces(side).is_empty())
}

impl Record {
    /// The options that the main line's `SZ`, `RU`, `KM` and `HA` give. What is not given has its default.
    ///
    /// # Errors
    /// If a value cannot be meant, as `KM[six]` cannot. Positions need only the size, and have the
    /// default in place of any other such value.
    pub fn rules(&self) -> Result<Rules, Error> {
        let info = Info::of(&self.main_line().collect::<Vec<_>>())?;
        info.fault.map_or(Ok(info.rules), Err)
    }
}
