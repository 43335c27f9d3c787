//! The class table, and feedback that can be pasted to a student.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use super::Row;
use crate::criteria::GENERATED;
use crate::record::Outcome;
use crate::show::{escaped, quoted};

/// How many submissions are named for each input.
const MAX_NAMED: usize = 4;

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

/// How many submissions have each smallest failing input of ours, and the first few of them.
#[derive(Default)]
pub struct Groups {
    by_input: BTreeMap<String, (usize, Vec<String>)>,
    submissions: usize,
}

impl Groups {
    pub fn add(&mut self, Row { submission, record, .. }: &Row) {
        self.submissions += 1;
        // Those that fail a case of the teacher's are no sign of an unfair input.
        let (ours, theirs): (Vec<_>, Vec<_>) = record
            .cases
            .iter()
            .filter(|case| case.result == Outcome::Fail)
            .partition(|case| case.criterion == GENERATED);
        let smallest =
            ours.iter().filter(|case| !case.input.is_empty()).min_by_key(|case| case.input.len());
        if let Some(case) = smallest.filter(|_| theirs.is_empty()) {
            let (count, names) = self.by_input.entry(case.input.clone()).or_default();
            names.extend((*count < MAX_NAMED).then(|| escaped(submission.as_bytes())));
            *count += 1;
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut groups = Vec::from_iter(self.by_input.iter().filter(|_| self.submissions > 1));
        groups.sort_by_key(|(_, (count, _))| Reverse(*count));
        if !groups.is_empty() {
            writeln!(out, "\nThese pass your cases, and fail on a new input. Is each one fair?")?;
        }
        groups.into_iter().try_for_each(|(input, (count, names))| {
            let more = if *count > MAX_NAMED { ", ..." } else { "" };
            writeln!(
                out,
                "{count:5}  {}  {}{more}",
                quoted(input.trim_end().as_bytes()),
                names.join(", ")
            )
        })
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
