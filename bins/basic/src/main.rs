//! PutInOrder with two moves, drawn as numbers.
//!
//! The moves are `Move::rearrange`, in `crates/puzzles-core/src/putinorder/moves.rs`.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result};
use puzzles_core::game::Game;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_putinorder::{Answer, Extras, Start, Variant};

const RULES: Variant = Variant {
    commands: &[Command::Swap, Command::Reverse],
    reader: Board::from_numbers,
    drawing: Drawing::Numbers,
};

/// Sort a board for the fewest points: swap X Y costs 3, reverse X Y costs 2
#[derive(Parser)]
#[command(version, after_help = "Examples:\n  basic --size 6\n  basic 'N = 3 : 3 2 1'")]
struct Args {
    #[command(flatten)]
    start: Start,
}

fn main() -> ExitCode {
    puzzles_console::converse(basic)
}

fn basic(args: Args, console: &mut Console) -> Result {
    writeln!(console, "Welcome to PutInOrder!")?;
    let mut game = Game::new(RULES.read_board(&args.start, console)?);
    let mut extras = Extras::new(RULES.commands);
    RULES.draw(&game, console)?;
    while !game.board().is_ordered() {
        write!(console, "command: ")?;
        match RULES.read_answer(game.board(), console)? {
            Answer::Move(step) => game.play(step),
            Answer::Refused(why) => writeln!(console, "{why}")?,
            Answer::Quit => return writeln!(console),
            other => extras.handle(other, &mut game, console)?, // undo, hint, help and so on
        }
        RULES.draw(&game, console)?;
    }
    writeln!(console, "{} points! ({} moves)", game.cost(), game.moves())?;
    extras.show_par(&game, console)
}
