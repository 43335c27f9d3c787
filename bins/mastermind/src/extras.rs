//! What the handout does not ask for, and its extra credit: help, hints and coloured pegs.

use anstyle::Ansi256Color;
use puzzles_console::{Console, Result};
use puzzles_core::mastermind::{COLOURS, Setup, spell};
use puzzles_core::number::counted;
use puzzles_solve::mastermind::Adviser;

/// The terminal's number for each of [`COLOURS`]. Higher values go round again.
const PALETTE: [u8; COLOURS.len()] = [196, 40, 33, 226, 201, 51, 208, 252, 93, 130];

/// Draws each value as a peg with its number, on one line after `label`, on a terminal only.
pub fn pegs(label: &str, code: &[u32], console: &mut Console) -> Result {
    if !console.is_terminal() {
        return Ok(());
    }
    let peg = |&value: &u32| {
        let colour = Ansi256Color(PALETTE[(value as usize - 1) % PALETTE.len()]);
        format!("{0}● {value}{0:#}", console.style(colour.on_default().bold()))
    };
    let pegs: Vec<String> = code.iter().map(peg).collect();
    writeln!(console, "{label}{}", pegs.join("  "))
}

pub fn help(setup: Setup, console: &mut Console) -> Result {
    let numbers = counted(setup.slots() as u64, "number", "numbers");
    let colours = COLOURS[..COLOURS.len().min(setup.values() as usize)].join(", ");
    let guess = format!("guess the code, each from 1 to {} (1 guess)", setup.values());
    console.help(
        &[(numbers, guess), ("colours".into(), format!("stand for 1 and up: {colours}"))],
        false,
    )
}

pub fn hint(adviser: &mut Adviser, console: &mut Console) -> Result {
    let Some(advice) = adviser.advise() else {
        return writeln!(console, "No hint: I found no code that fits in time.");
    };
    let hedge = if advice.is_exact { "" } else { "at least " };
    let fit = counted(advice.fitting, "code fits", "codes fit");
    writeln!(console, "Hint: try {} ({hedge}{fit} so far).", spell(&advice.guess))
}
