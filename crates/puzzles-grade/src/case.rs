//! What is asked of a submission, and what can be found.

use crate::sitting::{Attempt, Sitting};

/// The cases of one assignment.
pub struct Suite {
    pub(crate) program: String,
    pub(crate) cases: Vec<Case>,
}

pub(crate) struct Case {
    pub name: String,
    pub basis: Basis,
    pub question: Box<dyn Question>,
    pub example: Option<Example>,
    /// Generated cases are shrunk when they fail. Named ones are small already.
    pub generated: bool,
}

/// Why a student should have got a case right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    Handout,
    Implied,
    /// No reason: the case is reported, and never costs a point.
    Unspecified,
}

/// The bytes of a run that the handout shows.
pub(crate) struct Example {
    pub bytes: String,
    /// The handout stops before the program does.
    pub is_partial: bool,
}

pub(crate) trait Question: Sync {
    /// Runs the submission and judges what it printed.
    fn ask(&self, sitting: &mut Sitting) -> Attempt;

    /// Simpler questions of the same kind, the boldest first.
    fn smaller(&self) -> Vec<Box<dyn Question>> {
        Vec::new()
    }
}

/// Everything that one run is given.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Input {
    pub stdin: String,
    pub args: Vec<String>,
    pub files: Vec<(String, Vec<u8>)>,
}

/// Why a case did not pass.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The facts were read, and are wrong.
    Wrong(String),
    /// No facts came. That is wrong from a program known to be readable, and otherwise for review.
    Absent(String),
    /// The facts cannot be read with confidence.
    Unclear(String),
}

pub(crate) type Finding = Result<(), Fault>;

impl Case {
    pub fn named(name: impl Into<String>, basis: Basis, question: impl Question + 'static) -> Self {
        Self {
            name: name.into(),
            basis,
            question: Box::new(question),
            example: None,
            generated: false,
        }
    }

    /// A run that the handout shows, with the output that it shows.
    pub fn shown(name: &str, output: &str, question: impl Question + 'static) -> Self {
        let example = Some(Example { bytes: output.into(), is_partial: false });
        Self { example, ..Self::named(name, Basis::Handout, question) }
    }

    pub fn generated<Q: Question + 'static>(
        count: usize,
        mut make: impl FnMut() -> Q,
    ) -> impl Iterator<Item = Self> {
        (1..=count).map(move |n| Self {
            generated: true,
            ..Self::named(format!("generated-{n}"), Basis::Implied, make())
        })
    }
}

impl Basis {
    pub fn name(self) -> &'static str {
        match self {
            Self::Handout => "handout",
            Self::Implied => "implied",
            Self::Unspecified => "unspecified",
        }
    }
}

impl From<String> for Input {
    fn from(stdin: String) -> Self {
        Self { stdin, ..Self::default() }
    }
}

/// `items` with a stretch left out: each half, then each quarter, and so on down to each one.
pub(crate) fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let lengths = std::iter::successors(Some(items.len().div_ceil(2).max(1)), |&n| {
        (n > 1).then_some(n.div_ceil(2))
    });
    lengths.flat_map(move |length| {
        let without = move |start: usize| {
            [&items[..start], &items[items.len().min(start + length)..]].concat()
        };
        (0..items.len()).step_by(length).map(without)
    })
}

pub(crate) fn boxed<Q: Question + 'static>(
    questions: impl IntoIterator<Item = Q>,
) -> Vec<Box<dyn Question>> {
    questions.into_iter().map(|question| Box::new(question) as _).collect()
}
