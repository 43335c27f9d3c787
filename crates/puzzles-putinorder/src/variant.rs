//! One version of the game: its moves, and how it reads and draws a board.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use puzzles_console::{Console, HOME, Result};
use puzzles_core::game::Game;
use puzzles_core::putinorder::{Board, Command, Drawing};

use crate::{Answer, BoardReader, Extras, Start};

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
    /// Gets the first board. Asks for it unless the command line gave it.
    pub fn read_board(&self, start: &Start, console: &mut Console) -> Result<Board> {
        console.aside("Once the board is drawn, type help for the commands.")?;
        let board = start.board(self.reader, console)?;
        self.drawing.check(&board)?;
        Ok(board)
    }

    /// Draws the board. A terminal shows which columns are home, and which have just moved.
    pub fn draw(&self, game: &Game<Board>, console: &mut Console) -> Result {
        let board = game.board();
        console.draw(self.drawing.of(board), board.values().len(), |_, column| {
            let has_moved = game.last_change().is_some_and(|step| step.shifts(column));
            match (board.is_home(column), has_moved) {
                (true, true) => HOME.bold(),
                (true, false) => HOME,
                (false, true) => AnsiColor::Yellow.on_default().bold(),
                (false, false) => Style::new(),
            }
        })
    }

    /// Plays one game, for a program with no loop of its own. Asks for the board unless
    /// `argument` gives it.
    pub fn play(&self, argument: Option<&Path>, console: &mut Console) -> Result {
        let start = Start::from_argument(argument);
        writeln!(console, "Welcome to PutInOrder!")?;
        let mut game = Game::new(self.read_board(&start, console)?);
        let mut extras = Extras::new(self.commands);
        self.draw(&game, console)?;
        while !game.board().is_ordered() {
            write!(console, "command: ")?;
            match self.read_answer(game.board(), console)? {
                Answer::Move(step) => game.play(step),
                Answer::Refused(why) => writeln!(console, "{why}")?,
                Answer::Quit => return writeln!(console),
                other => extras.handle(other, &mut game, console)?,
            }
            self.draw(&game, console)?;
        }
        writeln!(console, "{} points! ({} moves)", game.cost(), game.moves())?;
        extras.show_par(&game, console)
    }
}
