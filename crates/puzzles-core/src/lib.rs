//! The rules of every puzzle and exercise, each stated once.
//!
//! Nothing here reads, writes or looks at a clock. Constructors validate, so a board is always a
//! board, and every refusal is an error whose text can be shown to the user.

pub mod diagonal;
#[cfg(feature = "dice")]
pub mod dice;
#[cfg(feature = "dice")]
pub mod fifteen;
pub mod game;
pub mod list;
#[cfg(feature = "dice")]
pub mod mastermind;
pub mod number;
#[cfg(feature = "perfect")]
pub mod perfect;
pub mod putinorder;
