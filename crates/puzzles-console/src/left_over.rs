//! Says so when a program ends with input that it has not used.

use std::io::{self, IsTerminal};

use puzzles_core::number::{self, words};

use crate::{Console, Result};

/// How much of a word the note quotes.
const QUOTED: usize = 40;

/// What is known about the input that a program will not use.
pub(crate) enum LeftOver {
    /// It is whatever has arrived and is still unread.
    Unread,
    /// It starts with this word, which was read as part of a line.
    From(String),
    /// It is whatever follows the tenth number of a list.
    AfterTenNumbers,
    /// The player quit, or the note has been written.
    NoMatter,
}

impl Console {
    /// Marks `text` as read but not used. If it holds a word, the program's last note will say so.
    pub fn leave_out(&mut self, text: &str) {
        if let Some(word) = words(text).next() {
            self.left_over = LeftOver::From(word.into());
        }
    }

    /// Writes the note, if one is due. Waits for more input only after ten numbers from a pipe.
    pub(crate) fn note_left_over(&mut self) -> Result {
        self.flush()?;
        let first = match std::mem::replace(&mut self.left_over, LeftOver::NoMatter) {
            LeftOver::Unread => words(self.input.unread()).next().map(String::from),
            LeftOver::From(word) => Some(word),
            LeftOver::AfterTenNumbers if self.list_goes_on() => {
                return self.note("only the first ten numbers count; the rest were left out");
            }
            // The next word, if there is one, is the closing 0.
            LeftOver::AfterTenNumbers => words(self.input.unread()).nth(1).map(String::from),
            LeftOver::NoMatter => None,
        };
        let Some(word) = first else { return Ok(()) };
        let quoted: String = word.chars().take(QUOTED).collect();
        self.note(format_args!("the input from {quoted:?} on was not needed, and was left out"))
    }

    fn list_goes_on(&mut self) -> bool {
        // A person must not be kept waiting, so on a terminal only what is typed already counts.
        let next = if io::stdin().is_terminal() {
            Ok(words(self.input.unread()).next())
        } else {
            self.peek_word()
        };
        !next.is_ok_and(|next| next.is_none_or(|word| number::parse(word, 0..=0).is_ok()))
    }
}
