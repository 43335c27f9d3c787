//! Where boards come from: arguments, files or standard input.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use puzzles_console::{Console, Error, Result, read_file};

const MAX_INPUT: usize = 16 << 20;
const TOO_BIG: &str = "the input is past the limit of 16 MiB";

/// A board, or why its text is none.
pub struct Entry<B> {
    /// Its first line, and its file if it has one.
    pub place: String,
    pub board: std::result::Result<B, String>,
}

/// Cuts text into boards, each with the number of its first line.
pub type Splitter<B> = fn(&str) -> Vec<(usize, std::result::Result<B, String>)>;

/// The boards in `arguments`, in the files that they name, or else on standard input.
pub fn read<B>(
    arguments: &[PathBuf],
    split: Splitter<B>,
    console: &mut Console,
) -> Result<Vec<Entry<B>>> {
    let entries = |file: &str, text: &str| -> Vec<_> {
        split(text)
            .into_iter()
            .map(|(line, board)| Entry { place: format!("{file}line {line}"), board })
            .collect()
    };
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    match &words[..] {
        [] => Ok(entries("", &standard_input(console)?)),
        [dash] if dash == "-" => Ok(entries("", &standard_input(console)?)),
        _ if !arguments[0].exists() && is_board(&words.join(" ")) => {
            Ok(entries("", &words.join(" ")))
        }
        _ => {
            let from_file = |path: &PathBuf| match entries(&format!("{path:?}, "), &file(path)?) {
                none if none.is_empty() => Err(Error::data(format_args!("{path:?} has no board"))),
                entries => Ok(entries),
            };
            Ok(arguments
                .iter()
                .map(from_file)
                .collect::<Result<Vec<_>>>()?
                .into_iter()
                .flatten()
                .collect())
        }
    }
}

/// Whether an argument that names no file was meant as a board.
fn is_board(text: &str) -> bool {
    text.contains('=') || puzzles_core::number::words(text).count() > 2
}

fn file(path: &Path) -> Result<String> {
    let in_file = |cause: &dyn Display| Error::data(format_args!("{path:?}: {cause}"));
    read_file(path, MAX_INPUT).map_err(|error| in_file(&error))?.ok_or_else(|| in_file(&TOO_BIG))
}

fn standard_input(console: &mut Console) -> Result<String> {
    console.within(MAX_INPUT, TOO_BIG, |console| {
        let mut text = String::new();
        while text.len() <= MAX_INPUT
            && let Some(line) = console.line(MAX_INPUT)?
        {
            text = text + &line + "\n";
        }
        Ok(text)
    })
}
