//! Mastermind. A code *fits* if it would have given every hint so far.

mod adviser;
mod choices;
mod codebook;
mod fitting;
mod search;
mod strategy;

pub use adviser::{Advice, Adviser};
pub use strategy::Strategy;
