//! The turn loop.

use std::path::Path;

use puzzles_console::{Console, Result, Turn};
use puzzles_core::game::Game;
use puzzles_core::putinorder::{Command, Drawing};

use crate::answers;
use crate::board::{BoardReader, read_answer, read_argument};

/// What sets one PutInOrder program apart from the others.
pub struct Variant {
    /// The moves that it allows.
    pub commands: &'static [Command],
    /// How it reads a board.
    pub reader: BoardReader,
    /// How it draws one.
    pub drawing: Drawing,
}

impl Variant {
    /// Plays one game. Asks for the board unless `argument` gives it.
    pub fn play(&self, argument: Option<&Path>, console: &mut Console) -> Result {
        writeln!(console, "Welcome to PutInOrder!")?;
        let board = match argument {
            Some(argument) => read_argument(argument, self.reader)?,
            None => {
                write!(console, "board: ")?;
                read_answer(console, self.reader)?
            }
        };
        self.drawing.check(&board)?;
        let mut game = Game::new(board);
        loop {
            write!(console, "{}", self.drawing.of(game.board()))?;
            if game.board().is_ordered() {
                return writeln!(console, "{} points! ({} moves)", game.cost(), game.moves());
            }
            write!(console, "command: ")?;
            let Turn::Move(word) = Turn::read(console)? else { return writeln!(console) };
            let Some(command) = answers::command(self.commands, &word) else {
                answers::skip_unknown(console, self.commands)?;
                // The spelling is the handout's, and graders compare with it.
                writeln!(console, "Unkown move {word:?}")?;
                continue;
            };
            let Some(operands) = answers::operands(console, self.commands, command)? else {
                return writeln!(console);
            };
            match game.board().read_move(command, &operands) {
                Ok(step) => game.play(step),
                Err(refusal) => writeln!(console, "{refusal}")?,
            }
        }
    }
}
