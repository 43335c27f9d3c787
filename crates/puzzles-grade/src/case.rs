//! A question, with why it is asked and what it counts for.

use serde::{Deserialize, Serialize};

use crate::show;

pub struct Case<Q> {
    pub heading: Heading,
    pub question: Q,
    pub example: Option<Example>,
}

/// What is known of a case without its question.
#[derive(Debug, Clone)]
pub struct Heading {
    pub name: String,
    pub basis: Basis,
    /// The criterion that it is meant to show. An unspecified case has none.
    pub criterion: String,
    pub kind: Kind,
    /// Students see only its name and its result.
    pub is_hidden: bool,
}

/// Why a student should have got a case right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Basis {
    /// The handout shows it.
    Handout,
    /// It follows from the handout's words.
    Implied,
    /// No reason: the case is reported, and never costs a point.
    Unspecified,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// It tries its criterion and no other.
    Focused,
    /// It tries several at once, so it costs only where the focused cases have found nothing.
    Mixed,
    /// Mixed, chosen by the seed, and shrunk when it fails.
    Generated,
}

/// The bytes of a run that the handout shows.
pub struct Example {
    pub bytes: Vec<u8>,
    /// The handout stops before the program does.
    pub is_partial: bool,
}

impl<Q> Case<Q> {
    /// A case that follows from the handout's words.
    pub fn new(name: impl Into<String>, criterion: &str, question: Q) -> Self {
        let (name, criterion) = (name.into(), criterion.into());
        let heading = Heading {
            name,
            basis: Basis::Implied,
            criterion,
            kind: Kind::Focused,
            is_hidden: false,
        };
        Self { heading, question, example: None }
    }

    pub fn unspecified(name: &str, question: Q) -> Self {
        let mut case = Self::new(name, "", question);
        case.heading.basis = Basis::Unspecified;
        case
    }

    pub fn generated(
        count: usize,
        criterion: &str,
        mut make: impl FnMut() -> Q,
    ) -> impl Iterator<Item = Self> {
        (1..=count).map(move |number| {
            let mut case = Self::new(format!("generated-{number}"), criterion, make());
            case.heading.kind = Kind::Generated;
            case
        })
    }

    /// The handout has this input.
    pub fn in_handout(mut self) -> Self {
        self.heading.basis = Basis::Handout;
        self
    }

    /// The handout has this input, and shows `output` for it.
    pub fn showing(self, output: &str) -> Self {
        Self {
            example: Some(Example { bytes: output.into(), is_partial: false }),
            ..self.in_handout()
        }
    }

    pub fn mixed(mut self) -> Self {
        self.heading.kind = Kind::Mixed;
        self
    }
}

impl Basis {
    /// Whether a case of this basis can cost a point.
    pub fn counts(self) -> bool {
        self != Self::Unspecified
    }

    /// As reports write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Handout => "handout",
            Self::Implied => "implied",
            Self::Unspecified => "unspecified",
        }
    }
}

impl Example {
    /// The first line in which `stdout` departs from the example.
    pub fn difference(&self, stdout: &[u8]) -> Option<String> {
        let expected = &self.bytes[..];
        let stdout = stdout.get(..expected.len()).filter(|_| self.is_partial).unwrap_or(stdout);
        let [mut wanted, mut got] =
            [expected, stdout].map(|bytes| bytes.split_inclusive(|&byte| byte == b'\n'));
        let pairs = (1..).map(|number| (number, wanted.next(), got.next()));
        let (number, wanted, got) =
            pairs.take_while(|pair| pair.1.or(pair.2).is_some()).find(|pair| pair.1 != pair.2)?;
        let [wanted, got] = [wanted, got].map(|line| line.map_or("nothing".into(), show::quoted));
        Some(format!("line {number}: expected {wanted}, got {got}"))
    }
}

/// `items` with a stretch left out: each half, then each quarter, and so on down to each one.
pub fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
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
