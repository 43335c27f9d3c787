//! Gathers the text of a board, typed or from a file. Reading that text is the rules' job.

use std::path::Path;

use puzzles_console::{Console, Error, MAX_WORD, Result, read_file};
use puzzles_core::number::{self, is_space};
use puzzles_core::putinorder::{Board, BoardError, is_picture_row};

const MAX_BOARD: usize = 1 << 20;
const TOO_BIG: &str = "the board is past the limit of 1 MiB";

/// Turns text into a board: [`Board::from_numbers`] or [`Board::from_picture_or_numbers`].
pub type BoardReader = fn(&str) -> std::result::Result<Board, BoardError>;

/// Reads a board from the input, and nothing that follows it.
pub fn read_typed_board(console: &mut Console, reader: BoardReader) -> Result<Board> {
    console.within(MAX_BOARD, TOO_BIG, |console| Ok(reader(&typed_text(console)?)?))
}

/// Reads the file of that name, which holds one board.
fn read_board_file(name: &Path, reader: BoardReader) -> Result<Board> {
    let in_file = |cause: &dyn std::fmt::Display| Error::data(format_args!("{name:?}: {cause}"));
    let text = read_file(name, MAX_BOARD).map_err(|error| in_file(&error))?;
    reader(&text.ok_or_else(|| in_file(&TOO_BIG))?).map_err(|error| in_file(&error))
}

/// Reads the answer to `board:`, which is a board or the name of a file.
pub(crate) fn read_answer(console: &mut Console, reader: BoardReader) -> Result<Board> {
    console.within(MAX_BOARD, TOO_BIG, |console| {
        while console.skip_blank_line()? {}
        let line = console.peek_line(MAX_WORD)?.unwrap_or_default();
        let whole = line.trim_matches(is_space);
        let name = match whole.split(is_space).next() {
            _ if Path::new(whole).is_file() => whole,
            Some(first) if !starts_board(line) => first,
            _ => return Ok(reader(&typed_text(console)?)?),
        };
        let length = name.len();
        if length > MAX_WORD {
            return Err(Error::data("a file name is past the limit of 4,096 bytes"));
        }
        console.skip_spaces()?;
        read_board_file(console.take(length).as_ref(), reader)
    })
}

/// Reads the same answer, given as an argument.
pub(crate) fn read_argument(argument: &Path, reader: BoardReader) -> Result<Board> {
    match argument.to_str() {
        Some(text) if !argument.is_file() && starts_board(text) => Ok(reader(text)?),
        _ => read_board_file(argument, reader),
    }
}

fn starts_board(line: &str) -> bool {
    let mut marks = line.chars().filter(|&c| !is_space(c));
    matches!((marks.next(), marks.next()), (None, _) | (Some('N' | 'n'), None | Some('=')))
        || is_picture_row(line)
}

/// Consumes words until they make a board or never can. A picture is taken line by line.
fn typed_text(console: &mut Console) -> Result<String> {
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
