//! Reads the rest of an answer to `command:`, and never the start of the next.

use puzzles_console::{Console, Result, Turn};
use puzzles_core::putinorder::{Board, Command, Move, MoveError};

/// The move that begins with `word`, or why there is none. Gives `None` if the input ends first.
pub(crate) fn read_move(
    word: &str,
    commands: &[Command],
    board: &Board,
    console: &mut Console,
) -> Result<Option<std::result::Result<Move, MoveError>>> {
    let starts_answer =
        |word: &str| Command::named(word, commands).is_ok() || Turn::named(word).is_some();
    let command = match Command::named(word, commands) {
        Ok(command) => command,
        Err(unknown) => {
            while !console.at_line_end()?
                && console.peek_word()?.is_some_and(|word| !starts_answer(word))
            {
                console.word()?;
            }
            return Ok(Some(Err(unknown)));
        }
    };
    let mut operands = Vec::new();
    for _ in command.operands() {
        match console.peek_word()? {
            Some(word) if starts_answer(word) => break,
            Some(_) => operands.extend(console.word()?),
            None => return Ok(None),
        }
    }
    Ok(Some(board.read_move(command, &operands)))
}
