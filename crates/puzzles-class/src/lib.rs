//! Marks a whole class, from its download to its gradebook.
//!
//! An [`Assignment`] has *parts*. A [`Download`] has an *upload* for each student. Marking gives
//! each student a *record* for each part, and a [`MarksFolder`] keeps those with the teacher's
//! *decisions*. Points are worked out from all three, and written in each format.
//!
//! This crate is a part of `grade`, and may change in any release. Its files will not.

// Running a stranger's program within limits takes Unix. Elsewhere the crate is empty.
#![cfg(unix)]

mod assignment;
mod autograder;
mod decisions;
mod download;
mod export;
mod fingerprint;
mod folder;
mod mark;
mod marks;
mod score;
mod task;
mod version;
mod write;

pub use assignment::{Assignment, built_in_assignments};
pub use decisions::Award;
pub use download::Download;
pub use export::Export;
pub use folder::{MarksFolder, Summary};
pub use mark::{Check, Marking};
