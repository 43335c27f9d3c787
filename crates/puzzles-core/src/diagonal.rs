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
    // A grapheme is what a reader sees as one character, such as an e with its accent.
    if text.graphemes(true).count() > MAX_CHARACTERS {
        return Err(TooLong);
    }
    Ok(text.graphemes(true).enumerate().map(|(spaces, character)| " ".repeat(spaces) + character))
}
