//! Words in, text out: what every program needs between the operating system and the rules.
//!
//! A program's `main` hands its body to [`converse`] or [`run`]. The body gets its parsed
//! arguments and a [`Console`], and returns an [`Error`] if it cannot go on.

mod colour;
mod console;
mod error;
mod files;
mod input;
mod list;
mod output;
mod parallel;
mod program;
mod turn;

pub use colour::HOME;
pub use console::Console;
pub use error::{Error, Result};
pub use files::{read_file, write_file};
pub use input::MAX_WORD;
pub use list::{note_numbers_left_out, read_numbers};
pub use parallel::{cores, in_order};
pub use program::{converse, random_seed, run, seconds};
pub use turn::Turn;
