//! Marks a list of submissions, several at a time.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use puzzles_run::{Error, Recipe, Runner, Submission, Template};

use crate::Suite;
use crate::marker::Marker;
use crate::record::{Record, Verdict};

/// How a class is marked. Submissions run in the sandbox, as far as the system has one.
pub struct Grader<'a> {
    /// The cases.
    pub suite: &'a Suite,
    /// How to run a submission that is neither an executable nor C or C++.
    pub template: Option<Template>,
    /// The time limit of one run.
    pub timeout: Duration,
    /// How many submissions run at a time.
    pub jobs: usize,
    /// Setting this kills whatever is running and ends the marking.
    pub stop: &'a AtomicBool,
}

/// What a submission did on each case.
pub struct Marks {
    pub(crate) submission: String,
    /// Or else what failed on our side.
    pub(crate) record: Result<Record, String>,
}

impl Grader<'_> {
    /// Hands each submission's marks to `report`, in the order given. Stops at its first error.
    pub fn mark<E>(
        &self,
        submissions: &[PathBuf],
        report: impl FnMut(Marks) -> Result<(), E>,
    ) -> Result<(), E> {
        let recipe = Recipe { run: self.template.clone(), ..Recipe::default() };
        let runner = Runner::new(true, self.stop, &|_| {});
        Marker::new(self.suite.clone(), recipe, self.timeout)
            .mark_all(submissions, &runner, self.jobs, report)
            .inspect_err(|_| self.stop.store(true, Ordering::Relaxed))
    }
}

impl Marker<'_> {
    /// Does what [`Grader::mark`] does.
    pub fn mark_all<E>(
        &self,
        submissions: &[PathBuf],
        runner: &Runner,
        jobs: usize,
        mut report: impl FnMut(Marks) -> Result<(), E>,
    ) -> Result<(), E> {
        let mark = |path: &Path| {
            let record =
                runner.check_not_stopped().and_then(|()| self.mark(Submission::Path(path), runner));
            let (submission, is_cut_short) =
                (path.display().to_string(), record == Err(Error::Stopped));
            (!is_cut_short)
                .then(|| Marks { submission, record: record.map_err(|why| why.to_string()) })
        };
        let report =
            |marks: Option<Marks>| match marks.filter(|_| runner.check_not_stopped().is_ok()) {
                Some(marks) => report(marks).inspect_err(|_| runner.stop()),
                None => Ok(()),
            };
        puzzles_console::in_order(submissions, jobs, |path| mark(path), report)
    }
}

impl Marks {
    /// Whether every case that counts passed.
    pub fn is_correct(&self) -> bool {
        self.record.as_ref().is_ok_and(|record| record.verdict == Verdict::Correct)
    }

    /// Why there is no mark, if the machine or the set-up failed. A [`Report`](crate::Report)
    /// refuses such marks.
    pub fn failure(&self) -> Option<&str> {
        self.record.as_ref().err().map(String::as_str)
    }

    /// What the program drew with `graphics.h`, as an SVG document.
    pub fn drawing(&self) -> Option<&str> {
        self.record.as_ref().ok()?.drawing.as_deref()
    }
}
