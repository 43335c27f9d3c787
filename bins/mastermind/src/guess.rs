//! Cuts the stream of words into guesses, so that one slip never shifts the guesses after it.

use std::collections::VecDeque;

use puzzles_console::{Console, Result, Turn};
use puzzles_core::mastermind::{CodeError, Setup};
use puzzles_core::number::{self, counted};

/// What the player did at the prompt.
pub enum Answer {
    Guess(Vec<u32>),
    Refused(String),
    Hint,
    Help,
    Quit,
}

pub struct Reader {
    setup: Setup,
    /// The rest of a word such as `100,200`, which the count of slots shows to be a list.
    pending: VecDeque<String>,
    /// A whole guess ended on this line, so any more on it must be whole too.
    shares_line: bool,
}

impl Reader {
    pub fn new(setup: Setup) -> Self {
        Self { setup, pending: VecDeque::new(), shares_line: false }
    }

    pub fn read(&mut self, console: &mut Console) -> Result<Answer> {
        self.shares_line = self.shares_line && !self.at_line_end(console)?;
        let mut words: Vec<String> = Vec::new();
        let mut spans_lines = false;
        while words.len() < self.setup.slots() {
            if !words.is_empty() && self.at_line_end(console)? {
                if self.shares_line
                    || !spans_lines && !words.iter().all(|word| self.fills_a_slot(word))
                {
                    break;
                }
                spans_lines = true;
            }
            if self.pending.is_empty() {
                let is_command =
                    |word: &str| Turn::named(word).is_some_and(|turn| turn != Turn::Quit);
                if !words.is_empty() && console.peek_word()?.is_some_and(is_command) {
                    break;
                }
                match Turn::read(console)? {
                    Turn::Move(word) => self.pending.extend(number::words(&word).map(String::from)),
                    Turn::Rewind(_) => {
                        return Ok(Answer::Refused("what is guessed cannot be taken back".into()));
                    }
                    Turn::Hint => return Ok(Answer::Hint),
                    Turn::Help => return Ok(Answer::Help),
                    Turn::Quit => return Ok(Answer::Quit),
                }
            }
            words.extend(self.pending.pop_front());
            if let [word] = &words[..]
                && let Some(digits) = self.setup.unspaced(word)
            {
                words = digits;
            }
        }
        let shared_line =
            std::mem::replace(&mut self.shares_line, words.len() == self.setup.slots());
        Ok(match self.setup.read_code(&words.join(" ")) {
            Ok(guess) => Answer::Guess(guess),
            Err(CodeError::Length(slots, count)) if shared_line => {
                let left = counted(count as u64, "value is", "values are");
                Answer::Refused(format!("{left} left over on the line, and a guess takes {slots}"))
            }
            Err(cause) => Answer::Refused(cause.to_string()),
        })
    }

    /// Owns up to values that were read with the winning guess, but are no part of it.
    pub fn finish(self, console: &mut Console) {
        console.leave_out(self.pending.front().map_or("", String::as_str));
    }

    fn at_line_end(&self, console: &mut Console) -> Result<bool> {
        Ok(self.pending.is_empty() && console.at_line_end()?)
    }

    /// Whether `word` was meant as one value, in range or not. After any other word there is no
    /// telling how much of the guess is still to come.
    fn fills_a_slot(&self, word: &str) -> bool {
        let is_one_number =
            |(_, digits): (bool, &str)| digits.len() == 1 || self.setup.values() > 9;
        self.setup.read_value(word).is_ok()
            || number::sign_and_digits(word).is_ok_and(is_one_number)
    }
}
