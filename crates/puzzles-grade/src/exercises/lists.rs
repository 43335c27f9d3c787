//! `evens` and `triple`.

use puzzles_core::dice::Dice;
use puzzles_core::list::{MAX_NUMBERS, evens_first, without_first_run};

use crate::case::Basis::{Implied, Unspecified};
use crate::case::{Case, Finding, Question, boxed, shorter};
use crate::facts::verdict::Claim;
use crate::facts::{Printed, list};
use crate::sitting::{Attempt, Sitting};

const RUN: Claim = Claim {
    yes: "run found",
    no: "no run",
    topics: "run runs found consecutive triple sequence",
    opposites: "",
};

#[derive(Clone)]
struct List {
    numbers: Vec<i64>,
    /// Whether a 0 follows.
    is_closed: bool,
    judge: fn(&[i64], &Printed) -> Finding,
}

pub fn evens(dice: &mut Dice) -> Vec<Case> {
    let list =
        |numbers: &[i64]| List { numbers: numbers.into(), is_closed: true, judge: judge_evens };
    let mut cases = vec![
        shown!("evens", "handout", list(&[5, 2, 3, 4, 10, 1])),
        Case::named("only-evens", Implied, list(&[8, 2, 6])),
        Case::named("repeats", Implied, list(&[7, 4, 7, 4])),
        Case::named("negative-odd", Implied, list(&[-3, 4, -8, 5])),
        Case::named("large", Implied, list(&[1_000_001, 20_000, 7])),
        Case::named("ten-odd", Implied, list(&[1, 3, 5, 7, 9, 11, 13, 15, 17, 19])),
        Case::named("ten-even", Implied, list(&[20, 18, 16, 14, 12, 2, 4, 6, 8, 22])),
    ];
    cases.extend(edges(&list(&[])));
    cases.extend(Case::generated(20, || list(&random(dice, 0))));
    cases
}

pub fn triple(dice: &mut Dice) -> Vec<Case> {
    let list =
        |numbers: &[i64]| List { numbers: numbers.into(), is_closed: true, judge: judge_triple };
    let mut cases = vec![
        shown!("triple", "handout-run", list(&[5, 2, 3, 4, 10, 1])),
        shown!("triple", "handout-no-run", list(&[5, 2, 8, 4, 10, 1])),
        Case::named("only-a-run", Implied, list(&[1, 2, 3])),
        Case::named("run-of-four", Implied, list(&[1, 2, 3, 4])),
        Case::named("two-runs", Implied, list(&[1, 2, 3, 5, 6, 7])),
        Case::named("run-values-repeated", Implied, list(&[5, 4, 5, 6, 4])),
        Case::named("negative-run", Implied, list(&[9, -5, -4, -3])),
        Case::named("closing-zero", Implied, list(&[-2, -1])),
        Case::named("two-pairs", Implied, list(&[1, 2, 7, 8])),
        Case::named("run-ends-at-tenth", Implied, list(&[30, 12, 50, 14, 70, 16, 90, 4, 5, 6])),
        Case::named("tenth-after-run", Implied, list(&[4, 5, 6, 30, 12, 50, 14, 70, 16, 90])),
        // The handout does not say which way consecutive numbers run.
        Case::named("falling", Unspecified, list(&[3, 2, 1])),
    ];
    cases.extend(edges(&list(&[])));
    cases.extend(Case::generated(20, || list(&random(dice, 55))));
    cases
}

fn edges(empty: &List) -> [Case; 4] {
    let list =
        |numbers: &[i64], is_closed: bool| List { numbers: numbers.into(), is_closed, ..*empty };
    [
        Case::named("one-number", Implied, list(&[7], true)),
        Case::named("no-numbers", Implied, list(&[], true)),
        Case::named(
            "eleven-numbers",
            Unspecified,
            list(&[11, 32, 53, 14, 35, 56, 17, 38, 59, 20, 41], true),
        ),
        Case::named("end-of-input", Unspecified, list(&[5, 8], false)),
    ]
}

/// Up to ten numbers, of which about `percent` are one more than the one before.
fn random(dice: &mut Dice, percent: usize) -> Vec<i64> {
    let length = (2 + dice.below(MAX_NUMBERS + 1)).min(MAX_NUMBERS);
    loop {
        let mut last = 0;
        let mut next = || {
            last = if dice.below(100) < percent { last + 1 } else { dice.below(130) as i64 - 30 };
            last
        };
        let numbers: Vec<i64> = (0..length).map(|_| next()).collect();
        if is_fair(&numbers) {
            return numbers;
        }
    }
}

/// Whether the handout settles the answer: no 0, and no falling run.
fn is_fair(numbers: &[i64]) -> bool {
    !numbers.contains(&0) && !numbers.windows(3).any(|three| three.is_sorted_by(|a, b| a - 1 == *b))
}

fn judge_evens(numbers: &[i64], printed: &Printed) -> Finding {
    list::check(printed, &evens_first(numbers), &[numbers, &[numbers, &[0]].concat()])
}

fn judge_triple(numbers: &[i64], printed: &Printed) -> Finding {
    let others = without_first_run(numbers);
    RUN.check(printed, others.is_some())?;
    let Some(others) = others else { return Ok(()) };
    let run =
        numbers.windows(3).find(|three| without_first_run(three).is_some()).unwrap_or_default();
    list::check(printed, &others, &[numbers, &[numbers, &[0]].concat(), run])
}

impl Question for List {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        let typed = self.numbers.iter().chain(self.is_closed.then_some(&0));
        let counted = &self.numbers[..self.numbers.len().min(MAX_NUMBERS)];
        sitting.attempt(typed.map(|number| format!("{number}\n")).collect::<String>(), |printed| {
            (self.judge)(counted, printed)
        })
    }

    fn smaller(&self) -> Vec<Box<dyn Question>> {
        let numbers = &self.numbers;
        // Moving all of them together keeps a run a run.
        let nearest = numbers
            .iter()
            .min_by_key(|number| number.abs())
            .map_or(0, |number| number - number.signum());
        let shifted = numbers.iter().map(|number| number - nearest).collect();
        let lowered = (0..numbers.len()).flat_map(|at| {
            [1, 2, -1, -2].map(|low| [&numbers[..at], &[low], &numbers[at + 1..]].concat())
        });
        let size = |numbers: &[i64]| {
            (numbers.len(), numbers.iter().map(|number| number.abs()).sum::<i64>())
        };
        let lists = shorter(numbers)
            .chain([shifted])
            .chain(lowered)
            .filter(|list| is_fair(list) && size(list) < size(numbers));
        boxed(lists.map(|numbers| Self { numbers, ..*self }))
    }
}
