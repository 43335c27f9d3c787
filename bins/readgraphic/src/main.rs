//! PutInOrder that can read its own picture of bars back.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_putinorder::Variant;

const GAME: Variant = Variant {
    commands: &[Command::Swap, Command::Reverse, Command::CycleLeft],
    reader: Board::from_picture_or_numbers,
    drawing: Drawing::Bars,
};

/// Plays like graphic, and also reads a board from its picture
#[derive(Parser)]
#[command(version, after_help = "Example:\n  gena -g 8 12 122 && readgraphic z.8.12.122")]
struct Args {
    /// A file with a picture or a board of numbers
    board: Option<PathBuf>,
}

fn main() -> ExitCode {
    puzzles_console::converse(|args: Args, console| GAME.play(args.board.as_deref(), console))
}
