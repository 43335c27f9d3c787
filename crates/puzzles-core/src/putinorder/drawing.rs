//! The two ways to draw a board.

use std::fmt::{self, Display, Write};

use super::board::{Board, BoardError, MAX_COLUMNS, MAX_HEIGHT, letter};

/// How a board's values are shown, above the dashes and the letters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Drawing {
    /// One row of numbers, in columns as wide as the widest.
    Numbers,
    /// A bar of `#` for each value.
    Bars,
}

impl Drawing {
    /// Refuses a board that is too tall to draw this way. No move changes the answer.
    pub fn check(self, board: &Board) -> Result<(), BoardError> {
        match board.largest() {
            height if self == Self::Bars && height > MAX_HEIGHT => Err(BoardError::TooTall(height)),
            _ => Ok(()),
        }
    }

    /// The lines that show `board`.
    pub fn of(self, board: &Board) -> impl Display {
        fmt::from_fn(move |out| match self {
            Self::Numbers => numbers(board, out),
            Self::Bars => bars(board, out),
        })
    }
}

fn numbers(board: &Board, out: &mut fmt::Formatter) -> fmt::Result {
    let width = board.largest().to_string().len() + 1;
    for value in &board.values {
        write!(out, "{value:width$}")?;
    }
    out.write_char('\n')?;
    footer(board.values.len(), width, out)
}

/// From the top down, a column has a `#` in each row that its value reaches.
fn bars(board: &Board, out: &mut fmt::Formatter) -> fmt::Result {
    let mut row = Row::new(board.values.len());
    for height in (1..=board.largest()).rev() {
        for (mark, &value) in row.marks().zip(&board.values) {
            *mark = if value >= height { b'#' } else { b' ' };
        }
        row.write(out)?;
    }
    footer(board.values.len(), 2, out)
}

fn footer(columns: usize, width: usize, out: &mut fmt::Formatter) -> fmt::Result {
    let mut text = "-".repeat(columns * width + 1) + "\n";
    for column in 0..columns {
        text.extend(std::iter::repeat_n(' ', width - 1));
        text.push(letter(column));
    }
    writeln!(out, "{text}")
}

/// One line of a picture. This is here only for speed: a long transcript is nearly all bars, so
/// their line is reused and written whole, not a character at a time.
struct Row {
    bytes: [u8; 2 * MAX_COLUMNS + 1],
    newline: usize,
}

impl Row {
    fn new(columns: usize) -> Self {
        let mut row = Self { bytes: [b' '; _], newline: 2 * columns };
        row.bytes[row.newline] = b'\n';
        row
    }

    /// The place of each column's mark, which follows a space.
    fn marks(&mut self) -> impl Iterator<Item = &mut u8> {
        self.bytes.chunks_exact_mut(2).map(|cell| &mut cell[1])
    }

    fn write(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(str::from_utf8(&self.bytes[..=self.newline]).map_err(|_| fmt::Error)?)
    }
}
