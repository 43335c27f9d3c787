//! One exercise, whatever the type of its questions.

use std::sync::Arc;

use puzzles_run::Result;

use crate::case::{Case, Heading};
use crate::criteria::Criterion;
use crate::examine::{Answers, Examiner};
use crate::judge::Question;

/// The criteria and the cases of one exercise.
#[derive(Clone)]
pub struct Suite {
    pub(crate) program: String,
    /// The source file to look for in a folder, if the exercise names one.
    pub(crate) file: Option<String>,
    pub(crate) criteria: Vec<Criterion>,
    pub(crate) cases: Arc<dyn Cases>,
    /// Some case has the bytes that it should print.
    pub(crate) has_examples: bool,
}

pub(crate) trait Cases: Send + Sync {
    fn headings(&self) -> Vec<&Heading>;
    fn examine(&self, examiner: &Examiner) -> Result<Answers>;
}

impl<Q: Question> Cases for Vec<Case<Q>> {
    fn headings(&self) -> Vec<&Heading> {
        self.iter().map(|case| &case.heading).collect()
    }

    fn examine(&self, examiner: &Examiner) -> Result<Answers> {
        examiner.examine(self)
    }
}

impl Suite {
    /// `criteria` gains the one for memory.
    pub(crate) fn new<Q: Question>(criteria: Vec<Criterion>, mut cases: Vec<Case<Q>>) -> Self {
        // A hang in one of these must not use up the runs of a case that counts.
        cases.sort_by_key(|case| !case.heading.basis.counts());
        let criteria = Criterion::with_memory(criteria);
        let has_examples = cases.iter().any(|case| case.example.is_some());
        Self { program: String::new(), file: None, criteria, cases: Arc::new(cases), has_examples }
    }
}
