//! PutInOrder that can read its own picture of bars back.
//!
//! The picture is read by `read_picture`, in `crates/puzzles-core/src/putinorder/picture.rs`.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result};
use puzzles_core::game::Game;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_putinorder::{Answer, Extras, Start, Variant};

const RULES: Variant = Variant {
    commands: &[Command::Swap, Command::Reverse, Command::CycleLeft],
    reader: Board::from_picture_or_numbers,
    drawing: Drawing::Bars,
};

/// Plays like graphic, and also reads a board from its picture
#[derive(Parser)]
#[command(version, after_help = "Example:\n  gena -g 8 12 122 && readgraphic z.8.12.122")]
struct Args {
    #[command(flatten)]
    start: Start,
}

fn main() -> ExitCode {
    puzzles_console::converse(readgraphic)
}

fn readgraphic(args: Args, console: &mut Console) -> Result {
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
