//! Mastermind's hints. A program says as many numbers on every turn, so each hint is a *column*
//! of the numbers that it prints: one in every so many, from some first one.

use puzzles_core::mastermind::{Hint, Rule, spell};

use super::{Clause, Token};

/// A shorter game proves too little.
const MIN_HINTS: usize = 4;
/// The most numbers that a banner, one turn and the closing words may have.
const BANNER: usize = 32;
const TURN: usize = 16;
const CLOSING: usize = 12;

/// What the output shows about a game in which every code was guessed in turn.
pub enum Reading {
    /// The hints and the count of guesses fit the code that won.
    Sound,
    /// The guesses were understood, and the answers are wrong.
    Unsound(String),
    /// Hints come on every turn, and fit no secret. The guesses may not have been understood.
    Unfitting,
    /// The hints fit a secret, but the program says that the player has lost.
    Lost,
    TooShort,
    Unreadable,
}

#[derive(Clone, Copy)]
struct Column {
    first: usize,
    stride: usize,
    turns: usize,
}

struct Game<'a> {
    guesses: &'a [Vec<u32>],
    numbers: Vec<i64>,
    /// The start of the word before each number, which is the same in the singular and the plural.
    labels: Vec<Option<char>>,
}

pub fn read(clauses: &[Clause], guesses: &[Vec<u32>]) -> Reading {
    let (mut game, mut label) = (Game { guesses, numbers: Vec::new(), labels: Vec::new() }, None);
    for token in clauses.iter().flat_map(|clause| &clause.tokens) {
        match *token {
            Token::Word(word) => label = word.chars().next(),
            Token::Number(number) => {
                game.numbers.push(number);
                game.labels.push(label.take());
            }
        }
    }
    let wins = |column: Column| game.fit(column, &guesses[column.turns]);
    let is_sound = |column: Column| {
        column.turns >= MIN_HINTS
            && wins(column).is_some_and(|end| game.counts(column.turns + 1, end))
    };
    if game.columns().any(is_sound) {
        return Reading::Sound;
    }
    // Among so many columns some fit by chance, so only a long and regular one may condemn.
    let regular = || game.columns().filter(|&column| game.is_regular(column));
    let says_lost = clauses
        .iter()
        .rev()
        .take(6)
        .any(|clause| clause.mentions("lose lost out over sorry limit"));
    let is_short = game.numbers.len() <= BANNER
        || game.columns().any(|column| column.turns < 2 * MIN_HINTS && wins(column).is_some());
    match regular().find_map(|column| game.fault(column, says_lost)) {
        Some(reading) => reading,
        None if is_short => Reading::TooShort,
        None if regular().any(|column| game.hint_like_beside(column).count() >= 2) => {
            Reading::Unfitting
        }
        None => Reading::Unreadable,
    }
}

impl Game<'_> {
    /// Every column that runs from the banner to the closing words.
    fn columns(&self) -> impl Iterator<Item = Column> {
        let (count, guesses) = (self.numbers.len(), self.guesses.len());
        let starts = (2..=TURN)
            .flat_map(move |stride| (0..BANNER.min(count)).map(move |first| (first, stride)));
        starts.flat_map(move |(first, stride)| {
            let most = (count - first).div_ceil(stride);
            let fewest = (count - first).saturating_sub(stride + CLOSING).div_ceil(stride).max(1);
            (fewest..=most.min(guesses - 1)).map(move |turns| Column { first, stride, turns })
        })
    }

    fn values(&self, column: Column) -> impl Iterator<Item = i64> + Clone {
        self.numbers.iter().skip(column.first).step_by(column.stride).take(column.turns).copied()
    }

    fn expected(&self, secret: &[u32], part: fn(Hint) -> usize) -> impl Iterator<Item = i64> {
        self.guesses.iter().map(move |guess| part(Rule::Handout.hint(secret, guess)) as i64)
    }

    fn has(&self, column: Column, secret: &[u32], part: fn(Hint) -> usize) -> bool {
        self.values(column).eq(self.expected(secret, part).take(column.turns))
    }

    /// The columns that could share their turns with `column`, the later ones first.
    fn beside(column: Column) -> impl Iterator<Item = Column> {
        let earlier = (column.first.saturating_sub(column.stride - 1)..column.first).rev();
        (column.first + 1..column.first + column.stride)
            .chain(earlier)
            .map(move |first| Column { first, ..column })
    }

    /// If `right` and a column beside it are the hints for `secret`, the place after the last hint.
    fn fit(&self, right: Column, secret: &[u32]) -> Option<usize> {
        self.has(right, secret, |hint| hint.right).then_some(())?;
        let present =
            Self::beside(right).find(|&column| self.has(column, secret, |hint| hint.present))?;
        Some(right.first.max(present.first) + (right.turns - 1) * right.stride + 1)
    }

    /// Columns of small numbers that vary, and are no echo of the guesses.
    fn hint_like_beside(&self, column: Column) -> impl Iterator<Item = Column> {
        let is_hint_like = |&column: &Column| {
            let values = self.values(column);
            let is_echo = |slot: usize| {
                values
                    .clone()
                    .zip(self.guesses)
                    .all(|(value, guess)| value == i64::from(guess[slot]))
            };
            values.clone().all(|value| (0..=9).contains(&value))
                && values.clone().min() != values.clone().max()
                && !values.clone().is_sorted_by(|a, b| a < b)
                && !(0..self.guesses[0].len()).any(is_echo)
        };
        Self::beside(column).take(column.stride - 1).chain([column]).filter(is_hint_like)
    }

    fn is_regular(&self, column: Column) -> bool {
        let labels = &self.labels[column.first..][..(column.turns - 1) * column.stride];
        column.turns >= 2 * MIN_HINTS
            && labels.iter().zip(&labels[column.stride..]).all(|(a, b)| a == b)
    }

    /// Whether the numbers from `end` on give `count`, and not one more or less.
    fn counts(&self, count: usize, end: usize) -> bool {
        let count = count as i64;
        self.numbers[end..].iter().rfind(|number| number.abs_diff(count) <= 1) == Some(&count)
    }

    /// What is wrong with the game, if `right` is its first hint.
    fn fault(&self, right: Column, says_lost: bool) -> Option<Reading> {
        let (count, last) = (right.turns + 1, &self.guesses[right.turns]);
        let reason = if self.fit(right, last).is_some() {
            format!("Expected: a win in {count} guesses\nGot: another count, or none")
        } else if self.guesses[count..].iter().any(|secret| self.fit(right, secret).is_some()) {
            let last = spell(last);
            format!("Expected the hints to rule out {last}.\nGot: an end with it, at guess {count}")
        } else {
            self.has(right, last, |hint| hint.right).then_some(())?;
            return self.second_hint_fault(right, last).map(Reading::Unsound);
        };
        Some(if says_lost { Reading::Lost } else { Reading::Unsound(reason) })
    }

    /// The first wrong turn of the second hint, given that `right` is the first.
    fn second_hint_fault(&self, right: Column, secret: &[u32]) -> Option<String> {
        let second = self.hint_like_beside(right).find(|column| column.first != right.first)?;
        let turns = self
            .guesses
            .iter()
            .zip(self.values(right))
            .zip(self.values(second).zip(self.expected(secret, |hint| hint.present)));
        let ((guess, right), (got, expected)) =
            turns.into_iter().find(|(_, (got, expected))| got != expected)?;
        let (secret, guess) = (spell(secret), spell(guess));
        Some(format!(
            "Expected for {guess} against {secret}: {right} and {expected}\nGot: {right} and {got}"
        ))
    }
}
