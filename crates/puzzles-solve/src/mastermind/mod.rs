//! Mastermind. A code *fits* if it would have given every hint so far.

mod adviser;
mod codebook;
mod fitting;
mod strategy;

pub use adviser::{Advice, Adviser};
pub use strategy::{MAX_CODES, MAX_VALUES, Strategy};
