//! A place that holds free text.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use puzzles_core::dice::Dice;

use super::{pick, span};
use crate::case::shorter;
use crate::judge::text::{is_in, words};

/// So many different letters show that any will do, where four may be those of DNA.
const OPEN_ALPHABET: usize = 7;
const EDGE: char = '\n';
const CALENDAR: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday";

/// What all the texts at one place have in common.
#[derive(Debug, Clone)]
pub struct Text {
    seen: Vec<Vec<char>>,
    alphabet: Vec<char>,
    /// Which kinds of character follow which, so that capitals, spaces and signs keep their places.
    neighbours: BTreeSet<[char; 2]>,
    pub length: RangeInclusive<usize>,
    words: RangeInclusive<usize>,
    longest_word: usize,
}

/// Whether new texts can be made up, where these are the examples.
pub fn is_free_text(texts: &[&str]) -> bool {
    let all: Vec<&str> = texts.iter().flat_map(|text| words(text)).collect();
    let is_menu = all.len() >= 4 && 5 * BTreeSet::from_iter(&all).len() <= 3 * all.len();
    let is_roman = |word: &&str| word.chars().all(|c| "IVXLCDM".contains(c));
    let has_digits = |text: &&str| text.contains(|c: char| c.is_ascii_digit());
    // Lone letters among numbers are a calculator's commands or variables.
    let is_arithmetic = all.iter().all(|word| word.len() == 1)
        && 2 * texts.iter().copied().filter(has_digits).count() >= texts.len();
    let is_closed = is_menu || all.iter().all(is_roman) || all.iter().all(|it| is_in(CALENDAR, it));
    !is_arithmetic && (all.is_empty() || !is_closed)
}

/// `a`, `A` and `0` stand for their kinds, and every other character for itself.
fn kind(c: char) -> char {
    match c {
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        '0'..='9' => '0',
        _ => c,
    }
}

fn neighbours(text: &[char]) -> Vec<[char; 2]> {
    let kinds =
        Vec::from_iter([EDGE].into_iter().chain(text.iter().map(|&c| kind(c))).chain([EDGE]));
    kinds.windows(2).map(|two| [two[0], two[1]]).collect()
}

fn split(text: &[char]) -> impl Iterator<Item = &[char]> {
    text.split(|c| c.is_whitespace()).filter(|word| !word.is_empty())
}

impl Text {
    pub fn new(texts: &[&str]) -> Self {
        let seen: Vec<Vec<char>> = texts.iter().map(|text| text.chars().collect()).collect();
        let mut alphabet: BTreeSet<char> = seen.iter().flatten().copied().collect();
        let letters =
            alphabet.iter().filter(|c| c.is_ascii_alphabetic()).map(char::to_ascii_lowercase);
        let letters = BTreeSet::from_iter(letters);
        let is_hexadecimal = letters.iter().all(|&c| c <= 'f');
        let are_letters_open = letters.len() >= OPEN_ALPHABET && !is_hexadecimal;
        let are_digits_open =
            are_letters_open || alphabet.range('0'..='9').count() >= OPEN_ALPHABET;
        for (all, is_open) in [
            ('a'..='z', are_letters_open),
            ('A'..='Z', are_letters_open),
            ('0'..='9', are_digits_open),
        ] {
            if is_open && alphabet.range(all.clone()).next().is_some() {
                alphabet.extend(all);
            }
        }
        Self {
            alphabet: alphabet.into_iter().collect(),
            neighbours: seen.iter().flat_map(|text| neighbours(text)).collect(),
            length: span(seen.iter().map(Vec::len)),
            words: span(seen.iter().map(|text| split(text).count())),
            longest_word: seen
                .iter()
                .flat_map(|text| split(text))
                .map(<[_]>::len)
                .max()
                .unwrap_or(0),
            seen,
        }
    }

