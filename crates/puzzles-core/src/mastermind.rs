//! Mastermind: a secret *code* has a *value* from 1 in each *slot*, and each guess earns a *hint*.

use std::fmt;
use std::str::FromStr;

use crate::dice::Dice;
use crate::number::{self, NumberError};

/// The most slots in a game.
pub const MAX_SLOTS: usize = 1_000;
/// The most values in a game.
pub const MAX_VALUES: u32 = 1_000_000;
/// The names that stand for the values 1, 2, 3 and so on.
pub const COLOURS: [&str; 10] =
    ["red", "green", "blue", "yellow", "magenta", "cyan", "orange", "white", "purple", "brown"];

/// What the second number of a hint counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// Guessed values that are anywhere in the secret, right slots included.
    Handout,
    /// Right values in wrong slots, each value of the secret used once.
    Classic,
}

/// The answer to a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hint {
    /// Slots with the right value.
    pub right: usize,
    /// The second number, which depends on the [`Rule`].
    pub present: usize,
}

/// The size and the rule of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    slots: usize,
    values: u32,
    rule: Rule,
}

/// Why a game or a code is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The count of slots or of values is 0 or past its limit.
    #[error("a game has 1 to 1,000 slots and 1 to 1,000,000 values")]
    Size,
    /// A word that names no rule.
    #[error("the rules are handout and classic")]
    Rule,
    /// A word that is no value of this game.
    #[error(transparent)]
    Value(#[from] NumberError),
    /// The slots, and how many values came.
    #[error("it takes {0} values, not {1}")]
    Length(usize, usize),
}

impl Rule {
    /// The hint that `guess` earns against `secret`, a code of the same length.
    pub fn hint(self, secret: &[u32], guess: &[u32]) -> Hint {
        let right = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
        let count = |code: &[u32], value: u32| code.iter().filter(|&&other| other == value).count();
        let firsts =
            guess.iter().enumerate().filter(|&(slot, value)| !guess[..slot].contains(value));
        let matches: usize =
            firsts.map(|(_, &value)| self.matches(count(secret, value), count(guess, value))).sum();
        Hint { right, present: matches - self.left_out(right) }
    }

    /// How many of a guess's copies of one value match, right slots included.
    pub fn matches(self, in_secret: usize, in_guess: usize) -> usize {
        match self {
            Self::Handout if in_secret > 0 => in_guess,
            _ => in_secret.min(in_guess),
        }
    }

    /// How many matches the second number leaves out, given the first.
    pub fn left_out(self, right: usize) -> usize {
        if self == Self::Classic { right } else { 0 }
    }
}

impl FromStr for Rule {
    type Err = CodeError;

    fn from_str(name: &str) -> Result<Self, CodeError> {
        let is_named = |rule: &Self| name.eq_ignore_ascii_case(&rule.to_string());
        [Self::Handout, Self::Classic].into_iter().find(is_named).ok_or(CodeError::Rule)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Handout => "handout",
            Self::Classic => "classic",
        })
    }
}

impl Setup {
    /// A game within [`MAX_SLOTS`] and [`MAX_VALUES`].
    pub fn new(slots: usize, values: u32, rule: Rule) -> Result<Self, CodeError> {
        let fits = (1..=MAX_SLOTS).contains(&slots) && (1..=MAX_VALUES).contains(&values);
        if fits { Ok(Self { slots, values, rule }) } else { Err(CodeError::Size) }
    }

    /// The length of a code.
    pub fn slots(self) -> usize {
        self.slots
    }

    /// The largest value.
    pub fn values(self) -> u32 {
        self.values
    }

    /// How hints are counted.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The secret that `seed` names.
    pub fn secret(self, seed: u64) -> Vec<u32> {
        let mut dice = Dice::new(seed);
        (0..self.slots).map(|_| dice.below(self.values as usize) as u32 + 1).collect()
    }

    /// Every code, in counting order, if there are at most `limit`.
    pub fn codes(self, limit: u32) -> Option<Vec<Vec<u32>>> {
        let count = self.values.checked_pow(self.slots as u32).filter(|&count| count <= limit)?;
        let places = (0..self.slots as u32).rev().map(|power| self.values.pow(power));
        let code =
            |index: u32| places.clone().map(|place| index / place % self.values + 1).collect();
        Some((0..count).map(code).collect())
    }

    /// Reads one value: its number, or the name of its colour.
    pub fn read_value(self, word: &str) -> Result<u32, NumberError> {
        match (1..).zip(COLOURS).find(|(_, name)| name.eq_ignore_ascii_case(word)) {
            Some((value, _)) if value <= self.values => Ok(value),
            Some(_) => Err(NumberError::OutOfRange(word.into(), format!("1 to {}", self.values))),
            None => number::parse(word, 1..=self.values),
        }
    }

    /// The digits of `word`, if it is a whole code typed without spaces, such as `412`.
    pub fn unspaced(self, word: &str) -> Option<Vec<String>> {
        let (negative, digits) = number::sign_and_digits(word).ok()?;
        let is_code = self.values <= 9 && self.slots > 1 && !negative && digits.len() == self.slots;
        is_code.then(|| digits.chars().map(String::from).collect())
    }

    /// Reads a whole code: `4 1 2`, `4,1,2`, `412` or `yellow red green`.
    pub fn read_code(self, text: &str) -> Result<Vec<u32>, CodeError> {
        let mut words: Vec<String> = number::words(text).map(String::from).collect();
        if let [word] = &words[..]
            && let Some(digits) = self.unspaced(word)
        {
            words = digits;
        }
        let code = words.iter().map(|word| self.read_value(word)).collect::<Result<Vec<_>, _>>()?;
        if code.len() == self.slots {
            Ok(code)
        } else {
            Err(CodeError::Length(self.slots, code.len()))
        }
    }
}

/// A code as a player types it: `4 1 2`.
pub fn spell(code: &[u32]) -> String {
    code.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
