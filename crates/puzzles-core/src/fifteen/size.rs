//! The shape of a board.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::number;

const SIDES: RangeInclusive<usize> = 2..=10;

/// A width and a height, each from 2 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Text or numbers that name no size.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a size is one side (3) or width by height (5x4), each from 2 to 10")]
pub struct SizeError;

impl Size {
    /// The 15-puzzle's own size, 4x4.
    pub const STANDARD: Self = Self { width: 4, height: 4 };

    /// The size with so many columns and rows.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let fits = SIDES.contains(&width) && SIDES.contains(&height);
        if fits { Ok(Self { width: width as u8, height: height as u8 }) } else { Err(SizeError) }
    }

    /// The square with so many cells, if there is one.
    pub fn square_of(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt(), cells.isqrt()).ok().filter(|size| size.cells() == cells)
    }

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

    /// What `tile` is called when the goal is `0 1 2 …`, or the other way round. The tiles are
    /// numbered from the other end, and the gap stays 0.
    pub fn gap_first_name(self, tile: u8) -> u8 {
        if tile == 0 { 0 } else { self.cells() as u8 - tile }
    }

    /// The cell above `cell`, to its left, to its right and below it, where there is one.
    pub fn beside(self, cell: usize) -> [Option<usize>; 4] {
        let (row, column) = self.locate(cell);
        [
            (row > 0).then(|| cell - self.width()),
            (column > 0).then(|| cell - 1),
            (column + 1 < self.width()).then(|| cell + 1),
            (row + 1 < self.height()).then(|| cell + self.width()),
        ]
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |word: &str| number::parse(word.trim(), SIDES).map_err(|_| SizeError);
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}
