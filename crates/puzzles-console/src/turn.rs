//! The words that mean the same at every game's prompt.

use std::fmt::Display;

use anstyle::Style;
use puzzles_core::game::Rewind;

use crate::left_over::LeftOver;
use crate::{Console, Result};

/// How a player's answer begins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Turn {
    /// Any word but those below: the start of a move.
    Move(String),
    /// `undo`, `redo` or `restart`.
    Rewind(Rewind),
    /// `hint`.
    Hint,
    /// `help`.
    Help,
    /// `quit`, or the end of the input.
    Quit,
}

/// Each word, its turn and its line of help.
static WORDS: [(&str, Turn, &str); 6] = [
    ("hint", Turn::Hint, "suggest what to play, at no cost"),
    ("undo", Turn::Rewind(Rewind::Undo), "take back the last move, and what it cost"),
    ("redo", Turn::Rewind(Rewind::Redo), "play that move again"),
    ("restart", Turn::Rewind(Rewind::Restart), "go back to the first board"),
    ("help", Turn::Help, "show this list"),
    ("quit", Turn::Quit, "leave the game"),
];

impl Turn {
    /// Consumes the first word of an answer.
    pub fn read(console: &mut Console) -> Result<Self> {
        let Some(word) = console.word()? else { return Ok(Self::Quit) };
        let turn = Self::named(&word).unwrap_or(Self::Move(word));
        if turn == Self::Quit {
            console.left_over = LeftOver::NoMatter;
        }
        Ok(turn)
    }

    /// The turn that `word` names, unless it is left to the game.
    pub fn named(word: &str) -> Option<Self> {
        WORDS
            .iter()
            .find(|(name, ..)| name.eq_ignore_ascii_case(word))
            .map(|(_, turn, _)| turn.clone())
    }
}

impl Console {
    /// Lists a game's own `moves`, each with what it does, and then the words that all games share.
    pub fn help(&mut self, moves: &[(impl Display, impl Display)], can_rewind: bool) -> Result {
        let shared =
            WORDS.iter().filter(|(_, turn, _)| can_rewind || !matches!(turn, Turn::Rewind(_)));
        let own = moves.iter().map(|(form, effect)| (form as &dyn Display, effect as &dyn Display));
        writeln!(self, "Commands:")?;
        for (form, effect) in own.chain(shared.map(|(name, _, effect)| (name as _, effect as _))) {
            writeln!(self, "  {form:13}{effect}")?;
        }
        Ok(())
    }

    /// Writes a dim line, on a terminal only.
    pub fn aside(&mut self, text: impl Display) -> Result {
        let dim = self.style(Style::new().dimmed());
        if self.is_terminal() { writeln!(self, "{dim}{text}{dim:#}") } else { Ok(()) }
    }
}
