//! Asks for the string.

use puzzles_console::{Console, Error, Result};

/// A character may carry any number of accents, so the bytes need a limit too.
const MAX_BYTES: usize = 1 << 20;

/// Reads the first line that is not empty. If all are, the string is empty.
pub fn ask(console: &mut Console, question: &str) -> Result<String> {
    write!(console, "{question}")?;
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
