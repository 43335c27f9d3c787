//! A lower bound for a board of any size, and a proof for one that is nearly solved.
//!
//! This is the textbook IDA*. Its estimate is each tile's distance from home, plus two moves for
//! each tile that must step out of its home row or column to let others pass.

use std::time::Instant;

use puzzles_core::fifteen::{Board, Size};

use super::path::{Path, Proof};
use super::time_until;

/// A board with a higher estimate is seldom proved, so little time is spent on its bound.
const HOPEFUL: usize = 50;

/// The deadline has passed.
struct OutOfTime;

struct Search {
    size: Size,
    tiles: Vec<u8>,
    /// The row and the column of each cell.
    places: Vec<[usize; 2]>,
    /// Where the gap started, and then its path.
    trail: Path,
    nodes: u64,
    deadline: Instant,
}

/// Uses only part of the time to `deadline`, and leaves the rest for finding a play.
pub fn prove(board: &Board, deadline: Instant) -> Proof {
    let size = board.size();
    let mut search = Search {
        size,
        tiles: board.tiles().into(),
        places: (0..size.cells()).map(|cell| size.locate(cell).into()).collect(),
        trail: vec![board.gap() as u8],
        nodes: 0,
        deadline,
    };
    let estimate = search.estimate();
    let share = if estimate <= HOPEFUL { 0.5 } else { 0.01 };
    search.deadline = Instant::now() + time_until(deadline).mul_f32(share);
    // Every solution has the parity of the estimate.
    let mut bound = estimate;
    loop {
        match search.solves(estimate, bound) {
            Ok(true) => return Proof::Shortest(search.trail[1..].into()),
            Ok(false) => bound += 2,
            Err(OutOfTime) => return Proof::AtLeast(bound),
        }
    }
}

impl Search {
    /// Whether so many more `moves` can win. If they can, they are left on the trail.
    fn solves(&mut self, estimate: usize, moves: usize) -> Result<bool, OutOfTime> {
        if estimate == 0 || estimate > moves {
            return Ok(estimate == 0);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(1_024) && Instant::now() > self.deadline {
            return Err(OutOfTime);
        }
        let mut behind = self.trail.iter().rev().map(|&cell| usize::from(cell));
        let (gap, came_from) = (behind.next().unwrap_or_default(), behind.next());
        for cell in self.size.beside(gap).into_iter().flatten() {
            if Some(cell) == came_from {
                continue;
            }
            // Only this tile's distance changes, and the order in one of its two home lines.
            let axis = usize::from(self.places[cell][0] == self.places[gap][0]);
            let before = self.share_of(cell, axis);
            self.tiles.swap(gap, cell);
            self.trail.push(cell as u8);
            if self.solves(estimate + self.share_of(gap, axis) - before, moves - 1)? {
                return Ok(true);
            }
            self.trail.pop();
            self.tiles.swap(gap, cell);
        }
        Ok(false)
    }

    fn estimate(&self) -> usize {
        let size = self.size;
        let tiles = self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0);
        let distances = tiles.map(|(cell, &tile)| size.distance(cell, usize::from(tile) - 1));
        let rows = (0..size.height()).map(|row| self.detours(0, row));
        let columns = (0..size.width()).map(|column| self.detours(1, column));
        distances.chain(rows).chain(columns).sum()
    }

    /// The part of the estimate that changes when the tile in `cell` goes to another row (`axis`
    /// 0) or to another column (`axis` 1).
    fn share_of(&self, cell: usize, axis: usize) -> usize {
        let home = self.places[usize::from(self.tiles[cell]) - 1][axis];
        self.places[cell][axis].abs_diff(home) + self.detours(axis, home)
    }

    /// Of the tiles that are in their home row (`axis` 0) or column (`axis` 1), only a rising
    /// sequence can stay in it. Each of the others takes two more moves.
    fn detours(&self, axis: usize, line: usize) -> usize {
        let size = self.size;
        let (first, stride, length) = match axis {
            0 => (line * size.width(), 1, size.width()),
            _ => (line, size.width(), size.height()),
        };
        // A bit for the lowest end of a rising sequence of each length, as in patience sorting.
        let (mut ends, mut leavers) = (0_u16, 0);
        for step in 0..length {
            let Some(home) = self.tiles[first + step * stride].checked_sub(1) else { continue };
            let home = self.places[usize::from(home)];
            if home[axis] == line {
                let higher = ends & u16::MAX << home[1 - axis];
                leavers += usize::from(higher != 0);
                ends ^= higher & higher.wrapping_neg() | 1 << home[1 - axis];
            }
        }
        2 * leavers
    }
}
