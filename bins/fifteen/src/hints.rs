//! Hints. The solver's tables are built for the first one, so other games never pay for them.

use puzzles_console::Result;
use puzzles_core::fifteen::Board;
use puzzles_core::number::counted;
use puzzles_solve::fifteen::Solver;
use puzzles_solve::{Guide, Plan};

#[derive(Default)]
pub struct Hints {
    solver: Solver,
    guide: Guide<Board>,
}

#[derive(Default)]
pub struct Hint {
    pub tile: Option<u8>,
    pub text: String,
}

impl Hints {
    pub fn next(&mut self, board: &Board) -> Result<Hint> {
        let plan = self.plan(board)?;
        let hedge = if plan.is_optimal() { "" } else { "at most " };
        let moves = counted(plan.cost().into(), "move", "moves");
        let hint = |tile| Hint {
            tile: Some(tile),
            text: format!("Hint: move {tile} ({hedge}{moves} to go)."),
        };
        Ok(plan.steps().next().map(|(_, slide)| hint(board.tile_of(slide))).unwrap_or_default())
    }

    /// The fewest moves that solve `board`, if that can be proved in a hint's time.
    pub fn fewest(&mut self, board: &Board) -> Result<Option<u32>> {
        Ok(Some(self.plan(board)?).filter(|plan| plan.is_optimal()).map(Plan::cost))
    }

    fn plan(&mut self, board: &Board) -> Result<&Plan<Board>> {
        self.solver.prepare(board.size())?;
        Ok(self.guide.plan(board, |deadline| self.solver.solve(board, deadline)))
    }
}
