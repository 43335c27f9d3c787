//! Boards of up to 16 cells, by IDA* over additive pattern databases.
//!
//! A *pattern* is a group of tiles. Its *distance* is the fewest moves of its own tiles that bring
//! them home, and the distances of disjoint patterns add up to a lower bound, the *estimate*.

mod automaton;
mod batch;
mod distances;
mod grid;
mod index;
mod position;
mod search;
mod tables;

use std::time::{Duration, Instant};

use automaton::Automaton;
use batch::Node;
use grid::mirrored;
use position::Position;
use puzzles_core::fifteen::{Board, Size};
use search::{Round, Stop};
pub use tables::{TableSize, Tables};

use super::path::{self, Path, Proof};
use super::spare_threads;

pub const MAX_CELLS: usize = 16;
/// After a round this long, the next is worth sharing among threads.
const LONG_ROUND: Duration = Duration::from_millis(2);

/// Solves boards of one size, either way up.
pub struct Engine {
    pub tables: Tables,
    automaton: Automaton,
}

impl Engine {
    pub fn new(tables: Tables) -> Self {
        Self { automaton: Automaton::new(tables.grid.size), tables }
    }

    /// The fewest moves, or else how many it has ruled out by `deadline`.
    pub fn prove(&self, board: &Board, deadline: Instant) -> Proof {
        let (size, upright) = (board.size(), self.tables.grid.size);
        if size == upright {
            return self.deepen(board, deadline);
        }
        // A wide board is solved as its mirror image in the diagonal.
        let tile = |cell| match board.tiles()[usize::from(mirrored(upright, cell))] {
            0 => 0,
            tile => mirrored(size, tile - 1) + 1,
        };
        let tiles: Vec<u8> = (0..size.cells() as u8).map(tile).collect();
        let image = Board::new(upright, &tiles).expect("a mirror image can be solved too");
        match self.deepen(&image, deadline) {
            Proof::Shortest(path) => {
                Proof::Shortest(path.into_iter().map(|cell| mirrored(upright, cell)).collect())
            }
            bound => bound,
        }
    }

    /// Raises the bound until there is a solution within it, or time runs out.
    fn deepen(&self, board: &Board, deadline: Instant) -> Proof {
        let start = Position::new(board, &self.tables);
        let (mut bound, mut is_long) = (start.estimate(), false);
        let stop = loop {
            let (round, began) = (Round::new(self, start, bound, Some(deadline)), Instant::now());
            if let Some(stop) = if is_long { round.run_on(spare_threads()) } else { round.run() } {
                break stop;
            }
            // Every solution has the parity of the estimate.
            bound += 2;
            is_long = began.elapsed() > LONG_ROUND;
        };
        match stop {
            Stop::Solved(goal) => Proof::Shortest(self.path_to(goal, board)),
            Stop::OutOfTime => Proof::AtLeast(bound.into()),
        }
    }

    /// A node remembers only its first moves. The rest are found again by a far smaller search.
    fn path_to(&self, goal: Node, board: &Board) -> Path {
        let step = |gap: &mut u8, direction| {
            *gap = self.tables.grid.towards(*gap, direction);
            Some(*gap)
        };
        let mut path: Path = goal.first_directions().scan(board.gap() as u8, step).collect();
        if let left @ 1.. = goal.depth - path.len() as u8 {
            let board = path::after(board, &path);
            let round = Round::new(self, Position::new(&board, &self.tables), left, None);
            let Some(Stop::Solved(goal)) = round.run() else {
                unreachable!("the first search went on from here to the goal")
            };
            path.extend(self.path_to(goal, &board));
        }
        path
    }
}

/// The same size with its shorter side as the width, which is how the tables take it.
pub fn upright(size: Size) -> Size {
    Size::new(size.width().min(size.height()), size.width().max(size.height())).unwrap_or(size)
}

/// Starts to bring `place` into the cache, so that the wait overlaps other work.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn prefetch<T>(place: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it faults on no address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(place.cast());
    }
}
