//! The next guess in a game under way. It is told the hints, and never the secret.

use std::time::Instant;

use puzzles_core::mastermind::{Hint, Setup};

use super::choices::Judge;
use super::codebook::{Code, Codebook};
use super::fitting::{self, History};
use super::search::best_games;
use crate::HINT_TIME;

/// With more secrets left than this, there is only time to look one step ahead.
const MAX_SEARCHED: usize = 2_500;
/// The most guesses, and values in them, that are remembered, so that memory stays bounded.
const MAX_GUESSES: usize = 10_000;
const MAX_REMEMBERED: usize = 250_000;

/// Follows one game.
pub struct Adviser {
    setup: Setup,
    history: History,
    has_forgotten: bool,
    /// One guess was given two different hints.
    is_torn: bool,
    book: Option<Codebook>,
}

/// A guess, and how many codes fit the hints so far.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// In a small game this may be a code that does not fit, if that tells more.
    pub guess: Vec<u32>,
    /// How many codes were found to fit.
    pub fitting: u64,
    /// Whether that is all of them.
    pub is_exact: bool,
}

impl Adviser {
    /// A game with no guesses made. This costs nothing until advice is asked for.
    pub fn new(setup: Setup) -> Self {
        Self { setup, history: History::new(), has_forgotten: false, is_torn: false, book: None }
    }

    /// Notes a guess and its hint.
    pub fn record(&mut self, guess: Vec<u32>, hint: Hint) {
        self.is_torn |= self.history.get(&guess).is_some_and(|&earlier| earlier != hint);
        if self.history.len() < MAX_GUESSES.min(MAX_REMEMBERED / self.setup.slots()) {
            self.history.insert(guess, hint);
        } else {
            self.has_forgotten |= !self.history.contains_key(&guess);
        }
    }

    /// Whether it is shown by `deadline` that no code fits, so that some hint was wrong.
    pub fn is_contradicted(&self, deadline: Instant) -> bool {
        let fits = fitting::find(self.setup, &self.history, deadline);
        self.is_torn || fits.is_complete && fits.count == 0
    }

    /// What to guess next, unless nothing that surely fits is found within a second.
    pub fn advise(&mut self) -> Option<Advice> {
        self.advise_by(Instant::now() + HINT_TIME)
    }

    /// The same, with another deadline.
    pub fn advise_by(&mut self, deadline: Instant) -> Option<Advice> {
        if self.is_torn {
            return None;
        }
        self.book = self.book.take().or_else(|| Codebook::new(self.setup));
        let Some(book) = &self.book else {
            let fits = fitting::find(self.setup, &self.history, deadline);
            // A forgotten hint may rule out any code but the last.
            let guess = fits
                .first
                .filter(|_| !self.has_forgotten || fits.is_complete && fits.count == 1)?;
            return Some(Advice { guess, fitting: fits.count, is_exact: fits.is_complete });
        };
        let fits = |code: &[u32]| {
            self.history.iter().all(|(guess, &hint)| self.setup.rule().hint(code, guess) == hint)
        };
        let secrets: Vec<Code> = (0..)
            .zip(&book.codes)
            .filter(|(_, code)| fits(code))
            .map(|(number, _)| number)
            .collect();
        let any = *secrets.first()?;
        let guess = match secrets.len() {
            ..=MAX_SEARCHED => best_games(book, &secrets, deadline).0[&any][0],
            _ => Judge::new(book).best_guess(&secrets),
        };
        Some(Advice {
            guess: book.codes[usize::from(guess)].clone(),
            fitting: secrets.len() as u64,
            is_exact: true,
        })
    }
}
