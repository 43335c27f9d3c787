//! A string down the diagonal.

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a string.
pub const MAX_CHARACTERS: usize = 10_000;

/// The string has more than [`MAX_CHARACTERS`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the line is past the limit of 10,000 characters")]
pub struct TooLong;

/// One line for each character that a reader sees, the nth after n - 1 spaces.
pub fn lines(text: &str) -> Result<impl Iterator<Item = String>, TooLong> {
    let characters = text.graphemes(true);
    if characters.clone().nth(MAX_CHARACTERS).is_some() {
        return Err(TooLong);
    }
    Ok(characters.enumerate().map(|(indent, character)| " ".repeat(indent) + character))
}
