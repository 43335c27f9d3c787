//! Perfect numbers: is an integer the sum of its factors other than itself?

mod answer;

use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Result};
use puzzles_core::perfect::Integer;

/// The longest list of factors that is shown whole.
const SHOWN: usize = 32;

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

fn perfect(args: Args, console: &mut Console) -> Result {
    let text = match args.integer {
        Some(text) => text,
        None => answer::ask(console, "Please enter an integer: ")?,
    };
    let integer = answer::integer(&text, console)?;
    let verdict = if integer.is_perfect() { "perfect" } else { "not perfect" };
    writeln!(console, "{integer} is {verdict}.")?;
    if args.explain {
        writeln!(console, "{}", explanation(&integer))?;
    }
    Ok(())
}

fn explanation(integer: &Integer) -> String {
    let terms =
        |factors: &[u64]| factors.iter().map(u64::to_string).collect::<Vec<_>>().join(" + ");
    match integer.factors() {
        None if integer.is_positive() => {
            "Factors are listed only for integers of up to 64 bits.".into()
        }
        None => "Only a positive integer can be perfect.".into(),
        Some(factors) => {
            let sum: u128 = factors.iter().copied().map(u128::from).sum();
            match factors.len() {
                0 => "1 has no factors but itself, so their sum is 0.".into(),
                1..=SHOWN => format!("{} = {sum}", terms(&factors)),
                count => format!(
                    "{} + ... + {} = {sum}",
                    terms(&factors[..8]),
                    terms(&factors[count - 2..])
                ),
            }
        }
    }
}
