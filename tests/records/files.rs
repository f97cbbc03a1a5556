//! Whole files: the habits of real ones, the ways of saving them, and damage.

use std::{collections::BTreeMap, fs, io};

use ludorum::{
    catalog,
    prelude::*,
    records::{
        AnyReader, AnyRecord, Error, ErrorKind, Notation, ReadLimits, Reader, Record, native, pdn,
        pgn, sgf,
    },
};

use crate::{common, end, ends, ends_of, play_on};

/// The name and bytes of each file in `quirks/`, and the start of what each of its games gives.
fn quirks() -> Vec<(String, Vec<u8>, Vec<String>)> {
    let mut files = BTreeMap::<String, Vec<String>>::new();
    for line in fs::read_to_string(common::data("records/quirks.tsv")).unwrap().lines() {
        let (name, end) = line.split_once('\t').unwrap();
        files.entry(name.into()).or_default().push(end.into());
    }
    assert_eq!(files.len(), 70);
    let read = |name: &str| fs::read(common::data("records/quirks").join(name)).unwrap();
    files.into_iter().map(|(name, ends)| (name.clone(), read(&name), ends)).collect()
}

/// Keeps only the line of an error or, if `lines` is false, not even that.
fn brief(ends: Vec<String>, lines: bool) -> Vec<String> {
    let cut = |end: String| match end.strip_prefix("error: ") {
        Some(error) if lines => format!("error: {}", error.split([',', ':']).next().unwrap()),
        Some(_) => "error".into(),
        None => end,
    };
    ends.into_iter().map(cut).collect()
}

fn native_file() -> Vec<u8> {
    let mut record = native::Record::from(play_on(catalog::start("go:size=5").unwrap(), 9, 1));
    record.set_tag("Black", "Érable 🌳");
    record.to_string().repeat(2).into_bytes()
}

#[test]
fn each_quirk_reads_as_a_person_would_read_it() {
    for (name, bytes, expected) in quirks() {
        assert_eq!(brief(ends(bytes), true), expected, "{name}");
    }
}

#[test]
fn writing_and_reading_again_loses_nothing() {
    for (name, bytes, expected) in quirks() {
        let records: Vec<_> = AnyReader::new(&bytes[..]).flatten().collect();
        let good = expected.iter().filter(|end| !end.starts_with("error")).count();
        assert!(records.len() >= good, "{name}");
        let written: Vec<_> = records.iter().flat_map(AnyRecord::to_bytes).collect();
        let again: Vec<_> = AnyReader::new(&written[..]).map(Result::unwrap).collect();
        assert_eq!(again, records, "{name}");
        assert_eq!(again.iter().flat_map(AnyRecord::to_bytes).collect::<Vec<_>>(), written);
    }
}

#[test]
fn every_way_of_saving_a_file_reads_the_same() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let files = quirks().into_iter().map(|(name, bytes, _)| (name, bytes));
    let files = files.chain([("native".into(), native_file())]);
    let texts = Vec::from_iter(
        files.filter_map(|(name, bytes)| Some((name, String::from_utf8(bytes).ok()?))),
    );
    assert_eq!(texts.len(), quirks().len() + 1 - 4, "only four files are not UTF-8");
    for (name, text) in texts {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let marked = format!("\u{feff}{text}");
        let same_lines: [Vec<u8>; 11] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \t\n").into(),
            text.replace('\n', "\n  ").into(),
            text.replace(' ', "\u{a0}").into(),
            text.replace(' ', "  ").into(),
            text.trim_end().into(),
            format!("{marked}\x1a").into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked.replace('\n', "\r\n"), u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
        ];
        for (way, saved) in same_lines.iter().enumerate() {
            assert_eq!(brief(ends(saved), true), brief(ends(&text), true), "{name}, way {way}");
        }
        let expected = brief(ends(&text), false);
        for saved in [
            text.replace('\n', "\n\n"),
            text.replace('\n', "\r\r\n"),
            format!("My games (2024) [mostly blitz] {{ see 1. e4 too\n10-12\n--\n\n{text}"),
        ] {
            assert_eq!(brief(ends(&saved), false), expected, "{name}: {saved}");
        }
        let joined = ends(format!("{marked}\n{marked}"));
        assert_eq!(brief(joined, false), [&expected[..], &expected].concat(), "{name}");
    }
}

