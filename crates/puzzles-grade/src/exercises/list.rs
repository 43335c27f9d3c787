//! What `evens` and `triple` both read: up to ten numbers and a 0.

use puzzles_core::dice::Dice;
use puzzles_core::list::MAX_NUMBERS;
use puzzles_run::Input;

use super::typed;
use crate::case::{Case, shorter};

#[derive(Clone)]
pub struct List {
    numbers: Vec<i64>,
    /// What is typed after them.
    end: &'static [i64],
}

impl List {
    pub fn new(numbers: &[i64]) -> Self {
        Self { numbers: numbers.into(), end: &[0] }
    }

    pub fn random(dice: &mut Dice, percent: usize) -> Self {
        Self::new(&random(dice, percent))
    }

    /// The cases about where the list ends. The criterion `zero` is theirs.
    pub fn edges<Q>(question: fn(Self) -> Q) -> [Case<Q>; 5] {
        let eleven = Self::new(&[11, 32, 53, 14, 35, 56, 17, 38, 59, 20, 41]);
        [
            Case::new("one-number", "zero", question(Self::new(&[7]))),
            Case::new("no-numbers", "zero", question(Self::new(&[]))),
            Case::new(
                "stops-at-zero",
                "zero",
                question(Self { end: &[0, 26, 27, 28], ..Self::new(&[24, 25]) }),
            ),
            Case::unspecified("eleven-numbers", question(eleven)),
            Case::unspecified("end-of-input", question(Self { end: &[], ..Self::new(&[5, 8]) })),
        ]
    }

    /// The numbers that a program is to take.
    pub fn numbers(&self) -> &[i64] {
        &self.numbers[..self.numbers.len().min(MAX_NUMBERS)]
    }

    /// How a program may repeat them.
    pub fn echoes(&self) -> Vec<Vec<i64>> {
        vec![self.numbers().into(), [self.numbers(), &[0]].concat()]
    }

    pub fn input(&self) -> Input {
        let lines = self.numbers.iter().chain(self.end).map(|number| format!("{number}\n"));
        Input { is_typed: !self.end.is_empty(), ..typed(lines.collect()) }
    }

    pub fn smaller(&self) -> Vec<Self> {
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
        lists.map(|numbers| Self { numbers, ..*self }).collect()
    }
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
