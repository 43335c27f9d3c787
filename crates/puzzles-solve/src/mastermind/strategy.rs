//! The fewest guesses in total over a set of secrets.
//!
//! A *pass* tries only the most promising few guesses for each set, and each pass tries twice as
//! many as the last. A pass that never had to leave a hopeful guess untried is a proof.

use std::time::Instant;

use puzzles_core::mastermind::Setup;

use super::codebook::{Code, Codebook};
use super::pass::{Games, Pass};

/// The most codes in a game that gets a whole strategy.
const MAX_CODES: u32 = 10_000;
/// The most values in such a game. With more, a game can last for as many guesses.
const MAX_VALUES: u32 = 100;

/// What to guess against every secret.
#[derive(Debug, Clone)]
pub struct Strategy {
    games: Vec<Vec<Vec<u32>>>,
    is_optimal: bool,
}

impl Strategy {
    /// The best found by `deadline`, unless the game has over 10,000 codes or 100 values.
    pub fn find(setup: Setup, deadline: Instant) -> Option<Self> {
        let book = Codebook::new(setup, if setup.values() <= MAX_VALUES { MAX_CODES } else { 0 })?;
        let secrets: Vec<Code> = (0..book.codes.len() as Code).collect();
        let (games, is_optimal) = best_games(&book, &secrets, deadline);
        let spelled = |game: Vec<Code>| {
            game.iter().map(|&code| book.codes[usize::from(code)].clone()).collect()
        };
        Some(Self { games: games.into_values().map(spelled).collect(), is_optimal })
    }

    /// The guesses against each secret, in counting order. A game's last guess is its secret.
    pub fn games(&self) -> &[Vec<Vec<u32>>] {
        &self.games
    }

    /// Whether it is proved that no strategy takes fewer guesses in total.
    pub fn is_optimal(&self) -> bool {
        self.is_optimal
    }
}

/// The best games found against `secrets`, which are sorted, and whether they are proved best.
pub fn best_games(book: &Codebook, secrets: &[Code], deadline: Instant) -> (Games, bool) {
    let pass = |width| Pass::new(book, width, deadline);
    // The first pass is greedy and always ends, if need be by guessing the first code that fits.
    let mut best = pass(1).games(secrets);
    for width in (1..16).map(|doublings| 1 << doublings) {
        let (mut pass, total) = (pass(width), best.values().map(Vec::len).sum::<usize>() as u32);
        let Some(found) = pass.total(secrets, total, book.hint_count) else { break };
        let is_proof = !pass.left_untried;
        if found < total {
            best = pass.games(secrets);
        }
        if is_proof {
            return (best, true);
        }
    }
    (best, false)
}
