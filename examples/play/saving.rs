//! Saved games: in the library's own record format, or as PGN, SGF or PDN.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use ludorum::{
    prelude::*,
    records::{AnyRecord, Text, native::Record},
};

use crate::{
    common::Failure,
    table::{self, Player, Table},
    words,
};

const PLAYERS_TAG: &str = "Seats";
// Where the other formats name the players, in the order of the seats.
const PGN_TAGS: [&str; 2] = ["White", "Black"];
const PDN_TAGS: [&str; 2] = ["Black", "White"];
const SGF_PROPERTIES: [&str; 2] = ["PB", "PW"];

/// The game in a file, and who played it. If the file does not say, a person has the seat to move.
pub fn open(path: &Path) -> Result<(Record, Vec<Player>), String> {
    read(path).map_err(|why| format!("{}: {why}", path.display()))
}

fn read(path: &Path) -> Result<(Record, Vec<Player>), Failure> {
    let file = AnyRecord::from_bytes(&fs::read(path)?)?;
    let joined = |names: [Option<Text<'_>>; 2]| {
        names.map(|name| name.map(|name| name.to_string()).unwrap_or_default()).join(",")
    };
    let names = match &file {
        AnyRecord::Pgn(record) => joined(PGN_TAGS.map(|tag| record.tag(tag))),
        AnyRecord::Pdn(record) => joined(PDN_TAGS.map(|tag| record.tag(tag))),
        AnyRecord::Sgf(record) => joined(SGF_PROPERTIES.map(|name| record.root().property(name))),
        AnyRecord::Native(record) => record.tag(PLAYERS_TAG).unwrap_or_default().into(),
        _ => String::new(),
    };
    let record = match file {
        AnyRecord::Native(record) => {
            let usual = if table::only_keeps_score(record.game()) { 1 } else { 2 };
            let players = players(&names).unwrap_or([Player::Human, Player::Bot][..usual].into());
            return Ok((*record, players));
        }
        other => Record::from(other.to_game_with_result()?),
    };
    let mut usual = vec![Player::Human, Player::Bot];
    if record.game().turn() == Seat::SECOND.into() {
        usual.reverse();
    }
    Ok((record, players(&names).unwrap_or(usual)))
}

fn players(names: &str) -> Option<Vec<Player>> {
    names.split(',').map(|kind| Player::from_str(kind, true).ok()).collect()
}

/// Writes the game to a file that did not exist, and returns its path: `name`, with a number if that is taken.
pub fn save(table: &Table, name: &str) -> Result<PathBuf, Failure> {
    let usual = format!("{}.ludorum", table.game().position().entry().name());
    let wanted = match Path::new(name.trim_matches(['"', '\''])) {
        folder if name.is_empty() || folder.is_dir() => folder.join(usual),
        file => file.to_owned(),
    };
    let extension = wanted.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let bytes = contents(table, &extension)?;
    write_new(&wanted, &bytes).map_err(|why| {
        let file = words::quoted(&wanted.to_string_lossy());
        match why.kind() {
            io::ErrorKind::NotFound => format!("the folder of {file} does not exist").into(),
            kind => format!("{file} could not be written ({kind})").into(),
        }
    })
}

fn contents(table: &Table, extension: &str) -> Result<Vec<u8>, Failure> {
    let kinds = table.players.iter().filter_map(Player::to_possible_value);
    let kinds = Vec::from_iter(kinds.map(|kind| kind.get_name().to_owned()));
    if !["pgn", "sgf", "pdn"].contains(&extension) {
        let mut record = table.record.clone();
        record.set_tag(PLAYERS_TAG, &kinds.join(","));
        return Ok(record.to_string().into_bytes());
    }
    let mut file = AnyRecord::from(table.game());
    if file.extension() != extension {
        let (format, fitting) = (extension.to_uppercase(), file.extension());
        return Err(format!("{format} cannot hold this game; end the name in .{fitting}").into());
    }
    for (seat, kind) in kinds.iter().enumerate() {
        match &mut file {
            AnyRecord::Pgn(record) => record.set_tag(PGN_TAGS[seat], kind)?,
            AnyRecord::Pdn(record) => record.set_tag(PDN_TAGS[seat], kind)?,
            AnyRecord::Sgf(record) => record.root_mut().set_property(SGF_PROPERTIES[seat], kind)?,
            _ => {}
        }
    }
    Ok(file.to_bytes())
}

/// The file gets its name only once it is whole, so a failure leaves nothing behind.
fn write_new(wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let folder = wanted.parent().unwrap_or(wanted);
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    let (mut path, mut number) = (wanted.to_owned(), 1);
    loop {
        file = match file.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => taken.file,
            Err(failure) => return Err(failure.error),
        };
        number += 1;
        let stem = wanted.file_stem().unwrap_or_default().display();
        let extension = wanted.extension().map(|extension| format!(".{}", extension.display()));
        path = wanted.with_file_name(format!("{stem}-{number}{}", extension.unwrap_or_default()));
    }
}
