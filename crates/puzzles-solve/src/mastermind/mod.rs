//! Mastermind. A code *fits* if it would have given every hint so far.

mod adviser;
mod codebook;
mod fitting;
mod pass;
mod strategy;

pub use adviser::{Advice, Adviser};
pub use strategy::Strategy;
