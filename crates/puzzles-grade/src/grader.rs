//! Marks a class: every case of every submission, several submissions at a time.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::case::{Fault, Suite};
use crate::marks::Marks;
use crate::process::Limits;
use crate::sitting::Sitting;
use crate::submission::{self, Template};

const MAX_MEMORY: u64 = 512 << 20;

/// How a class is marked.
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

impl Grader<'_> {
    /// Hands each submission's marks to `report`, in the order given. Stops at its first error.
    pub fn mark<E>(
        &self,
        submissions: &[PathBuf],
        mut report: impl FnMut(Marks) -> Result<(), E>,
    ) -> Result<(), E> {
        let report = |marks| match self.stop.load(Ordering::Relaxed) {
            true => Ok(()), // runs that were cut short say nothing about the student
            false => report(marks).inspect_err(|_| self.stop.store(true, Ordering::Relaxed)),
        };
        puzzles_console::in_order(submissions, self.jobs, |path| self.mark_one(path), report)
    }

    fn mark_one(&self, path: &Path) -> Marks {
        let mut marks = Marks::new(path, self.suite);
        if !self.stop.load(Ordering::Relaxed)
            && let Err(reason) = self.sit(path, &mut marks)
        {
            marks.set_broken(reason);
        }
        marks
    }

    fn sit(&self, path: &Path, marks: &mut Marks) -> Result<(), String> {
        let limits = Limits { time: self.timeout, memory: MAX_MEMORY, stop: self.stop };
        let folder = tempfile::tempdir()
            .map_err(|error| format!("There is no folder to work in: {error}."))?;
        let mut sitting = Sitting::new(
            submission::prepare(path, self.template.as_ref(), folder.path(), limits)?,
            limits,
        );
        for case in &self.suite.cases {
            if sitting.is_over() {
                break;
            }
            let mut attempt = case.question.ask(&mut sitting);
            if case.generated && matches!(attempt.finding, Err(Fault::Wrong(_))) {
                attempt = sitting.shrink(&*case.question, attempt);
            }
            marks.record(case, attempt);
        }
        sitting.unstartable.map_or(Ok(()), |error| Err(format!("It does not start: {error}.")))
    }
}
