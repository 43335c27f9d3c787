//! Reads one answer to `command:`, and never the start of the next.

use puzzles_console::{Console, Result, Turn};
use puzzles_core::game::Rewind;
use puzzles_core::putinorder::{Board, Command, Move, MoveError};

use crate::Variant;

/// What the player typed at `command:`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A move that fits the board.
    Move(Move),
    /// Words that make no such move, and why not.
    Refused(MoveError),
    /// `quit`, or the end of the input.
    Quit,
    /// `undo`, `redo` or `restart`.
    Rewind(Rewind),
    /// `hint`.
    Hint,
    /// `help`.
    Help,
}

impl Variant {
    /// Reads the player's next answer, and checks a move against `board`.
    pub fn read_answer(&self, board: &Board, console: &mut Console) -> Result<Answer> {
        Ok(match Turn::read(console)? {
            Turn::Move(word) => match Command::named(&word, self.commands) {
                Ok(command) => self.read_operands(command, board, console)?,
                Err(unknown) => {
                    self.skip_operands(console)?;
                    Answer::Refused(unknown)
                }
            },
            Turn::Quit => Answer::Quit,
            Turn::Rewind(how) => Answer::Rewind(how),
            Turn::Hint => Answer::Hint,
            Turn::Help => Answer::Help,
        })
    }

    fn read_operands(
        &self,
        command: Command,
        board: &Board,
        console: &mut Console,
    ) -> Result<Answer> {
        let mut operands = Vec::new();
        for _ in command.operands() {
            match console.peek_word()? {
                Some(word) if self.starts_answer(word) => break,
                Some(_) => operands.extend(console.word()?),
                None => return Ok(Answer::Quit),
            }
        }
        Ok(board.read_move(command, &operands).map_or_else(Answer::Refused, Answer::Move))
    }

    /// So that `swip A B` is refused once, and not three times.
    fn skip_operands(&self, console: &mut Console) -> Result {
        while !console.at_line_end()?
            && console.peek_word()?.is_some_and(|word| !self.starts_answer(word))
        {
            console.word()?;
        }
        Ok(())
    }

    fn starts_answer(&self, word: &str) -> bool {
        Command::named(word, self.commands).is_ok() || Turn::named(word).is_some()
    }
}
