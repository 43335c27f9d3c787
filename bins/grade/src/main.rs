//! Marks a class's programs by what they do.

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod exercise;
#[cfg(unix)]
mod machine;

use std::process::ExitCode;

#[cfg(unix)]
fn main() -> ExitCode {
    use clap::{CommandFactory, Subcommand};

    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.display().to_string()).collect();
    // Beside a teacher's own exercise the first word is a title, and may be anything.
    let is_title =
        words.iter().any(|word| word.starts_with("--cases") || word.starts_with("--reference"));
    if !is_title && words.first().is_some_and(|first| class::Command::has_subcommand(first)) {
        return puzzles_console::run(class::grade);
    }
    let whole =
        || exercise::Args::command().subcommands(class::Command::command().get_subcommands());
    puzzles_console::Manual::answer(whole).unwrap_or_else(|| puzzles_console::run(exercise::grade))
}

#[cfg(not(unix))]
fn main() -> ExitCode {
    eprintln!("grade: it needs Linux, macOS or WSL");
    ExitCode::from(2)
}