/// Gives one byte at a time, with an interruption before each.
struct Trickle<'a>(&'a [u8], bool);

impl io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 { Err(io::ErrorKind::Interrupted.into()) } else { self.0.read(&mut buffer[..1]) }
    }
}

#[test]
fn how_the_bytes_arrive_changes_nothing() {
    let astral = format!("\u{feff}{}", String::from_utf8(native_file()).unwrap());
    let astral: Vec<_> = astral.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in quirks().into_iter().map(|quirk| quirk.1).chain([astral]) {
        // The format is told from the first kilobyte, which is read at once.
        let bytes = bytes.repeat(1 + 3000 / bytes.len());
        let trickled = || AnyReader::new(Trickle(&bytes, false));
        assert_eq!(ends_of(trickled()), ends(&bytes));
        assert!(trickled().flatten().eq(AnyReader::new(&bytes[..]).flatten()));
    }
}

struct Broken;

impl io::Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

#[test]
fn a_failed_source_is_reported_once_and_gives_no_half_game() {
    let source = io::Read::chain(&b"[Event \"?\"]\n1. e4 e5"[..], Broken);
    let mut reader = pgn::Reader::new(source);
    assert!(matches!(reader.next().unwrap().unwrap_err().kind(), ErrorKind::Io(_)));
    assert!(reader.next().is_none());
}

#[test]
fn formats_are_told_apart_by_content() {
    let forfeits = "[Event \"?\"]\n1-0\n\n".repeat(200);
    for (file, game) in [
        (format!("{forfeits}1. 11-15 *"), "checkers"),
        (format!("{forfeits}[FEN \"W:W21:B1\"] *"), "checkers"),
        ("[GameType \"21\"] *".into(), "checkers"),
        ("11-15 23-19".into(), "checkers"),
        ("[Event \"(;B[aa])\"] 1. e4 {11-15} (;B[aa]\n) *".into(), "chess"),
        (forfeits, "chess"),
        ("e4\n(;C[\n[Event \"?\"\\]])".into(), "go"),
        ("ludorum-record 1\ngame go\ntag \"(;B[aa])\" \"\"\nend unfinished".into(), "go"),
    ] {
        let record = AnyRecord::from_bytes(file.as_bytes()).unwrap();
        assert_eq!(record.to_game().unwrap().spec(), game, "{file}");
    }
    assert_eq!(end("*"), end("[Event \"?\"]"));
    for nothing in ["", " \n", "Dear Birch,\n1. Bring the clocks (both).\n", "\0\0\0\0\u{7f}"] {
        let error = AnyRecord::from_bytes(nothing.as_bytes()).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::NoGame), "{error}");
    }
}

/// Returns how many records there were, and how many of them were games.
fn check_damaged<F: Notation>(bytes: &[u8]) -> (u32, u32) {
    let (mut records, mut games) = (0, 0);
    for record in Reader::<Record<F>, _>::new(bytes).flatten() {
        records += 1;
        let shown = bytes.escape_ascii();
        let again: Vec<_> = Reader::<Record<F>, _>::new(&record.to_bytes()[..]).collect();
        assert!(
            matches!(&again[..], [Ok(again)] if *again == record),
            "{shown}\n{record:?}\n{again:?}"
        );
        if let Ok(game) = record.to_game() {
            assert!(record.final_position().is_ok(), "{shown}");
            assert_eq!(Record::<F>::from(&game).to_game().unwrap().events(), game.events());
            games += 1;
        }
    }
    (records, games)
}

