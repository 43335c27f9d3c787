//! JSON, CSV and Gradescope.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Scale, text};
use crate::case::Basis;
use crate::marks::{Mark, Marks, Outcome};
use crate::visible::escaped;

/// A whole number without its `.0`.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

pub fn json(program: &str, marks: &Marks, scale: Scale) -> String {
    let case = |mark: &Mark| {
        json!({
            "name": mark.name,
            "basis": mark.basis.name(),
            "result": mark.outcome.name(),
            "input": mark.input,
            "reason": mark.reason,
        })
    };
    let (score, most) = scale.score(marks);
    let line = json!({
        "submission": marks.submission,
        "program": program,
        "verdict": marks.verdict(),
        "exact": marks.exact(),
        "score": number(score),
        "max_score": number(most),
        "cases": marks.cases.iter().map(case).collect::<Value>(),
    });
    // JSON allows the controls from U+007F on as they are, but a terminal may obey them.
    let mut text = String::new();
    for c in line.to_string().chars() {
        if c.is_control() { text += &format!("\\u{:04x}", u32::from(c)) } else { text.push(c) }
    }
    text
}

pub fn gradescope(marks: &Marks, scale: Scale) -> Value {
    let test = |name: &str, passed: bool, cases: usize, output: String| {
        json!({
            "name": name,
            "score": number(scale.of(if passed { cases } else { 0 }, marks)),
            "max_score": number(scale.of(cases, marks)),
            "status": if passed { "passed" } else { "failed" },
            "output": output,
            "visibility": "visible",
        })
    };
    let case = |mark: &Mark| {
        let worth = if marks.is_broken {
            marks.counted
        } else {
            usize::from(mark.basis != Basis::Unspecified)
        };
        let output = match mark.outcome {
            Outcome::Pass => String::new(),
            Outcome::Fail => mark.feedback(),
            Outcome::Review => format!("A person needs to review this.\n{}", mark.feedback()),
        };
        test(
            &format!("{} ({})", mark.name, mark.basis.name()),
            mark.outcome == Outcome::Pass,
            worth,
            output,
        )
    };
    let not_run = Some(marks.not_run()).filter(|&count| count > 0);
    let not_run =
        not_run.map(|count| test("not run", false, count, "The program hung too often.".into()));
    json!({
        "score": number(scale.score(marks).0),
        "tests": marks.cases.iter().map(case).chain(not_run).collect::<Value>(),
    })
}

pub fn csv_heading(out: &mut impl Write) -> io::Result<()> {
    csv_record(out, ["submission", "program", "verdict", "exact", "score", "max_score", "feedback"])
}

pub fn csv_row(out: &mut impl Write, program: &str, marks: &Marks, scale: Scale) -> io::Result<()> {
    let [submission, program] = [&marks.submission, program].map(|name| escaped(name.as_bytes()));
    let exact = marks.exact().map(|exact| exact.to_string()).unwrap_or_default();
    let (score, most) = scale.score(marks);
    let feedback = text::feedback(marks).replace('\n', " ¶ ");
    csv_record(
        out,
        [
            &submission,
            &program,
            marks.verdict(),
            &exact,
            &score.to_string(),
            &most.to_string(),
            &feedback,
        ],
    )
}

fn csv_record(out: &mut impl Write, fields: [&str; 7]) -> io::Result<()> {
    // A spreadsheet takes a leading apostrophe to mean text, and not a formula.
    let as_text = |field: &str| {
        if field.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{field}")
        } else {
            field.into()
        }
    };
    let mut record = csv::Writer::from_writer(Vec::new());
    record.write_record(fields.map(as_text))?;
    out.write_all(&record.into_inner().map_err(io::Error::other)?)
}
