//! What the sanitizers and the compiler's warnings say, in a line that a student can act on.

use crate::names::base_name;

/// A fault that the sanitizers saw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnosis {
    /// The student's own line, if it is known, and what happened there.
    pub text: String,
    /// It touched memory that is not its own. The others are crashes such as a division by zero.
    pub is_about_memory: bool,
    /// The innermost calls, where the line must be looked up from them.
    pub(crate) stack: String,
}

/// AddressSanitizer's names for faults, in plain words, and whether each is about memory.
const FAULTS: [(&str, &str, bool); 9] = [
    ("buffer-overflow", "it goes past the end of an array", true),
    ("buffer-underflow", "it goes before the start of an array", true),
    ("use-after-free", "it uses memory that it has freed", true),
    ("use-after-scope", "it uses a variable whose block has ended", true),
    ("attempting", "it frees memory twice, or memory that malloc did not give", true),
    ("SEGV", "it uses an address that is not its own", true),
    ("stack-overflow", "the stack overflows: a recursion too deep, or an array too large", false),
    ("FPE", "it divides by zero", false),
    ("ABRT", "it aborts", false),
];

/// Warnings that point to a bug, by a piece of their option's name. The rest are about style.
const TELLING_WARNINGS: &str = "uninitialized parentheses format= format] format-insufficient \
    array-bounds stringop-overflow aggressive-loop return-type empty-body misleading-indentation \
    unused-value unused-comparison div-by-zero division-by-zero address] string-compare \
    sizeof-array-argument int-conversion return-local-addr return-stack-address";

/// The first fault in the standard error of a sanitized run. `own` names the student's files.
pub fn diagnose(stderr: &str, own: &[String]) -> Option<Diagnosis> {
    let mut lines = stderr.lines();
    while let Some(line) = lines.next() {
        if let Some((place, what)) = line.split_once(": runtime error: ") {
            let text = placed(own_line(place, own), what);
            let is_about_memory = what != "division by zero";
            return Some(Diagnosis { text, is_about_memory, stack: String::new() });
        }
        let Some((_, kind)) = line.split_once("ERROR: AddressSanitizer: ") else { continue };
        if let Some(&(_, what, is_about_memory)) = FAULTS.iter().find(|row| kind.contains(row.0)) {
            let frames = lines.skip_while(|line| !line.contains("#0 "));
            let frames: Vec<&str> = frames.take_while(|line| !line.is_empty()).collect();
            let text = placed(frames.iter().find_map(|frame| own_line(frame, own)), what);
            let offsets =
                frames.iter().filter_map(|frame| Some(frame.split_once("/sanitized+")?.1));
            let stack = offsets.take(3).chain([what]).collect();
            return Some(Diagnosis { text, is_about_memory, stack });
        }
    }
    None
}

/// The compiler's warnings that may explain a failure.
pub fn telling_warnings(stderr: &str, own: &[String]) -> Vec<String> {
    let warning = |line: &str| {
        let (place, warning) = line.split_once(": warning: ")?;
        let (what, option) = warning.rsplit_once(" [-W")?;
        TELLING_WARNINGS.split(' ').find(|piece| option.contains(piece))?;
        Some(placed(Some(own_line(place, own)?), what))
    };
    let mut warnings: Vec<String> = stderr.lines().filter_map(warning).collect();
    warnings.dedup();
    warnings
}

/// `evens.c:7`, if `text` ends in a line, and perhaps a column, of one of the `own` files.
fn own_line(text: &str, own: &[String]) -> Option<String> {
    own.iter().map(|name| base_name(name)).find_map(|name| {
        let (before, after) = text.rsplit_once(&format!("{name}:"))?;
        let line: u32 = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        (before.is_empty() || before.ends_with(['/', ' '])).then(|| format!("{name}:{line}"))
    })
}

fn placed(place: Option<String>, what: &str) -> String {
    place.map_or(what.into(), |place| format!("{place}: {what}"))
}
