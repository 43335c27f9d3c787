//! `fifteen`. Every game that counts ends solved, since the handout asks for no way to quit.

use puzzles_core::dice::Dice;
use puzzles_core::fifteen::Board;
use puzzles_core::game::Puzzle;

use crate::case::Basis::{Handout, Implied, Unspecified};
use crate::case::{Case, Example, Finding, Question, boxed, shorter};
use crate::facts::turns::{self, Turn};
use crate::facts::{Printed, spaced, tiles};
use crate::sitting::{Attempt, Sitting};

const SOLUTION: [i64; 35] = [
    12, 9, 2, 13, 6, 3, 15, 10, 3, 2, 5, 14, 13, 5, 9, 15, 10, 4, 8, 7, 11, 12, 15, 10, 7, 8, 4, 3,
    2, 6, 5, 9, 10, 11, 12,
];

struct Play {
    /// The moves that are the point of the case.
    opening: Vec<i64>,
    /// Those and the rest.
    typed: Vec<i64>,
    separator: &'static str,
}

pub fn cases(dice: &mut Dice) -> Vec<Case> {
    let mut example = shown!(
        "fifteen",
        "handout-opening",
        Play { separator: "\n", ..solved_after(&[12, 7, 4, 18, 11]) }
    );
    // The handout stops at a prompt, and the transcript adds the newline of leaving.
    example.example = example.example.map(|shown| Example {
        bytes: shown.bytes.trim_end_matches('\n').into(),
        is_partial: true,
    });
    let mut cases = vec![
        example,
        Case::named("handout-solution", Handout, solved_after(&[])),
        Case::named("blocked-tile", Implied, solved_after(&[12, 4])),
        Case::named("invalid-tile", Implied, solved_after(&[12, 18])),
        Case::named("no-wrap-to-the-left", Implied, solved_after(&[12, 9, 2, 8])),
        Case::named("no-wrap-to-the-right", Implied, solved_after(&[12, 7, 14])),
        Case::named("nearly-solved", Implied, as_typed(near_misses())),
        Case::named("quits-when-solved", Implied, as_typed([&SOLUTION[..], &[12, 8]].concat())),
        // Some programs take one of these for the gap, or for a wish to quit.
        Case::named("tiles-0-and-16", Unspecified, solved_after(&[12, 0, 9, 2, 13, 16])),
        Case::named("end-of-input", Unspecified, as_typed(vec![12, 9])),
    ];
    cases.extend((0..4).map(|row| {
        Case::named(format!("gap-in-row-{}", row + 1), Implied, solved_after(&every_tile(row)))
    }));
    cases.extend(Case::generated(12, || solved_after(&wander(dice))));
    cases
}

/// A game being made up.
struct Walk {
    board: Board,
    typed: Vec<i64>,
}

impl Walk {
    fn new() -> Self {
        Self { board: Board::handout(), typed: Vec::new() }
    }

    /// Types `tile`, and says whether it moved.
    fn slide(&mut self, tile: i64) -> bool {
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

fn as_typed(typed: Vec<i64>) -> Play {
    Play { opening: Vec::new(), typed, separator: " " }
}

/// `opening`, then back to the start, and then the handout's solution.
fn solved_after(opening: &[i64]) -> Play {
    let mut walk = Walk::new();
    let moved: Vec<i64> = opening.iter().copied().filter(|&tile| walk.slide(tile)).collect();
    let mut rest = Vec::new();
    for &tile in moved.iter().rev().chain(&SOLUTION) {
        // A tile moved twice running is back where it was.
        if rest.pop_if(|last| *last == tile).is_none() {
            rest.push(tile);
        }
    }
    Play { opening: opening.into(), ..as_typed([opening, &rest].concat()) }
}

/// Every tile that cannot move, with the gap in each cell of a row.
fn every_tile(row: usize) -> Vec<i64> {
    let mut walk = Walk::new();
    for cell in 4 * row..4 * row + 4 {
        walk.go_to(cell);
        walk.typed.extend(walk.tiles(false));
    }
    walk.typed
}

/// Boards that are one slide or three tiles from solved, in each corner, before the real win.
fn near_misses() -> Vec<i64> {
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

fn wander(dice: &mut Dice) -> Vec<i64> {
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

impl Play {
    fn judge(&self, printed: &Printed) -> Finding {
        let mut walk = Walk::new();
        let mut turns = vec![Turn {
            typed: String::new(),
            board: tiles::fact(walk.board.tiles()),
            is_refused: false,
        }];
        for &tile in &self.typed {
            if !walk.board.is_solved() {
                let is_refused = !walk.slide(tile);
                turns.push(Turn {
                    typed: format!("tile {tile}"),
                    board: tiles::fact(walk.board.tiles()),
                    is_refused,
                });
            }
        }
        let clauses = printed.clauses();
        // The handout does not ask for the solved board to be drawn.
        let game = turns::follow(&turns, &tiles::read(&clauses), &clauses, tiles::show)?;
        if printed.has_message_on_stderr() {
            return Ok(());
        }
        game.check_refusals()?;
        if walk.board.is_solved() { game.check_win() } else { Ok(()) }
    }
}

impl Question for Play {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        sitting.attempt(spaced(&self.typed).replace(' ', self.separator) + "\n", |printed| {
            self.judge(printed)
        })
    }

    fn smaller(&self) -> Vec<Box<dyn Question>> {
        boxed(shorter(&self.opening).map(|opening| solved_after(&opening)))
    }
}
