//! Finds the header in a sheet, and the results below it.

use std::collections::HashMap;

use ludorum::tourney::Place;

use crate::cells;

const DELIMITERS: [u8; 3] = *b",;\t";
const COLUMNS: [&str; 5] = ["event", "player", "place", "date", "game"];
/// How many of the [`COLUMNS`] a sheet must have.
const REQUIRED: usize = 3;
/// The columns that only the schedule shows.
const DETAILS: [&str; 3] = ["time", "host", "prize"];
/// A last line that no text has. It is lost if a quotation mark is never closed.
const END: &str = "\0";

/// One player's result in one tourney or, with no player, a tourney on the schedule.
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub event: String,
    pub player: String,
    pub place: Option<Place>,
    pub date: String,
    pub game: String,
    pub time: String,
    pub host: String,
    pub prize: String,
}

struct Record {
    number: usize,
    cells: csv::StringRecord,
}

/// Where each of the [`COLUMNS`] is.
type Columns = [Option<usize>; COLUMNS.len()];

pub fn rows(text: &str) -> Result<Vec<Row>, String> {
    let text = format!("{text}\n{END}");
    // The header is the first row, under any delimiter, that names the most of what is required.
    let (mut best, mut sheet) = ((usize::MAX, 0), None);
    for delimiter in DELIMITERS {
        let mut rest = records(&text, delimiter);
        let (mut read, mut start) = (Vec::new(), None);
        // No row below a full header can be a better one.
        for record in rest.by_ref() {
            let rank = (missing(&record).len(), record.number);
            if rank < best {
                (best, start) = (rank, Some(read.len()));
            }
            read.push(record);
            if best.0 == 0 && rank.1 >= best.1 {
                break;
            }
        }
        if let Some(start) = start {
            sheet = Some((delimiter, read.into_iter().skip(start).chain(rest)));
        }
    }
    let sheet = sheet.map(|(delimiter, records)| (delimiter, Vec::from_iter(records)));
    let best = sheet.as_ref().map(|(delimiter, records)| (*delimiter, &records[..]));
    let Some((delimiter, [header, body @ ..])) = best else { return Err(no_header()) };
    match &missing(header)[..] {
        [] => {}
        [name] => return Err(at(header, format!("the header has no `{name}` column"))),
        _ => return Err(no_header()),
    }
    let last = body.last().unwrap_or(header);
    if last.cells != [END][..] {
        return Err(at(last, "a quotation mark is never closed".into()));
    }
    let columns = columns(header).map_err(|why| at(header, why))?;
    let details = DETAILS.map(|name| header.cells.iter().position(|cell| heading(cell) == name));
    let read = |record| {
        row(record, header, columns, details, delimiter.into())
            .map_err(|why| at(record, why))
            .transpose()
    };
    let mut rows: Vec<_> =
        body[..body.len() - 1].iter().filter_map(read).collect::<Result<_, _>>()?;
    fill_down(&mut rows);
    Ok(rows)
}

/// A clerk may write the date, and with it the game, only on the first row of an event's block.
fn fill_down(rows: &mut [Row]) {
    let mut blocks = HashMap::<String, (String, String)>::new();
    for row in rows {
        let (date, game) = blocks.entry(cells::key(&row.event)).or_default();
        if row.date.is_empty() && !date.is_empty() {
            row.date.clone_from(date);
            // A row with no player is a tourney that still lacks its game.
            if row.game.is_empty() && !row.player.is_empty() {
                row.game.clone_from(game);
            }
        }
        date.clone_from(&row.date);
        game.clone_from(&row.game);
    }
}

fn no_header() -> String {
    "no row is a header with the columns `event`, `player` and `place`".into()
}

fn at(record: &Record, why: String) -> String {
    format!("row {}: {why}", record.number)
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut number = 0;
    // Text in memory, with rows of any length, leaves the reader nothing to fail on.
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    records.map(move |cells| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = cells.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&b| b == b'\n').count();
        Record { number, cells }
    })
}

fn heading(cell: &str) -> String {
    cells::key(&cells::tidy(cell)).trim_end_matches(':').into()
}

fn missing(record: &Record) -> Vec<&'static str> {
    let headings: Vec<_> = record.cells.iter().map(heading).collect();
    COLUMNS[..REQUIRED].iter().copied().filter(|name| !headings.iter().any(|h| h == name)).collect()
}

fn columns(header: &Record) -> Result<Columns, String> {
    let mut columns = Columns::default();
    for (index, heading) in header.cells.iter().map(heading).enumerate() {
        if let Some(known) = COLUMNS.iter().position(|&name| name == heading)
            && columns[known].replace(index).is_some()
        {
            return Err(format!("two columns are called `{heading}`"));
        }
    }
    Ok(columns)
}

/// What the row holds, or `None` if it is empty, a note, a total, or the header again.
fn row(
    record: &Record,
    header: &Record,
    columns: Columns,
    details: [Option<usize>; DETAILS.len()],
    delimiter: char,
) -> Result<Option<Row>, String> {
    if missing(record).is_empty() {
        let same = self::columns(record)? == columns;
        return if same { Ok(None) } else { Err("a second header has other columns".into()) };
    }
    let mut extra = record.cells.iter().skip(header.cells.len()).map(cells::tidy);
    if let Some(cell) = extra.find(|cell| !cell.is_empty()) {
        let advice = format!("a cell with {delimiter:?} in it needs quotation marks");
        return Err(format!("{} is past the last column; {advice}", cells::quoted(&cell)));
    }
    let cell =
        |column: Option<usize>| column.and_then(|index| record.cells.get(index)).unwrap_or("");
    let raw = columns.map(cell);
    if raw.iter().any(|cell| cell.contains('\n') && cell.matches(delimiter).count() > 1) {
        return Err("a quotation mark is not closed until a later row".into());
    }
    let [event, player, place, date, game] = raw.map(cells::tidy);
    let [time, host, prize] = details.map(cell).map(cells::tidy);
    let is_total = matches!((&*heading(&event), &*heading(&player)), ("total", "") | ("", "total"));
    let row =
        Row { number: record.number, event, player, place: None, date, game, time, host, prize };
    let Row { event, player, .. } = &row;
    if player.is_empty() && place.is_empty() {
        let is_separated_otherwise = record.cells.len() < header.cells.len()
            && DELIMITERS.iter().any(|&other| {
                record.cells[0].trim().matches(char::from(other)).count() + 1 >= header.cells.len()
            });
        let why = format!("its cells are not separated by {delimiter:?}, as the header's are");
        let is_tourney = !event.is_empty() && !is_total && record.cells.len() > 1;
        return if is_separated_otherwise { Err(why) } else { Ok(is_tourney.then_some(row)) };
    }
    if is_total {
        Ok(None)
    } else if player.is_empty() {
        Err("there is a place but no player".into())
    } else if event.is_empty() {
        Err(format!("{} has no event; each row needs its own", cells::quoted(player)))
    } else if player.contains(char::is_control) || is_spreadsheet_error(player) {
        Err(format!("{} is not a name", cells::quoted(player)))
    } else {
        Ok(Some(Row { place: cells::place(&place)?, ..row }))
    }
}

fn is_spreadsheet_error(cell: &str) -> bool {
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#ERROR!"].contains(&cell)
}
