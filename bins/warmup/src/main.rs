//! The PutInOrder warm-up: read a board, print it, and say whether it is in order.
//!
//! `is_ordered` is in `crates/puzzles-core/src/putinorder/board.rs`, and the drawing in
//! `drawing.rs` beside it.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result};
use puzzles_core::putinorder::{Board, Drawing};

/// Prints a PutInOrder board and says whether it is in order
#[derive(Parser)]
#[command(version, after_help = "Example:\n  echo 'N = 4 : 1 4 5 9' | warmup")]
struct Args {}

fn main() -> ExitCode {
    puzzles_console::converse(warmup)
}

fn warmup(_: Args, console: &mut Console) -> Result {
    let board = read(console)?;
    print(console, &board)?;
    if board.is_ordered() {
        writeln!(console, "Is in order!")
    } else {
        writeln!(console, "Is not in order!")
    }
}

fn read(console: &mut Console) -> Result<Board> {
    puzzles_putinorder::read_typed_board(console, Board::from_numbers)
}

fn print(console: &mut Console, board: &Board) -> Result {
    write!(console, "{}", Drawing::Numbers.of(board))
}
