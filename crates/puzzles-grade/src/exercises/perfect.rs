//! `perfect`. The numbers are small, since trying every divisor is what the handout expects.

use puzzles_core::dice::Dice;
use puzzles_core::perfect::Integer;

use crate::case::Basis::{Handout, Implied, Unspecified};
use crate::case::{Case, Question, boxed};
use crate::facts::verdict::Claim;
use crate::sitting::{Attempt, Sitting};

const PERFECT: Claim = Claim {
    yes: "is perfect",
    no: "not perfect",
    topics: "perfect",
    opposites: "imperfect deficient abundant",
};

struct Number(i64);

pub fn cases(dice: &mut Dice) -> Vec<Case> {
    let named = |basis, name: &'static str| {
        move |number: i64| Case::named(format!("{name}-{number}"), basis, Number(number))
    };
    let mut cases = Vec::from([6, 10].map(named(Handout, "handout")));
    cases.extend([28, 496, 8128].map(named(Implied, "perfect")));
    // The first factors of 24 and of 2016 add up to them, and 120 and 2016 have Euclid's form.
    cases.extend([1, 2, 4, 12, 24, 120, 945, 2016].map(named(Implied, "not-perfect")));
    cases.extend([
        Case::named("zero", Unspecified, Number(0)),
        Case::named("negative", Unspecified, Number(-6)),
    ]);
    cases.extend(Case::generated(12, || Number(2 + dice.below(10_000) as i64)));
    cases
}

impl Question for Number {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        let is_perfect =
            self.0.to_string().parse().is_ok_and(|integer: Integer| integer.is_perfect());
        sitting.attempt(format!("{}\n", self.0), |printed| PERFECT.check(printed, is_perfect))
    }

    fn smaller(&self) -> Vec<Box<dyn Question>> {
        boxed(
            (1..=30)
                .chain([self.0 / 2, self.0 / 2 + 1])
                .filter(|number| (1..self.0).contains(number))
                .map(Self),
        )
    }
}
