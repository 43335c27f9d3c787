//! A play as the searches hold it.

use puzzles_core::fifteen::{Board, Slide};
use puzzles_core::game::Puzzle;

/// The cell that the gap is in after each move.
pub type Path = Vec<u8>;

/// What a search for the fewest moves has shown.
pub enum Proof {
    Shortest(Path),
    /// It ran out of time, knowing that no play has fewer moves than this.
    AtLeast(usize),
}

/// The moves that take the gap along `path`.
pub fn slides(board: &Board, path: &[u8]) -> Vec<Slide> {
    let slide = |board: &mut Board, &cell: &u8| {
        board.slide_from(cell.into()).inspect(|&slide| board.apply(slide))
    };
    path.iter().scan(board.clone(), slide).collect()
}

/// The board once the gap has gone along `path`.
pub fn after(board: &Board, path: &[u8]) -> Board {
    let mut moved = board.clone();
    slides(board, path).into_iter().for_each(|slide| moved.apply(slide));
    moved
}
