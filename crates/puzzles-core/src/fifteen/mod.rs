//! The sliding-tile puzzle, at any size.
//!
//! A *cell* is a place on the board, counted in reading order from 0. A *tile* is a number from 1,
//! and the *gap* is written 0. A tile is *home* in the cell before its number.

mod board;
mod setup;
mod size;

pub use board::{Board, Slide, SlideError};
pub use setup::BoardError;
pub use size::{Size, SizeError};
