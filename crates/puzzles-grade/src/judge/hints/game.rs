//! One game's numbers, and how well a column of them fits a secret.

use std::sync::LazyLock;

use puzzles_core::mastermind::Rule;

use crate::judge::text::{Number, Printed, numbers, words};

/// The most numbers that a banner, one turn and the closing words may have.
pub const BANNER: usize = 48;
pub const TURN: usize = 16;
pub const CLOSING: usize = 12;
/// So many hints leave no doubt about the secret.
pub const LONG: usize = 8;

pub type Code = [u32; 3];

/// Every secret that a program might pick: the fair ones, and then those with a 0 or a 5.
pub static SECRETS: LazyLock<Vec<Code>> = LazyLock::new(|| {
    let mut all: Vec<Code> = (0..216).map(|index| [index / 36, index / 6 % 6, index % 6]).collect();
    all.sort_by_key(|secret| !is_fair(secret));
    all
});

fn is_fair(secret: &Code) -> bool {
    secret.iter().all(|value| (1..=4).contains(value))
}

pub fn hint(part: usize, secret: &Code, guess: &Code) -> i64 {
    let hint = Rule::Handout.hint(secret, guess);
    [hint.right, hint.present][part] as i64
}

/// One game, in which every code was guessed in turn.
pub struct Game<'a> {
    pub guesses: &'a [Code],
    pub numbers: Vec<Number<'a>>,
    printed: &'a Printed<'a>,
}

/// Where a program puts its hints.
#[derive(Clone, Copy)]
pub struct Columns {
    pub stride: usize,
    /// The first of each part's numbers.
    pub firsts: [Option<usize>; 2],
    /// A part that is right in the long games, and so tells their secrets.
    pub trusted: usize,
}

impl<'a> Game<'a> {
    pub fn new(guesses: &'a [Code], printed: &'a Printed) -> Self {
        let mut numbers = numbers(&printed.text);
        numbers.truncate(BANNER + TURN * guesses.len() + CLOSING);
        Self { guesses, numbers, printed }
    }

    pub fn column(&self, first: usize, stride: usize) -> impl Iterator<Item = i64> + Clone {
        let numbers = self.numbers.iter().skip(first).step_by(stride);
        numbers.take(self.guesses.len()).map(|number| number.value)
    }

    /// For how many turns a column is this part of the hints for `secret`.
    pub fn fit(&self, first: usize, stride: usize, part: usize, secret: &Code) -> usize {
        let turns = self.column(first, stride).zip(self.guesses);
        turns.take_while(|&(value, guess)| value == hint(part, secret, guess)).count()
    }

    /// The secret that fits a column longest, and for how many turns.
    pub fn best_fit(&self, first: usize, stride: usize, part: usize) -> (&'static Code, usize) {
        let fits =
            SECRETS.iter().rev().map(|secret| (secret, self.fit(first, stride, part, secret)));
        fits.max_by_key(|fit| fit.1).unwrap_or((&SECRETS[0], 0))
    }

    /// Whether a column has small numbers that vary, and are no echo of the guesses.
    pub fn is_hint_like(&self, first: usize, stride: usize) -> bool {
        let turns = self.column(first, stride).count().saturating_sub(CLOSING / stride).max(4);
        let values = self.column(first, stride).take(turns);
        let is_echo = |slot: usize| {
            values.clone().zip(self.guesses).all(|(value, guess)| value == i64::from(guess[slot]))
        };
        values.clone().all(|value| (0..=9).contains(&value))
            && values.clone().min() != values.clone().max()
            && !values.clone().is_sorted_by(|a, b| a < b)
            && !(0..3).any(is_echo)
    }

    /// How many wrong guesses there were, if the trusted hints fit the guess that ended the game.
    pub fn wrong_guesses(&self, columns: Columns) -> Option<usize> {
        let (first, stride) = (columns.firsts[columns.trusted]?, columns.stride);
        let left = self.numbers.len().saturating_sub(first);
        let fewest = left.saturating_sub(stride + CLOSING).div_ceil(stride);
        let possible = fewest..=left.div_ceil(stride).min(self.guesses.len() - 1);
        let fits = |&turns: &usize| {
            self.fit(first, stride, columns.trusted, &self.guesses[turns]) >= turns
        };
        possible.rev().find(fits)
    }

    /// Whether the lines break in the same way on every turn. If not, a column may be out of step.
    pub fn is_regular(&self, first: usize, stride: usize) -> bool {
        let numbers =
            self.numbers[..self.numbers.len().saturating_sub(CLOSING)].iter().skip(first + 1);
        let breaks: Vec<usize> = numbers.map(|it| it.before.matches('\n').count()).collect();
        // The first turn may have nothing to compare with, and so fewer numbers.
        let lead = |at: usize| words(self.numbers.get(at)?.labels()[1]).last();
        lead(first) == lead(first + stride)
            && breaks.iter().zip(breaks.iter().skip(stride)).all(|(a, b)| a == b)
    }

    /// The numbers of the closing words that are the count of guesses, or within one of it.
    pub fn counts(&self, columns: Columns, turns: usize) -> Vec<usize> {
        let last_hint =
            columns.firsts.into_iter().flatten().max().unwrap_or(0) + (turns - 1) * columns.stride;
        let closing =
            self.numbers.iter().skip(last_hint + 1).flat_map(|it| usize::try_from(it.value));
        closing.filter(|count| count.abs_diff(turns + 1) <= 1).collect()
    }

    pub fn line(&self, number: usize) -> usize {
        let end = self.printed.text.len();
        self.printed.line_at(self.numbers.get(number).map_or(end, |it| it.span.start))
    }
}
