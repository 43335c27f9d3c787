//! The best play for each game, with a proof where there is time for one.
//!
//! Every solver answers by about its deadline, and calls a play optimal only when its cost has met
//! a proved lower bound. Nothing is built until it is asked for.

pub mod fifteen;
pub mod mastermind;
mod plan;
pub mod putinorder;

pub use plan::{Guide, Plan};

/// How long a hint may think.
const HINT_TIME: std::time::Duration = std::time::Duration::from_millis(700);
