//! What the tests of the programs share: running one, golden files, pipes and a terminal.

mod conventions;
mod golden;
mod pipes;
mod program;
#[cfg(unix)]
mod terminal;

pub use golden::{fixture, repository};
pub use pipes::Pipes;
pub use program::Program;
#[cfg(unix)]
pub use terminal::Terminal;

/// How long a test waits before it calls a program hung.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(120);
