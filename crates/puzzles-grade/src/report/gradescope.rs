//! Gradescope's `results.json`. The points are on the criteria, or without `--points` on the cases.

use serde_json::{Value, json};

use super::Row;
use super::json::number;
use crate::record::{CaseResult, CriterionResult, Outcome, Record};

pub(super) fn results(Row { record, score, .. }: &Row) -> Value {
    let criteria = record.criteria.iter().zip(score.worths.iter().flatten());
    let mut tests: Vec<Value> =
        criteria.map(|(it, &worth)| criterion_test(&it.name, record, it, worth)).collect();
    let worth = |cases: usize| if score.worths.is_some() { 0.0 } else { cases as f64 };
    for case in record.cases.iter().filter(|case| case.result != Outcome::Skipped) {
        let cases = if record.was_run() { case.basis.counts().into() } else { record.counted };
        tests.push(self::case(case, worth(cases)));
    }
    if let count @ 1.. = record.count(Outcome::Skipped) {
        tests.push(test("not run", Outcome::Fail, worth(count), "The program hung too often."));
    }
    let mut results = json!({ "score": number(score.earned), "tests": tests });
    if !record.warnings.is_empty() {
        results["output"] = json!(format!("The compiler warns:\n{}", record.warnings.join("\n")));
    }
    results
}

/// The entry of `tests` for one of a record's criteria.
pub fn criterion_test(
    name: &str,
    record: &Record,
    criterion: &CriterionResult,
    worth: f64,
) -> Value {
    let case = record.case_against(criterion).map(CaseResult::feedback);
    let output: Vec<String> = [criterion.summary()].into_iter().chain(case).collect();
    test(name, criterion.result, worth, output.join("\n").trim_start())
}

fn case(case: &CaseResult, worth: f64) -> Value {
    let name = format!("{} ({})", case.name, case.basis.name());
    match case.result {
        Outcome::Pass => test(&name, Outcome::Pass, worth, ""),
        _ if case.basis.counts() => test(&name, case.result, worth, &case.feedback()),
        _ => {
            let note =
                format!("The handout does not say, so this costs nothing.\n{}", case.feedback());
            test(&name, Outcome::Pass, worth, &note)
        }
    }
}

/// One entry of `tests`, which is worth `worth` if it passes.
pub fn test(name: &str, result: Outcome, worth: f64, output: &str) -> Value {
    let note = if result == Outcome::Review { "A person needs to review this.\n" } else { "" };
    json!({
        "name": name,
        "score": number(if result == Outcome::Pass { worth } else { 0.0 }),
        "max_score": number(worth),
        "status": if result == Outcome::Pass { "passed" } else { "failed" },
        "output": format!("{note}{output}"),
        "visibility": "visible",
    })
}
