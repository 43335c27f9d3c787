//! The 15-puzzle: slide tiles into the gap until they are in order.

mod hints;
mod keys;
mod start;

use std::process::ExitCode;

use anstyle::Style;
use clap::Parser;
use hints::Hints;
use puzzles_console::{Console, HOME, Result, Turn};
use puzzles_core::fifteen::Board;
use puzzles_core::game::{Game, Puzzle};
use puzzles_core::number::counted;

/// Plays the 15-puzzle: type a tile's number to slide it into the gap
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:\n  echo 12 9 2 | fifteen --echo\n  fifteen --keys --size 5x4"
)]
struct Args {
    #[command(flatten)]
    start: start::Args,
    /// Play with the arrow keys and the mouse
    #[arg(long)]
    keys: bool,
}

fn main() -> ExitCode {
    puzzles_console::converse(|args: Args, console| {
        let game = Game::new(args.start.board(console)?);
        if args.keys {
            keys::play(game, console)
        } else {
            play(game, console).map(|()| ExitCode::SUCCESS)
        }
    })
}

fn play(mut game: Game<Board>, console: &mut Console) -> Result {
    let mut hints = Hints::default();
    console.aside("Type help for the commands.")?;
    draw(game.board(), console)?;
    while !game.board().is_solved() {
        write!(console, "Enter the tile you would like to move: ")?;
        match Turn::read(console)? {
            Turn::Move(word) => match game.board().read_slide(&word) {
                Ok(slide) => game.play(slide),
                Err(refusal) => writeln!(console, "{refusal}")?,
            },
            Turn::Rewind(how) => {
                game.rewind(how).or_else(|refusal| writeln!(console, "{refusal}"))?
            }
            Turn::Hint => writeln!(console, "{}", hints.next(game.board())?.text)?,
            Turn::Help => {
                console.help(&[("a number", "slide that tile into the gap (1 move)")], true)?
            }
            Turn::Quit => return writeln!(console),
        }
        writeln!(console)?;
        draw(game.board(), console)?;
    }
    congratulate(&game, console)
}

fn draw(board: &Board, console: &mut Console) -> Result {
    let width = board.size().width();
    console.draw(board, width, |row, column| {
        if board.is_home(row * width + column) { HOME } else { Style::new() }
    })?;
    writeln!(console)
}

fn congratulate(game: &Game<Board>, console: &mut Console) -> Result {
    writeln!(console, "You solved the puzzle in {}!", counted(game.cost(), "move", "moves"))
}
