//! What the PutInOrder programs share: reading a board, reading moves, and the turn loop.

#[cfg(feature = "play")]
mod answers;
mod board;
#[cfg(feature = "play")]
mod extras;
#[cfg(feature = "play")]
mod start;
#[cfg(feature = "play")]
mod variant;

pub use board::{BoardReader, read_typed_board};
#[cfg(feature = "play")]
pub use variant::Variant;
