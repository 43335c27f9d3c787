//! A program's side of a dialogue.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use puzzles_core::number::{is_separator, is_space};

use crate::input::{Input, MAX_WORD};
use crate::left_over::LeftOver;
use crate::output::Output;
use crate::{Error, Result};

/// Standard input, output and error. Print to it with `write!` and `writeln!`.
///
/// Output is flushed before any read that could block, and at no other time that a user could
/// notice. Under `--echo`, the words consumed between two writes come out as one line.
pub struct Console {
    name: String,
    pub(crate) input: Input,
    pub(crate) output: Output,
    colour: bool,
    pub(crate) complained: bool,
    pub(crate) left_over: LeftOver,
}

impl Console {
    pub(crate) fn new(name: &str) -> Self {
        let terminal = io::stdout().is_terminal();
        let variable = |name: &str| std::env::var_os(name).unwrap_or_default();
        Self {
            name: name.into(),
            input: Input::new(io::stdin()),
            output: Output::new(terminal),
            colour: terminal && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb",
            complained: false,
            left_over: LeftOver::Unread,
        }
    }

    /// Whether the output goes to a terminal.
    pub fn is_terminal(&self) -> bool {
        self.output.is_terminal
    }

    /// Whether the output may be coloured.
    pub fn has_colour(&self) -> bool {
        self.colour
    }

    /// A user's `text`, fit to print. A terminal would obey its control characters, so there they
    /// are spelled out, as in `\t`. A pipe or a file gets the text as it is.
    pub fn harmless<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.output.harmless(text)
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result {
        self.output.write(text)
    }

    /// Sends what has been written so far.
    pub fn flush(&mut self) -> Result {
        self.output.end_answer();
        self.output.flush()
    }

    /// Writes `program: text` on standard error.
    pub fn note(&mut self, text: impl Display) -> Result {
        let flushed = self.flush();
        // If standard error fails there is nowhere left to say so.
        let _ = io::stderr().write_all(format!("{}: {text}\n", self.name).as_bytes());
        flushed
    }

    /// Notes bad data and goes on. The exit status will be 1.
    pub fn complain(&mut self, cause: impl Display) -> Result {
        self.complained = true;
        self.note(cause)
    }

    /// Consumes the next word, on whichever line it is.
    pub fn word(&mut self) -> Result<Option<String>> {
        let length = self.input.scan_word(&mut self.output)?;
        Ok((length > 0).then(|| self.take(length)))
    }

    /// The next word, left unread.
    pub fn peek_word(&mut self) -> Result<Option<&str>> {
        let length = self.input.scan_word(&mut self.output)?;
        Ok((length > 0).then(|| &self.input.unread()[..length]))
    }

    /// Whether the current line has no more words.
    pub fn at_line_end(&mut self) -> Result<bool> {
        let next = self.input.skip(|c| c != '\n' && is_separator(c), &mut self.output)?;
        Ok(matches!(next, None | Some('\n')))
    }

    /// The rest of the line, left unread. One longer than `limit` bytes is cut somewhere past it.
    pub fn peek_line(&mut self, limit: usize) -> Result<Option<&str>> {
        let length = self.input.scan(|c| c == '\n', limit, &mut self.output)?;
        let unread = self.input.unread();
        Ok((!unread.is_empty()).then(|| &unread[..length]))
    }

    /// Consumes what [`Self::peek_line`] shows, and its newline.
    pub fn line(&mut self, limit: usize) -> Result<Option<String>> {
        let Some(length) = self.peek_line(limit)?.map(str::len) else { return Ok(None) };
        self.output.end_answer();
        let line = self.take(length);
        self.output.end_answer();
        self.input.skip_newline();
        Ok(Some(line))
    }

    /// Consumes the first `length` bytes of what a peek has just shown.
    pub fn take(&mut self, length: usize) -> String {
        let text = self.input.take(length);
        self.output.echo(text);
        text.into()
    }

    /// Skips spaces and blank lines.
    pub fn skip_spaces(&mut self) -> Result {
        self.input.skip(is_space, &mut self.output).map(drop)
    }

    /// Skips the rest of the line if it is blank, and says whether it was. Never skips an indent.
    pub fn skip_blank_line(&mut self) -> Result<bool> {
        let blank = self.peek_line(MAX_WORD)?.filter(|line| line.chars().all(is_space));
        let Some(length) = blank.map(str::len) else { return Ok(false) };
        self.input.take(length);
        self.input.skip_newline();
        Ok(self.input.position() <= self.input.ceiling)
    }

    /// Runs `read`, but stops with the error `refusal` if it consumes more than `limit` bytes.
    pub fn within<T>(
        &mut self,
        limit: usize,
        refusal: &str,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.input.ceiling = self.input.position() + limit as u64;
        let result = read(self);
        let ceiling = std::mem::replace(&mut self.input.ceiling, u64::MAX);
        if self.input.position() > ceiling { Err(Error::data(refusal)) } else { result }
    }
}
