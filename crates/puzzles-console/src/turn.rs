//! The words that mean the same at every game's prompt.

use crate::{Console, Result};

/// How a player's answer begins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Turn {
    /// `quit`, or the end of the input.
    Quit,
    /// Any other word: the start of a move.
    Move(String),
}

impl Turn {
    /// Consumes the first word of an answer.
    pub fn read(console: &mut Console) -> Result<Self> {
        Ok(console
            .word()?
            .map_or(Self::Quit, |word| Self::named(&word).unwrap_or(Self::Move(word))))
    }

    /// The turn that `word` names, unless it is left to the game.
    pub fn named(word: &str) -> Option<Self> {
        word.eq_ignore_ascii_case("quit").then_some(Self::Quit)
    }
}
