//! The class table, and feedback that can be pasted to a student.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Row;
use crate::show::escaped;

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

    pub fn row(
        &self,
        out: &mut impl Write,
        row @ Row { record, score, .. }: &Row,
    ) -> io::Result<()> {
        let exact = record.exact.map_or("-", |exact| if exact { "yes" } else { "no" });
        let score = format!("{}/{}", (score.earned * 100.0).round() / 100.0, score.most);
        self.line(out, [&escaped(row.submission.as_bytes()), record.verdict.name(), exact, &score])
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
pub fn details(row: &Row) -> String {
    let (submission, verdict) = (escaped(row.submission.as_bytes()), row.record.verdict.name());
    match row.feedback() {
        feedback if feedback.is_empty() => feedback,
        feedback => format!("\n== {submission}: {verdict}\n{feedback}\n"),
    }
}
