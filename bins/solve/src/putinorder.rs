//! `solve putinorder`.

use std::path::PathBuf;

use puzzles_console::{Console, Error, Result};
use puzzles_core::number::{counted, is_space};
use puzzles_core::putinorder::{Board, BoardError, Command, is_picture_row};
use puzzles_solve::Plan;
use puzzles_solve::putinorder::solve;

use crate::batch::{self, Spelled};
use crate::{Options, input};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  solve putinorder 'N = 6 : 8 1 6 6 2 4'"
)]
pub struct Args {
    /// A board as gena prints it, or files of boards [default: standard input]
    board: Vec<PathBuf>,
    /// Use only the moves of basic: no cycleleft
    #[arg(long)]
    basic: bool,
}

pub fn run(args: Args, options: &Options, console: &mut Console) -> Result {
    let entries = input::read(&args.board, split, console)?;
    if entries.is_empty() {
        return Err(Error::data(BoardError::NoHeader));
    }
    let commands = if args.basic { Command::BASIC } else { Command::ALL };
    batch::run(
        &entries,
        |board, deadline| solve(board, commands, deadline),
        spell,
        options,
        console,
    )
}

/// A board starts at `N =`, and after a whole board. A picture is whole at its row of letters.
fn split(text: &str) -> Vec<(usize, std::result::Result<Board, String>)> {
    let mut boards: Vec<(usize, String)> = Vec::new();
    let mut is_open = false;
    for (number, line) in (1..).zip(text.lines()) {
        let is_blank = line.chars().all(is_space);
        let is_header = line.trim_start_matches(is_space).starts_with(['N', 'n']);
        if !is_blank && (!is_open || is_header) {
            boards.push((number, String::new()));
        }
        let Some((_, board)) = boards.last_mut() else { continue };
        board.extend([line, "\n"]);
        if !is_blank {
            is_open = is_picture_row(line)
                || Board::from_numbers(board).is_err_and(|error| error.is_unfinished());
        }
    }
    let parse = |(first, text): (usize, String)| match Board::from_picture_or_numbers(&text) {
        Err(BoardError::Picture(line, cause)) => (first + line - 1, Err(cause)),
        board => (first, board.map_err(|error| error.to_string())),
    };
    boards.into_iter().map(parse).collect()
}

fn spell(board: &Board, plan: &Plan<Board>) -> Spelled {
    let moves: Vec<String> = plan.steps().map(|(_, step)| step.to_string()).collect();
    Spelled {
        transcript: moves.iter().fold(board.to_string(), |text, step| text + "\n" + step),
        board: board.values().into(),
        moves: moves.into(),
        cost: counted(plan.cost().into(), "point", "points"),
    }
}
