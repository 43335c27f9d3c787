//! The options and the progress bar of every command that runs students' programs.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use indicatif::ProgressBar;
use puzzles_console::{Result, cores};
use puzzles_run::{Runner, stop_on_signals};

#[derive(clap::Args)]
pub struct Machine {
    /// How many submissions run at a time [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Let submissions read, write and connect wherever you can
    #[arg(long)]
    no_sandbox: bool,
}

impl Machine {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }

    /// Does `work` with a runner and a progress bar. Ctrl+C ends it with status 130.
    pub fn run(
        &self,
        work: impl FnOnce(&Runner, &ProgressBar) -> Result<ExitCode>,
    ) -> Result<ExitCode> {
        let (stop, progress) = (stop_on_signals()?, ProgressBar::no_length());
        let tell =
            |notice: &str| progress.suspend(|| drop(writeln!(io::stderr(), "grade: {notice}")));
        let runner = Runner::new(!self.no_sandbox, &stop, &tell);
        let status = work(&runner, &progress);
        progress.finish_and_clear();
        if runner.was_interrupted() { Ok(ExitCode::from(130)) } else { status }
    }
}
