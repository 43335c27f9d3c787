//! The shape of a board.

use std::fmt;
use std::str::FromStr;

use crate::number;

/// A width and a height, each from 2 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Text that names no size.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a size is one side (3) or width by height (5x4), each from 2 to 10")]
pub struct SizeError;

impl Size {
    /// The 15-puzzle's own size, 4x4.
    pub const STANDARD: Self = Self { width: 4, height: 4 };

    /// Cells in a row.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// Cells in a column.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// Cells in all, the gap's included.
    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The row and the column of `cell`.
    pub fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.width(), cell % self.width())
    }

    /// How many steps along rows and columns lie between two cells.
    pub fn distance(self, a: usize, b: usize) -> usize {
        let (a, b) = (self.locate(a), self.locate(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |word: &str| number::parse(word.trim(), 2..=10).map_err(|_| SizeError);
        Ok(Self { width: side(width)?, height: side(height)? })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}
