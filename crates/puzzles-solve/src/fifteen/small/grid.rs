//! The geometry of a small board, as tables that the search can read without dividing.

use std::array::from_fn;

use puzzles_core::fifteen::Size;

/// A set of cells, one bit each.
pub type Cells = u16;

pub struct Grid {
    pub size: Size,
    /// By direction, what a step adds to a cell. The directions are up, left, right and down.
    offsets: [i8; 4],
    /// Each cell's image in the main diagonal. On a board that is not square, the cell itself.
    mirror: [u8; 16],
    /// By cell, the cells that touch it.
    neighbours: [Cells; 16],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let width = size.width();
        let is_square = width == size.height();
        let mirror = |cell| if is_square { mirrored(size, cell as u8) } else { cell as u8 };
        let neighbours = |cell| match cell < size.cells() {
            true => size.beside(cell).into_iter().flatten().map(|other| 1 << other).sum(),
            false => 0,
        };
        Self {
            size,
            offsets: [-(width as i8), -1, 1, width as i8],
            mirror: from_fn(mirror),
            neighbours: from_fn(neighbours),
        }
    }

    pub fn all(&self) -> Cells {
        Cells::MAX >> (16 - self.size.cells())
    }

    /// The cell one step away, in a direction that is open.
    #[inline(always)]
    pub fn towards(&self, cell: u8, direction: u8) -> u8 {
        cell.wrapping_add_signed(self.offsets[usize::from(direction % 4)])
    }

    #[inline(always)]
    pub fn mirrored(&self, cell: u8) -> u8 {
        self.mirror[usize::from(cell % 16)]
    }

    pub fn neighbours(&self, cell: u8) -> Cells {
        self.neighbours[usize::from(cell)]
    }

    /// The cells of `free` that are connected to the first of them.
    pub fn first_region(&self, free: Cells) -> Cells {
        let (mut region, mut rim) = (0, free & free.wrapping_neg());
        while rim != 0 {
            region |= rim;
            rim = members(rim).fold(0, |rim, cell| rim | self.neighbours(cell)) & free & !region;
        }
        region
    }
}

/// Where a cell goes when the rows of its board become the columns.
pub fn mirrored(size: Size, cell: u8) -> u8 {
    let (row, column) = size.locate(cell.into());
    (column * size.height() + row) as u8
}

pub fn members(mut cells: Cells) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let cell = cells.trailing_zeros() as u8;
        cells &= cells.checked_sub(1)?;
        Some(cell)
    })
}
