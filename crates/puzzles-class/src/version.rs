//! The version of the files that a teacher keeps: assignments, decisions and marks.

use puzzles_run::{Context, Error, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub const VERSION: u32 = 1;

/// All that every version of a file has in common.
#[derive(Deserialize)]
pub struct Versioned {
    version: Option<u32>,
}

impl Versioned {
    /// Refuses a file that a later release wrote.
    pub fn check(&self, name: &str) -> Result<()> {
        match self.version {
            Some(newer) if newer > VERSION => Err(Error::Setup(format!(
                "{name} has format version {newer}, and this grade knows only up to {VERSION}. \
                 Use a newer grade"
            ))),
            _ => Ok(()),
        }
    }
}

/// The line of `text`, from 1, that holds this byte.
pub fn line_at(text: &str, byte: usize) -> usize {
    1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count()
}

/// Reads a TOML file of this version or an earlier one. An error names its line.
pub fn from_toml<T: DeserializeOwned>(text: &str, name: &str) -> Result<T> {
    fn parse<T: DeserializeOwned>(text: &str, name: &str) -> Result<T> {
        toml::from_str(text).or_else(|error| {
            let line = error.span().map_or(1, |span| line_at(text, span.start));
            let said = text.lines().nth(line - 1).unwrap_or_default().trim();
            Err(error.message()).context(format!("{name}, line {line}, at {said:?}"))
        })
    }
    parse::<Versioned>(text, name)?.check(name)?;
    parse(text, name)
}
