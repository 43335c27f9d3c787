//! Why a program stops early, and with which exit status.

use std::fmt::{self, Display};
use std::io;

/// A result whose error ends the program.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// A reason to stop. Any standard error converts into one, as bad data.
#[derive(Debug)]
pub struct Error {
    pub(crate) cause: Option<String>,
    pub(crate) status: u8,
}

impl Error {
    /// Data is missing, malformed or past a limit: exit status 1.
    pub fn data(cause: impl Display) -> Self {
        Self { cause: Some(cause.to_string()), status: 1 }
    }

    /// The command line is wrong: exit status 2.
    pub fn usage(cause: impl Display) -> Self {
        Self { cause: Some(cause.to_string()), status: 2 }
    }

    /// Standard output failed. A closed pipe only means that the reader has seen enough.
    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self { cause: None, status: 0 },
            _ => Self::data(format_args!("cannot write the output: {error}")),
        }
    }
}

/// The cause, without the program's name.
impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.cause.as_deref().unwrap_or("the output was closed"))
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(cause: E) -> Self {
        Self::data(cause)
    }
}

#[test]
fn an_error_shows_its_cause() {
    assert_eq!(Error::usage("no such size").to_string(), "no such size");
    assert_eq!(
        Error::output(io::ErrorKind::BrokenPipe.into()).to_string(),
        "the output was closed"
    );
}
