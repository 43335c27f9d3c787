//! The turn loop.

use std::path::Path;

use puzzles_console::{Console, Result, Turn};
use puzzles_core::game::Game;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_solve::Guide;

use crate::board::BoardReader;
use crate::start::{read_answer, read_argument};
use crate::{answers, extras};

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
        console.aside("Once the board is drawn, type help for the commands.")?;
        let mut game = Game::new(self.first_board(argument, console)?);
        let mut guide = Guide::default();
        extras::draw(&game, self.drawing, console)?;
        while !game.board().is_ordered() {
            write!(console, "command: ")?;
            match Turn::read(console)? {
                Turn::Move(word) => {
                    match answers::read_move(&word, self.commands, game.board(), console)? {
                        Some(Ok(step)) => game.play(step),
                        Some(Err(refusal)) => writeln!(console, "{refusal}")?,
                        None => return writeln!(console),
                    }
                }
                Turn::Rewind(how) => {
                    game.rewind(how).or_else(|refusal| writeln!(console, "{refusal}"))?
                }
                Turn::Hint => extras::hint(game.board(), self.commands, &mut guide, console)?,
                Turn::Help => extras::help(self.commands, console)?,
                Turn::Quit => return writeln!(console),
            }
            extras::draw(&game, self.drawing, console)?;
        }
        writeln!(console, "{} points! ({} moves)", game.cost(), game.moves())?;
        extras::par(game.start(), self.commands, console)
    }

    fn first_board(&self, argument: Option<&Path>, console: &mut Console) -> Result<Board> {
        let board = match argument {
            Some(argument) => read_argument(argument, self.reader)?,
            None => {
                write!(console, "board: ")?;
                read_answer(console, self.reader)?
            }
        };
        self.drawing.check(&board)?;
        Ok(board)
    }
}
