//! Which board a game starts from.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use puzzles_console::{Console, Error, MAX_WORD, Result, random_seed, read_file};
use puzzles_core::number::{self, is_space};
use puzzles_core::putinorder::{Board, MAX_COLUMNS, is_picture_row};

use crate::board::{BoardReader, MAX_BOARD, TOO_BIG, typed_text};

const USUAL_SIZE: usize = 8;
/// The handout's values have one digit.
const LARGEST_VALUE: NonZeroU32 = NonZeroU32::new(9).unwrap();

/// The arguments that choose the first board.
#[derive(Debug, clap::Args)]
pub struct Start {
    /// A board file, or a board such as "N = 3 : 3 2 1"
    #[arg(conflicts_with_all = ["size", "seed"])]
    board: Option<PathBuf>,
    /// Play a random board of N columns, from 2 to 26 [default with --seed: 8]
    #[arg(long, value_name = "N", value_parser = |word: &str| number::parse(word, 2..=MAX_COLUMNS))]
    size: Option<usize>,
    /// Play the same random board every time, from 0 to 4294967295
    #[arg(long, value_name = "N", value_parser = |word: &str| number::parse(word, 0..=u32::MAX))]
    seed: Option<u32>,
}

impl Start {
    pub(crate) fn from_argument(argument: Option<&Path>) -> Self {
        Self { board: argument.map(Path::to_owned), size: None, seed: None }
    }

    pub(crate) fn board(&self, reader: BoardReader, console: &mut Console) -> Result<Board> {
        match (&self.board, self.size, self.seed) {
            (Some(argument), ..) => read_argument(argument, reader),
            (None, size, Some(seed)) => generated(size.unwrap_or(USUAL_SIZE), seed),
            (None, Some(size), None) => {
                let seed = random_seed() as u32;
                console.note(format_args!("replay this board with --size {size} --seed {seed}"))?;
                generated(size, seed)
            }
            (None, None, None) => {
                write!(console, "board: ")?;
                read_typed_or_named(console, reader)
            }
        }
    }
}

/// The board that `gena` makes. One that is in order would be no game, so the next seed is tried.
fn generated(size: usize, mut seed: u32) -> Result<Board> {
    loop {
        let board = Board::generated(size, LARGEST_VALUE, seed)?;
        if !board.is_ordered() {
            return Ok(board);
        }
        seed = seed.wrapping_add(1);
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
