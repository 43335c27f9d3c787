//! Whole numbers as people type them.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Why a word is not the number that was due. Each message quotes the word.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// Anything but a sign and digits.
    #[error("{0:?} is not a whole number")]
    NotANumber(String),
    /// A word such as `1,000`.
    #[error("{0:?} could be one number or several: drop each comma, or put a space after it")]
    Ambiguous(String),
    /// The word, and the range that it is outside.
    #[error("{0:?} is not a number from {1}")]
    OutOfRange(String, String),
}

/// Whether `c` stands between words: any space, a comma, a semicolon or a bracket.
#[inline]
pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}')
}

/// Whether `c` is a space, counting the invisible ones that pasted or joined files carry.
#[inline]
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// The words of `text`. Every comma separates, so this is for lists of known length.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether the commas in `word` may mark thousands, as in `1,000` or `-12,345.5`.
pub fn has_thousands(word: &str) -> bool {
    let Some((head, groups)) = unsigned(word).1.split_once(',') else {
        return false;
    };
    let leading_digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    (1..=3).contains(&head.len())
        && leading_digits(head) == head.len()
        && !head.starts_with('0')
        && (groups.split(',').all(|group| leading_digits(group) == 3)
            || groups.split(',').any(|group| group == "000"))
}

/// Splits a number of any size into whether it is below zero, and its digits without leading zeros.
pub fn sign_and_digits(word: &str) -> Result<(bool, &str), NumberError> {
    let (minus, digits) = unsigned(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(if has_thousands(word) {
            NumberError::Ambiguous(word.into())
        } else {
            NumberError::NotANumber(word.into())
        });
    }
    Ok(match digits.trim_start_matches('0') {
        "" => (false, "0"),
        digits => (minus, digits),
    })
}

/// Reads all of `word` as a number in `range`.
pub fn parse<T>(word: &str, range: RangeInclusive<T>) -> Result<T, NumberError>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    let (negative, digits) = sign_and_digits(word)?;
    let size = digits.parse::<i128>().ok();
    size.and_then(|size| T::try_from(if negative { -size } else { size }).ok())
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            NumberError::OutOfRange(word.into(), format!("{} to {}", range.start(), range.end()))
        })
}

fn unsigned(word: &str) -> (bool, &str) {
    // U+2212 is the minus sign of typeset text.
    match word.strip_prefix(['-', '\u{2212}']) {
        Some(rest) => (true, rest),
        None => (false, word.strip_prefix('+').unwrap_or(word)),
    }
}

/// A count with its noun: `1 guess`, `2 guesses`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
