//! `solve putinorder`.

use std::path::PathBuf;

use puzzles_console::{Console, Error, Result};
use puzzles_core::number::{
    NumberError, counted, has_thousands, is_separator, is_space, sign_and_digits, words,
};
use puzzles_core::putinorder::{Board, BoardError, Command, is_picture_row};
use puzzles_solve::Plan;
use puzzles_solve::putinorder::solve;

use crate::Options;
use crate::batch::{self, Spelled};
use crate::input::{self, Boards, Lines};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = "Example:\n  solve putinorder 8 1 6 6 2 4")]
pub struct Args {
    /// The values, a board as gena prints it, or files of boards [default: standard input]
    board: Vec<PathBuf>,
    /// Use only the moves of basic: no cycleleft
    #[arg(long)]
    basic: bool,
}

pub fn run(args: Args, options: &Options, console: &mut Console) -> Result {
    let mut entries = input::read(&args.board, split).peekable();
    if entries.peek().is_none() {
        return Err(Error::data(BoardError::NoHeader));
    }
    let commands = if args.basic { Command::BASIC } else { Command::ALL };
    let solve = move |board: &Board, deadline| {
        let plan = solve(board, commands, deadline);
        (spell(board, &plan), plan)
    };
    batch::run(entries, solve, input::is_typed(&args.board), options, console)
}

/// A board starts at `N =`, and after a whole board. A picture is whole at its row of letters.
///
/// A line of bare values is a board too, but not after a board with an `N`: there it is more
/// likely to be values that the `N` miscounted.
fn split(lines: Lines) -> Boards<Board> {
    let (mut lines, mut has_headers) = (lines.peekable(), false);
    Box::new(std::iter::from_fn(move || {
        let (first, line) = lines.find(|(_, line)| !is_blank(line))?;
        has_headers |= is_header(&line);
        if !has_headers && words(&line).next().is_some_and(|word| sign_and_digits(word).is_ok()) {
            return Some((first, from_bare_values(&line)));
        }
        let mut is_open = goes_on(&line, &line);
        let mut text = line + "\n";
        while is_open && let Some((_, line)) = lines.next_if(|(_, line)| !is_header(line)) {
            text.extend([&line, "\n"]);
            is_open = is_blank(&line) || goes_on(&text, &line);
        }
        Some(match Board::from_picture_or_numbers(&text) {
            Err(BoardError::Picture(line, cause)) => (first + line - 1, Err(cause)),
            board => (first, board.map_err(|error| error.to_string())),
        })
    }))
}

fn is_blank(line: &str) -> bool {
    line.chars().all(is_space)
}

fn is_header(line: &str) -> bool {
    line.trim_start_matches(is_space).starts_with(['N', 'n'])
}

/// Whether the board that `text` starts needs more lines after `last_line`.
fn goes_on(text: &str, last_line: &str) -> bool {
    is_picture_row(last_line) || Board::from_numbers(text).is_err_and(|error| error.is_unfinished())
}

fn from_bare_values(line: &str) -> std::result::Result<Board, String> {
    // With no N to count against, `1,000` could be one value or two.
    let mut lists = line.split(|c| c != ',' && is_separator(c)).map(|list| list.trim_matches(','));
    if let Some(list) = lists.find(|list| has_thousands(list)) {
        return Err(NumberError::Ambiguous(list.into()).to_string());
    }
    Board::from_numbers(&format!("N = {} : {line}", words(line).count()))
        .map_err(|error| error.to_string())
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
