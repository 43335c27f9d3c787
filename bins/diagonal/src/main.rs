//! Diagonalized output: each character of a string on its own line, one step further right.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Error, Result};
use puzzles_core::diagonal;

/// A character may carry any number of accents, so the bytes need a limit too.
const MAX_BYTES: usize = 1 << 20;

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
    let string = if args.string.is_empty() { ask(console)? } else { args.string.join(" ") };
    for line in diagonal::lines(&string)? {
        writeln!(console, "{}", console.harmless(&line))?;
    }
    Ok(())
}

/// Reads the first line that is not empty. If all are, the string is empty.
fn ask(console: &mut Console) -> Result<String> {
    write!(console, "Please enter a string: ")?;
    console.peek_line(MAX_BYTES)?.ok_or_else(|| Error::data("no string was given"))?;
    while console.peek_line(MAX_BYTES)? == Some("") {
        console.skip_blank_line()?;
    }
    let string = console.line(MAX_BYTES)?.unwrap_or_default();
    if string.len() > MAX_BYTES {
        return Err(Error::data("the line is past the limit of 10,000 characters or 1 MiB"));
    }
    writeln!(console)?;
    Ok(string)
}
