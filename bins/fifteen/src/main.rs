//! The 15-puzzle: slide tiles into the gap until they are in order.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result, Turn};
use puzzles_core::fifteen::Board;
use puzzles_core::game::{Game, Puzzle};

/// Plays the 15-puzzle: type a tile's number to slide it into the gap
#[derive(Parser)]
#[command(version, after_help = "Example:\n  echo 12 9 2 | fifteen --echo")]
struct Args {}

fn main() -> ExitCode {
    puzzles_console::converse(fifteen)
}

fn fifteen(_: Args, console: &mut Console) -> Result {
    let mut game = Game::new(Board::handout());
    writeln!(console, "{}", game.board())?;
    while !game.board().is_solved() {
        write!(console, "Enter the tile you would like to move: ")?;
        let Turn::Move(word) = Turn::read(console)? else { return writeln!(console) };
        match game.board().read_slide(&word) {
            Ok(slide) => game.play(slide),
            Err(refusal) => writeln!(console, "{refusal}")?,
        }
        writeln!(console, "\n{}", game.board())?;
    }
    writeln!(console, "You solved the puzzle in {} moves!", game.cost())
}
