//! Perfect numbers: is an integer the sum of its factors other than itself?

mod answer;
mod explain;

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result};
use puzzles_core::perfect::Integer;

/// Says whether an integer of up to 1,500 digits is a perfect number
#[derive(Parser)]
#[command(version, allow_negative_numbers = true, after_help = "Example:\n  perfect --explain 28")]
struct Args {
    /// The integer, such as 28 or 8,128
    integer: Option<String>,
    /// Also show the sum of the factors, for an integer of up to 64 bits
    #[arg(long)]
    explain: bool,
}

fn main() -> ExitCode {
    puzzles_console::converse(perfect)
}

fn sum_of_factors(number: u64) -> u64 {
    let mut sum = 0;
    // No factor but the number itself is more than half of it.
    for factor in 1..=number / 2 {
        if number.is_multiple_of(factor) {
            sum += factor;
        }
    }
    sum
}

fn is_perfect(integer: &Integer) -> bool {
    match integer.to_u64() {
        Some(number @ 1..=10_000) => sum_of_factors(number) == number,
        // An extra: trying every factor of a big number would take too long, so the rest are
        // decided by a theorem, in `crates/puzzles-core/src/perfect.rs`.
        _ => integer.is_perfect(),
    }
}

fn perfect(args: Args, console: &mut Console) -> Result {
    let text = match args.integer {
        Some(text) => text,
        None => answer::ask(console, "Please enter an integer: ")?,
    };
    let integer = answer::integer(&text, console)?;
    let verdict = if is_perfect(&integer) { "perfect" } else { "not perfect" };
    writeln!(console, "{integer} is {verdict}.")?;
    if args.explain {
        writeln!(console, "{}", explain::explanation(&integer))?;
    }
    Ok(())
}
