//! A board, and what can be wrong with one.

use crate::number::NumberError;

/// One column for each letter.
pub const MAX_COLUMNS: usize = 26;
/// The tallest bar in a picture.
pub const MAX_HEIGHT: u64 = 1_000;

/// A row of 1 to 26 values.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) values: Vec<u64>,
}

/// Why some text or some values are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text ends before `N = 6 :` does.
    #[error("the board is missing or cut short: it looks like N = 3 : 2 3 1")]
    NoHeader,
    /// The word that stands where part of `N = 6 :` is due.
    #[error("a board looks like N = 3 : 2 3 1, but this has {0:?}")]
    BadHeader(String),
    /// The count of columns, as given.
    #[error("N is {0}, but a board has 1 to 26 columns")]
    Columns(String),
    /// N, and the count of values.
    #[error("too few values: N is {0}, but the board has {1}")]
    TooFew(usize, usize),
    /// N, and the count of values.
    #[error("too many values: N is {0}, but the board has {1}")]
    TooMany(usize, usize),
    /// Which value is bad, counted from 1, and why.
    #[error("value {0} of the board: {1}")]
    Value(usize, NumberError),
    /// The value that no bar can show.
    #[error("a bar of height {0} is past the limit of 1,000")]
    TooTall(u64),
    /// A picture where numbers are due.
    #[error("this board is a picture: use readgraphic to read it")]
    IsPicture,
    /// The line of a picture that is wrong, counted from 1, and why.
    #[error("line {0}: {1}")]
    Picture(usize, String),
}

impl BoardError {
    /// Whether more text could still make a board.
    pub fn is_unfinished(&self) -> bool {
        matches!(self, Self::NoHeader | Self::TooFew(..))
    }
}

impl Board {
    /// The board with these values, from column A on.
    pub fn new(values: Vec<u64>) -> Result<Self, BoardError> {
        match values.len() {
            1..=MAX_COLUMNS => Ok(Self { values }),
            columns => Err(BoardError::Columns(columns.to_string())),
        }
    }

    /// The values, from column A on.
    pub fn values(&self) -> &[u64] {
        &self.values
    }

    /// Whether no value is greater than the next.
    pub fn is_ordered(&self) -> bool {
        self.values.is_sorted()
    }

    /// Whether `column` holds the value that it will hold when the board is in order.
    pub fn is_home(&self, column: usize) -> bool {
        let value = self.values[column];
        let first = self.values.iter().filter(|&&other| other < value).count();
        let end = self.values.iter().filter(|&&other| other <= value).count();
        (first..end).contains(&column)
    }

    pub(super) fn largest(&self) -> u64 {
        self.values.iter().copied().max().unwrap_or(0)
    }
}

pub(super) fn letter(column: usize) -> char {
    (b'A' + column as u8).into()
}
