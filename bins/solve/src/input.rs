//! Where boards come from: arguments, files or standard input. They are read as they are needed.

use std::io::{self, IsTerminal};
use std::iter;
use std::path::{Path, PathBuf};

use puzzles_console::read_file;
use puzzles_core::number::{sign_and_digits, words};

use crate::stdin;

pub const MAX_INPUT: usize = 16 << 20;
pub const TOO_BIG: &str = "the input is past the limit of 16 MiB";

/// A board and where it is written, or a message that says what is wrong and where.
pub type Entry<B> = Result<(String, B), String>;
pub type Stream<T> = Box<dyn Iterator<Item = T> + Send>;
/// Lines of text, each with its number.
pub type Lines = Stream<(usize, String)>;
/// Boards, or why their text is none, each with the number of its first line.
pub type Boards<B> = Stream<(usize, Result<B, String>)>;

/// The boards that `split` finds in `arguments`, in the files that they name, or else on standard
/// input.
pub fn read<B: Send + 'static>(
    arguments: &[PathBuf],
    split: impl Fn(Lines) -> Boards<B> + Send + 'static,
) -> Stream<Entry<B>> {
    let text = arguments.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    if means_stdin(arguments) {
        let failure = stdin::Failure::default();
        let boards = split(Box::new((1..).zip(stdin::lines(failure.clone()))));
        let last = iter::once_with(move || failure.get().cloned().map(Err));
        Box::new(placed(String::new(), boards).chain(last.flatten()))
    } else if !arguments[0].exists() && is_board(&text) {
        Box::new(placed(String::new(), split(lines(text))))
    } else {
        let paths: Vec<PathBuf> = arguments.into();
        Box::new(paths.into_iter().flat_map(move |path| in_file(&path, &split)))
    }
}

/// Whether someone is going to type the boards.
pub fn is_typed(arguments: &[PathBuf]) -> bool {
    means_stdin(arguments) && io::stdin().is_terminal()
}

fn means_stdin(arguments: &[PathBuf]) -> bool {
    arguments.is_empty() || arguments == [Path::new("-")]
}

/// Whether arguments that name no file were meant as a board.
fn is_board(text: &str) -> bool {
    let are_numbers = words(text).all(|word| sign_and_digits(word).is_ok());
    text.contains('=') || words(text).count() > 2 || are_numbers && words(text).count() > 0
}

fn in_file<B: Send + 'static>(path: &Path, split: impl Fn(Lines) -> Boards<B>) -> Stream<Entry<B>> {
    let fault = match read_file(path, MAX_INPUT) {
        Ok(Some(text)) => {
            let mut entries = placed(format!("{path:?}, "), split(lines(text))).peekable();
            if entries.peek().is_some() {
                return Box::new(entries);
            }
            format!("{path:?} has no board")
        }
        Ok(None) => format!("{path:?}: {TOO_BIG}"),
        Err(error) => format!("{path:?}: {error}"),
    };
    Box::new(iter::once(Err(fault)))
}

fn lines(text: String) -> Lines {
    let mut read = 0;
    let next = move || {
        let line = text[read..].split_inclusive('\n').next()?;
        read += line.len();
        Some(line.trim_end_matches(['\r', '\n']).into())
    };
    Box::new((1..).zip(iter::from_fn(next)))
}

fn placed<B>(file: String, boards: Boards<B>) -> impl Iterator<Item = Entry<B>> {
    boards.map(move |(line, board)| match board {
        Ok(board) => Ok((format!("{file}line {line}"), board)),
        Err(cause) => Err(format!("{file}line {line}: {cause}")),
    })
}
