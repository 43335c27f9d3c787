//! A list of numbers, among prompts, counts, labels and echoes that have numbers of their own.
//!
//! Numbers that are printed in the same setting form a *group*. A group is either all answer or
//! all embellishment, so a stray number among the answers cannot hide.

use super::{Clause, Printed, spaced};
use crate::case::{Fault, Finding};

/// More groups than this are not tried in every combination.
const MAX_GROUPS: usize = 10;
/// No embellishment of ten numbers needs more.
const MAX_NUMBERS: usize = 500;

/// What a number is printed with.
#[derive(PartialEq)]
enum Setting<'a> {
    /// The words around it, and which of their runs of numbers it is in.
    Phrase(Vec<&'a str>, usize),
    /// Before a colon, as in `3: `.
    Label,
    /// Nothing but the last words before it, and whether they are on its line.
    Under(Vec<&'a str>, bool),
}

struct Group<'a> {
    setting: Setting<'a>,
    numbers: Vec<i64>,
    /// No words account for it, so it can only be the answer.
    is_bare: bool,
    is_in_prompt: bool,
}

/// Checks that the output lists `expected`. It may also repeat any of the `echoes`.
pub fn check(printed: &Printed, expected: &[i64], echoes: &[&[i64]]) -> Finding {
    let clauses = printed.clauses();
    if clauses.iter().flat_map(Clause::numbers).count() > MAX_NUMBERS {
        return Err(Fault::Wrong(format!(
            "Expected: {}\nGot: over {MAX_NUMBERS} numbers",
            spaced(expected)
        )));
    }
    let (groups, numbers) = grouped(&clauses);
    let required =
        |group: usize| groups[group].is_bare && !echoes.contains(&&groups[group].numbers[..]);
    let echoed = echoes.iter().map(|echo| [echo, expected].concat());
    if std::iter::once(expected.to_vec())
        .chain(echoed)
        .any(|list| can_spell(&list, &numbers, required))
    {
        return Ok(());
    }
    let is_answer = |group: &Group| !group.is_in_prompt && group.setting != Setting::Label;
    let got: Vec<i64> =
        numbers.iter().filter(|(_, group)| is_answer(&groups[*group])).map(|pair| pair.0).collect();
    let reason =
        format!("Expected: {}\nGot: {}", spaced(expected), spaced(&got[..got.len().min(40)]));
    let is_table = || {
        clauses.iter().filter(|row| row.tokens.len() > 1 && row.words().next().is_none()).count()
            > 2
    };
    Err(if got.is_empty() {
        Fault::Absent(reason)
    } else if can_spell(expected, &numbers, |_| false) && !expected.is_empty() || is_table() {
        Fault::Unclear(reason)
    } else {
        Fault::Wrong(reason)
    })
}

/// The groups, and every number in order with the index of its group.
fn grouped<'a>(clauses: &[Clause<'a>]) -> (Vec<Group<'a>>, Vec<(i64, usize)>) {
    let (mut groups, mut numbers) = (Vec::<Group>::new(), Vec::new());
    let mut heading: Option<&Clause> = None;
    for clause in clauses {
        let has_words = clause.words().next().is_some();
        for (index, run) in clause.runs().enumerate() {
            let (setting, is_bare) = match heading {
                _ if has_words => (Setting::Phrase(clause.words().collect(), index), false),
                _ if matches!(clause.end, ':' | '=') => (Setting::Label, false),
                Some(heading) => (
                    Setting::Under(heading.words().collect(), heading.line == clause.line),
                    heading.is_prompt(),
                ),
                None => (Setting::Under(Vec::new(), false), true),
            };
            let group =
                groups.iter().position(|group| group.setting == setting).unwrap_or_else(|| {
                    groups.push(Group {
                        setting,
                        numbers: Vec::new(),
                        is_bare,
                        is_in_prompt: clause.is_prompt(),
                    });
                    groups.len() - 1
                });
            numbers.extend(run.iter().map(|&number| (number, group)));
            groups[group].numbers.extend(run);
        }
        if has_words {
            heading = Some(clause);
        }
    }
    (groups, numbers)
}

/// Whether some choice of whole groups, with all the required ones, gives exactly `list`.
fn can_spell(list: &[i64], numbers: &[(i64, usize)], required: impl Fn(usize) -> bool) -> bool {
    let mut optional: Vec<usize> =
        numbers.iter().map(|pair| pair.1).filter(|&group| !required(group)).collect();
    optional.sort_unstable();
    optional.dedup();
    optional.retain(|&group| numbers.iter().all(|pair| pair.1 != group || list.contains(&pair.0)));
    optional.truncate(MAX_GROUPS);
    (0..1_u32 << optional.len()).any(|choice| {
        let is_chosen = |group| {
            optional
                .iter()
                .position(|&other| other == group)
                .is_some_and(|bit| choice >> bit & 1 == 1)
        };
        numbers
            .iter()
            .filter(|pair| required(pair.1) || is_chosen(pair.1))
            .map(|pair| &pair.0)
            .eq(list)
    })
}
