//! PutInOrder with three moves, drawn as bars.
//!
//! The moves are in `crates/puzzles-core/src/putinorder/moves.rs`, and the bars in `drawing.rs`.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result};
use puzzles_core::game::Game;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_putinorder::{Answer, Extras, Start, Variant};

const RULES: Variant = Variant {
    commands: &[Command::Swap, Command::Reverse, Command::CycleLeft],
    reader: Board::from_numbers,
    drawing: Drawing::Bars,
};

/// Sort bars for the fewest points: swap X Y costs 3, reverse X Y costs 2, cycleleft K costs 1
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:\n  graphic --size 8\n  gena 6 8 112 && graphic z.6.8.112"
)]
struct Args {
    #[command(flatten)]
    start: Start,
}

fn main() -> ExitCode {
    puzzles_console::converse(graphic)
}

fn graphic(args: Args, console: &mut Console) -> Result {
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
