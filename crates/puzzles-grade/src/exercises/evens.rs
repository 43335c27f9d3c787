//! `evens`.

use std::collections::BTreeMap;

use puzzles_core::dice::Dice;
use puzzles_core::list::evens_first;
use puzzles_run::Input;

use super::list::List;
use crate::case::Case;
use crate::criteria::Criterion;
use crate::fault::{Fault, Finding, each_about};
use crate::judge::list::{Expected, Label, Lists};
use crate::judge::text::mentions;
use crate::judge::{Printed, Question, Sample, telling};

/// The words for even and for odd that are understood.
const PARITIES: [&str; 2] = [
    "even evens par pares pair pairs pari gerade",
    "odd odds uneven impar impares impair impairs dispari ungerade",
];

#[derive(Clone)]
pub struct Evens(List);

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new("order", 35, "prints the even numbers, and then the odd ones"),
        Criterion::new("ten", 20, "takes ten numbers").needing("order"),
        Criterion::new("zero", 15, "stops reading at 0").needing("order"),
        Criterion::new("negatives", 10, "sorts negative numbers too").needing("order"),
        Criterion::new("labels", 10, "does not call the evens odd, or the odds even")
            .needing("order"),
    ]
}

pub fn cases(dice: &mut Dice) -> Vec<Case<Evens>> {
    let list = |numbers: &[i64]| Evens(List::new(numbers));
    let mut cases = vec![
        shown!("evens", "handout", "order", list(&[5, 2, 3, 4, 10, 1])),
        Case::new("only-evens", "order", list(&[8, 2, 6])),
        Case::new("only-odds", "order", list(&[39, 15, 27])),
        Case::new("repeats", "order", list(&[7, 4, 7, 4])),
        Case::new("neighbours-repeat", "order", list(&[33, 33, 48, 48])),
        Case::new("negative-odd", "negatives", list(&[-3, 4, -8, 5])),
        Case::new("minus-one", "negatives", list(&[21, -1, -2, 34])),
        Case::new("large", "order", list(&[1_000_001, 20_000, 7])),
        Case::new("past-a-float", "order", list(&[1_000_000_001, 1_000_000_002])),
        Case::new("both-kinds", "labels", list(&[41, 62, 83, 24, 45, 66])),
        Case::new("ten-odd", "ten", list(&[1, 3, 5, 7, 9, 11, 13, 15, 17, 19])),
        Case::new("ten-even", "ten", list(&[20, 18, 16, 14, 12, 2, 4, 6, 8, 22])),
        Case::new("ten-mixed", "ten", list(&[91, 52, 73, 34, 55, 96, 37, 78, 59, 30])),
    ];
    cases.extend(List::edges(Evens));
    cases.extend(Case::generated(20, "order", || Evens(List::random(dice, 0))));
    cases
}

impl Evens {
    fn expected(&self) -> Expected<'_> {
        let input = self.0.numbers();
        Expected { input, list: evens_first(input), echoes: self.0.echoes() }
    }
}

impl Question for Evens {
    /// The lists, and whether their labels are true.
    type Wording = (Lists, Finding);

    fn input(&self) -> Input {
        self.0.input()
    }

    fn learn(runs: &[Sample<Self>]) -> Self::Wording {
        let runs: Vec<_> =
            telling(runs).map(|run| (run.question.expected(), &run.printed)).collect();
        let lists = Lists::learn(&runs);
        let labels = check_labels(runs.iter().flat_map(|run| lists.labelled(run.1)));
        (lists, labels)
    }

    fn judge(&self, printed: &Printed, (lists, labels): &Self::Wording) -> Vec<Fault> {
        let has_both = [0, 1].map(|rest| self.0.numbers().iter().any(|number| number & 1 == rest));
        let labels = if has_both == [true; 2] { labels.clone() } else { Ok(()) };
        each_about([("order", lists.check(printed, &self.expected())), ("labels", labels)])
    }

    fn smaller(&self) -> Vec<Self> {
        self.0.smaller().into_iter().map(Self).collect()
    }
}

/// A label is false if, in all the runs, it stands only over numbers of the other kind.
fn check_labels(values: impl Iterator<Item = (i64, Label)>) -> Finding {
    let mut counts = BTreeMap::<Label, [usize; 2]>::new();
    values.for_each(|(value, label)| counts.entry(label).or_default()[(value & 1) as usize] += 1);
    let false_label = |(label, counts): (Label, [usize; 2])| {
        let [is_even, is_odd] = PARITIES.map(|words| mentions(&label.words, words));
        let named = usize::from(is_odd != mentions(&label.words, "no not non"));
        (is_even != is_odd && counts[named] == 0).then_some((label, named))
    };
    let false_labels: Vec<(Label, usize)> = counts.into_iter().filter_map(false_label).collect();
    let Some((label, named)) = false_labels.first() else { return Ok(()) };
    let reason =
        format!("The {} numbers stand under \"{}\".", ["odd", "even"][*named], label.words);
    // "Those were the evens" may come before the odds.
    let is_certain = false_labels.iter().any(|other| other.0.is_certain || other.1 != *named);
    Err(Fault::wrong_if(is_certain, reason))
}
