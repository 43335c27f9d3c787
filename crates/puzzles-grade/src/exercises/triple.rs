//! `triple`.

use puzzles_core::dice::Dice;
use puzzles_core::list::without_first_run;
use puzzles_run::Input;

use super::list::List;
use crate::case::Case;
use crate::criteria::Criterion;
use crate::fault::{Fault, each_about};
use crate::judge::list::{Expected, Lists, has_bare_list_under};
use crate::judge::yes_or_no::{Answers, Claim};
use crate::judge::{Printed, Question, Sample, telling};

pub const RUN: Claim = Claim {
    yes: "run found",
    no: "no run",
    topics: "run runs found consecutive triple triples triplet sequence",
    opposites: "",
};

#[derive(Clone)]
pub struct Triple(List);

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new("run", 25, "says whether there is a run"),
        Criterion::new("rest", 15, "prints the numbers that are not in the run"),
        Criterion::new("ends", 10, "finds a run at either end of the list").needing("run rest"),
        Criterion::new("near-misses", 15, "takes nothing else for a run").needing("run"),
        Criterion::new("first-run", 10, "takes out only the first three").needing("run rest"),
        Criterion::new("ten", 5, "takes ten numbers").needing("run rest"),
        Criterion::new("zero", 5, "stops reading at 0, which is not one of the numbers")
            .needing("run"),
        Criterion::new("negatives", 5, "takes negative numbers too").needing("run rest"),
    ]
}

pub fn cases(dice: &mut Dice) -> Vec<Case<Triple>> {
    let list = |numbers: &[i64]| Triple(List::new(numbers));
    let mut cases = vec![
        shown!("triple", "handout-run", "run", list(&[5, 2, 3, 4, 10, 1])),
        shown!("triple", "handout-no-run", "run", list(&[5, 2, 8, 4, 10, 1])),
        Case::new("far-apart", "run", list(&[40, 17, 85, 33])),
        Case::new("run-in-the-middle", "rest", list(&[93, 48, 71, 72, 73, 26, 55])),
        Case::new("only-a-run", "ends", list(&[1, 2, 3])),
        Case::new("run-at-the-start", "ends", list(&[21, 22, 23, 70, 45])),
        Case::new("run-at-the-end", "ends", list(&[64, 38, 51, 52, 53])),
        Case::new("run-of-four", "first-run", list(&[1, 2, 3, 4])).mixed(),
        Case::new("run-of-six", "first-run", list(&[80, 31, 32, 33, 34, 35, 36])),
        Case::new("two-runs", "first-run", list(&[1, 2, 3, 5, 6, 7])).mixed(),
        Case::new("lower-run-second", "first-run", list(&[90, 61, 62, 63, 14, 15, 16, 40])),
        Case::new("run-values-repeated", "first-run", list(&[5, 4, 5, 6, 4])),
        Case::new("pair-before-the-run", "first-run", list(&[17, 18, 41, 42, 43, 29])),
        Case::new("negative-run", "negatives", list(&[9, -5, -4, -3])).mixed(),
        Case::new("run-ends-at-minus-one", "negatives", list(&[-40, -3, -2, -1, 27])),
        Case::new("closing-zero", "zero", list(&[-2, -1])),
        Case::new("one-and-two-first", "near-misses", list(&[1, 2, 37])),
        Case::new("two-pairs", "near-misses", list(&[1, 2, 7, 8])),
        Case::new("evenly-spaced", "near-misses", list(&[2, 4, 6])),
        Case::new("all-equal", "near-misses", list(&[15, 15, 15])),
        Case::new("middle-one-differs", "near-misses", list(&[24, 60, 26, 13, 15])),
        Case::new("one-is-off-by-one", "near-misses", list(&[20, 21, 23, 24, 24, 25])),
        Case::new("up-and-back", "near-misses", list(&[44, 45, 44, 45])),
        Case::new("not-neighbours", "near-misses", list(&[31, 70, 32, 50, 33])),
        Case::new("out-of-order", "near-misses", list(&[57, 59, 58, 12, 11, 13])),
        Case::new("around-the-end", "near-misses", list(&[18, 50, 16, 17])),
        Case::new("run-ends-at-tenth", "ten", list(&[30, 12, 50, 14, 70, 16, 90, 4, 5, 6])).mixed(),
        Case::new("tenth-after-run", "ten", list(&[4, 5, 6, 30, 12, 50, 14, 70, 16, 90])).mixed(),
        Case::new("ten-with-a-run", "ten", list(&[30, 12, 50, 14, 70, 16, 44, 45, 46, 90])),
        Case::new("ten-without-a-run", "ten", list(&[30, 12, 50, 14, 70, 16, 90, 25, 47, 48])),
        // The handout does not say which way consecutive numbers run.
        Case::unspecified("falling", list(&[3, 2, 1])),
    ];
    cases.extend(List::edges(Triple));
    cases.extend(Case::generated(20, "run", || Triple(List::random(dice, 55))));
    cases
}

impl Triple {
    /// The list that is left, if there is a run.
    fn expected(&self) -> Option<Expected<'_>> {
        let input = self.0.numbers();
        let run = input.windows(3).find(|three| without_first_run(three).is_some())?;
        let mut echoes = self.0.echoes();
        echoes.extend([run.into(), [input, run].concat()]);
        Some(Expected { input, list: without_first_run(input)?, echoes })
    }
}

impl Question for Triple {
    type Wording = (Answers, Lists);

    fn input(&self) -> Input {
        self.0.input()
    }

    fn learn(runs: &[Sample<Self>]) -> Self::Wording {
        let runs = telling(runs).map(|run| (run.question.expected(), &run.printed));
        let answers: Vec<_> =
            runs.clone().map(|(rest, printed)| (rest.is_some(), printed)).collect();
        let lists: Vec<_> = runs.filter_map(|(rest, printed)| Some((rest?, printed))).collect();
        (Answers::learn(&RUN, &answers), Lists::learn(&lists))
    }

    fn judge(&self, printed: &Printed, (answers, lists): &Self::Wording) -> Vec<Fault> {
        let rest = self.expected();
        let answer = answers.check(printed, rest.is_some());
        // A run that is missed leaves no list, and that is not a second bug.
        let is_missed = answer.as_ref().is_err_and(Fault::is_wrong) && lists.are_read();
        let list = match rest {
            _ if is_missed => Ok(()),
            Some(rest) => lists.check(printed, &rest),
            None if has_bare_list_under(printed, RUN.no) => {
                Err(Fault::unclear("It lists the numbers though there is no run."))
            }
            None => Ok(()),
        };
        each_about([("run", answer), ("rest", list)])
    }

    fn smaller(&self) -> Vec<Self> {
        self.0.smaller().into_iter().map(Self).collect()
    }
}
