//! Evens first: the even numbers of a list, and then the odd ones.
//!
//! The work is done by `evens_first`, in `crates/puzzles-core/src/list.rs`.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result, read_numbers};
use puzzles_core::list::evens_first;

/// Reads up to ten numbers, ended by 0, and prints the even ones and then the odd ones
#[derive(Parser)]
#[command(version, after_help = "Example:\n  echo 5 2 3 4 0 | evens")]
struct Args {}

fn main() -> ExitCode {
    puzzles_console::converse(evens)
}

fn evens(_: Args, console: &mut Console) -> Result {
    writeln!(console, "Enter some numbers:")?;
    let numbers = read_numbers(console)?;
    for number in evens_first(&numbers) {
        writeln!(console, "{number}")?;
    }
    Ok(())
}
