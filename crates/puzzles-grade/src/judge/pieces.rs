//! Text as its numbers, words and signs.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word,
    /// Any other character, with its repeats: `*****` is one piece.
    Sign,
}

#[derive(Debug, Clone)]
pub struct Piece {
    pub kind: Kind,
    pub text: String,
    /// The white space before it.
    pub gap: String,
    /// Its first byte.
    pub start: usize,
    /// From 0.
    pub line: usize,
    number: Option<f64>,
}

impl Piece {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn number(&self) -> Option<f64> {
        self.number
    }

    /// The place of its last digit after the point: 2 for `1.50`, and -3 for `2e+03`.
    pub fn decimals(&self) -> i32 {
        let (digits, exponent) = self.text.split_once(['e', 'E']).unwrap_or((&self.text, "0"));
        let fraction = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        (fraction as i32).saturating_sub(exponent.parse().unwrap_or(0))
    }

    /// Whether it is written as in `07`.
    pub fn has_leading_zero(&self) -> bool {
        matches!(self.text.trim_start_matches('-').as_bytes(), [b'0', b'0'..=b'9', ..])
    }

    pub fn starts_a_line(&self) -> bool {
        self.gap.contains('\n') || self.gap.len() == self.start
    }

    /// Whether it is the end of a prompt or a label.
    pub fn is_prompt_sign(&self) -> bool {
        self.text.starts_with([':', '?', '>', '=', '：'])
    }
}

pub fn pieces(text: &str) -> Vec<Piece> {
    let (mut found, mut at, mut line) = (Vec::new(), 0, 0);
    while let rest = text[at..].trim_start()
        && let Some(first) = rest.chars().next()
    {
        let start = text.len() - rest.len();
        let gap = &text[at..start];
        line += gap.matches('\n').count();
        // The hyphen in `1-15` is no sign.
        let is_joined = text[..start].ends_with(|c: char| c.is_ascii_digit());
        let (kind, length) = match number_length(&text[..start], rest).filter(|_| !is_joined) {
            Some(length) => (Kind::Number, length),
            None if first.is_alphabetic() => (Kind::Word, word_length(rest)),
            None => (Kind::Sign, rest.len() - rest.trim_start_matches(first).len()),
        };
        let number = rest[..length].parse().ok().filter(|_| kind == Kind::Number);
        found.push(Piece {
            kind,
            text: rest[..length].into(),
            gap: gap.into(),
            start,
            line,
            number,
        });
        at = start + length;
    }
    found
}

fn number_length(before: &str, text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let past_digits = |from: usize| {
        let count = bytes.iter().skip(from).take_while(|byte| byte.is_ascii_digit()).count();
        (count > 0).then_some(from + count)
    };
    let mut end = past_digits(usize::from(text.starts_with('-')))?;
    // A date such as `31.12.1999` has no fractions.
    let past_fraction = |at: usize| past_digits(at + 1).filter(|_| bytes[at..].starts_with(b"."));
    let is_in_a_date = matches!(before.as_bytes(), [.., b'0'..=b'9', b'.']);
    end = past_fraction(end)
        .filter(|&end| !is_in_a_date && past_fraction(end).is_none())
        .unwrap_or(end);
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', b'0'..=b'9', ..] = bytes[end..] {
        end = past_digits(end + 2)?;
    }
    Some(end)
}

fn word_length(text: &str) -> usize {
    let is_letter = |(at, c): &(usize, char)| {
        let is_apostrophe = || text[at + c.len_utf8()..].starts_with(char::is_alphabetic);
        c.is_alphabetic() || matches!(c, '\'' | '’') && is_apostrophe()
    };
    text.char_indices().find(|it| !is_letter(it)).map_or(text.len(), |(at, _)| at)
}
