//! A board as one line of numbers: `N = 6 : 8 7 2 4 2 8`.

use std::fmt;

use super::board::{Board, BoardError, MAX_COLUMNS};
use super::picture::is_picture_row;
use crate::number::{self, NumberError};

impl Board {
    /// Reads `N = 6 : 8 7 2 4 2 8`, with any spacing.
    pub fn from_numbers(text: &str) -> Result<Self, BoardError> {
        let (columns, rest) = count(text)?;
        let list = expect(rest, &[':'])?;
        let mut values = Vec::new();
        for word in number::words(list) {
            let value = number::parse(word, 0..=u64::MAX);
            values.push(value.map_err(|cause| BoardError::Value(values.len() + 1, cause))?);
        }
        if values.len() < columns {
            return Err(BoardError::TooFew(columns, values.len()));
        }
        if values.len() > columns {
            return Err(surplus(list).unwrap_or(BoardError::TooMany(columns, values.len())));
        }
        Self::new(values)
    }
}

/// Blames surplus values on a word such as `1,000`, if there is one.
fn surplus(list: &str) -> Option<BoardError> {
    let chunks = list.split(|c| c != ',' && number::is_separator(c)).map(|c| c.trim_matches(','));
    let mut chunks = chunks.filter(|chunk| !chunk.is_empty()).zip(1..);
    let (word, place) = chunks.find(|(chunk, _)| number::has_thousands(chunk))?;
    Some(BoardError::Value(place, NumberError::Ambiguous(word.into())))
}

/// Reads `N = 6`, and returns the 6 with the text after it.
pub(super) fn count(text: &str) -> Result<(usize, &str), BoardError> {
    let rest = expect(expect(text, &['N', 'n'])?, &['='])?.trim_start_matches(number::is_space);
    let end = rest.find(|c| c == ':' || number::is_separator(c)).unwrap_or(rest.len());
    match number::parse(&rest[..end], 1..=MAX_COLUMNS) {
        Ok(columns) => Ok((columns, &rest[end..])),
        Err(NumberError::OutOfRange(word, _)) => Err(BoardError::Columns(word)),
        Err(_) => Err(unexpected(rest)),
    }
}

/// Skips one of `marks`, and the spaces before it.
fn expect<'a>(text: &'a str, marks: &[char]) -> Result<&'a str, BoardError> {
    let text = text.trim_start_matches(number::is_space);
    text.strip_prefix(marks).ok_or_else(|| unexpected(text))
}

fn unexpected(text: &str) -> BoardError {
    match number::words(text).next() {
        None => BoardError::NoHeader,
        Some(_) if text.lines().next().is_some_and(is_picture_row) => BoardError::IsPicture,
        Some(word) => BoardError::BadHeader(word.chars().take(40).collect()),
    }
}

/// The line that [`Board::from_numbers`] reads.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "N = {} :", self.values.len())?;
        self.values.iter().try_for_each(|value| write!(out, " {value}"))
    }
}
