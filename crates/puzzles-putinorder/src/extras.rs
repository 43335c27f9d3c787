//! What the handout does not ask for: undo, hints, help and par.

use std::time::{Duration, Instant};

use puzzles_console::{Console, Result};
use puzzles_core::game::Game;
use puzzles_core::number::counted;
use puzzles_core::putinorder::{Board, Command};
use puzzles_solve::Guide;
use puzzles_solve::putinorder::solve;

use crate::Answer;

/// A longer search for par would be felt as a pause.
const PAR_TIME: Duration = Duration::from_millis(300);

/// The extras of one game.
#[derive(Debug)]
pub struct Extras {
    commands: &'static [Command],
    guide: Guide<Board>,
}

impl Extras {
    /// For a game with these commands.
    pub fn new(commands: &'static [Command]) -> Self {
        Self { commands, guide: Guide::default() }
    }

    /// Carries out `undo`, `redo`, `restart`, `hint` or `help`. Any other answer is the caller's.
    pub fn handle(
        &mut self,
        answer: Answer,
        game: &mut Game<Board>,
        console: &mut Console,
    ) -> Result {
        match answer {
            Answer::Rewind(how) => game.rewind(how).or_else(|why| writeln!(console, "{why}")),
            Answer::Hint => self.hint(game.board(), console),
            Answer::Help => self.help(console),
            Answer::Move(_) | Answer::Refused(_) | Answer::Quit => Ok(()),
        }
    }

    /// On a terminal, shows the lowest score that the game allowed, if that is quickly proved.
    pub fn show_par(&self, game: &Game<Board>, console: &mut Console) -> Result {
        if !console.is_terminal() {
            return Ok(());
        }
        console.flush()?;
        let plan = solve(game.start(), self.commands, Instant::now() + PAR_TIME);
        if plan.is_optimal() {
            writeln!(console, "The par for this board is {}.", points(plan.cost()))?;
        }
        Ok(())
    }

    fn hint(&mut self, board: &Board, console: &mut Console) -> Result {
        let plan = self.guide.plan(board, |deadline| solve(board, self.commands, deadline));
        let Some((_, step)) = plan.steps().next() else { return Ok(()) };
        let hedge = if plan.is_optimal() { "" } else { "at most " };
        writeln!(console, "Hint: {step} ({hedge}{} to go).", points(plan.cost()))
    }

    fn help(&self, console: &mut Console) -> Result {
        let line = |command: &Command| {
            let effect = match command {
                Command::Swap => "exchange columns X and Y",
                Command::Reverse => "turn the columns from X to Y around",
                Command::CycleLeft => "shift every column K to the left, wrapping around",
            };
            (command.usage(), format!("{effect} ({})", points(command.cost())))
        };
        console.help(&self.commands.iter().map(line).collect::<Vec<_>>(), true)
    }
}

fn points(count: u32) -> String {
    counted(count.into(), "point", "points")
}
