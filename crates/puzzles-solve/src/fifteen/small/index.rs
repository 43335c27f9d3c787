//! Numbers the states of a pattern.
//!
//! A state is a *shape* and an *order*. The shape is the cells that the pattern holds, with the
//! *region* of free cells that the gap is in. The order is the rank of the pattern's tiles, read
//! row by row, among all their permutations. A sideways move keeps the order, and a move up or down
//! takes one tile past at most three others, as a board here is at most four cells wide.

use std::array::from_fn;

use super::grid::{Cells, Grid, members};

/// How many bits are set in each byte.
static ONES: [u8; 256] = {
    let (mut ones, mut byte) = ([0; 256], 0);
    while byte < 256 {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

#[derive(Clone, Copy)]
pub struct Shape {
    pub cells: Cells,
    pub region: Cells,
}

/// The numbering for patterns of one size. It is kept small, to stay in the processor's cache.
pub struct Index {
    pub shapes: Vec<Shape>,
    pub orders: usize,
    /// By cells: the number of their first shape, and above it three bits for each cell of the gap,
    /// which say how many shapes later its region comes.
    shape_numbers: Box<[u64; 1 << 16]>,
    /// By a tile's old place in the order, and then its new place.
    reorderings: [[Reordering; 8]; 8],
}

/// An order is a number in the factorial base, with a digit for each place. Moving a tile changes
/// only the digits of the places that it passes.
#[derive(Default)]
struct Reordering {
    /// 2^32 over the weight of the last of those digits, and of the digit before the first.
    /// Multiplying by these is faster than dividing.
    reciprocals: [u64; 2],
    /// By the number that those digits make, what to add to the order, with wrapping.
    changes: Vec<u16>,
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}

impl Reordering {
    fn new(tiles: usize, from: usize, to: usize) -> Self {
        if from.max(to) >= tiles || from.abs_diff(to) > 3 {
            return Self::default();
        }
        let weight = factorial(tiles - 1 - from.max(to));
        let span = factorial(tiles - from.min(to));
        let reciprocals = [weight, span].map(|divisor| (1_u64 << 32).div_ceil(divisor as u64));
        let change = |before: usize| {
            let moved = &mut sequence(before, tiles)[..tiles];
            if from < to {
                moved[from..=to].rotate_left(1)
            } else {
                moved[to..=from].rotate_right(1)
            }
            order(moved).wrapping_sub(before as u16)
        };
        Self { reciprocals, changes: (0..span).step_by(weight).map(change).collect() }
    }
}

impl Index {
    pub fn new(tiles: usize, grid: &Grid) -> Self {
        let (mut shapes, mut shape_numbers) = (Vec::new(), Box::new([0; 1 << 16]));
        for cells in (0..=grid.all()).filter(|cells| cells.count_ones() as usize == tiles) {
            let (numbers, first, mut free) =
                (&mut shape_numbers[usize::from(cells)], shapes.len(), grid.all() & !cells);
            *numbers = first as u64;
            while free != 0 {
                let region = grid.first_region(free);
                members(region)
                    .for_each(|gap| *numbers |= ((shapes.len() - first) as u64) << (16 + 3 * gap));
                shapes.push(Shape { cells, region });
                free &= !region;
            }
        }
        let reorderings = from_fn(|from| from_fn(|to| Reordering::new(tiles, from, to)));
        Self { shapes, orders: factorial(tiles), shape_numbers, reorderings }
    }

    /// How many 64-bit words hold a bit for each order.
    pub fn words(&self) -> usize {
        self.orders.div_ceil(64)
    }

    #[inline(always)]
    pub fn shape(&self, cells: Cells, gap: u8) -> usize {
        let numbers = self.shape_numbers[usize::from(cells)];
        ((numbers & 0xffff) + (numbers >> (16 + 3 * gap) & 7)) as usize
    }

    /// The cells after the tile at `from` slides to `to`, and that tile's old and new places.
    #[inline(always)]
    pub fn slide(cells: Cells, from: u8, to: u8) -> (Cells, [usize; 2]) {
        let others = cells ^ 1 << from;
        let place = |cell: u8| {
            // A table, because a portable build may not use the instruction that counts bits.
            let [low, high] = (others & ((1 << cell) - 1)).to_le_bytes();
            usize::from(ONES[usize::from(low)] + ONES[usize::from(high)])
        };
        (others | 1 << to, [place(from), place(to)])
    }

    /// The order after a tile changes places.
    #[inline(always)]
    pub fn reordered(&self, order: u16, [from, to]: [usize; 2]) -> u16 {
        let Reordering { reciprocals, changes } = &self.reorderings[from % 8][to % 8];
        let [to_last, before_first] =
            reciprocals.map(|reciprocal| ((u64::from(order) * reciprocal) >> 32) as usize);
        order.wrapping_add(changes[to_last - before_first * changes.len()])
    }
}

/// The rank of `tiles` among their permutations. Rising tiles have the order 0.
pub fn order(tiles: &[u8]) -> u16 {
    let smaller_later =
        |place: usize| tiles[place..].iter().filter(|&&tile| tile < tiles[place]).count();
    (0..tiles.len()).fold(0, |rank, place| rank * (tiles.len() - place) + smaller_later(place))
        as u16
}

/// The permutation of so many tiles that has this order.
pub fn sequence(mut order: usize, tiles: usize) -> [u8; 8] {
    let mut sequence = [0; 8];
    for place in (0..tiles).rev() {
        let tile = (order % (tiles - place)) as u8;
        order /= tiles - place;
        sequence[place..].iter_mut().for_each(|later| *later += u8::from(*later >= tile));
        sequence[place] = tile;
    }
    sequence
}
