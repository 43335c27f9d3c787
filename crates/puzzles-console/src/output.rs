//! Buffered standard output, with the echo of answers.

use std::borrow::Cow;
use std::fmt::{self, Write as _};
use std::io::{self, Write as _};

use crate::{Error, Result};

const BUFFER: usize = 64 << 10;

/// `text` with each control character spelled out, so that a terminal shows it and does not obey it.
pub(crate) fn escaped(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

#[derive(Default)]
pub(crate) struct Output {
    buffer: String,
    pub is_terminal: bool,
    pub echo: bool,
    /// An echoed answer still lacks its newline.
    mid_answer: bool,
}

impl Output {
    pub fn new(is_terminal: bool) -> Self {
        Self { is_terminal, ..Self::default() }
    }

    pub fn harmless<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.is_terminal && text.contains(char::is_control) {
            escaped(text).into()
        } else {
            text.into()
        }
    }

    pub fn write(&mut self, text: fmt::Arguments) -> Result {
        self.end_answer();
        self.buffer.write_fmt(text)?;
        if self.buffer.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    /// Adds to the echoed answer. Reading more input flushes, so this cannot pile up.
    pub fn echo(&mut self, text: &str) {
        if self.echo {
            if self.mid_answer {
                self.buffer.push(' ');
            }
            self.buffer.push_str(&self.harmless(text));
            self.mid_answer = true;
        }
    }

    pub fn end_answer(&mut self) {
        if std::mem::take(&mut self.mid_answer) {
            self.buffer.push('\n');
        }
    }

    pub fn flush(&mut self) -> Result {
        if self.buffer.is_empty() {
            return Ok(());
        }
        // Bytes pass unchanged; the wrapper only makes a Windows console understand colour.
        let mut stdout = anstream::AutoStream::always(io::stdout().lock());
        let written = stdout.write_all(self.buffer.as_bytes()).and_then(|()| stdout.flush());
        self.buffer.clear();
        written.map_err(Error::output)
    }
}
