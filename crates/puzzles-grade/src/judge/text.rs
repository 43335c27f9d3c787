//! Output as plain text, and the words and numbers in it.

use std::fmt::Display;
use std::ops::Range;

use puzzles_run::{Ending, Run};

/// Of a flood only the start is read.
const FLOOD_READ: usize = 256 << 10;

/// What a run printed, without colour codes or control characters.
pub struct Printed<'a> {
    pub text: String,
    /// Standard output as it was.
    pub bytes: &'a [u8],
    pub stderr: String,
    pub drawing: &'a [u8],
    pub ending: Ending,
}

/// A number, with the text between it and its neighbours.
#[derive(Debug, Clone)]
pub struct Number<'a> {
    pub value: i64,
    pub span: Range<usize>,
    pub before: &'a str,
    pub after: &'a str,
}

impl<'a> Printed<'a> {
    pub fn new(run: &'a Run) -> Self {
        let clean = |bytes: &[u8]| {
            let kept = if run.ending == Ending::Flood { FLOOD_READ } else { usize::MAX };
            let text = String::from_utf8_lossy(&bytes[..bytes.len().min(kept)]);
            match text.bytes().any(|byte| byte < b' ' && byte != b'\n') {
                true => anstream::adapter::strip_str(&text.replace('\r', "")).to_string(),
                false => text.into_owned(),
            }
        };
        let (text, stderr) = (clean(&run.stdout), clean(&run.stderr));
        Self { text, bytes: &run.stdout, stderr, drawing: &run.drawing, ending: run.ending }
    }

    /// For a program that gives its answers on standard error.
    pub fn with_stderr(self) -> Self {
        Self { text: format!("{}\n{}", self.text, self.stderr), stderr: String::new(), ..self }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.text.lines().collect()
    }

    /// The line, from 0, that holds this byte of the text.
    pub fn line_at(&self, byte: usize) -> usize {
        self.text[..byte].matches('\n').count()
    }
}

/// Every whole number in `text`. `2.000` is 2, and the hyphen in `1-15` or `--3` is no sign.
pub fn numbers(text: &str) -> Vec<Number<'_>> {
    let bytes = text.as_bytes();
    let past_digits =
        |from: usize| from + bytes[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    let (mut found, mut at) = (Vec::<Number>::new(), 0);
    while let Some(skipped) = bytes[at..].iter().position(u8::is_ascii_digit) {
        let (digits, earlier) = (at + skipped, &bytes[..at + skipped]);
        let is_signed = earlier.ends_with(b"-") && !matches!(earlier, [.., b'0'..=b'9' | b'-', _]);
        let (start, mut end) = (digits - usize::from(is_signed), past_digits(digits));
        let value = text[start..end].parse().unwrap_or(i64::MAX);
        if bytes[end..].starts_with(b".0")
            && bytes[end + 1..past_digits(end + 1)].iter().all(|&digit| digit == b'0')
        {
            end = past_digits(end + 1);
        }
        let before = &text[at..start];
        found.last_mut().into_iter().for_each(|last| last.after = before);
        found.push(Number { value, span: start..end, before, after: &text[end..] });
        at = end;
    }
    found
}

/// The words of `text`. A capital starts a new one, since prompts run into answers.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut last = ' ';
        let ends = |c: char| {
            let is_part = c.is_alphabetic() || c == '\'' || c == '’';
            !is_part || std::mem::replace(&mut last, c).is_lowercase() && c.is_uppercase()
        };
        let word;
        (word, text) = text.split_at(text.find(ends).unwrap_or(text.len()));
        Some(word.trim_end_matches('\'')).filter(|word| !word.is_empty())
    })
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether `word` is one of `list`, whose words are separated by spaces.
pub fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|other| other.eq_ignore_ascii_case(word))
}

/// Whether `text` has one of the words of `list`.
pub fn mentions(text: &str, list: &str) -> bool {
    words(text).any(|word| is_in(list, word))
}

impl<'a> Number<'a> {
    /// The words that may say what it is, the likelier first: `3 points`, and then `Points: 3`.
    pub fn labels(&self) -> [&'a str; 2] {
        const BREAKS: [char; 7] = ['\n', '.', ',', ';', '!', '?', '|'];
        let after = self.after.split(BREAKS).next().unwrap_or_default();
        // In `Points: 3 Moves: 1` the words after a number are the next one's.
        let after = if after.contains([':', '=']) { "" } else { after };
        let before = self.before.trim_end_matches([' ', '\t', '.']);
        [after, before.rsplit(BREAKS).next().unwrap_or_default()]
    }
}

/// The stretches of numbers on one line that have no word or label between them.
pub fn rows(line: &str) -> Vec<Vec<Number<'_>>> {
    let is_joined =
        |a: &Number, _: &Number| !has_words(a.after) && !a.after.contains([':', '=', '>', '?']);
    numbers(line).chunk_by(is_joined).map(Vec::from).collect()
}

pub fn values(numbers: &[Number]) -> Vec<i64> {
    numbers.iter().map(|number| number.value).collect()
}

fn advance(column: usize, c: char) -> usize {
    if c == '\t' { (column / 8 + 1) * 8 } else { column + 1 }
}

/// The columns in which a terminal would show these bytes of `line`.
pub fn columns(line: &str, span: &Range<usize>) -> Range<usize> {
    let start = line[..span.start].chars().fold(0, advance);
    start..start + span.len()
}

/// Each visible character of `line`, with the column where a terminal would show it.
pub fn marks(line: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let placed =
        |column: &mut usize, c: char| Some((std::mem::replace(column, advance(*column, c)), c));
    line.chars().scan(0, placed).filter(|(_, c)| !c.is_whitespace())
}

/// Numbers with spaces between them, for a message.
pub fn spaced(numbers: &[impl Display]) -> String {
    match numbers {
        [] => "no numbers".into(),
        _ => numbers.iter().take(60).map(ToString::to_string).collect::<Vec<_>>().join(" "),
    }
}
