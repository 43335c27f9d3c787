//! A student's text, made safe to show and with its invisible characters visible.

use crate::process::Run;

const MAX_LINES: usize = 12;
const MAX_LINE: usize = 200;

/// Escapes what a terminal would hide or obey, and bytes that are not UTF-8.
pub fn escaped(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            if matches!(c, '"' | '\'' | '\\') {
                text.push(c)
            } else {
                text.extend(c.escape_debug())
            }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    text
}

/// One line between quotes, with its line end.
pub fn quoted(line: &[u8]) -> String {
    format!("\"{}\"", clipped(line))
}

/// The first lines, indented.
pub fn excerpt(bytes: &[u8]) -> String {
    let mut shown: Vec<String> =
        lines(bytes).take(MAX_LINES).map(|line| framed(clipped(line))).collect();
    if lines(bytes).nth(MAX_LINES).is_some() {
        shown.push("  ...".into());
    }
    shown.join("\n")
}

/// All of an input, since the student must be able to repeat it.
pub fn input(text: &str) -> String {
    lines(text.as_bytes()).map(|line| framed(escaped(line))).collect::<Vec<_>>().join("\n")
}

/// The start of what a run printed, under a heading.
pub fn output(heading: &str, run: &Run) -> String {
    let mut text = match &run.stdout[..] {
        [] => format!("{heading}: none"),
        stdout => format!("{heading}:\n{}", excerpt(stdout)),
    };
    if !run.stderr.is_empty() {
        text += &format!("\nStandard error:\n{}", excerpt(&run.stderr));
    }
    text
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n')
}

fn clipped(line: &[u8]) -> String {
    if line.len() > MAX_LINE { escaped(&line[..MAX_LINE]) + "..." } else { escaped(line) }
}

/// Marks the margin, and each trailing space.
fn framed(line: String) -> String {
    let text = line.trim_end_matches(' ');
    format!("  | {text}{}", "·".repeat(line.len() - text.len())).trim_end().into()
}
