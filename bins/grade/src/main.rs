//! Marks a class's programs by what they do.

mod class;
mod exercise;
mod machine;

use std::process::ExitCode;

use clap::Subcommand;

fn main() -> ExitCode {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.display().to_string()).collect();
    // Beside `--cases` the first word is a title, and may be anything.
    let is_title =
        words.iter().any(|word| word.starts_with("--cases") || word.starts_with("--reference"));
    if !is_title && words.first().is_some_and(|first| class::Command::has_subcommand(first)) {
        puzzles_console::run(class::grade)
    } else {
        puzzles_console::run(exercise::grade)
    }
}
