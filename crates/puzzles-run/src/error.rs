//! Failures that are not the student's.

use std::fmt::Display;

/// A result whose error must never become a mark.
pub type Result<T> = std::result::Result<T, Error>;

/// Why nothing can be said about a submission.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A failure of ours, of the machine or of the teacher's set-up.
    #[error("{0}")]
    Setup(String),
    /// The user gave up.
    #[error("interrupted")]
    Stopped,
}

/// Turns any failure into one of the set-up.
pub trait Context<T> {
    /// Puts `what` went wrong before the cause.
    fn context(self, what: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn context(self, what: impl Display) -> Result<T> {
        self.map_err(|cause| Error::Setup(format!("{what}: {cause}")))
    }
}
