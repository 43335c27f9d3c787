//! Marks a class's programs by what they do.

mod exercise;
mod machine;

use std::process::ExitCode;

fn main() -> ExitCode {
    puzzles_console::run(exercise::grade)
}
