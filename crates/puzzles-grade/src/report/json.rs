//! One line of JSON for each submission.

use serde_json::{Value, json};

use super::Row;
use crate::record::{CaseResult, CriterionResult, Outcome};

/// A whole number without its `.0`.
pub fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

pub fn line(Row { submission, program, record, score, .. }: &Row) -> String {
    let case = |case: &CaseResult| {
        json!({
            "name": case.name,
            "basis": case.basis,
            "result": case.result,
            "input": case.input,
            "reason": case.reason,
        })
    };
    let criterion = |CriterionResult { name, weight, result, .. }: &CriterionResult| json!({ "name": name, "weight": weight, "result": result });
    let mut line = json!({
        "submission": submission,
        "program": program,
        "verdict": record.verdict.name(),
        "exact": record.exact,
        "score": number(score.earned),
        "max_score": number(score.most),
        "cases": record.cases.iter().filter(|it| it.result != Outcome::Skipped).map(case).collect::<Value>(),
        "criteria": record.criteria.iter().map(criterion).collect::<Value>(),
        "warnings": record.warnings,
    });
    if let Some(drawing) = &record.drawing {
        line["drawing"] = json!(drawing);
    }
    // JSON allows the controls from U+007F on as they are, but a terminal may obey them.
    let mut text = String::new();
    for c in line.to_string().chars() {
        if c.is_control() { text += &format!("\\u{:04x}", u32::from(c)) } else { text.push(c) }
    }
    text
}
