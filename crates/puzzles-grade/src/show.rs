//! A student's text, made safe to show and with its invisible characters visible.

use puzzles_run::{Ending, Run};

const MAX_LINES: usize = 12;
const MAX_LINE: usize = 200;
/// How many lines are shown before the one that matters.
const LEAD: usize = 4;
const MAX_INPUT_LINES: usize = 100;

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

/// The line that holds byte `at` between quotes, or the part of it around that byte.
pub fn quoted_around(text: &[u8], at: usize) -> String {
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = lines(&text[start..]).next().unwrap_or_default();
    match (at - start).checked_sub(MAX_LINE / 2).filter(|_| line.len() > MAX_LINE) {
        Some(skipped) => format!("\"...{}\"", clipped(&line[skipped..])),
        None => quoted(line),
    }
}

/// A few lines around line `at`, counted from 0, indented.
pub fn excerpt(bytes: &[u8], at: usize) -> String {
    let count = lines(bytes).count();
    let first = at.saturating_sub(LEAD).min(count.saturating_sub(MAX_LINES));
    let shown = lines(bytes).skip(first).take(MAX_LINES).map(|line| framed(clipped(line)));
    let before = (first > 0).then(|| format!("  ... from line {}:", first + 1));
    let after = (first + MAX_LINES < count).then(|| "  ...".into());
    before.into_iter().chain(shown).chain(after).collect::<Vec<_>>().join("\n")
}

/// An input with whole lines, so that the student can repeat it. Many short ones share a row.
pub fn input(bytes: &[u8]) -> String {
    let first: Vec<&[u8]> = lines(bytes).take(4 * MAX_INPUT_LINES).collect();
    let is_packed = first.len() > 3 * MAX_LINES && first.iter().all(|line| line.len() <= 6);
    let whole =
        |line: &[u8]| if line.len() > 20 * MAX_LINE { clipped(line) } else { escaped(line) };
    let rows = first.chunks(if is_packed { MAX_LINES } else { 1 }).take(MAX_INPUT_LINES);
    let count: usize = rows.clone().map(<[_]>::len).sum();
    let shown = rows.map(|row| framed(whole(&row.join(&b"\n"[..]))));
    shown.chain(lines(bytes).nth(count).map(|_| "  ...".into())).collect::<Vec<_>>().join("\n")
}

/// What a run printed around `line`, or else at its end, under a heading. A flood has no end.
pub fn output(run: &Run, line: Option<usize>) -> String {
    let heading = if matches!(run.ending, Ending::Exit(_)) { "Output" } else { "Output so far" };
    let end = if run.ending == Ending::Flood { 0 } else { usize::MAX };
    let mut text = match &run.stdout[..] {
        [] => format!("{heading}: none"),
        stdout => format!("{heading}:\n{}", excerpt(stdout, line.unwrap_or(end))),
    };
    if !run.stderr.is_empty() {
        text += &format!("\nStandard error:\n{}", excerpt(&run.stderr, end));
    }
    text
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n')
}

/// The start of one line.
pub fn clipped(line: &[u8]) -> String {
    if line.len() > MAX_LINE { escaped(&line[..MAX_LINE]) + "..." } else { escaped(line) }
}

/// Marks the margin, and each trailing space.
fn framed(line: String) -> String {
    let text = line.trim_end_matches(' ');
    format!("  | {text}{}", "·".repeat(line.len() - text.len())).trim_end().into()
}
