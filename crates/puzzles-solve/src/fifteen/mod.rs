//! The sliding-tile puzzle, at every size.
//!
//! A solver first looks for a proof of the fewest moves: in `small` for boards of up to 16 cells,
//! and in `large` for the others. If that fails, `short` finds a play that is nearly as good.

mod large;
mod path;
mod short;
mod small;

use std::io::{self, Read, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use path::Proof;
use puzzles_core::fifteen::{Board, Size};
pub use small::TableSize;
use small::{Engine, Tables};

use crate::Plan;

/// The most time that is kept back from a small board's proof, to find some play if it fails.
const RESERVE: Duration = Duration::from_millis(400);

/// How many boards are being solved. They share rayon's count of threads equally.
static SOLVING: AtomicUsize = AtomicUsize::new(0);

/// Solves boards of any size. One solver can serve many threads.
///
/// Boards of up to 16 cells need tables. [`Solver::default`] builds those for a size when it first
/// meets one.
#[derive(Default)]
pub struct Solver {
    /// By the shorter side of a board, and then the longer.
    engines: Box<[[OnceLock<Engine>; 9]; 5]>,
}

impl Solver {
    /// Builds the 4x4 tables, on rayon's threads.
    pub fn new(size: TableSize) -> io::Result<Self> {
        Ok(Self::with(Tables::build(Size::STANDARD, size)?))
    }

    /// Reads what [`Self::save`] wrote. Refuses another version, a cut file and a wrong checksum.
    pub fn load(size: TableSize, source: impl Read) -> io::Result<Self> {
        Ok(Self::with(Tables::load(size, source)?))
    }

    /// Writes the 4x4 tables.
    pub fn save(&self, out: impl Write) -> io::Result<()> {
        self.engine(Size::STANDARD)?.tables.save(out)
    }

    /// Builds any tables that boards of this size need, so that no deadline has to allow for it.
    pub fn prepare(&self, size: Size) -> io::Result<()> {
        if size.cells() <= small::MAX_CELLS { self.engine(size).map(drop) } else { Ok(()) }
    }

    /// The fewest moves, or the fewest found by `deadline`. The play wins however soon that is.
    ///
    /// A hard board uses as many threads as rayon has, less those that other boards are using.
    pub fn solve(&self, board: &Board, deadline: Instant) -> Plan<Board> {
        SOLVING.fetch_add(1, Relaxed);
        let (path, lower_bound) = match self.prove(board, deadline) {
            Proof::Shortest(path) => {
                let moves = path.len();
                (path, moves)
            }
            Proof::AtLeast(moves) => (short::play(board, moves, deadline), moves),
        };
        SOLVING.fetch_sub(1, Relaxed);
        Plan::new(board, path::slides(board, &path), lower_bound as u32)
    }

    fn prove(&self, board: &Board, deadline: Instant) -> Proof {
        if board.size().cells() <= small::MAX_CELLS
            && let Ok(engine) = self.engine(board.size())
        {
            engine.prove(board, deadline - RESERVE.min(time_until(deadline) / 3))
        } else {
            large::prove(board, deadline)
        }
    }

    fn with(tables: Tables) -> Self {
        let solver = Self::default();
        solver.engines[4][4].get_or_init(|| Engine::new(tables));
        solver
    }

    fn engine(&self, size: Size) -> io::Result<&Engine> {
        let upright = small::upright(size);
        let place = &self.engines[upright.width()][upright.height()];
        if let Some(engine) = place.get() {
            return Ok(engine);
        }
        // Built outside the lock: a rayon thread that waited there could be waiting for itself.
        let tables = Tables::build(upright, TableSize::Small)?;
        Ok(place.get_or_init(|| Engine::new(tables)))
    }
}

/// How many threads one board may use just now.
fn spare_threads() -> usize {
    (rayon::current_num_threads() / SOLVING.load(Relaxed).max(1)).max(1)
}

fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
