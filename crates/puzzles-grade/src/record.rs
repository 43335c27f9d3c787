//! Everything that was found in one submission, with its evidence. Points are worked out from it.

use puzzles_run::NoProgram;
use serde::{Deserialize, Serialize};

use crate::case::Basis;
use crate::criteria::MEMORY;
use crate::fault::Fault;
use crate::show;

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
    /// The criterion that it is meant to show.
    pub criterion: String,
    /// Students see only its name and its result.
    #[serde(default, rename = "hidden", skip_serializing_if = "std::ops::Not::not")]
    pub is_hidden: bool,
    /// How it went.
    pub result: Outcome,
    /// What was typed, as it was.
    pub input: String,
    /// What is wrong, and the part of the output that shows it.
    pub reason: String,
}

impl Record {
    /// The record of a submission that gives nothing to run, for an exercise with no criteria.
    pub fn without_program(why: &NoProgram) -> Self {
        let (verdict, result) = match why {
            NoProgram::Missing(_) => (Verdict::Missing, Outcome::Fail),
            NoProgram::Undecided(_) => (Verdict::Review, Outcome::Review),
            _ => (Verdict::Broken, Outcome::Fail),
        };
        let text = why.to_string();
        // Only a build's own messages are meant to be on further lines.
        let reason = match text.split_once(":\n").filter(|_| verdict == Verdict::Broken) {
            Some((what, messages)) => format!("{what}:\n{}", show::excerpt(messages.as_bytes(), 0)),
            None => show::escaped(text.as_bytes()),
        };
        let (name, basis, (criterion, input)) =
            ("start".into(), Basis::Implied, Default::default());
        let cases =
            vec![CaseResult { name, basis, criterion, is_hidden: false, result, input, reason }];
        let (exact, inexactness, criteria, warnings, drawing) = Default::default();
        Self { verdict, exact, inexactness, criteria, cases, counted: 1, warnings, drawing }
    }

    /// The record as if the exercise had only these criteria, and only their cases.
    pub fn only(&self, names: &[String]) -> Self {
        let mut part = self.clone();
        part.criteria.retain(|criterion| names.contains(&criterion.name));
        if !self.was_run() {
            return part;
        }
        let is_own = |&at: &usize| names.contains(&self.cases[at].criterion);
        let best = part.criteria.iter().filter(|it| it.name != MEMORY).map(|it| it.result).min();
        // Going astray in a part that was not tried is no fault of memory in this one.
        for memory in part.criteria.iter_mut().filter(|it| it.name == MEMORY) {
            memory.cases.retain(is_own);
            memory.result =
                if memory.cases.is_empty() { best.unwrap_or(Outcome::Pass) } else { Outcome::Fail };
            memory.lacks =
                (memory.cases.is_empty() && memory.result != Outcome::Pass).then(String::new);
        }
        // What a criterion lacks is its cause here, if that is not one of these.
        for criterion in part.criteria.iter_mut().filter(|it| it.name != MEMORY) {
            while let Some(lacked) = criterion.lacks.take_if(|lacked| !names.contains(lacked))
                && let Some(lacked) = self.criteria.iter().find(|it| it.name == lacked)
            {
                (criterion.cases, criterion.lacks) = (lacked.cases.clone(), lacked.lacks.clone());
            }
        }
        let is_cited =
            |at: &usize| part.criteria.iter().any(|criterion| criterion.cases.contains(at));
        let is_kept =
            |at: &usize| is_cited(at) || is_own(at) && self.cases[*at].result == Outcome::Pass;
        let kept: Vec<usize> = (0..self.cases.len()).filter(is_kept).collect();
        for at in part.criteria.iter_mut().flat_map(|criterion| &mut criterion.cases) {
            *at = kept.partition_point(|other| other < at);
        }
        let verdict = Verdict::of(part.criteria.iter().map(|criterion| criterion.result));
        let cases = kept.iter().map(|&at| self.cases[at].clone()).collect();
        Self { verdict, cases, counted: kept.len(), exact: None, inexactness: None, ..part }
    }

    /// The record without what its student is not to see.
    pub fn for_its_student(&self) -> Self {
        let mut record = self.clone();
        for case in record.cases.iter_mut().filter(|case| case.is_hidden) {
            let reason = if case.reason.is_empty() { "" } else { "This case is hidden." };
            (case.input, case.reason) = (String::new(), reason.into());
        }
        record
    }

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
    /// That of a program with these results.
    pub(crate) fn of(results: impl Iterator<Item = Outcome>) -> Self {
        match results.max() {
            Some(Outcome::Fail | Outcome::Skipped) => Self::Wrong,
            Some(Outcome::Review) => Self::Review,
            _ => Self::Correct,
        }
    }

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