#[test]
fn a_damaged_file_still_round_trips_or_is_refused() {
    const PIECES: &str = "( ) [ ] { } ; \\ \" \n \r % $ . - + = x / 0 1 é ½ … \u{a0} 1-0 e.p. (Q) -- /FEN CA[GBK] HA[2] AB[aa]";
    let pieces: Vec<_> =
        PIECES.split(' ').map(str::as_bytes).chain([&b" "[..], b"\x95", b"\xA0"]).collect();
    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(100, |rounds| rounds.parse().unwrap());
    let (mut rng, mut counts) = (SeededRng::new(7), BTreeMap::<String, [u32; 3]>::new());
    for (name, original, _) in quirks().into_iter().filter(|quirk| quirk.1.len() < 1000) {
        for _ in 0..rounds {
            let mut bytes = original.clone();
            for _ in 0..=rng.below(8) {
                let at = rng.below(bytes.len() as u32) as usize;
                let most = if rng.below(8) == 0 { 80 } else { 3 };
                let end = bytes.len().min(at + rng.below(most) as usize);
                bytes.splice(at..end, common::pick(&pieces, &mut rng).to_vec());
            }
            let format = name.rsplit('.').next().unwrap();
            let (records, games) = match format {
                "pgn" => check_damaged::<pgn::Pgn>(&bytes),
                "pdn" => check_damaged::<pdn::Pdn>(&bytes),
                _ => check_damaged::<sgf::Sgf>(&bytes),
            };
            let count = counts.entry(format.into()).or_default();
            *count = [count[0] + 1, count[1] + records, count[2] + games];
        }
    }
    // A reader that refused everything would pass the checks above.
    assert_eq!(counts.len(), 3);
    for (format, [files, records, games]) in counts {
        assert!(records > files / 5 && games > files / 20, "{format}: {files}, {records}, {games}");
    }
}

#[test]
fn a_reader_takes_an_encoding_by_name() {
    let read = |bytes: &[u8], name| {
        let mut reader = pgn::Reader::with_encoding(bytes, name, ReadLimits::default())?;
        Ok::<_, Error>(String::from(reader.next().unwrap()?.tag("White").unwrap()))
    };
    assert_eq!(read(b"[White \"\xE1\xCE\xCE\xC1\"] *", "KOI8-R").unwrap(), "Анна");
    assert_eq!(read(b"[White \"\x95\x5C\"] *", "cp932").unwrap(), "表");
    assert_eq!(read("\u{feff}[White \"Анна\"] *".as_bytes(), "koi8-r").unwrap(), "Анна");
    assert!(
        read(b"*", "runes").unwrap_err().to_string().starts_with("the encoding cannot be `runes`")
    );
}

#[test]
fn any_game_of_the_catalog_is_saved_in_its_usual_format_and_opened() {
    for (spec, extension) in [
        ("chess", "pgn"),
        ("chess960", "pgn"),
        ("checkers", "pdn"),
        ("go:size=9,handicap=2", "sgf"),
        ("chess:progressive=on", "ludorum"),
        ("tablut", "ludorum"),
    ] {
        let endings: [fn(&mut catalog::AnyGame) -> _; 5] = [
            |_| Ok(()),
            |game| game.resign(Seat::FIRST),
            |game| game.time_out(Seat::SECOND),
            |game| game.adjudicate(Seat::SECOND),
            |game| game.agree_draw(),
        ];
        for end in endings {
            let mut game = play_on(catalog::start(spec).unwrap(), 9, 1);
            end(&mut game).unwrap();
            let record = AnyRecord::from(&game);
            assert_eq!(record.extension(), extension);
            let read = AnyRecord::from_bytes(&record.to_bytes()).unwrap();
            assert_eq!(read.to_game_with_result().unwrap(), game, "{record:?}");
        }
    }
}
