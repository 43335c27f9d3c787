//! The command line.

use clap::Parser;
use puzzles_console::{Error, Result, random_seed};
use puzzles_core::mastermind::{Rule, Setup};

use crate::{SLOTS, VALUES};

/// Picks a secret code for you to guess
#[derive(Parser)]
#[command(version, after_help = "Example:\n  mastermind --slots 4 --values 6 --rule classic")]
pub struct Args {
    /// How many numbers the code has, up to 1000
    #[arg(long, default_value_t = SLOTS)]
    slots: usize,
    /// The largest number, up to 1000000
    #[arg(long, default_value_t = VALUES)]
    values: u32,
    /// How hints are counted: handout or classic
    #[arg(long, default_value_t = Rule::Handout)]
    rule: Rule,
    /// Pick the same secret every time
    #[arg(long)]
    seed: Option<u64>,
    /// Use this secret, such as 4,2,3
    #[arg(long, conflicts_with = "seed")]
    secret: Option<String>,
}

impl Args {
    pub fn setup(&self) -> Result<Setup> {
        Setup::new(self.slots, self.values, self.rule).map_err(Error::usage)
    }

    /// The secret that was given, or else a random one.
    pub fn secret(&self, setup: Setup) -> Result<Vec<u32>> {
        match &self.secret {
            Some(text) => {
                setup.read_code(text).map_err(|cause| Error::usage(format!("--secret: {cause}")))
            }
            None => Ok(setup.secret(self.seed.unwrap_or_else(random_seed))),
        }
    }
}
