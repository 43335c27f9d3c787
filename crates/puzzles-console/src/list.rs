//! The list of numbers that `evens` and `triple` ask for.

use std::io::{self, IsTerminal};

use puzzles_core::list::MAX_NUMBERS;
use puzzles_core::number;

use crate::{Console, Result};

/// Reads up to ten numbers, or up to a closing 0. Complains of each bad word and skips it.
pub fn read_numbers(console: &mut Console) -> Result<Vec<i64>> {
    let mut numbers = Vec::new();
    while numbers.len() < MAX_NUMBERS
        && let Some(word) = console.word()?
    {
        console.output.end_answer();
        match number::parse(&word, i64::MIN..=i64::MAX) {
            Ok(0) => break,
            Ok(number) => numbers.push(number),
            Err(cause) => console.complain(cause)?,
        }
    }
    Ok(numbers)
}

/// Says so if the input went on past the tenth of `numbers`. Never waits for a person to type more.
pub fn note_numbers_left_out(console: &mut Console, numbers: &[i64]) -> Result {
    console.flush()?;
    if numbers.len() < MAX_NUMBERS || io::stdin().is_terminal() {
        return Ok(());
    }
    let is_closed = |next: Option<&str>| next.is_none_or(|word| number::parse(word, 0..=0).is_ok());
    if console.peek_word().is_ok_and(is_closed) {
        return Ok(());
    }
    console.note("only the first ten numbers count; the rest were left out")
}
