//! Finds the header in a sheet, and the results below it.

use ludorum::tourney::Place;

use crate::cells;

const DELIMITERS: [u8; 3] = *b",;\t";
const COLUMNS: [&str; 5] = ["event", "player", "place", "date", "game"];
/// How many of the [`COLUMNS`] a sheet must have.
const REQUIRED: usize = 3;
/// A last line that no text has. It is lost if a quotation mark is never closed.
const END: &str = "\0";

/// One player's result in one tourney.
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub event: String,
    pub player: String,
    pub place: Option<Place>,
    pub date: String,
    pub game: String,
}

struct Record {
    number: usize,
    cells: csv::StringRecord,
}

/// Where each of the [`COLUMNS`] is.
type Columns = [Option<usize>; COLUMNS.len()];

pub fn rows(text: &str) -> Result<Vec<Row>, String> {
    let text = format!("{text}\n{END}");
    let readings = DELIMITERS.map(|delimiter| (delimiter, records(&text, delimiter)));
    // The header is the first row, under any delimiter, that names the most of what is required.
    let candidates = readings.iter().flat_map(|(delimiter, records)| {
        (0..records.len()).map(move |start| (*delimiter, &records[start..]))
    });
    let best =
        candidates.min_by_key(|(_, records)| (missing(&records[0]).len(), records[0].number));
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
    let read = |record| {
        row(record, header, columns, delimiter.into()).map_err(|why| at(record, why)).transpose()
    };
    body[..body.len() - 1].iter().filter_map(read).collect()
}

fn no_header() -> String {
    "no row is a header with the columns `event`, `player` and `place`".into()
}

fn at(record: &Record, why: String) -> String {
    format!("row {}: {why}", record.number)
}

fn records(text: &str, delimiter: u8) -> Vec<Record> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut number = 0;
    // Text in memory, with rows of any length, leaves the reader nothing to fail on.
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    records
        .map(|cells| {
            // The reader passes over empty lines, which a spreadsheet counts.
            let start = cells.position().map_or(0, |position| position.byte() as usize);
            number += 1 + text.as_bytes()[start..].iter().take_while(|&&b| b == b'\n').count();
            Record { number, cells }
        })
        .collect()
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

/// The row's result, or `None` if it holds none: it is empty, a note, a total, or the header again.
fn row(
    record: &Record,
    header: &Record,
    columns: Columns,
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
    let raw = columns.map(|column| column.and_then(|index| record.cells.get(index)).unwrap_or(""));
    if raw.iter().any(|cell| cell.contains('\n') && cell.matches(delimiter).count() > 1) {
        return Err("a quotation mark is not closed until a later row".into());
    }
    let [event, player, place, date, game] = raw.map(cells::tidy);
    if player.is_empty() && place.is_empty() {
        let is_separated_otherwise = record.cells.len() < header.cells.len()
            && DELIMITERS.iter().any(|&other| {
                record.cells[0].trim().matches(char::from(other)).count() + 1 >= header.cells.len()
            });
        let why = format!("its cells are not separated by {delimiter:?}, as the header's are");
        return if is_separated_otherwise { Err(why) } else { Ok(None) };
    }
    if matches!((&*heading(&event), &*heading(&player)), ("total", "") | ("", "total")) {
        Ok(None)
    } else if player.is_empty() {
        Err("there is a place but no player".into())
    } else if event.is_empty() {
        Err(format!("{} has no event; each row needs its own", cells::quoted(&player)))
    } else if player.contains(char::is_control) || is_spreadsheet_error(&player) {
        Err(format!("{} is not a name", cells::quoted(&player)))
    } else {
        let place = cells::place(&place)?;
        Ok(Some(Row { number: record.number, event, player, place, date, game }))
    }
}

fn is_spreadsheet_error(cell: &str) -> bool {
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#ERROR!"].contains(&cell)
}
