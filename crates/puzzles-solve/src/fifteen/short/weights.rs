//! What makes a board look far from solved. The sum is a guess for ranking boards, and no bound.
//!
//! The weights were fitted on random boards from 5x5 to 7x7: first to predict which of a beam's
//! boards would lead to its solution, and then to shorten its plays. Every term counts for more
//! near the border, where tiles have less room to pass each other.

use std::f32::consts::PI;

use puzzles_core::fifteen::Size;

/// The cost of a gap whose every move would take a tile further from home.
pub const DEAD_END: f32 = 1.0;

/// The cost of a tile in `cell`. Long distances count for much more than short ones, so that no
/// tile is left behind until the way home is blocked.
pub fn tile(size: Size, home: usize, cell: usize) -> f32 {
    let (rows, columns) = offset(size, home, cell);
    let (steps, straight) = (rows.abs() + columns.abs(), rows.hypot(columns));
    let per_step = 0.3 + 0.3 * outwardness(size, home) + 0.11 * borders(size, cell);
    per_step * steps + 0.34 * straight.powi(2) - 0.79 * straight
}

/// The cost when `b` should be next to `a`, so many rows and columns from it.
///
/// It serves for the cells of two tiles that are neighbours at home, and equally for the homes of
/// two tiles that are neighbours now.
pub fn pair(size: Size, a: usize, b: usize, (rows, columns): (i8, i8)) -> f32 {
    let (wanted, found) = ((f32::from(rows), f32::from(columns)), offset(size, a, b));
    let ahead = found.0 * wanted.0 + found.1 * wanted.1;
    let is_diagonal = rows != 0 && columns != 0;
    if is_diagonal {
        let miss = |by: f32| 0.06 * by.abs() - 0.017 * by.powi(2);
        return 0.104 * (2.0 - ahead).max(0.0)
            + miss(found.0 - wanted.0)
            + miss(found.1 - wanted.1);
    }
    // How far one tile must go round the other, where 1 is half a turn.
    let aside = (found.0 * wanted.1 - found.1 * wanted.0).abs();
    let turn = aside.atan2(ahead) / PI;
    let borders = borders(size, a) + borders(size, b);
    // A pair that is exactly reversed is partly paid for by `reversal`.
    let refund = if aside == 0.0 && ahead < 0.0 { 0.185 * borders } else { 0.0 };
    0.32 * (1.0 - ahead).max(0.0) + (0.15 + 0.36 * borders) * turn.powi(2) - refund
}

/// The cost of two tiles that are in their home line the wrong way round: for the row of `cell`,
/// and for its column.
pub fn reversal(size: Size, cell: usize) -> [f32; 2] {
    is_on_border(size, cell).map(|is_on_border| if is_on_border { 3.7 } else { 1.25 })
}

/// Rows and columns from one cell to another.
fn offset(size: Size, from: usize, to: usize) -> (f32, f32) {
    let (from, to) = (size.locate(from), size.locate(to));
    (to.0 as f32 - from.0 as f32, to.1 as f32 - from.1 as f32)
}

/// From 0 in the middle of the board to 2 in a corner.
fn outwardness(size: Size, cell: usize) -> f32 {
    let last = size.cells() - 1;
    let (to_opposite, diagonal) = (offset(size, cell, last - cell), offset(size, 0, last));
    (to_opposite.0 / diagonal.0).powi(2) + (to_opposite.1 / diagonal.1).powi(2)
}

/// Whether the row of `cell` is the first or the last, and whether its column is.
fn is_on_border(size: Size, cell: usize) -> [bool; 2] {
    let (row, column) = size.locate(cell);
    [row == 0 || row == size.height() - 1, column == 0 || column == size.width() - 1]
}

/// How many sides of the board `cell` touches.
fn borders(size: Size, cell: usize) -> f32 {
    is_on_border(size, cell).map(f32::from).iter().sum()
}
