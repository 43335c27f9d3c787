//! A whole strategy, for a game that is small enough to list.

use std::time::Instant;

use puzzles_core::mastermind::Setup;

use super::codebook::{Code, Codebook};
use super::search::best_games;

/// What to guess against every secret.
#[derive(Debug, Clone)]
pub struct Strategy {
    games: Vec<Vec<Vec<u32>>>,
    is_optimal: bool,
}

impl Strategy {
    /// The best found by `deadline`, unless the game has over 10,000 codes or 100 values.
    pub fn find(setup: Setup, deadline: Instant) -> Option<Self> {
        let book = Codebook::new(setup)?;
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
