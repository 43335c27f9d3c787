//! One exercise, whatever the type of its questions.

use std::time::Duration;

use puzzles_run::{Program, Result};

use crate::case::{Case, Heading};
use crate::criteria::Criterion;
use crate::examine::{Answers, examine};
use crate::judge::Question;

/// The criteria and the cases of one exercise.
pub struct Suite {
    pub(crate) program: String,
    /// The source file to look for in a folder, if the exercise names one.
    pub(crate) file: Option<String>,
    pub(crate) criteria: Vec<Criterion>,
    pub(crate) cases: Box<dyn Cases>,
    /// Some case has the bytes that it should print.
    pub(crate) has_examples: bool,
}

pub(crate) trait Cases: Send + Sync {
    fn headings(&self) -> Vec<&Heading>;
    fn examine(&self, program: &Program, timeout: Duration) -> Result<Answers>;
}

impl<Q: Question> Cases for Vec<Case<Q>> {
    fn headings(&self) -> Vec<&Heading> {
        self.iter().map(|case| &case.heading).collect()
    }

    fn examine(&self, program: &Program, timeout: Duration) -> Result<Answers> {
        examine(self, program, timeout)
    }
}

impl Suite {
    /// `criteria` gains the one for memory.
    pub(crate) fn new<Q: Question>(mut criteria: Vec<Criterion>, mut cases: Vec<Case<Q>>) -> Self {
        // A hang in one of these must not use up the runs of a case that counts.
        cases.sort_by_key(|case| !case.heading.basis.counts());
        criteria.push(Criterion::memory_beside(&criteria));
        let has_examples = cases.iter().any(|case| case.example.is_some());
        Self { program: String::new(), file: None, criteria, cases: Box::new(cases), has_examples }
    }

    #[doc(hidden)]
    pub fn criteria(&self) -> &[Criterion] {
        &self.criteria
    }
}
