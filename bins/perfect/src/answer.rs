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
pub fn integer(answer: &str) -> Result<Integer> {
    let words = answer.split(|c| c != ',' && is_separator(c)).map(|word| word.trim_matches(','));
    let mut words = words.filter(|word| !word.is_empty());
    let word = words.next().ok_or_else(|| Error::data("no integer was given"))?;
    let integer = word.parse();
    if word.len() > MAX_WORD && integer != Err(IntegerError::TooLong) {
        return Err(Error::data("a word is past the limit of 4,096 bytes"));
    }
    let is_group = |word: &&str| word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    match (integer?, words.next().filter(is_group)) {
        (integer, None) => Ok(integer),
        (_, Some(group)) => Err(Error::data(format_args!(
            "\"{word} {group}\" could be one number or two: drop the space"
        ))),
    }
}
