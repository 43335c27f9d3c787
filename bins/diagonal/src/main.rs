//! Diagonalized output: each character of a string on its own line, one step further right.
//!
//! The work is done by `lines`, in `crates/puzzles-core/src/diagonal.rs`.

mod answer;

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result};
use puzzles_core::diagonal;

/// Prints a string down the diagonal
#[derive(Parser)]
#[command(version, after_help = "Example:\n  diagonal hello")]
struct Args {
    /// The string; several words are joined with spaces
    string: Vec<String>,
}

fn main() -> ExitCode {
    puzzles_console::converse(diagonal)
}

fn diagonal(args: Args, console: &mut Console) -> Result {
    let string = if args.string.is_empty() {
        answer::ask(console, "Please enter a string: ")?
    } else {
        args.string.join(" ")
    };
    for line in diagonal::lines(&string)? {
        writeln!(console, "{}", console.harmless(&line))?;
    }
    Ok(())
}
