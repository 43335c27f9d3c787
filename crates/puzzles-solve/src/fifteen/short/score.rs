//! A board's score, which is the sum of the terms in [`weights`]. Lower is better.
//!
//! This is written for speed: the terms are put in tables, and a move looks up only those that it
//! changes. A tile is named by its home cell.

use std::array::from_fn;

use puzzles_core::fifteen::Size;

use super::weights;

/// Rows and columns to each neighbour. The first four are where the gap can go.
const AROUND: [(i8, i8); 8] =
    [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
/// Scores are whole numbers, with so many to a weight of 1.
const UNIT: f32 = 32.0;

/// Where the tiles are, both ways round. `N` is a power of two above the count of cells, so that
/// `% N` spares a bounds check, and the last index can stand for the gap and for beyond the border.
#[derive(Clone, Copy)]
pub struct Layout<const N: usize> {
    pub tile_in: [u8; N],
    pub cell_of: [u8; N],
}

/// The terms of the score, worked out once for a size. All are 0 for [`Layout::NONE`].
pub struct Scores<const N: usize> {
    size: Size,
    /// By cell, its neighbours in the order of [`AROUND`].
    pub around: [[u8; 8]; N],
    /// By cell, its row and its column.
    lines: [[u8; 2]; N],
    /// By tile and cell.
    singles: Box<[[i16; N]; N]>,
    /// `[a][side][b]` is the cost when `b` should be on that side of `a`.
    pairs: Box<[[[i8; N]; 8]; N]>,
    /// By the gap's cell and a tile, a bit for each side from which that tile would move homeward.
    homeward: Box<[[u8; N]; N]>,
    /// By cell, the cost of a reversed pair in its row, and in its column.
    reversals: [[i16; 2]; N],
}

impl<const N: usize> Layout<N> {
    pub const NONE: u8 = N as u8 - 1;

    #[inline(always)]
    pub fn tile(&self, cell: u8) -> usize {
        usize::from(self.tile_in[usize::from(cell) % N]) % N
    }

    #[inline(always)]
    fn cell(&self, tile: u8) -> usize {
        usize::from(self.cell_of[usize::from(tile) % N]) % N
    }
}

/// A table of `N` rows, built on the heap.
fn table<Row, const N: usize>(row: impl Fn(usize) -> Row) -> Box<[Row; N]> {
    let rows: Box<[Row]> = (0..N).map(row).collect();
    rows.try_into().unwrap_or_else(|_| unreachable!("it has N rows"))
}

/// The cell on one of the sides in [`AROUND`], unless that is off the board.
fn neighbour(size: Size, cell: usize, side: usize) -> Option<usize> {
    let ((row, column), (down, right)) = (size.locate(cell), AROUND[side]);
    let row = row.checked_add_signed(down.into())?;
    let column = column.checked_add_signed(right.into())?;
    (row < size.height() && column < size.width()).then_some(row * size.width() + column)
}

impl<const N: usize> Scores<N> {
    pub fn new(size: Size) -> Self {
        let (cells, none) = (size.cells(), Layout::<N>::NONE);
        let points = |weight: f32| (UNIT * weight).round();
        let around = |cell, side| neighbour(size, cell, side).map_or(none, |cell| cell as u8);
        let lines = |cell| match size.locate(cell) {
            (row, column) if cell < cells => [row as u8, column as u8],
            _ => [none; 2],
        };
        let single = |tile: usize, cell: usize| match tile.max(cell) < cells {
            true => points(weights::tile(size, tile, cell)) as i16,
            false => 0,
        };
        let pair = |a: usize, side: usize, b: usize| match a.max(b) < cells && a != b {
            true => points(weights::pair(size, a, b, AROUND[side])) as i8,
            false => 0,
        };
        let homeward = |gap: usize, tile: usize| {
            let is_further = |cell| size.distance(cell, tile) > size.distance(gap, tile);
            let gains =
                |&side: &usize| tile < cells && neighbour(size, gap, side).is_some_and(is_further);
            (0..4).filter(gains).map(|side| 1 << side).sum()
        };
        Self {
            size,
            around: from_fn(|cell| from_fn(|side| around(cell, side))),
            lines: from_fn(lines),
            singles: table(|tile| from_fn(|cell| single(tile, cell))),
            pairs: table(|a| from_fn(|side| from_fn(|b| pair(a, side, b)))),
            homeward: table(|gap| from_fn(|tile| homeward(gap, tile))),
            reversals: from_fn(|cell| {
                weights::reversal(size, cell).map(|cost| points(cost) as i16)
            }),
        }
    }

    /// What the score gains when the tile at `from` slides into the gap.
    #[inline(always)]
    pub fn change(&self, layout: &Layout<N>, from: u8, gap: u8) -> i16 {
        let (tile, from, gap) = (layout.tile(from), usize::from(from) % N, usize::from(gap) % N);
        let mut change = self.singles[tile][gap] - self.singles[tile][from];
        for side in 0..8 {
            let partner = layout.cell(self.around[tile][side]);
            change += i16::from(self.pairs[gap][side][partner]);
            change -= i16::from(self.pairs[from][side][partner]);
            change += i16::from(self.pairs[tile][side][layout.tile(self.around[gap][side])]);
            change -= i16::from(self.pairs[tile][side][layout.tile(self.around[from][side])]);
        }
        // A move up or down may enter or leave the tile's home row, and any other its column.
        let axis = usize::from(from.abs_diff(gap) == 1);
        let home_line = self.lines[tile][axis];
        let is_entering = self.lines[gap][axis] == home_line;
        if is_entering || self.lines[from][axis] == home_line {
            let cost =
                self.reversed_pairs(layout, tile, if is_entering { gap } else { from }, axis);
            change += if is_entering { cost } else { -cost };
        }
        change
    }

    /// The cost of the tiles that `tile` would have to pass in its home line, if it were in `cell`.
    #[inline(always)]
    fn reversed_pairs(&self, layout: &Layout<N>, tile: usize, cell: usize, axis: usize) -> i16 {
        let (stride, length) =
            [(1, self.size.width()), (self.size.width(), self.size.height())][axis];
        let place = usize::from(self.lines[cell][1 - axis]);
        let mut count = 0;
        for step in 0..length {
            let other = layout.tile((cell - place * stride + step * stride) as u8);
            let belongs = self.lines[other][axis] == self.lines[tile][axis];
            count += i16::from(belongs & (other != tile) & ((other < tile) != (step < place)));
        }
        count * self.reversals[cell][axis]
    }

    /// What it costs if the gap goes on to `cell` and finds a dead end. This counts for one move
    /// only, and is not added to the score.
    #[inline(always)]
    pub fn outlook(&self, layout: &Layout<N>, cell: u8) -> i16 {
        let cell = usize::from(cell) % N;
        let way_on =
            |side: usize| self.homeward[cell][layout.tile(self.around[cell][side])] & 1 << side;
        (UNIT * weights::DEAD_END) as i16 * i16::from((0..4).map(way_on).sum::<u8>() == 0)
    }
}
