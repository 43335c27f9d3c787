//! PutInOrder: sort a row of values for the fewest points.
//!
//! A *column* is a place on the board, counted from 0 and shown as a letter. A *command* is a kind
//! of move. A *picture* is a board drawn as bars.

mod board;
mod drawing;
mod generator;
mod moves;
mod numbers;
mod picture;

pub use board::{Board, BoardError, MAX_COLUMNS, MAX_HEIGHT};
pub use drawing::Drawing;
pub use generator::MAX_GENERATED;
pub use moves::{Command, Move, MoveError};
pub use picture::is_picture_row;
