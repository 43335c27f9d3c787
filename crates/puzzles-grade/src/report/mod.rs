//! Marks in the formats that people and services read. Memory does not grow with the class.

pub mod gradescope;
mod json;
mod junit;
pub mod spreadsheet;
mod text;

use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::str::FromStr;

use tempfile::SpooledTempFile;

use crate::feedback::{Detail, feedback};
use crate::record::Record;
use crate::score::Score;
use crate::{Marks, Suite};

/// A report's format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A class table, and then feedback for each student.
    Text,
    /// One line for each submission.
    Json,
    /// One row for each submission.
    Csv,
    /// One test suite for each submission.
    Junit,
    /// Gradescope's `results.json`, for one submission.
    Gradescope,
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Ok(match name {
            "text" => Self::Text,
            "json" => Self::Json,
            "csv" => Self::Csv,
            "junit" => Self::Junit,
            "gradescope" => Self::Gradescope,
            _ => return Err("the formats are text, json, csv, junit and gradescope"),
        })
    }
}

/// A report being written.
pub struct Report<W> {
    out: W,
    format: Format,
    program: String,
    points: Option<f64>,
    detail: Detail,
    table: text::Table,
    groups: text::Groups,
    totals: junit::Totals,
    /// What must wait for the last submission: the details, or the body under the totals.
    later: SpooledTempFile,
}

/// All that a format may say of one submission.
struct Row<'a> {
    submission: &'a str,
    program: &'a str,
    record: &'a Record,
    score: Score,
    detail: Detail,
}

impl Row<'_> {
    fn feedback(&self) -> String {
        feedback(self.record, self.detail)
    }
}

impl<W: Write> Report<W> {
    /// Begins the report on `submissions`, with the criteria worth `points` in all. Without them
    /// the score is a count of cases.
    pub fn begin(
        mut out: W,
        format: Format,
        suite: &Suite,
        submissions: &[PathBuf],
        points: Option<f64>,
    ) -> io::Result<Self> {
        let table = text::Table::new(submissions);
        match format {
            Format::Text => table.heading(&mut out)?,
            Format::Csv => spreadsheet::heading(&mut out)?,
            _ => {}
        }
        let (program, later) = (suite.program.clone(), SpooledTempFile::new(64 << 10));
        Ok(Self {
            out,
            format,
            program,
            points,
            detail: Detail::Brief,
            table,
            groups: text::Groups::default(),
            totals: junit::Totals::default(),
            later,
        })
    }

    /// Makes the feedback show every case that did not pass.
    pub fn verbose(self) -> Self {
        Self { detail: Detail::Verbose, ..self }
    }

    /// Adds the next submission. Marks with a [failure](Marks::failure) are an error.
    pub fn add(&mut self, marks: &Marks) -> io::Result<()> {
        let record = marks.record.as_ref().map_err(|cause| io::Error::other(cause.clone()))?;
        let record = &record.for_its_student();
        let (submission, program, out) = (&*marks.submission, &*self.program, &mut self.out);
        let score = Score::of(record, self.points);
        let row = &Row { submission, program, record, score, detail: self.detail };
        match self.format {
            Format::Text => {
                self.table.row(out, row)?;
                self.groups.add(row);
                self.later.write_all(text::details(row).as_bytes())
            }
            Format::Json => writeln!(out, "{}", json::line(row)),
            Format::Csv => spreadsheet::row(out, row),
            Format::Junit => self.later.write_all(&junit::suite(row, &mut self.totals)?),
            Format::Gradescope => writeln!(out, "{:#}", gradescope::results(row)),
        }?;
        out.flush()
    }

    /// Ends the report.
    pub fn finish(mut self) -> io::Result<()> {
        self.groups.write(&mut self.out)?;
        self.later.rewind()?;
        match self.format {
            Format::Junit => junit::document(&mut self.out, &self.totals, self.later)?,
            _ => drop(io::copy(&mut self.later, &mut self.out)?),
        }
        self.out.flush()
    }
}
