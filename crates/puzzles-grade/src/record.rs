//! Everything that was found in one submission, with its evidence. Points are worked out from it.

use serde::{Deserialize, Serialize};

use crate::case::Basis;
use crate::fault::Fault;

/// One submission's results on one exercise. Its text has been made safe to show.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The one word for it.
    pub verdict: Verdict,
    /// Whether the handout's examples match byte for byte, if it shows any.
    pub exact: Option<bool>,
    /// How the first example that does not match differs.
    pub inexactness: Option<String>,
    /// What the points are for.
    pub criteria: Vec<CriterionResult>,
    /// Every case, or the one case `start` if there was no program.
    pub cases: Vec<CaseResult>,
    /// How many of the exercise's cases count.
    pub counted: usize,
    /// The compiler's warnings that may explain a failure.
    pub warnings: Vec<String>,
    /// What it drew, as an SVG document.
    pub drawing: Option<String>,
}

/// What a submission comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Every case that counts passes.
    Correct,
    /// Some case certainly fails.
    Wrong,
    /// Nothing is known to be wrong, and a person must look.
    Review,
    /// It does not compile or start.
    Broken,
    /// The exercise's file is not there.
    Missing,
}

/// The result of a case or a criterion, from the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It is right.
    Pass,
    /// It was not run, after too many hangs.
    Skipped,
    /// A person must look.
    Review,
    /// It is wrong.
    Fail,
}

/// Whether one criterion is met.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CriterionResult {
    /// The criterion's name.
    pub name: String,
    /// Its share of the points, against the others'.
    pub weight: u32,
    /// What a program that meets it does.
    pub meaning: String,
    /// Never [`Outcome::Skipped`].
    pub result: Outcome,
    /// Which of the record's cases show why it is not met.
    pub cases: Vec<usize>,
    /// The unmet criterion without which it cannot be shown.
    pub lacks: Option<String>,
}

/// What happened in one case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    /// The case's name.
    pub name: String,
    /// Why it counts, or does not.
    pub basis: Basis,
    /// How it went.
    pub result: Outcome,
    /// What was typed, as it was.
    pub input: String,
    /// What is wrong, and the part of the output that shows it.
    pub reason: String,
}

impl Record {
    /// The cases that count.
    pub fn that_count(&self) -> impl Iterator<Item = &CaseResult> + Clone {
        self.cases.iter().filter(|case| case.basis.counts())
    }

    /// How many of those have this result.
    pub fn count(&self, result: Outcome) -> usize {
        self.that_count().filter(|case| case.result == result).count()
    }

    /// Whether there was a program to put the cases to.
    pub fn was_run(&self) -> bool {
        self.criteria.iter().any(|it| it.result == Outcome::Pass || !it.cases.is_empty())
    }
}

impl Verdict {
    /// As `grade PROGRAM` writes it, for which a missing file is one more way not to start.
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Review => "review",
            Self::Broken | Self::Missing => "broken",
        }
    }
}

impl Outcome {
    pub(crate) fn of(fault: &Fault) -> Self {
        if fault.is_wrong() { Self::Fail } else { Self::Review }
    }

    /// As reports write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Skipped => "skipped",
            Self::Review => "review",
            Self::Fail => "fail",
        }
    }
}
