//! Reads the rest of an answer to `command:`, once its first word is known.

use puzzles_console::{Console, Result, Turn};
use puzzles_core::putinorder::Command;

/// Which of `commands` a word names, in any case.
pub(crate) fn command(commands: &[Command], word: &str) -> Option<Command> {
    commands.iter().copied().find(|command| command.name().eq_ignore_ascii_case(word))
}

/// Consumes the operands of `due`, but never the start of the next answer.
/// Gives `None` if the input ends first.
pub(crate) fn operands(
    console: &mut Console,
    commands: &[Command],
    due: Command,
) -> Result<Option<Vec<String>>> {
    let mut operands = Vec::new();
    for _ in due.operands() {
        let Some(word) = console.peek_word()? else { return Ok(None) };
        if starts_answer(commands, word) {
            break;
        }
        let length = word.len();
        operands.push(console.take(length));
    }
    Ok(Some(operands))
}

/// Consumes the rest of the line, up to the start of the next answer.
pub(crate) fn skip_unknown(console: &mut Console, commands: &[Command]) -> Result {
    while !console.at_line_end()?
        && console.peek_word()?.is_some_and(|word| !starts_answer(commands, word))
    {
        console.word()?;
    }
    Ok(())
}

fn starts_answer(commands: &[Command], word: &str) -> bool {
    command(commands, word).is_some() || Turn::named(word).is_some()
}
