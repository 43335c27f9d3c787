//! One submission's results.

use std::path::Path;

use crate::case::{Basis, Case, Example, Fault, Suite};
use crate::sitting::Attempt;
use crate::visible;

/// What a submission did on each case.
pub struct Marks {
    pub(crate) submission: String,
    pub(crate) cases: Vec<Mark>,
    /// How many cases count, run or not.
    pub(crate) counted: usize,
    pub(crate) is_broken: bool,
    /// How many of the handout's examples there are, and how many matched byte for byte.
    examples: (usize, usize),
    /// How the first example that did not match differs.
    pub(crate) inexactness: Option<String>,
}

pub(crate) struct Mark {
    pub name: String,
    pub basis: Basis,
    pub outcome: Outcome,
    pub input: String,
    pub reason: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Pass,
    Fail,
    Review,
}

impl Marks {
    /// Whether every case that counts passed.
    pub fn is_correct(&self) -> bool {
        self.passed() == self.counted
    }

    pub(crate) fn new(path: &Path, suite: &Suite) -> Self {
        Self {
            submission: path.display().to_string(),
            cases: Vec::new(),
            counted: suite.cases.iter().filter(|case| case.basis != Basis::Unspecified).count(),
            is_broken: false,
            examples: (suite.cases.iter().filter(|case| case.example.is_some()).count(), 0),
            inexactness: None,
        }
    }

    pub(crate) fn record(&mut self, case: &Case, attempt: Attempt) {
        if let Some(example) = &case.example {
            match difference(example, &attempt.stdout) {
                None => self.examples.1 += 1,
                Some(difference) => {
                    self.inexactness.get_or_insert(format!("{}, {difference}", case.name));
                }
            }
        }
        let (outcome, reason) = match attempt.finding {
            Ok(()) => (Outcome::Pass, String::new()),
            Err(Fault::Wrong(reason)) => (Outcome::Fail, reason),
            Err(Fault::Absent(reason) | Fault::Unclear(reason)) => (Outcome::Review, reason),
        };
        self.cases.push(Mark {
            name: case.name.clone(),
            basis: case.basis,
            outcome,
            input: attempt.input.stdin,
            reason,
        });
    }

    /// The one case of a submission that does not compile or start.
    pub(crate) fn set_broken(&mut self, reason: String) {
        let (name, input) = ("start".into(), String::new());
        self.cases =
            vec![Mark { name, basis: Basis::Implied, outcome: Outcome::Fail, input, reason }];
        (self.is_broken, self.examples.1, self.inexactness) = (true, 0, None);
    }

    /// The cases that ran and count.
    pub(crate) fn that_count(&self) -> impl Iterator<Item = &Mark> {
        self.cases.iter().filter(|mark| mark.basis != Basis::Unspecified)
    }

    pub(crate) fn passed(&self) -> usize {
        self.that_count().filter(|mark| mark.outcome == Outcome::Pass).count()
    }

    /// How many cases that count were given up after too many hangs.
    pub(crate) fn not_run(&self) -> usize {
        if self.is_broken { 0 } else { self.counted - self.that_count().count() }
    }

    /// The case to show a student: the smallest failure, or else the first to review.
    pub(crate) fn worst(&self) -> Option<&Mark> {
        let with = |outcome| self.that_count().filter(move |mark| mark.outcome == outcome);
        with(Outcome::Fail)
            .min_by_key(|mark| mark.input.len())
            .or_else(|| with(Outcome::Review).next())
    }

    pub(crate) fn verdict(&self) -> &'static str {
        match self.worst().map(|mark| mark.outcome) {
            _ if self.is_broken => "broken",
            _ if self.is_correct() => "correct",
            Some(Outcome::Fail) => "wrong",
            _ => "review",
        }
    }

    pub(crate) fn exact(&self) -> Option<bool> {
        let (shown, matched) = self.examples;
        (shown > 0).then_some(matched == shown)
    }
}

impl Mark {
    /// Text that can be pasted to the student.
    pub fn feedback(&self) -> String {
        match &*self.input {
            "" => self.reason.clone(),
            input => format!("Input:\n{}\n{}", visible::input(input), self.reason),
        }
    }
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Review => "review",
        }
    }
}

/// The first line in which `stdout` departs from the example.
fn difference(example: &Example, stdout: &[u8]) -> Option<String> {
    let expected = example.bytes.as_bytes();
    let stdout = stdout.get(..expected.len()).filter(|_| example.is_partial).unwrap_or(stdout);
    let [mut wanted, mut got] =
        [expected, stdout].map(|bytes| bytes.split_inclusive(|&byte| byte == b'\n'));
    let pairs = (1..).map(|number| (number, wanted.next(), got.next()));
    let (number, wanted, got) =
        pairs.take_while(|pair| pair.1.or(pair.2).is_some()).find(|pair| pair.1 != pair.2)?;
    let [wanted, got] = [wanted, got].map(|line| line.map_or("nothing".into(), visible::quoted));
    Some(format!("line {number}: expected {wanted}, got {got}"))
}
