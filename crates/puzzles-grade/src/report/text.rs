//! The class table, and feedback that can be pasted to a student.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Scale;
use crate::case::Basis;
use crate::marks::{Mark, Marks, Outcome};
use crate::sitting::MAX_HANGS;
use crate::visible::escaped;

pub struct Table {
    width: usize,
}

impl Table {
    pub fn new(submissions: &[PathBuf]) -> Self {
        let width = |path: &PathBuf| escaped(path.display().to_string().as_bytes()).chars().count();
        Self { width: submissions.iter().map(width).fold("submission".len(), usize::max) }
    }

    pub fn heading(&self, out: &mut impl Write) -> io::Result<()> {
        self.line(out, ["submission", "verdict", "exact", "score"])
    }

    pub fn row(&self, out: &mut impl Write, marks: &Marks, scale: Scale) -> io::Result<()> {
        let exact = marks.exact().map_or("-", |exact| if exact { "yes" } else { "no" });
        let (score, most) = scale.score(marks);
        let score = format!("{}/{most}", (score * 100.0).round() / 100.0);
        self.line(out, [&escaped(marks.submission.as_bytes()), marks.verdict(), exact, &score])
    }

    fn line(
        &self,
        out: &mut impl Write,
        [submission, verdict, exact, score]: [&str; 4],
    ) -> io::Result<()> {
        writeln!(out, "{submission:0$}  {verdict:7}  {exact:5}  {score}", self.width)
    }
}

/// A submission's section, or nothing if there is nothing to say.
pub fn details(marks: &Marks) -> String {
    match feedback(marks) {
        feedback if feedback.is_empty() => feedback,
        feedback => format!(
            "\n== {}: {}\n{feedback}\n",
            escaped(marks.submission.as_bytes()),
            marks.verdict()
        ),
    }
}

pub fn feedback(marks: &Marks) -> String {
    let mut parts = Vec::new();
    if let Some(worst) = marks.worst() {
        if !marks.is_broken {
            parts.push(format!(
                "Case {} ({}): {}",
                worst.name,
                worst.basis.name(),
                worst.outcome.name()
            ));
        }
        parts.push(worst.feedback());
        parts.extend(listed(
            "Also not passed",
            marks.that_count().filter(|mark| mark.name != worst.name),
        ));
    }
    if let count @ 1.. = marks.not_run() {
        parts.push(format!("Not run after {MAX_HANGS} hangs: {count} more"));
    }
    let unspecified = marks.cases.iter().filter(|mark| mark.basis == Basis::Unspecified);
    parts.extend(listed("Not passed, but unspecified and so free", unspecified));
    parts.extend(marks.inexactness.iter().map(|difference| format!("Not exact: {difference}")));
    parts.join("\n")
}

/// The names of the first few that did not pass.
fn listed<'a>(heading: &str, marks: impl Iterator<Item = &'a Mark>) -> Option<String> {
    let names: Vec<&str> =
        marks.filter(|mark| mark.outcome != Outcome::Pass).map(|mark| &*mark.name).collect();
    match names.len() {
        0 => None,
        1..=6 => Some(format!("{heading}: {}", names.join(", "))),
        count => Some(format!("{heading}: {} and {} more", names[..5].join(", "), count - 5)),
    }
}
