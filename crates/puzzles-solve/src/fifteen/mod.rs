//! The 15-puzzle, by IDA* over additive pattern databases.
//!
//! A *pattern* is a group of tiles. Its *distance* is the fewest moves of its own tiles that bring
//! them home, and the distances of disjoint patterns add up to a lower bound, the *estimate*.

mod automaton;
mod beam;
mod distances;
mod index;
mod large;
mod path;
mod position;
mod search;
mod short;
mod tables;

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use automaton::Automaton;
use position::Position;
use puzzles_core::fifteen::{Board, Size};
use puzzles_core::game::Puzzle;
use search::Outcome;
pub use tables::TableSize;
use tables::Tables;

use crate::Plan;

/// The most time that is kept back from the proof, to find some solution if it fails.
const RESERVE: Duration = Duration::from_millis(400);

/// Solves 4x4 boards. One solver can serve many threads.
pub struct Solver {
    tables: Tables,
    automaton: Automaton,
}

impl Solver {
    /// Builds the tables, on rayon's threads.
    pub fn new(size: TableSize) -> io::Result<Self> {
        Ok(Self::with(Tables::build(size)?))
    }

    /// Reads what [`Self::save`] wrote. Refuses another version, a cut file and a wrong checksum.
    pub fn load(size: TableSize, source: impl Read) -> io::Result<Self> {
        Ok(Self::with(Tables::load(size, source)?))
    }

    /// Writes the tables.
    pub fn save(&self, out: impl Write) -> io::Result<()> {
        self.tables.save(out)
    }

    fn with(tables: Tables) -> Self {
        Self { automaton: Automaton::new(), tables }
    }

    /// The fewest moves, or the fewest found by `deadline`.
    pub fn solve(&self, board: &Board, deadline: Instant) -> Plan<Board> {
        if board.size() != Size::STANDARD {
            let (moves, path) = match large::prove(board, deadline) {
                path::Proof::Shortest(path) => (path.len(), path),
                path::Proof::AtLeast(moves) => (moves, short::play(board, moves, deadline)),
            };
            return Plan::new(board, path::slides(board, &path), moves as u32);
        }
        let (path, lower_bound) = self.path(Position::new(board, &self.tables), deadline);
        let mut moved = board.clone();
        let slides = path
            .iter()
            .filter_map(|&cell| moved.slide_from(cell.into()).inspect(|&slide| moved.apply(slide)));
        Plan::new(board, slides.collect(), lower_bound.into())
    }

    /// The gap's cells on the shortest solution found, and a lower bound.
    fn path(&self, start: Position, deadline: Instant) -> (Vec<u8>, u8) {
        let reserve = RESERVE.min(deadline.saturating_duration_since(Instant::now()) / 3);
        let mut bound = start.estimate();
        loop {
            match search::within(start, bound, &self.tables, &self.automaton, deadline - reserve) {
                Outcome::Solved(path) => return (path, bound),
                // Every solution has the parity of the estimate.
                Outcome::Exhausted => bound += 2,
                Outcome::OutOfTime => {
                    return (beam::short(start, &self.tables, bound, deadline), bound);
                }
            }
        }
    }
}

fn spare_threads() -> usize {
    1
}

fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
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

/// The cell that the gap reaches in each direction: up, left, right and down.
fn beside(cell: u8) -> [Option<u8>; 4] {
    let (row, column) = (cell / 4, cell % 4);
    [
        (row > 0).then(|| cell - 4),
        (column > 0).then(|| cell - 1),
        (column < 3).then_some(cell + 1),
        (row < 3).then_some(cell + 4),
    ]
}

/// The cell that the gap reaches in a direction that is open.
fn towards(cell: u8, direction: u8) -> u8 {
    const OFFSETS: &[i8; 4] = &[-4, -1, 1, 4];
    cell.wrapping_add_signed(OFFSETS[usize::from(direction % 4)])
}
