//! GTP's framing, and the types of its arguments.

use std::str::{FromStr, SplitAsciiWhitespace};

use ludorum::Color;

/// The text of a success, or one of the protocol's standard error messages.
pub type Reply<T = String> = Result<T, &'static str>;

pub const SYNTAX_ERROR: &str = "syntax error";

/// A line without its comment, and with no control character but the tab.
pub fn preprocess(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line);
    line.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_ascii_control()).collect()
}

pub struct Request<'a> {
    id: &'a str,
    pub name: &'a str,
    arguments: SplitAsciiWhitespace<'a>,
}

impl<'a> Request<'a> {
    /// `None` for a blank line, which gets no response.
    pub fn parse(line: &'a str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let first = words.next()?;
        let (id, name) =
            if is_number(first) { (first, words.next().unwrap_or("")) } else { ("", first) };
        Some(Self { id, name, arguments: words })
    }

    pub fn response(&self, reply: Reply) -> String {
        match reply {
            Ok(text) => format!("={} {text}\n\n", self.id),
            Err(message) => format!("?{} {message}\n\n", self.id),
        }
    }

    pub fn word(&mut self) -> Reply<&'a str> {
        self.arguments.next().ok_or(SYNTAX_ERROR)
    }

    pub fn value<T: FromStr>(&mut self) -> Reply<T> {
        self.word()?.parse().or(Err(SYNTAX_ERROR))
    }

    /// All the arguments that are left.
    pub fn values<T: FromStr>(&mut self) -> Reply<Vec<T>> {
        self.arguments.by_ref().map(|word| word.parse().or(Err(SYNTAX_ERROR))).collect()
    }

    pub fn int(&mut self) -> Reply<u32> {
        self.value()
    }

    pub fn float(&mut self) -> Reply<f32> {
        self.value().ok().filter(|number: &f32| number.is_finite()).ok_or(SYNTAX_ERROR)
    }

    pub fn color(&mut self) -> Reply<Color> {
        match self.word()?.to_ascii_lowercase().as_str() {
            "b" | "black" => Ok(Color::Black),
            "w" | "white" => Ok(Color::White),
            _ => Err(SYNTAX_ERROR),
        }
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Points or moves as a reply lists them.
pub fn vertices(items: impl IntoIterator<Item: ToString>) -> String {
    let texts = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    texts.join(" ").to_ascii_uppercase()
}
