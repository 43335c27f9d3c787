//! `solve fifteen`.

mod cache;
mod goal;
mod split;

use std::io::{self, IsTerminal};
use std::iter;
use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;
use goal::Goal;
use puzzles_console::{Console, Error, Result};
use puzzles_core::fifteen::{Board, Size};
use puzzles_core::number::counted;
use puzzles_solve::Plan;
use puzzles_solve::fifteen::Solver;
use split::Splitter;

use crate::Options;
use crate::batch::{self, Spelled};
use crate::input::{self, Boards, Entry, Lines, Stream};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  solve fifteen 1 2 3 4 5 6 7 8 9 10 11 12 13 _ 14 15
  solve fifteen --size 3x2 4 1 3 _ 2 5"
)]
pub struct Args {
    /// The tiles row by row, with 0 or _ for the gap, or files of boards
    /// [default: standard input, or the handout's]
    board: Vec<PathBuf>,
    /// One side (3) or width by height (5x4), from 2 to 10 [default: any square]
    #[arg(long)]
    size: Option<Size>,
    /// Where the gap belongs
    #[arg(long, value_enum, default_value_t = Goal::GapLast)]
    goal: Goal,
    /// Large tables search 4x4 boards faster; they are built once and cached
    #[arg(long, value_enum, default_value_t = Tables::Small)]
    tables: Tables,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tables {
    Small,
    Large,
}

pub fn run(args: Args, options: &Options, console: &mut Console) -> Result {
    let mut entries = entries(&args)?.peekable();
    // The large tables are slow to build, so they wait until there is a board to solve.
    while let Some(Err(fault)) = entries.next_if(Entry::is_err) {
        console.complain(fault)?;
    }
    let may_be_standard =
        entries.peek().is_some() && args.size.is_none_or(|size| size == Size::STANDARD);
    let solver = Arc::new(match args.tables {
        Tables::Large if may_be_standard => cache::large_solver(console)?,
        _ => Solver::default(),
    });
    // A board's time starts once the tables for its size are built.
    let builder = solver.clone();
    let entries = entries.map(move |entry| {
        let (place, board) = entry?;
        builder.prepare(board.size()).map_err(|error| format!("{place}: {error}"))?;
        Ok((place, board))
    });
    let solve = move |board: &Board, deadline| {
        let plan = solver.solve(board, deadline);
        (spell(board, &plan, args.goal), plan)
    };
    let is_typed = !args.board.is_empty() && input::is_typed(&args.board);
    batch::run(entries, solve, is_typed, options, console)
}

/// The boards that were given, or else the handout's.
fn entries(&Args { ref board, size, goal, .. }: &Args) -> Result<Stream<Entry<Board>>> {
    if !board.is_empty() || !io::stdin().is_terminal() {
        let split = move |lines: Lines| -> Boards<Board> {
            Box::new(
                Splitter::new(lines, size).map(move |text| (text.line, goal.read(&text, size))),
            )
        };
        let mut entries = input::read(board, split).peekable();
        if entries.peek().is_some() {
            return Ok(Box::new(entries));
        }
    }
    if size.is_some_and(|size| size != Size::STANDARD) || goal != Goal::GapLast {
        return Err(Error::data(
            "the board is missing: give its tiles row by row, with 0 for the gap",
        ));
    }
    Ok(Box::new(iter::once(Ok(("the handout's board".into(), Board::handout())))))
}

fn spell(board: &Board, plan: &Plan<Board>, goal: Goal) -> Spelled {
    let moved = plan.steps().map(|(board, slide)| goal.name(board.size(), board.tile_of(slide)));
    let tiles: Vec<u8> = moved.collect();
    Spelled {
        transcript: tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
        board: goal.as_written(board).into(),
        moves: tiles.into(),
        cost: counted(plan.cost().into(), "move", "moves"),
    }
}
