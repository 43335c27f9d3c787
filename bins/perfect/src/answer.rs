//! Finds the one integer in an answer, where a comma is no separator.

use puzzles_console::{Console, Error, MAX_WORD, Result};
use puzzles_core::number::is_separator;
use puzzles_core::perfect::{Integer, IntegerError};

/// Asks, and returns the first line that is not blank.
pub fn ask(console: &mut Console, question: &str) -> Result<String> {
    write!(console, "{question}")?;
    console.skip_spaces()?;
    Ok(console.line(2 * MAX_WORD)?.unwrap_or_default())
}

/// The first word of `answer`, unless the second looks like more of the same number.
pub fn integer(answer: &str, console: &mut Console) -> Result<Integer> {
    let words = answer.split(|c| c != ',' && is_separator(c)).map(|word| word.trim_matches(','));
    let mut words = words.filter(|word| !word.is_empty());
    let word = words.next().ok_or_else(|| Error::data("no integer was given"))?;
    let integer = word.parse();
    if word.len() > MAX_WORD && integer != Err(IntegerError::TooLong) {
        return Err(Error::data("a word is past the limit of 4,096 bytes"));
    }
    let integer = integer?;
    let next = words.next().unwrap_or_default();
    if next.len() == 3 && next.bytes().all(|byte| byte.is_ascii_digit()) {
        let cause = format!("\"{word} {next}\" could be one number or two: drop the space");
        return Err(Error::data(cause));
    }
    console.leave_out(next);
    Ok(integer)
}
