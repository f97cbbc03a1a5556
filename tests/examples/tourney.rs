//! The `tourney` example, on sheets as clerks save them.

use std::{
    fs,
    sync::atomic::{AtomicU32, Ordering},
};

use crate::common;

const SHEET: &str = include_str!("../../examples/tourney/season.csv");
const STANDINGS: &str = "rank,player,points\n1,Ada,16\n1,Bram,16\n3,Zoë,12\n4,Dara O'Neil,9\n";
const HEADER: &str = "event,player,place\n";

/// What the example prints and what it notes, or else its one line of error.
fn run(sheet: impl AsRef<[u8]>, flags: &[&str]) -> Result<(String, String), String> {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let folder = common::scratch(&format!("tourney/{}", COUNT.fetch_add(1, Ordering::Relaxed)));
    fs::write(folder.join("sheet"), sheet).unwrap();
    common::report(common::example("tourney").current_dir(folder).arg("sheet").args(flags), "")
}

fn standings(sheet: impl AsRef<[u8]>) -> String {
    run(sheet, &["--csv"]).unwrap().0
}

#[track_caller]
fn assert_refused(sheet: impl AsRef<[u8]>, cause: &str) {
    let error = run(sheet, &[]).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

fn each_line(edit: impl Fn(&str) -> String) -> String {
    SHEET.lines().map(|line| edit(line) + "\n").collect()
}

#[test]
fn the_manual_shows_the_table() {
    let (table, notes) = run(SHEET, &[]).unwrap();
    assert_eq!((table.lines().count(), &*notes), (5, ""));
    assert!(include_str!("../../docs/tourneys.md").replace('\r', "").contains(&table), "{table}");
}

#[test]
fn every_layout_gives_the_same_standings() {
    let reversed = |line: &str| Vec::from_iter(line.rsplit(',')).join(",");
    for sheet in [
        SHEET.into(),
        SHEET.trim_end().into(),
        SHEET.replace(',', ";"),
        SHEET.replace(',', "\t"),
        SHEET.replace('\n', "\r\n"),
        SHEET.replace('\n', "\r"),
        SHEET.replace('\n', "\n\n,,,,\n  \n"),
        SHEET.replace(",\n", "\n"),
        SHEET.replace(',', " ,\u{a0} ").replace("Spring Fair", "Spring  Fair"),
        SHEET.replacen("event,date,game,player,place", "EVENT,Date,Game,Player,PLACE", 1),
        SHEET.replacen("Zoë", "Zoe\u{308}", 1),
        format!("sep=;\nEvent, player and place; 2026\n\n{}", SHEET.replace(',', ";")),
        format!(
            "\"The guild's season,\nso far\",,\nEvent,all\n{SHEET}Winter Moot,,,,\nTotal,,,,21\nkept by Edda"
        ),
        SHEET.replacen("Harvest", "event,date,game,player,place\nHarvest", 1),
        each_line(reversed),
        each_line(|line| format!(",{line},\"a note,\non two, lines\",")),
        each_line(|line| format!("\"{}\"", line.replace(',', "\", \""))),
    ] {
        assert_eq!(standings(&sheet), STANDINGS, "{sheet}");
    }
}

#[test]
fn every_encoding_gives_the_same_standings() {
    let marked = format!("\u{feff}{SHEET}");
    let windows = encoding_rs::WINDOWS_1252.encode(SHEET).0.into_owned();
    let (head, tail) = SHEET.split_at(SHEET.find("Harvest").unwrap());
    let mixed = [head.as_bytes(), &encoding_rs::WINDOWS_1252.encode(tail).0].concat();
    let mut sheets = vec![marked.clone().into_bytes(), windows, mixed];
    for text in [&marked, SHEET] {
        sheets.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        sheets.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    for sheet in sheets {
        assert_eq!(standings(sheet), STANDINGS);
    }
}

#[test]
fn a_place_has_many_spellings() {
    let first = ["1", "1st", "1ST", "1.0", "1,00", "1.", "01", "First", "T1", "1=", "1st place"];
    let others = [("2nd", 5), ("3rd", 3), ("3.00E+00", 3), ("11th", 1), ("21st", 1), ("", 1)];
    for (place, points) in first.map(|place| (place, 8)).into_iter().chain(others) {
        let expected = format!("rank,player,points\n1,Ada,{points}\n");
        assert_eq!(standings(format!("event;player;place\nFair;Ada;{place}")), expected, "{place}");
    }
    for place in ["0", "-1", "1.5", "1,000", "1-2", "1nd", "DNF", "-", "99999999999", "1.5E+00"] {
        let sheet = format!("event;player;place\nFair;Ada;{place}");
        assert_refused(sheet, &format!("row 2: `{place}` is not a place"));
    }
}

#[test]
fn spellings_of_a_name_are_one_player_with_a_note() {
    let sheet = SHEET.replacen("Ada", "ADA", 1).replace("hearts,Dara O'Neil", "hearts,Dara O’Neil");
    let (out, notes) = run(sheet, &["--csv"]).unwrap();
    assert_eq!(out, STANDINGS);
    assert!(notes.starts_with("note: row 2: `ADA` counts as `Ada`\nnote: row 9: "), "{notes}");
}

#[test]
fn a_player_is_in_a_tourney_once() {
    let twice = |a, b| format!("event,date,player,place\nFair,{a},Ada,1\nfair ,{b},ada,2\n");
    for same in
        ["2026-04-25", "25/4/2026", "4/25/26", "\"April 25th, 2026\"", "2026-04-25 00:00:00"]
    {
        assert_refused(
            twice("2026-04-25", same),
            "row 3: `ada` is entered twice in `fair`, here and in row 2",
        );
    }
    assert_refused(twice("", ""), "is entered twice");
    assert_refused(twice("2026-04-03", "3/4/2026"), "`3/4/2026` may be `2026-04-03`");
    for (a, b) in [("3/4/2026", "4/3/2026"), ("week 1", "week 2"), ("2026-04-03", "2026-04-04")] {
        assert_eq!(standings(twice(a, b)), "rank,player,points\n1,Ada,13\n");
    }
}

#[test]
fn formulas_are_written_as_text() {
    let sheet = format!("{HEADER}F,=1+1,1\nF,+B,2\nF, @C,3\nF,-D,\nF,\"Lee, \"\"Jo\"\"\",\n");
    let expected = "1,'=1+1,8\n2,'+B,5\n3,'@C,3\n4,'-D,1\n4,\"Lee, \"\"Jo\"\"\",1\n";
    assert_eq!(standings(sheet), format!("rank,player,points\n{expected}"));
}

#[test]
fn a_sheet_with_no_results_has_empty_standings() {
    assert_eq!(standings(HEADER), "rank,player,points\n");
}

#[test]
fn a_fault_is_named_with_its_row() {
    for (rows, cause) in [
        ("F,,1", "row 2: there is a place but no player"),
        ("F,Ada,1\n\n\n,Bram,2", "row 5: `Bram` has no event"),
        ("\"F\nair\",Ada,1\r\n\r\nF,Bram,x", "row 4: `x` is not a place"),
        ("F,Lee, Jo,1", "row 2: `1` is past the last column"),
        ("F,Ada,1\nF,\"Bram,2\nF,Cleo,3", "row 3: a quotation mark is never closed"),
        ("F,\"Ada,1\nF,\"Bram,2\nF,Cleo,3", "row 2: a quotation mark is not closed until"),
        ("F;Ada;1", "row 2: its cells are not separated by ','"),
        ("F,A\u{1b}da,1", "row 2: `A?da` is not a name"),
        ("F,#REF!,1", "row 2: `#REF!` is not a name"),
        ("player,event,place", "row 2: a second header"),
        ("F,A\0da,1", "line 2: this is not text"),
    ] {
        assert_refused(format!("{HEADER}{rows}"), cause);
    }
    assert_refused("Season\nevent,player,points\n", "row 2: the header has no `place` column");
    assert_refused("event,player,place,Place\n", "row 1: two columns are called `place`");
    assert_refused("Fair,Ada,1\n", "no row is a header");
    assert_refused("", "no row is a header");
    assert_refused(b"PK\x03\x04", "save its sheet as CSV");
    assert_refused(b"\xef\xbb\xbfevent,player,place\nF,Zo\xeb,1", "line 2: this is not text");
}

const SEASON: &str = "\
event,date,game,host,prize,player,place
Harvest Feast,2026-09-26,,Edda,,,
Spring Fair,April 11,tablut,Finn,a cheese,Ada,2
Spring Fair,,,,,=Bram,1
Spring Fair,11-Apr,bowls,,,Ada,
Winter Moot,12/30/2026,,,,,
Total,,,,,,
";

#[test]
fn each_report_is_a_table_or_csv() {
    let text = "\
Date        Event          Game    Host    Prize     Players
April 11    Spring Fair    tablut  Finn    a cheese  2
11-Apr      Spring Fair    bowls                     1
2026-09-26  Harvest Feast  (open)  Edda              0
12/30/2026  Winter Moot    (open)  (open)            0

Event        Date      Game    Place  Player  Winner
Spring Fair  April 11  tablut  1      =Bram   winner
                               2      Ada
Spring Fair  11-Apr    bowls          Ada

Player  Total  Event        Points
=Bram   8      Spring Fair  8
Ada     6      Spring Fair  6

Champion  Points
=Bram     8
";
    let all = ["--schedule", "--results", "--points", "--champion"];
    assert_eq!(run(SEASON, &all).unwrap(), (text.into(), String::new()));
    assert_eq!(run(SEASON, &["--champion", "--csv"]).unwrap().0, "champion,points\n'=Bram,8\n");
    assert_eq!(
        run(SHEET, &["--champion", "--csv"]).unwrap().0,
        "champion,points\nAda,16\nBram,16\n"
    );
    assert!(run(SEASON, &["--points", "--results", "--csv"]).unwrap_err().contains("one table"));
    let points = run(SHEET, &["--points"]).unwrap().0;
    assert!(include_str!("../../docs/tourneys.md").replace('\r', "").contains(&points), "{points}");
}

#[test]
fn names_that_are_probably_one_player_are_warned_of_and_can_be_joined() {
    let sheet = |a, b| format!("{HEADER}Fair,\"{a}\",1\nFeast,\"{b}\",2\n");
    for (a, b) in [
        ("Lady Leisl Woolemonger", "Leisl Woolmonger"),
        ("Zoë", "Zoe"),
        ("Jo Lee", "Lee, Jo"),
        ("Dara O'Neil", "Dara ONeil"),
        ("Edda of Bath", "Edda"),
        ("Catherine", "Katherine"),
    ] {
        let (out, warnings) = run(sheet(a, b), &["--csv"]).unwrap();
        assert_eq!((out.lines().count(), warnings.lines().count()), (3, 1), "{a}");
        assert!(warnings.starts_with(&format!("warning: row 3: `{b}` is scored apart from `{a}`")));
        let joined = run(sheet(a, b), &["--csv", "--same", b, a]).unwrap();
        assert_eq!(joined, (format!("rank,player,points\n1,{a},13\n"), String::new()));
    }
    for (a, b) in
        [("Ada", "Ava"), ("Player 10", "Player 11"), ("Jo Lee", "Al Lee"), ("Lady Ada", "Lady Eve")]
    {
        assert_eq!(run(sheet(a, b), &[]).unwrap().1, "", "{a}");
    }
    let met = format!("{HEADER}Fair,Maria,1\nFair,Mario,2\n");
    assert_eq!(run(&met, &[]).unwrap().1, "");
    assert!(run(&met, &["--same", "mario", "Maria"]).unwrap_err().contains("entered twice"));
    assert!(run(&met, &["--same", "Marie", "Maria"]).unwrap_err().contains("no row has `Marie`"));
}

#[test]
fn a_date_may_lack_its_year_or_stand_only_on_the_first_row_of_a_block() {
    let sheet = |rows: &str| format!("event,date,game,player,place\n{rows}");
    for (a, b) in [
        ("April 26", "26-Apr"),
        ("Sun 26th of April", "2026-04-26"),
        ("Sept. 5", "5 September"),
        ("4/26", "April 26-27"),
        ("April 26", ""),
    ] {
        assert_refused(
            sheet(&format!("Fair,{a},,Ada,1\nFair,{b},,Ada,2")),
            "row 3: `Ada` is entered twice",
        );
    }
    assert_refused(
        sheet("Fair,May 3,go,Ada,1\nFair,,,Bram,2\nFair,,,Ada,3"),
        "row 4: `Ada` is entered twice",
    );
    assert_refused(
        sheet("Fair,2025-05-13,,Ada,1\nMoot,2026-01-13,,Ada,1\nFair,May 13,,Ada,1"),
        "may be entered twice",
    );
    let weekly = "Club,May 3,,Ada,1\nClub,,,Bram,2\nClub,May 10,,Ada,1\nClub,,,Bram,2";
    assert_eq!(standings(sheet(weekly)), "rank,player,points\n1,Ada,16\n2,Bram,10\n");
}

#[test]
fn another_code_page_is_read_by_its_name() {
    let sheet = b"event,player,place\nF,\xC0\xED\xED\xE0,1";
    assert_eq!(
        run(sheet, &["--csv", "--encoding", "cp1251"]).unwrap().0,
        "rank,player,points\n1,Анна,8\n"
    );
    assert!(
        run(sheet, &["--encoding", "runes"]).unwrap_err().contains("no encoding has that name")
    );
}
