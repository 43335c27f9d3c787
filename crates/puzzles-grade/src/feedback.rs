//! A record as text that can be sent to its student.

use crate::criteria::MEMORY;
use crate::examine::MAX_HANGS;
use crate::record::{CaseResult, CriterionResult, Outcome, Record, Verdict};
use crate::show;

/// The most cases shown in full, unless all are asked for.
const MAX_SHOWN: usize = 4;

/// How many cases feedback shows in full.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The smallest for each criterion that is not met.
    Brief,
    /// Every one that did not pass.
    Verbose,
}

impl CaseResult {
    /// The input and what went wrong.
    pub fn feedback(&self) -> String {
        match &*self.input {
            "" => self.reason.clone(),
            input => format!("Input:\n{}\n{}", show::input(input.as_bytes()), self.reason),
        }
    }
}

impl CriterionResult {
    /// What it asks, and why it could not be shown.
    pub fn summary(&self) -> String {
        match self.lacks.as_ref().filter(|_| self.name != MEMORY) {
            Some(lacked) => format!("{} (needs {lacked})", self.meaning),
            None if self.lacks.is_some() => "counts only once something else is right".into(),
            None => self.meaning.clone(),
        }
    }
}

impl Record {
    /// The case that best shows why `criterion` is not met, unless another criterion is the cause.
    pub fn case_against(&self, criterion: &CriterionResult) -> Option<&CaseResult> {
        let is_cause = |it: &&CriterionResult| it.lacks.is_none() && !it.cases.is_empty();
        let own =
            Some(criterion).filter(is_cause)?.cases.iter().filter_map(|&at| self.cases.get(at));
        // With one cause, a generated case that has been shrunk may show it better.
        let is_only_cause = self.criteria.iter().filter(is_cause).count() == 1;
        let others = self.that_count().filter(|it| is_only_cause && it.result == criterion.result);
        // An empty input shows little, and a hidden one nothing.
        let is_empty = |case: &CaseResult| case.input.trim().is_empty() || case.input == "0\n";
        own.chain(others).min_by_key(|case| (case.is_hidden, is_empty(case), case.input.len()))
    }
}

/// Nothing, if there is nothing to say.
pub fn feedback(record: &Record, detail: Detail) -> String {
    if !record.was_run() {
        return record.cases.iter().map(CaseResult::feedback).collect();
    }
    let mut parts = Vec::new();
    if record.verdict != Verdict::Correct {
        parts.push(criteria(record));
    }
    let not_passed = record.cases.iter().filter(|case| case.result >= Outcome::Review);
    let shown: Vec<&CaseResult> = match detail {
        Detail::Verbose => not_passed.clone().collect(),
        Detail::Brief => {
            // A fault of memory is often the cause of the others.
            let mut criteria: Vec<&CriterionResult> = record.criteria.iter().collect();
            criteria.sort_by_key(|criterion| criterion.name != MEMORY);
            let mut cases = Vec::new();
            for case in criteria.into_iter().filter_map(|it| record.case_against(it)) {
                if !cases.contains(&case) && cases.len() < MAX_SHOWN {
                    cases.push(case);
                }
            }
            cases
        }
    };
    for case in &shown {
        let (basis, result) = (case.basis.name(), case.result.name());
        parts.push(format!("Case {} ({basis}): {result}\n{}", case.name, case.feedback()));
    }
    if !record.warnings.is_empty() {
        parts.push(format!("The compiler warns:\n  {}", record.warnings.join("\n  ")));
    }
    let others = not_passed.filter(|case| !shown.contains(case));
    parts.extend(listed("Also not passed", others.clone().filter(|case| case.basis.counts())));
    if let count @ 1.. = record.count(Outcome::Skipped) {
        parts.push(format!("Not run after {MAX_HANGS} hangs: {count} more"));
    }
    let free = others.filter(|case| !case.basis.counts());
    parts.extend(listed("Not passed, but unspecified and so free", free));
    parts.extend(record.inexactness.iter().map(|difference| format!("Not exact: {difference}")));
    parts.join("\n")
}

fn criteria(record: &Record) -> String {
    let width = record.criteria.iter().map(|it| it.name.chars().count()).max().unwrap_or(0);
    let line = |it: &CriterionResult| {
        format!("\n  {:6}  {:width$}  {}", it.result.name(), it.name, it.summary())
            .trim_end()
            .to_owned()
    };
    format!("Criteria:{}", record.criteria.iter().map(line).collect::<String>())
}

/// The names of the first few.
fn listed<'a>(heading: &str, cases: impl Iterator<Item = &'a CaseResult>) -> Option<String> {
    let names: Vec<&str> = cases.map(|case| &*case.name).collect();
    match names.len() {
        0 => None,
        1..=6 => Some(format!("{heading}: {}", names.join(", "))),
        count => Some(format!("{heading}: {} and {} more", names[..5].join(", "), count - 5)),
    }
}
