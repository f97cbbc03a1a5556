//! Reading the library's own record, a line at a time.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Record, SIGNATURE, VERSION, string::unquote, write::ending};
use crate::{
    Event, Game, Limits, Seat, Seats,
    catalog::{self, AnyGame, AnyPositionError},
    engine::{options, spec::Spec},
    records::{
        Error, ErrorKind,
        encoding::decode_unlabelled,
        error::quote,
        input::Source,
        lines::is_line_end,
        reader::{Failure, Parse},
    },
};

/// Whether a line that starts with `bytes` is the first of a record: the signature and a number.
pub(in crate::records) fn starts_game(bytes: &[u8]) -> bool {
    let bytes = &bytes[bytes.iter().take_while(|byte| !byte.is_ascii_graphic()).count()..];
    bytes.split_at_checked(SIGNATURE.len()).is_some_and(|(word, rest)| {
        let version = rest.iter().find(|&&byte| byte.is_ascii_graphic() || is_line_end(byte));
        word.eq_ignore_ascii_case(SIGNATURE.as_bytes())
            && version.is_none_or(|&byte| byte.is_ascii_digit() || is_line_end(byte))
    })
}

impl Parse for Record {
    type Memory = ();

    fn parse(input: &mut Source<'_>, (): &mut ()) -> Result<Option<Self>, Failure> {
        loop {
            let end = input.find(0, is_line_end);
            if starts_game(&input.bytes()[..end]) {
                break;
            }
            if input.get(end).is_none() {
                input.release(end);
                return Ok(None);
            }
            input.release(end + 1);
        }
        let mut lines = Lines { input, start: 0, end: 0, word: String::new(), rest: String::new() };
        let record = lines.record();
        let Lines { input, end, .. } = lines;
        input.release(end);
        Ok(Some(record?))
    }

    /// All before the next signature is skipped as prose.
    fn recover(_: &mut Source<'_>, (): &()) {}
}

/// A record's lines, with the current one split after its first word.
struct Lines<'a, 'b> {
    input: &'a mut Source<'b>,
    start: usize,
    end: usize,
    word: String,
    rest: String,
}

impl Lines<'_, '_> {
    /// Moves to the next line that is neither blank nor a comment.
    fn advance(&mut self) -> Result<(), Error> {
        loop {
            let start = self.input.find(self.end, |byte| !is_line_end(byte));
            let end = self.input.find(start, is_line_end);
            let bytes = &self.input.bytes()[start..end];
            if bytes.is_empty() || (self.end > 0 && starts_game(bytes)) {
                return Err(self.cut_short());
            }
            self.end = end;
            let line = decode_unlabelled(bytes);
            let line =
                line.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
            if !line.is_empty() && !line.starts_with('#') {
                let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
                (self.word, self.rest) = (word.to_ascii_lowercase(), rest.trim().into());
                self.start = start;
                return Ok(());
            }
        }
    }

    fn cut_short(&self) -> Error {
        self.error(ErrorKind::CutShort("the record"))
    }

    fn error(&self, kind: ErrorKind) -> Error {
        self.input.error(self.start, kind)
    }

    fn expected(&self, what: &'static str) -> Error {
        self.error(ErrorKind::syntax(what, &self.input.bytes()[self.start..self.end]))
    }

    fn refused(&self, why: impl Into<AnyPositionError>) -> Error {
        self.error(ErrorKind::Setup(why.into()))
    }

    fn record(&mut self) -> Result<Record, Error> {
        self.advance()?;
        self.version()?;
        // A bad last line was most likely cut, and that is the better thing to say of it.
        self.body().map_err(|error| {
            let cut = self.input.get(self.end).is_none()
                && (self.word != "end" || matches!(error.kind(), ErrorKind::CutShort(_)));
            if cut { self.cut_short() } else { error }
        })
    }

