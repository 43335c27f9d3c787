//! Marks student programs by the facts that they print.
//!
//! A [`Suite`] is one exercise: its *criteria*, and *cases* that each put a *question*. A
//! [`Grader`] runs every case on a *submission*. The *judge* compares the runs with each other and
//! with the rules in `puzzles-core`, and finds *faults*. The resulting [`Marks`] keep the evidence,
//! and a [`Report`] sets them out.

// Running a stranger's program within limits takes Unix. Elsewhere the crate is empty.
#![cfg(unix)]

mod case;
mod criteria;
mod examine;
mod exercises;
mod fault;
mod feedback;
mod form;
mod grader;
mod judge;
mod marker;
mod own;
mod record;
mod report;
mod score;
mod show;
mod suite;

pub use exercises::programs;
pub use grader::{Grader, Marks};
pub use puzzles_run::Template;
pub use report::{Format, Report};
pub use suite::Suite;

/// What `grade` and `puzzles-class` share with this crate. It may change in any release.
#[doc(hidden)]
pub mod workspace {
    pub use crate::case::Basis;
    pub use crate::criteria::Criterion;
    pub use crate::feedback::{Detail, feedback};
    pub use crate::marker::Marker;
    pub use crate::own::{Compare, Exercise, Options, OwnExercise};
    pub use crate::record::{CaseResult, CriterionResult, Outcome, Record, Verdict};
    pub use crate::report::gradescope::{criterion_test, test};
    pub use crate::report::spreadsheet::{BYTE_ORDER_MARK, as_text};
    pub use crate::score::{rounded, share_out};
    pub use crate::show::escaped;
}
