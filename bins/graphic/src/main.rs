//! PutInOrder with three moves, drawn as bars.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_putinorder::Variant;

const GAME: Variant = Variant {
    commands: &[Command::Swap, Command::Reverse, Command::CycleLeft],
    reader: Board::from_numbers,
    drawing: Drawing::Bars,
};

/// Sort bars for the fewest points: swap X Y costs 3, reverse X Y costs 2, cycleleft K costs 1
#[derive(Parser)]
#[command(version, after_help = "Example:\n  gena 6 8 112 && graphic z.6.8.112")]
struct Args {
    /// A board file, or a board such as "N = 3 : 3 2 1"
    board: Option<PathBuf>,
}

fn main() -> ExitCode {
    puzzles_console::converse(|args: Args, console| GAME.play(args.board.as_deref(), console))
}
