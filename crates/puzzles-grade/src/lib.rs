//! Marks student programs by the facts that they print.
//!
//! A [`Suite`] is a list of *cases*, each a *question* with a *basis*. A [`Grader`] puts every
//! question to a *submission*. What it printed is read for *facts*, which are compared with those
//! of `puzzles-core` to give a *finding*. A [`Report`] sets out the resulting [`Marks`].

mod case;
mod exercises;
mod facts;
mod folder;
mod grader;
mod marks;
mod process;
mod report;
mod sitting;
mod submission;
mod visible;

pub use case::Suite;
pub use exercises::programs;
pub use grader::Grader;
pub use marks::Marks;
pub use report::{Format, Report};
pub use submission::Template;
