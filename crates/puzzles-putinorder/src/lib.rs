//! What the PutInOrder programs share: reading boards and moves, drawing, and the extras.
//!
//! `bins/basic/src/main.rs` shows how the parts make a game.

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
pub use {answers::Answer, extras::Extras, start::Start, variant::Variant};
