//! What the PutInOrder programs share: reading a board, reading moves, and the turn loop.

mod answers;
mod board;
mod extras;
mod variant;

pub use board::{BoardReader, read_typed_board};
pub use variant::Variant;
