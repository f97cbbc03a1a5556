//! Standard input and output, whether they are a terminal or pipes.

use std::io::{self, BufRead, IsTerminal, Write};

use console::Term;
use rustyline::{Config, DefaultEditor, error::ReadlineError};
use textwrap::{Options, WordSplitter};

/// The rows and columns of a usual terminal. Prose is no wider than this on any.
const USUAL_SIZE: (u16, u16) = (24, 80);

pub struct Terminal {
    out: Term,
    /// Present only if a person is at the keyboard and the screen.
    editor: Option<DefaultEditor>,
    /// A line that was typed to leave the pager, and is still to be obeyed.
    typed_ahead: Option<String>,
}

impl Terminal {
    pub fn new() -> Self {
        let out = Term::stdout();
        let is_interactive = out.is_term() && io::stdin().is_terminal() && !console::is_dumb();
        let config = Config::builder().auto_add_history(true).build();
        let editor = is_interactive.then(|| DefaultEditor::with_config(config).ok()).flatten();
        Self { out, editor, typed_ahead: None }
    }

    fn size(&self) -> (u16, u16) {
        self.out.size_checked().unwrap_or(USUAL_SIZE)
    }

    pub fn rows(&self) -> usize {
        self.size().0.into()
    }

    /// How long a line of prose may be.
    pub fn width(&self) -> usize {
        usize::from(self.size().1.clamp(20, USUAL_SIZE.1)) - 1
    }

    /// The next line, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.typed_ahead.is_some() {
            return Ok(self.typed_ahead.take());
        }
        let Some(editor) = &mut self.editor else {
            write!(self.out, "{prompt}")?;
            let mut line = Vec::new();
            let has_ended = io::stdin().lock().read_until(b'\n', &mut line)? == 0;
            if has_ended || !io::stdin().is_terminal() {
                self.print("")?;
            }
            return Ok((!has_ended).then(|| String::from_utf8_lossy(&line).trim().into()));
        };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line.trim().into())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    /// Writes `text` as it is, and ends the line.
    pub fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_line(text)
    }

    /// Writes prose on as many lines as it needs.
    pub fn say(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        self.print(&self.wrapped(text.as_ref()))
    }

    /// `text` in lines that fit. What is carried over is indented.
    pub fn wrapped(&self, text: &str) -> String {
        let fill = |line| textwrap::fill(line, wrapping(self.width(), "", "  "));
        Vec::from_iter(text.lines().map(fill)).join("\n")
    }

    /// Writes long text a screen at a time. Anything typed at a pause ends it.
    pub fn page(&mut self, text: &str) -> io::Result<()> {
        let rows = if self.editor.is_some() { self.rows().max(3) - 1 } else { usize::MAX };
        for (index, line) in text.lines().enumerate() {
            if index > 0 && index % rows == 0 {
                let answer = self.ask("-- Enter for more, q to stop -- ")?.unwrap_or("q".into());
                self.out.clear_last_lines(1)?;
                if !answer.is_empty() {
                    self.typed_ahead = Some(answer).filter(|answer| answer != "q");
                    break;
                }
            }
            self.print(line)?;
        }
        Ok(())
    }

    /// Does `work`, and meanwhile says who is being waited for.
    pub fn wait_for(&mut self, name: &str, work: impl FnOnce()) -> io::Result<()> {
        if self.editor.is_none() {
            work();
            return Ok(());
        }
        write!(self.out, "{}", console::style(format!("Waiting for {name}...")).dim())?;
        work();
        self.out.clear_line()
    }

    /// Hides one person's secrets before the next looks. Returns `false` at the end of input.
    pub fn hand_over(&mut self, name: &str) -> io::Result<bool> {
        let Some(editor) = &mut self.editor else { return Ok(true) };
        // Secrets would also be found with the up arrow, and by scrolling back.
        editor.clear_history().map_err(io::Error::other)?;
        self.out.clear_screen()?;
        write!(self.out, "\x1b[3J")?;
        Ok(self.ask(&format!("Pass the keyboard to {name}, and press Enter. "))?.is_some())
    }
}

/// Lines break only at spaces, since moves and the names of games have hyphens.
pub fn wrapping<'a>(width: usize, first: &'a str, rest: &'a str) -> Options<'a> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    options.break_words(false).initial_indent(first).subsequent_indent(rest)
}
