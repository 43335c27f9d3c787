//! What the judge finds in a run.

/// Why a case did not pass.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub certainty: Certainty,
    /// The criterion that it is about, where the rest of the run may be right. Without one, it is
    /// about whatever the case was meant to show.
    pub about: Option<&'static str>,
    pub reason: String,
    /// The line of the output, from 0, that shows it. Without one, the end of the output does.
    pub line: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// The facts were read, and are wrong.
    Wrong,
    /// No facts came. That is wrong from a program whose other runs can be read.
    Absent,
    /// The facts cannot be read with confidence.
    Unclear,
}

/// The outcome of one check.
pub type Finding = Result<(), Fault>;

impl Fault {
    pub fn new(certainty: Certainty, reason: impl Into<String>) -> Self {
        Self { certainty, about: None, reason: reason.into(), line: None }
    }

    pub fn wrong(reason: impl Into<String>) -> Self {
        Self::new(Certainty::Wrong, reason)
    }

    pub fn absent(reason: impl Into<String>) -> Self {
        Self::new(Certainty::Absent, reason)
    }

    pub fn unclear(reason: impl Into<String>) -> Self {
        Self::new(Certainty::Unclear, reason)
    }

    /// Wrong if that is certain, and otherwise for review.
    pub fn wrong_if(is_certain: bool, reason: impl Into<String>) -> Self {
        Self::new(if is_certain { Certainty::Wrong } else { Certainty::Unclear }, reason)
    }

    /// For review if `is_doubted`, with `why` before its reason.
    pub fn doubted_if(self, is_doubted: bool, why: &str) -> Self {
        match is_doubted {
            true => Self { line: self.line, ..Self::unclear(format!("{why}\n{}", self.reason)) },
            false => self,
        }
    }

    pub fn about(self, criterion: &'static str) -> Self {
        Self { about: Some(criterion), ..self }
    }

    pub fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn is_wrong(&self) -> bool {
        self.certainty == Certainty::Wrong
    }
}

/// The faults of several checks, each about a criterion of its own.
pub fn each_about<const N: usize>(checks: [(&'static str, Finding); N]) -> Vec<Fault> {
    let fault = |(criterion, finding): (_, Finding)| Some(finding.err()?.about(criterion));
    checks.into_iter().filter_map(fault).collect()
}
