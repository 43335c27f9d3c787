//! Gradescope's `results.json` for a whole assignment: a test for each criterion of each part.

use puzzles_grade::workspace::{Detail, Outcome, criterion_test, feedback, test};
use serde_json::{Value, json};

use crate::score::{Mark, Row, State};

pub fn results(row: &Row) -> String {
    let tests: Vec<Value> = row.marks.iter().flat_map(tests).collect();
    let warnings: Vec<&str> =
        row.marks.iter().flat_map(|mark| &mark.record.warnings).map(|it| &**it).collect();
    let mut results = json!({ "score": row.total, "tests": tests });
    if !warnings.is_empty() {
        results["output"] = json!(format!("The compiler warns:\n{}", warnings.join("\n")));
    }
    format!("{results:#}\n")
}

fn tests(Mark { part, record, state, worths, .. }: &Mark) -> Vec<Value> {
    let name = if part.extra { format!("{} (extra credit)", part.name) } else { part.name.clone() };
    let whole = |result, worth| vec![test(&name, result, worth, &feedback(record, Detail::Brief))];
    match state {
        State::NotTried => whole(Outcome::Pass, 0.0),
        _ if record.was_run() => {
            let criteria = record.criteria.iter().zip(worths);
            criteria
                .map(|(it, &worth)| {
                    criterion_test(&format!("{name}: {}", it.name), record, it, worth)
                })
                .collect()
        }
        State::Review => whole(Outcome::Review, part.points),
        _ => whole(Outcome::Fail, part.points),
    }
}
