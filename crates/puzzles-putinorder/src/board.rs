//! Gathers the text of a typed board. Reading that text is the rules' job.

use puzzles_console::{Console, MAX_WORD, Result};
use puzzles_core::number::{self, is_space};
use puzzles_core::putinorder::{Board, BoardError, is_picture_row};

pub(crate) const MAX_BOARD: usize = 1 << 20;
pub(crate) const TOO_BIG: &str = "the board is past the limit of 1 MiB";

/// Turns text into a board: [`Board::from_numbers`] or [`Board::from_picture_or_numbers`].
pub type BoardReader = fn(&str) -> std::result::Result<Board, BoardError>;

/// Reads a board from the input, and nothing that follows it.
pub fn read_typed_board(console: &mut Console, reader: BoardReader) -> Result<Board> {
    console.within(MAX_BOARD, TOO_BIG, |console| Ok(reader(&typed_text(console)?)?))
}

/// Consumes words until they make a board or never can. A picture is taken line by line.
pub(crate) fn typed_text(console: &mut Console) -> Result<String> {
    let mut text = String::new();
    let mut has_thousands = false;
    while Board::from_numbers(&text).is_err_and(|error| error.is_unfinished()) {
        while console.skip_blank_line()? {
            text.push('\n');
        }
        if !text.contains(':') && console.peek_line(MAX_WORD)?.is_some_and(is_picture_row) {
            return Ok(text + &typed_picture(console)?);
        }
        let Some(word) = console.word()? else { break };
        has_thousands |= number::has_thousands(&word);
        text = text + " " + &word;
    }
    // After `1,000`, a number left over shows that it was not meant as two.
    if has_thousands
        && !console.at_line_end()?
        && let Some(next) =
            console.peek_word()?.filter(|next| next.starts_with(|c: char| c.is_ascii_digit()))
    {
        text = text + " " + next;
    }
    Ok(text)
}

/// Consumes lines up to the first that is not bars or dashes, which should be the letters.
fn typed_picture(console: &mut Console) -> Result<String> {
    let mut text = String::new();
    while text.len() <= MAX_BOARD
        && let Some(line) = console.line(MAX_BOARD)?
    {
        text = text + &line + "\n";
        if !(line.contains(['#', '-']) || line.chars().all(is_space)) {
            break;
        }
    }
    Ok(text)
}
