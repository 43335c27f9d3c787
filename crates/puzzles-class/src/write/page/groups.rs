//! Students who have the same thing wrong, or who wait for the same reason.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use puzzles_grade::workspace::{CaseResult, CriterionResult, Outcome, Verdict};

use crate::score::{Mark, Row, State};

pub struct Group<'a> {
    pub part: usize,
    pub title: String,
    /// The first student's case.
    pub example: Option<&'a CaseResult>,
    pub rows: Vec<usize>,
}

/// A title, what else must be the same within a group, and an example.
type Cause<'a> = (String, &'a str, Option<&'a CaseResult>);

/// The largest first.
fn grouped<'a>(
    rows: &'a [Row],
    causes: impl Fn(&'a Row, &'a Mark) -> Vec<Cause<'a>>,
) -> Vec<Group<'a>> {
    let mut groups = BTreeMap::new();
    for (at, row) in rows.iter().enumerate() {
        for (part, mark) in row.marks.iter().enumerate() {
            for (title, detail, example) in causes(row, mark) {
                let new = || Group { part, title: title.clone(), example, rows: Vec::new() };
                groups.entry((part, title.clone(), detail)).or_insert_with(new).rows.push(at);
            }
        }
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.rows.len()));
    groups
}

/// By the criterion that is not met, and the smallest input that shows it.
pub fn mistakes<'a>(rows: &'a [Row]) -> Vec<Group<'a>> {
    grouped(rows, |_, Mark { record, state, .. }| match (state, record.verdict) {
        (State::Settled | State::NotTried, _) => Vec::new(),
        (_, Verdict::Missing) => vec![("not handed in".into(), "", None)],
        (_, Verdict::Broken) => {
            vec![("does not compile or start".into(), "", record.cases.first())]
        }
        _ => {
            let failed =
                record.criteria.iter().filter(|criterion| criterion.result == Outcome::Fail);
            let cause = |criterion: &'a CriterionResult| {
                let case = record.case_against(criterion)?;
                let meaning = if criterion.meaning.is_empty() {
                    String::new()
                } else {
                    format!(" ({})", criterion.meaning)
                };
                let title = format!("fails {}{meaning}", criterion.name);
                let input = if criterion.name == "memory" { "" } else { &*case.input };
                Some((title, input, Some(case)))
            };
            failed.filter_map(cause).collect()
        }
    })
}

/// What is marked by hand comes last, since it is no surprise.
pub fn waiting<'a>(rows: &'a [Row]) -> Vec<Group<'a>> {
    let mut groups = grouped(rows, |row, mark @ Mark { record, part, .. }| {
        let doubted =
            record.criteria.iter().filter(|criterion| criterion.result == Outcome::Review);
        let case = doubted
            .filter_map(|it| record.case_against(it))
            .next()
            .or(record.cases.first().filter(|_| !record.was_run()));
        let title = match case {
            _ if !row.waits_for(mark) => return Vec::new(),
            _ if mark.decision.is_some() => "The files have changed since you decided.",
            _ if mark.state == State::Missing => {
                "It is missing, but may be there under another name."
            }
            Some(case) => case.reason.lines().next().unwrap_or_default(),
            None => "It cannot be read.",
        };
        vec![(title.into(), "", case.filter(|_| record.was_run() && !part.by_hand))]
    });
    groups.sort_by_key(|group| rows[0].marks[group.part].part.by_hand);
    groups
}
