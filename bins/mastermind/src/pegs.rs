//! The extra credit: codes as coloured pegs, on a terminal only.

use anstyle::{Ansi256Color, Style};
use puzzles_console::{Console, Result};
use puzzles_core::mastermind::COLOURS;

/// The terminal's number for each of [`COLOURS`]. Higher values go round again.
const PALETTE: [u8; COLOURS.len()] = [196, 40, 33, 220, 201, 51, 208, 252, 93, 130];

/// Draws each value as a peg with its number, on one line after `label`.
pub fn show(console: &mut Console, label: &str, code: &[u32]) -> Result {
    if !console.is_terminal() {
        return Ok(());
    }
    let peg = |&value: &u32| {
        let colour = Ansi256Color(PALETTE[(value as usize - 1) % PALETTE.len()]);
        let style = if console.has_colour() { colour.on_default().bold() } else { Style::new() };
        format!("{style}● {value}{style:#}")
    };
    let pegs: Vec<String> = code.iter().map(peg).collect();
    writeln!(console, "{label}{}", pegs.join("  "))
}
