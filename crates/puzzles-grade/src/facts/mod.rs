//! Reads facts out of whatever a student chose to print, by rules that know no one's wording.

pub mod bars;
pub mod hints;
pub mod list;
pub mod score;
mod text;
pub mod tiles;
pub mod turns;
pub mod verdict;

pub use text::{Clause, Printed, Token, marks, spaced};
