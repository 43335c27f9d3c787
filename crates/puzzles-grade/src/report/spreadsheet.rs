//! CSV, as Excel reads it.

use std::io::{self, Write};

use super::Row;
use crate::show::escaped;

/// Without it Excel takes the file for the system's old code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel holds 32,767 UTF-16 units in a cell, and spills the rest into the next rows.
const MAX_CELL: usize = 16_000;

/// A spreadsheet takes a leading apostrophe to mean text, and not a formula.
pub fn as_text(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@']);
    is_formula.then_some('\'').into_iter().chain(field.chars().take(MAX_CELL)).collect()
}

pub fn heading(out: &mut impl Write) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    write(out, ["submission", "program", "verdict", "exact", "score", "max_score", "feedback"])
}

pub(super) fn row(out: &mut impl Write, row @ Row { record, score, .. }: &Row) -> io::Result<()> {
    let [submission, program] = [row.submission, row.program].map(|name| escaped(name.as_bytes()));
    let exact = record.exact.map(|exact| exact.to_string()).unwrap_or_default();
    let [earned, most] = [score.earned, score.most].map(|points| points.to_string());
    write(
        out,
        [&submission, &program, record.verdict.name(), &exact, &earned, &most, &row.feedback()],
    )
}

fn write(out: &mut impl Write, fields: [&str; 7]) -> io::Result<()> {
    let mut record = csv::Writer::from_writer(Vec::new());
    record.write_record(fields.map(as_text))?;
    out.write_all(&record.into_inner().map_err(io::Error::other)?)
}