    /// The same kind of text, but always of this greater length.
    pub fn stretched(&self, length: usize) -> Self {
        let has_spaces = *self.words.end() > 1;
        let repeated = |text: &Vec<char>| {
            text.iter().chain(has_spaces.then_some(&' ')).cycle().take(length).copied().collect()
        };
        Self {
            seen: self.seen.iter().map(repeated).collect(),
            length: length..=length,
            longest_word: if self.words.start() == self.words.end() {
                length
            } else {
                self.longest_word
            },
            words: if self.words.start() == self.words.end() {
                self.words.clone()
            } else {
                *self.words.start()..=length
            },
            ..self.clone()
        }
    }

    pub fn allows(&self, text: &str) -> bool {
        let text: Vec<char> = text.chars().collect();
        let starts_with_zero = |text: &Vec<char>| text.len() > 1 && text[0] == '0';
        self.length.contains(&text.len())
            && self.words.contains(&split(&text).count())
            && split(&text).all(|word| word.len() <= self.longest_word)
            && text.iter().all(|c| self.alphabet.contains(c))
            && neighbours(&text).iter().all(|pair| self.neighbours.contains(pair))
            && (!starts_with_zero(&text) || self.seen.iter().any(starts_with_zero))
    }

    /// The kinds of character that it has, in words.
    pub fn characters(&self) -> String {
        let name = |(all, name): (RangeInclusive<char>, &'static str)| {
            all.into_iter()
                .all(|c| self.alphabet.contains(&c))
                .then_some((name, kind(*name.as_bytes().first()? as char)))
        };
        let whole = [('a'..='z', "a-z"), ('A'..='Z', "A-Z"), ('0'..='9', "0-9")]
            .into_iter()
            .filter_map(name);
        let (names, kinds): (String, Vec<char>) = whole.unzip();
        names + &String::from_iter(self.alphabet.iter().filter(|&&c| !kinds.contains(&kind(c))))
    }

    /// A character of the same kind as `c`, often from the ends of the alphabet or a vowel.
    fn like(&self, c: char, dice: &mut Dice) -> char {
        let is_special = dice.below(3) == 0;
        let fits = |other: &&char| {
            kind(**other) == kind(c) && (!is_special || "azAZ09aeiouyAEIOUY".contains(**other))
        };
        pick(&Vec::from_iter(self.alphabet.iter().filter(fits).copied()), dice).unwrap_or(c)
    }

    /// A text that may or may not be allowed.
    pub fn make(&self, dice: &mut Dice) -> Option<String> {
        let mut text = pick(&self.seen, dice)?;
        match dice.below(4) {
            0 => text.iter_mut().for_each(|c| *c = self.like(*c, dice)),
            1 => {
                let all: Vec<&[char]> = self.seen.iter().flat_map(|text| split(text)).collect();
                let count = self.words.start() + dice.below(self.words.clone().count());
                text = (0..count).map(|_| pick(&all, dice)).collect::<Option<Vec<_>>>()?.join(&' ');
            }
            _ => {}
        }
        for _ in 0..dice.below(4) {
            let (at, other) = (dice.below(text.len().max(1)), dice.below(text.len().max(1)));
            let c = *text.get(at)?;
            match dice.below(7) {
                0 => drop(text.drain(at.min(other)..at.max(other))),
                1 => drop(text.remove(at)),
                2 => text.insert(at, c),
                3 => text.insert(at, pick(&self.alphabet, dice)?),
                4 => text.swap(at, other),
                _ => text[at] = self.like(c, dice),
            }
        }
        if dice.below(6) == 0 {
            // A mirror, or one with a single flaw.
            text.truncate(text.len().div_ceil(2));
            text.extend(text.clone().into_iter().rev().skip(dice.below(2)));
            let flaw = dice.below(2 * text.len() + 1);
            text.get_mut(flaw).into_iter().for_each(|c| *c = self.like(*c, dice));
        }
        Some(text.into_iter().collect())
    }

    pub fn simpler(text: &str) -> Vec<String> {
        let text: Vec<char> = text.chars().collect();
        let plain = |at: usize| [&text[..at], &[kind(text[at])], &text[at + 1..]].concat();
        let plainer = (0..text.len()).filter(|&at| kind(text[at]) != text[at]).map(plain);
        shorter(&text).chain(plainer).map(String::from_iter).collect()
    }
}
