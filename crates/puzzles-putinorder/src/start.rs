//! Which board a game starts from.

use std::path::{Path, PathBuf};

use puzzles_console::{Console, Error, MAX_WORD, Result, read_file};
use puzzles_core::number::is_space;
use puzzles_core::putinorder::{Board, is_picture_row};

use crate::board::{BoardReader, MAX_BOARD, TOO_BIG, typed_text};

/// The arguments that choose the first board.
#[derive(Debug, Default, clap::Args)]
pub struct Start {
    /// A board file, or a board such as "N = 3 : 3 2 1"
    pub(crate) board: Option<PathBuf>,
}

impl Start {
    pub(crate) fn board(&self, reader: BoardReader, console: &mut Console) -> Result<Board> {
        if let Some(argument) = &self.board {
            return read_argument(argument, reader);
        }
        write!(console, "board: ")?;
        read_typed_or_named(console, reader)
    }
}

/// Reads the file of that name, which holds one board.
fn read_board_file(name: &Path, reader: BoardReader) -> Result<Board> {
    let in_file = |cause: &dyn std::fmt::Display| Error::data(format_args!("{name:?}: {cause}"));
    let text = read_file(name, MAX_BOARD).map_err(|error| in_file(&error))?;
    reader(&text.ok_or_else(|| in_file(&TOO_BIG))?).map_err(|error| in_file(&error))
}

/// Reads the answer to `board:`, which is a board or the name of a file.
fn read_typed_or_named(console: &mut Console, reader: BoardReader) -> Result<Board> {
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
fn read_argument(argument: &Path, reader: BoardReader) -> Result<Board> {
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
