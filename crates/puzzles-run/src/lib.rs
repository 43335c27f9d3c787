//! Builds and runs a stranger's program. It knows nothing of exercises.
//!
//! A [`Runner`] makes a [`Program`] from a [`Submission`] by a [`Recipe`]. A program is given an
//! [`Input`] and gives a [`Run`]. What goes wrong on our side is an [`Error`], and never a run.
//!
//! This crate is a part of `grade`. Only [`Template`], which `puzzles-grade` exports, is promised
//! to stay as it is.

// Running a stranger's program within limits takes Unix. Elsewhere the crate is empty.
#![cfg(unix)]

mod build;
mod build_command;
mod clock;
mod compile;
mod compiler;
mod diagnosis;
mod error;
mod files;
mod names;
mod pipes;
mod process;
mod program;
mod recipe;
mod runner;
mod sandbox;
mod sanitized;
mod source;
mod template;

pub use build::{NoProgram, Submission};
pub use diagnosis::Diagnosis;
pub use error::{Context, Error, Result};
pub use files::{Files, Refusal, is_clutter, is_zip, name_in_zip};
pub use process::{Ending, MAX_OUTPUT, Run};
pub use program::{Input, Program};
pub use recipe::{Recipe, is_program, is_source};
pub use runner::{Runner, stop_on_signals};
pub use template::{Template, command_from, split_words};