    fn version(&self) -> Result<(), Error> {
        let is_number = self.rest.starts_with(|c: char| c.is_ascii_digit());
        match self.rest.parse::<u32>() {
            Ok(1..=VERSION) => Ok(()),
            Ok(1..) | Err(_) if is_number => {
                let found = quote(self.rest.as_bytes());
                Err(self.error(ErrorKind::NewerVersion { found, known: VERSION }))
            }
            _ => Err(self.expected("a format version")),
        }
    }

    fn body(&mut self) -> Result<Record, Error> {
        let mut record = self.header()?;
        let game = &mut record.game;
        while self.word != "end" {
            let number = game.events().len() + 1;
            self.input.limits.check_nodes(number).map_err(|kind| self.error(kind))?;
            self.event(game, number as u32)?;
            self.advance()?;
        }
        let played = ending(game.outcome());
        let squeeze = |text: &str| text.to_ascii_lowercase().replace(char::is_whitespace, "");
        let (given, wanted) = (squeeze(&self.rest), squeeze(&played));
        if given == wanted {
            Ok(record)
        } else if wanted.starts_with(&given) {
            Err(self.cut_short())
        } else {
            let recorded = quote(self.rest.as_bytes());
            Err(self.error(ErrorKind::WrongEnding { recorded, played }))
        }
    }

    fn header(&mut self) -> Result<Record, Error> {
        self.advance()?;
        if self.word != "game" {
            return Err(self.expected("`game` and a spec"));
        }
        let spec = self.rest.to_string();
        let game = catalog::start(&spec).map_err(|why| self.refused(why))?;
        let (mut start, mut limits) = (None, game.limits());
        let mut tags = Vec::new();
        loop {
            self.advance()?;
            match self.word.as_str() {
                "tag" => tags.push(self.tag().ok_or_else(|| self.expected("two quoted strings"))?),
                "limits" => limits = self.limits(limits)?,
                "start" if start.is_none() => {
                    let game = catalog::start_from(&spec, &self.rest);
                    start = Some(game.map_err(|why| self.refused(why))?);
                }
                _ => break,
            }
        }
        let start = start.unwrap_or(game).start().clone();
        Ok(Record::new(tags, Game::with_limits(start, limits)))
    }

    fn tag(&self) -> Option<(String, String)> {
        let (name, rest) = unquote(&self.rest)?;
        let (value, rest) = unquote(rest)?;
        rest.is_empty().then_some((name, value))
    }

    fn limits(&self, limits: Limits) -> Result<Limits, Error> {
        let mut spec = Spec::parse(&format!(":{}", self.rest));
        let known = spec.check_names(options::names(limits));
        known.and_then(|()| spec.take(limits)).map_err(|why| self.refused(why))
    }

    fn event(&self, game: &mut AnyGame, number: u32) -> Result<(), Error> {
        let seat =
            |text: &str| text.parse().map(Seat::new).map_err(|_| self.expected("a seat's number"));
        let list = || self.rest.split(',').map(str::trim).filter(|_| self.rest != "-");
        let played = match (self.word.as_str(), self.rest.as_str()) {
            ("move", text) => game.apply_text(text).map(drop),
            ("foul", _) => game.apply_event(Event::Foul(seat(&self.rest)?)),
            ("resign", _) => game.apply_event(Event::Resignation(seat(&self.rest)?)),
            ("agree", "") => game.apply_event(Event::Agreement),
            ("claim", "") => game.apply_event(Event::Claim),
            ("timeout", _) => game.time_out(seat(&self.rest)?),
            ("adjudicate", _) => game.adjudicate(list().map(seat).collect::<Result<Seats, _>>()?),
            ("settle", _) => game.settle(list()),
            _ => return Err(self.expected("`move`, another event such as `resign`, or `end`")),
        };
        played.map_err(|why| {
            let text = if self.word == "move" { &self.rest } else { &self.word };
            self.error(ErrorKind::Refused(why)).at_move(number, text.as_bytes())
        })
    }
}
