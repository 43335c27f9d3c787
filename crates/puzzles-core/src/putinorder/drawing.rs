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

fn bars(board: &Board, out: &mut fmt::Formatter) -> fmt::Result {
    let end = 2 * board.values.len();
    let mut row = [b' '; 2 * MAX_COLUMNS + 1];
    row[end] = b'\n';
    for height in (1..=board.largest()).rev() {
        for (cell, &value) in row.chunks_exact_mut(2).zip(&board.values) {
            cell[1] = if value >= height { b'#' } else { b' ' };
        }
        out.write_str(str::from_utf8(&row[..=end]).map_err(|_| fmt::Error)?)?;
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
