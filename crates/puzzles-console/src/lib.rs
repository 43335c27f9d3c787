//! Words in, text out: what every program needs between the operating system and the rules.
//!
//! A program's `main` hands its body to [`converse`] or [`run`]. The body gets its parsed
//! arguments and a [`Console`], and returns an [`Error`] if it cannot go on.

mod colour;
mod console;
mod error;
mod input;
mod left_over;
mod list;
#[cfg(feature = "manual")]
mod manual;
mod output;
mod parallel;
mod program;
mod read;
mod turn;
#[cfg(feature = "write")]
mod write;

pub use colour::HOME;
pub use console::Console;
pub use error::{Error, Result};
pub use input::MAX_WORD;
pub use list::{note_numbers_left_out, read_numbers};
#[cfg(feature = "manual")]
#[doc(hidden)]
pub use manual::Manual;
pub use parallel::{cores, in_order};
#[cfg(feature = "random")]
pub use program::random_seed;
pub use program::{converse, run, seconds};
pub use read::read_file;
pub use turn::Turn;
#[cfg(feature = "write")]
pub use write::write_file;
