//! Marks in the formats that people and services read. Memory does not grow with the class.

mod data;
mod junit;
mod text;

use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::str::FromStr;

use tempfile::SpooledTempFile;

use crate::case::Suite;
use crate::marks::Marks;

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
    scale: Scale,
    table: text::Table,
    totals: junit::Totals,
    /// What must wait for the last submission: the details, or the body under the totals.
    later: SpooledTempFile,
}

/// The points for full marks. Without it, each case that counts is one point.
#[derive(Clone, Copy)]
struct Scale(Option<f64>);

impl Scale {
    /// The points for so many of the cases that count, to four decimal places.
    fn of(self, cases: usize, marks: &Marks) -> f64 {
        let share =
            |points: f64| (points * cases as f64 / marks.counted as f64 * 1e4).round() / 1e4;
        self.0.map_or(cases as f64, share)
    }

    /// The score and the most that it could be.
    fn score(self, marks: &Marks) -> (f64, f64) {
        (self.of(marks.passed(), marks), self.of(marks.counted, marks))
    }
}

impl<W: Write> Report<W> {
    /// Begins the report on `submissions`, with scores out of `points`.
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
            Format::Csv => data::csv_heading(&mut out)?,
            _ => {}
        }
        let (program, later) = (suite.program.clone(), SpooledTempFile::new(64 << 10));
        Ok(Self {
            out,
            format,
            program,
            scale: Scale(points),
            table,
            totals: junit::Totals::default(),
            later,
        })
    }

    /// Adds the next submission.
    pub fn add(&mut self, marks: &Marks) -> io::Result<()> {
        let (out, program, scale) = (&mut self.out, &self.program, self.scale);
        match self.format {
            Format::Text => {
                self.table.row(out, marks, scale)?;
                self.later.write_all(text::details(marks).as_bytes())
            }
            Format::Json => writeln!(out, "{}", data::json(program, marks, scale)),
            Format::Csv => data::csv_row(out, program, marks, scale),
            Format::Junit => self.later.write_all(&junit::suite(program, marks, &mut self.totals)?),
            Format::Gradescope => writeln!(out, "{:#}", data::gradescope(marks, scale)),
        }?;
        out.flush()
    }

    /// Ends the report.
    pub fn finish(mut self) -> io::Result<()> {
        self.later.rewind()?;
        match self.format {
            Format::Junit => junit::document(&mut self.out, &self.totals, self.later)?,
            _ => drop(io::copy(&mut self.later, &mut self.out)?),
        }
        self.out.flush()
    }
}
