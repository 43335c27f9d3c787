//! The games of `fifteen` that are typed, made by walking the gap around the board.

use puzzles_core::dice::Dice;
use puzzles_core::fifteen::Board;
use puzzles_core::game::Puzzle;

pub const SOLUTION: [i64; 35] = [
    12, 9, 2, 13, 6, 3, 15, 10, 3, 2, 5, 14, 13, 5, 9, 15, 10, 4, 8, 7, 11, 12, 15, 10, 7, 8, 4, 3,
    2, 6, 5, 9, 10, 11, 12,
];

/// A game being made up.
pub struct Walk {
    pub board: Board,
    typed: Vec<i64>,
}

impl Walk {
    pub fn new() -> Self {
        Self { board: Board::handout(), typed: Vec::new() }
    }

    /// Types `tile`, and says whether it moved.
    pub fn slide(&mut self, tile: i64) -> bool {
        self.typed.push(tile);
        self.board.read_slide(&tile.to_string()).map(|slide| self.board.apply(slide)).is_ok()
    }

    /// Moves the gap through neighbouring `cells`.
    fn through(&mut self, cells: impl IntoIterator<Item = usize>) {
        for cell in cells {
            self.slide(self.board.tiles()[cell].into());
        }
    }

    /// Moves the gap to `cell`: up or down first, and then sideways.
    fn go_to(&mut self, cell: usize) {
        while let gap = self.board.gap()
            && gap != cell
        {
            let stride = if gap / 4 == cell / 4 { 1 } else { 4 };
            self.through([if cell < gap { gap - stride } else { gap + stride }]);
        }
    }

    fn tiles(&self, movable: bool) -> Vec<i64> {
        (1..=15)
            .filter(|&tile| self.board.slide_of(tile).is_ok() == movable)
            .map(i64::from)
            .collect()
    }
}

/// `opening`, then back to the start, and then the handout's solution.
pub fn solved_after(opening: &[i64]) -> Vec<i64> {
    let mut walk = Walk::new();
    let moved: Vec<i64> = opening.iter().copied().filter(|&tile| walk.slide(tile)).collect();
    let mut rest = Vec::new();
    for &tile in moved.iter().rev().chain(&SOLUTION) {
        // A tile moved twice running is back where it was.
        if rest.pop_if(|last| *last == tile).is_none() {
            rest.push(tile);
        }
    }
    [opening, &rest].concat()
}

/// Every tile that cannot move, with the gap in each cell of a row.
pub fn every_tile(row: usize) -> Vec<i64> {
    let mut walk = Walk::new();
    for cell in 4 * row..4 * row + 4 {
        walk.go_to(cell);
        walk.typed.extend(walk.tiles(false));
    }
    walk.typed
}

/// Boards that are one slide or three tiles from solved, in each corner, before the real win.
pub fn near_misses() -> Vec<i64> {
    let mut walk = Walk::new();
    for &tile in &SOLUTION[..34] {
        walk.slide(tile);
    }
    for corner in [0, 2, 8] {
        let start = walk.typed.len();
        walk.go_to(corner + 1);
        walk.through([corner, corner + 4, corner + 5, corner + 1]);
        // Back to the gap's own corner, along the cells that it came by.
        walk.go_to(corner / 4 * 4 + 3);
        walk.go_to(15);
        for step in (start..walk.typed.len()).rev() {
            walk.slide(walk.typed[step]);
        }
    }
    // Around the last four cells the long way, through a board with only the 15 to move.
    walk.through([10, 14, 15, 11].into_iter().cycle().take(10));
    walk.through([10, 14, 15]);
    walk.typed
}

pub fn wander(dice: &mut Dice) -> Vec<i64> {
    let mut walk = Walk::new();
    for _ in 0..4 + dice.below(24) {
        let choices = match dice.below(10) {
            0 => (17..99).collect(),
            1 | 2 => walk.tiles(false),
            _ => walk.tiles(true),
        };
        walk.slide(choices[dice.below(choices.len())]);
    }
    walk.typed
}

/// The gap takes each step that there is, in both directions, and tries `also` in each cell.
pub fn tour(also: &[i64]) -> Vec<i64> {
    let mut walk = Walk::new();
    for cell in [15, 11, 7, 3, 2, 6, 10, 14, 13, 9, 5, 1, 0, 4, 8, 12] {
        walk.go_to(cell);
        walk.typed.extend(also);
        if also.is_empty() && cell % 4 < 3 {
            walk.through([cell + 1, cell]);
        }
    }
    walk.typed
}
