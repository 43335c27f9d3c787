//! The scheme, the records and the decisions in; points out. No output does arithmetic.

use puzzles_grade::workspace::{Outcome, Record, Verdict, rounded, share_out};

use crate::assignment::{Part, Scheme};
use crate::decisions::{Decision, Decisions};
use crate::marks::Student;

/// One student's line in the gradebook.
pub struct Row<'a> {
    pub student: &'a Student,
    pub marks: Vec<Mark<'a>>,
    pub total: f64,
}

/// One student's points for one part.
pub struct Mark<'a> {
    pub part: &'a Part,
    pub record: &'a Record,
    pub state: State,
    /// Under review, those that are certain.
    pub points: f64,
    /// With those that are in doubt.
    pub points_at_best: f64,
    /// What each of the record's criteria is worth.
    pub worths: Vec<f64>,
    /// Under review, it was about other files.
    pub decision: Option<&'a Decision>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Marked,
    Settled,
    Review,
    Missing,
    /// Extra credit that was not handed in.
    NotTried,
}

impl<'a> Row<'a> {
    pub fn new(student: &'a Student, scheme: &'a Scheme, decisions: &'a Decisions) -> Self {
        let mark = |(part, record): (&'a Part, &'a Record)| {
            Mark::new(part, record, decisions.on(student, &part.name), &student.files)
        };
        let marks: Vec<Mark> = scheme.parts.iter().zip(&student.records).map(mark).collect();
        Self { student, total: rounded(marks.iter().map(|mark| mark.points).sum()), marks }
    }

    /// Whether the teacher must decide on `mark` before the total can be given out.
    pub fn waits_for(&self, mark: &Mark) -> bool {
        mark.state == State::Review || mark.state == State::Missing && self.student.may_be_misnamed
    }

    pub fn is_settled(&self) -> bool {
        !self.marks.iter().any(|mark| self.waits_for(mark))
    }

    /// `marked`, or what needs a look.
    pub fn status(&self) -> String {
        let with = |state: State, word: &'static str| {
            let marks = self.marks.iter().filter(move |mark| mark.state == state);
            marks.map(move |mark| format!("{word} {}", mark.part.name))
        };
        let mut looks: Vec<String> =
            with(State::Review, "review").chain(with(State::Missing, "missing")).collect();
        if looks.is_empty() {
            return "marked".into();
        }
        looks.extend(self.student.trouble.clone());
        looks.join("; ")
    }

    /// Whether any points are gone or in doubt, apart from extra credit and those given by hand.
    pub fn has_lost_points(&self) -> bool {
        let is_lost = |mark: &Mark| match mark.part.by_hand {
            true => mark.state == State::Missing,
            false => mark.points < rounded(mark.part.points),
        };
        self.marks.iter().any(|mark| !mark.part.extra && is_lost(mark))
    }
}

impl<'a> Mark<'a> {
    fn new(
        part: &'a Part,
        record: &'a Record,
        decision: Option<&'a Decision>,
        files: &str,
    ) -> Self {
        let weights = record
            .criteria
            .iter()
            .map(|it| part.weights.get(&it.name).copied().unwrap_or(it.weight.into()));
        let worths = share_out(part.points, &weights.collect::<Vec<f64>>());
        let up_to = |worst: Outcome| {
            let met = record.criteria.iter().zip(&worths).filter(|it| it.0.result <= worst);
            rounded(met.map(|it| it.1).sum())
        };
        let certain = up_to(Outcome::Pass);
        let at_best = if part.by_hand { part.points } else { up_to(Outcome::Review) };
        let (state, points) = match decision {
            Some(it) if it.files == files => {
                (State::Settled, rounded(it.points.unwrap_or(part.points)))
            }
            Some(_) => (State::Review, certain),
            None if record.verdict == Verdict::Missing && part.extra => (State::NotTried, 0.0),
            None if record.verdict == Verdict::Missing => (State::Missing, 0.0),
            None if record.verdict == Verdict::Review || at_best > certain => {
                (State::Review, certain)
            }
            None => (State::Marked, certain),
        };
        Self { part, record, state, points, points_at_best: at_best, worths, decision }
    }
}
