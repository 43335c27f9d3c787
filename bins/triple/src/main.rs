//! Triple-up: a list without its first run of three consecutive numbers.
//!
//! The work is done by `without_first_run`, in `crates/puzzles-core/src/list.rs`.

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result, read_numbers};
use puzzles_core::list::without_first_run;

/// Reads up to ten numbers, ended by 0, and removes the first run of three, such as 2 3 4
#[derive(Parser)]
#[command(version, after_help = "Example:\n  echo 5 2 3 4 10 0 | triple")]
struct Args {}

fn main() -> ExitCode {
    puzzles_console::converse(triple)
}

fn triple(_: Args, console: &mut Console) -> Result {
    writeln!(console, "Enter some numbers:")?;
    let numbers = read_numbers(console)?;
    match without_first_run(&numbers) {
        Some(others) => {
            writeln!(console, "run found")?;
            for number in others {
                writeln!(console, "{number}")?;
            }
        }
        None => writeln!(console, "no run")?,
    }
    Ok(())
}
