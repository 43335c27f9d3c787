//! `perfect`. The numbers are small, since trying every divisor is what the handout expects.

use puzzles_core::dice::Dice;
use puzzles_core::perfect::Integer;
use puzzles_run::Input;

use super::typed;
use crate::case::Case;
use crate::criteria::Criterion;
use crate::fault::Fault;
use crate::judge::yes_or_no::{Answers, Claim};
use crate::judge::{Printed, Question, Sample, telling};

pub const PERFECT: Claim = Claim {
    yes: "is perfect",
    no: "not perfect",
    topics: "perfect",
    opposites: "imperfect deficient abundant",
};

#[derive(Clone)]
pub struct Number(i64);

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new("examples", 30, "says that 6 is perfect, and that 10 is not"),
        Criterion::new("perfect", 25, "knows the larger perfect numbers").needing("examples"),
        Criterion::new("not-perfect", 25, "calls no other number perfect").needing("examples"),
        Criterion::new("one", 10, "does not count 1 as a factor of itself").needing("examples"),
    ]
}

pub fn cases(dice: &mut Dice) -> Vec<Case<Number>> {
    let named = |name: &'static str, criterion: &'static str| {
        move |number: i64| Case::new(format!("{name}-{number}"), criterion, Number(number))
    };
    let mut cases = Vec::from([6, 10].map(named("handout", "examples")).map(Case::in_handout));
    cases.extend([28, 496, 8128].map(named("perfect", "perfect")));
    cases.push(named("not-perfect", "one")(1));
    // The first factors of 24 and of 2016 add up to them, and 120 and 2016 have Euclid's form.
    // The factors of 4, 20 and 18 miss them by 1, 2 and 3, and 220 has a friend.
    let others = [2, 3, 4, 9, 12, 18, 20, 24, 36, 120, 220, 945, 2016, 9973];
    cases.extend(others.map(named("not-perfect", "not-perfect")));
    cases.extend([Case::unspecified("zero", Number(0)), Case::unspecified("negative", Number(-6))]);
    cases.extend(Case::generated(12, "not-perfect", || Number(2 + dice.below(10_000) as i64)));
    cases
}

impl Number {
    fn is_perfect(&self) -> bool {
        self.0.to_string().parse().is_ok_and(|integer: Integer| integer.is_perfect())
    }
}

impl Question for Number {
    type Wording = Answers;

    fn input(&self) -> Input {
        typed(format!("{}\n", self.0))
    }

    fn learn(runs: &[Sample<Self>]) -> Answers {
        let runs = telling(runs).map(|run| (run.question.is_perfect(), &run.printed));
        Answers::learn(&PERFECT, &runs.collect::<Vec<_>>())
    }

    fn judge(&self, printed: &Printed, answers: &Answers) -> Vec<Fault> {
        answers.check(printed, self.is_perfect()).err().into_iter().collect()
    }

    fn smaller(&self) -> Vec<Self> {
        let numbers = (1..=30).chain([self.0 / 2, self.0 / 2 + 1]);
        numbers.filter(|number| (1..self.0).contains(number)).map(Self).collect()
    }
}
