//! What the handout does not ask for: colour, help, hints and par.

use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use puzzles_console::{Console, HOME, Result};
use puzzles_core::game::Game;
use puzzles_core::number::counted;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_solve::Guide;
use puzzles_solve::putinorder::solve;

/// A longer search for par would be felt as a pause.
const PAR_TIME: Duration = Duration::from_millis(300);

fn points(count: u32) -> String {
    counted(count.into(), "point", "points")
}

pub(crate) fn draw(game: &Game<Board>, drawing: Drawing, console: &mut Console) -> Result {
    let (board, columns) = (game.board(), game.board().values().len());
    console.draw(drawing.of(board), columns, |_, column| {
        let has_moved = game.last_change().is_some_and(|step| step.shifts(column));
        match (board.is_home(column), has_moved) {
            (true, true) => HOME.bold(),
            (true, false) => HOME,
            (false, true) => AnsiColor::Yellow.on_default().bold(),
            (false, false) => Style::new(),
        }
    })
}

pub(crate) fn help(commands: &[Command], console: &mut Console) -> Result {
    let line = |command: &Command| {
        let effect = match command {
            Command::Swap => "exchange columns X and Y",
            Command::Reverse => "turn the columns from X to Y around",
            Command::CycleLeft => "shift every column K to the left, wrapping around",
        };
        (command.usage(), format!("{effect} ({})", points(command.cost())))
    };
    console.help(&commands.iter().map(line).collect::<Vec<_>>(), true)
}

pub(crate) fn hint(
    board: &Board,
    commands: &[Command],
    guide: &mut Guide<Board>,
    console: &mut Console,
) -> Result {
    let plan = guide.plan(board, |deadline| solve(board, commands, deadline));
    let Some((_, step)) = plan.steps().next() else { return Ok(()) };
    let hedge = if plan.is_optimal() { "" } else { "at most " };
    writeln!(console, "Hint: {step} ({hedge}{} to go).", points(plan.cost()))
}

pub(crate) fn par(start: &Board, commands: &[Command], console: &mut Console) -> Result {
    if !console.is_terminal() {
        return Ok(());
    }
    console.flush()?;
    let plan = solve(start, commands, Instant::now() + PAR_TIME);
    if plan.is_optimal() {
        writeln!(console, "The par for this board is {}.", points(plan.cost()))
    } else {
        Ok(())
    }
}
