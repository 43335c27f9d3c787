//! `--played`: the next guess in a game that is played elsewhere.

use std::fmt;
use std::time::Instant;

use puzzles_console::{Console, Error, Result};
use puzzles_core::mastermind::{Hint, MAX_SLOTS, Setup, spell};
use puzzles_core::number::{self, words};
use puzzles_solve::mastermind::{Advice, Adviser};
use serde_json::json;

use crate::Options;
use crate::progress::with_spinner;

/// A guess, and the hint that it got.
pub struct Turn {
    pub guess: Vec<u32>,
    pub hint: Hint,
}

impl Turn {
    /// Reads `1122=1,1`.
    pub fn read(text: &str, setup: Setup) -> std::result::Result<Self, String> {
        let (guess, hint) = text.split_once('=').ok_or("a turn is GUESS=HINT, such as 1122=1,0")?;
        let guess =
            setup.read_code(guess).map_err(|cause| format!("{cause} ({})", named(setup)))?;
        Ok(Self { guess, hint: read_hint(hint)? })
    }
}

/// What [`Turn::read`] reads, as one word.
impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Hint { right, present } = self.hint;
        write!(out, "{}={right},{present}", spell(&self.guess).replace(' ', ","))
    }
}

pub fn read_hint(text: &str) -> std::result::Result<Hint, String> {
    let read = |word| number::parse(word, 0..=MAX_SLOTS).map_err(|cause| cause.to_string());
    match words(text).collect::<Vec<_>>()[..] {
        [right, present] => Ok(Hint { right: read(right)?, present: read(present)? }),
        _ => Err("a hint is two numbers, such as 1,0".into()),
    }
}

/// How many slots the guess in a turn has, for when `--slots` does not say.
pub fn slots_in(turn: &str, values: Option<u32>) -> usize {
    let guess = turn.split('=').next().unwrap_or_default();
    match words(guess).collect::<Vec<_>>()[..] {
        [word]
            if values.is_none_or(|values| values <= 9) && number::sign_and_digits(word).is_ok() =>
        {
            word.len()
        }
        ref values => values.len().max(1),
    }
}

/// A game as the flags that choose it.
pub fn named(setup: Setup) -> String {
    format!("--slots {} --values {} --rule {}", setup.slots(), setup.values(), setup.rule())
}

pub fn run(setup: Setup, turns: &[Turn], options: &Options, console: &mut Console) -> Result {
    let Advice { guess, fitting, is_exact, .. } = advice(setup, turns, options)?;
    if options.json {
        return writeln!(
            console,
            "{}",
            json!({"guess": guess, "fitting": fitting, "exact": is_exact})
        );
    }
    console.aside(format_args!("For {}:", named(setup)))?;
    let hedge = if is_exact { "" } else { "at least " };
    writeln!(console, "guess: {}\nfitting: {hedge}{fitting}", spell(&guess))
}

/// What to guess after `turns`. If no code fits, the error names the turn that ruled out the last.
pub fn advice(setup: Setup, turns: &[Turn], options: &Options) -> Result<Advice> {
    let after = |turns: &[Turn]| {
        let mut adviser = Adviser::new(setup);
        turns.iter().for_each(|turn| adviser.record(turn.guess.clone(), turn.hint));
        adviser
    };
    let deadline = || Instant::now() + options.time_limit;
    if let Some(advice) = with_spinner("Thinking", || after(turns).advise_by(deadline())) {
        return Ok(advice);
    }
    let deadline = deadline();
    match (1..=turns.len()).find(|&count| after(&turns[..count]).is_contradicted(deadline)) {
        Some(count) => Err(Error::data(format_args!(
            "no code fits after turn {count} ({}), so {} wrong, or the game is not {}",
            turns[count - 1],
            if count == 1 { "that hint is" } else { "that hint or an earlier one is" },
            named(setup)
        ))),
        None => Err(Error::data("no code that fits was found within the time limit")),
    }
}
