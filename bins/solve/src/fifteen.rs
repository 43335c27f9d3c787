//! `solve fifteen`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ValueEnum;
use puzzles_console::{Console, Result};
use puzzles_core::fifteen::{Board, Size};
use puzzles_core::number::{counted, words};
use puzzles_solve::Plan;
use puzzles_solve::fifteen::{Solver, TableSize};

use crate::batch::{self, Spelled};
use crate::input::{self, Entry};
use crate::{Options, cache};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  solve fifteen 1 2 3 4 5 6 7 8 9 10 11 12 13 _ 14 15"
)]
pub struct Args {
    /// Sixteen numbers with 0 or _ for the gap, or files of boards
    /// [default: standard input, or the handout's]
    board: Vec<PathBuf>,
    /// Large tables search faster; they are built once and cached
    #[arg(long, value_enum, default_value_t = Tables::Small)]
    tables: Tables,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tables {
    Small,
    Large,
}

pub fn run(args: Args, options: &Options, console: &mut Console) -> Result {
    let is_given = !args.board.is_empty() || !io::stdin().is_terminal();
    let mut entries = if is_given { input::read(&args.board, split, console)? } else { Vec::new() };
    if entries.is_empty() {
        entries.push(Entry { place: "the handout's board".into(), board: Ok(Board::handout()) });
    }
    let solver = match args.tables {
        Tables::Large if entries.iter().any(|entry| entry.board.is_ok()) => {
            cache::large_solver(console)?
        }
        _ => Solver::new(TableSize::Small)?,
    };
    batch::run(&entries, |board, deadline| solver.solve(board, deadline), spell, options, console)
}

/// A board may span lines, and a line may hold several. A line that would overfill a board starts
/// the next, so that one miscount does not shift every later board.
fn split(text: &str) -> Vec<(usize, std::result::Result<Board, String>)> {
    let cells = Size::STANDARD.cells();
    let mut boards: Vec<(usize, Vec<&str>)> = Vec::new();
    for (line, words) in (1..).zip(text.lines().map(|line| words(line).collect::<Vec<_>>())) {
        match boards.last_mut() {
            Some((_, open)) if open.len() + words.len() <= cells => open.extend(words),
            _ if words.len().is_multiple_of(cells) => {
                boards.extend(words.chunks(cells).map(|board| (line, board.into())))
            }
            _ => boards.push((line, words)),
        }
    }
    let parse = |words: Vec<&str>| {
        Board::parse(Size::STANDARD, &words.join(" ")).map_err(|error| error.to_string())
    };
    boards.into_iter().map(|(line, words)| (line, parse(words))).collect()
}

fn spell(board: &Board, plan: &Plan<Board>) -> Spelled {
    let tiles: Vec<u8> = plan.steps().map(|(board, slide)| board.tile_of(slide)).collect();
    Spelled {
        transcript: tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
        board: board.tiles().into(),
        moves: tiles.into(),
        cost: counted(plan.cost().into(), "move", "moves"),
    }
}
