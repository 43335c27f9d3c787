//! How the reference behaves on the examples. An input that makes it behave otherwise is unfair.

use std::collections::BTreeSet;

use puzzles_run::{Ending, Run};

use crate::judge::english::{is_complaint, is_refusal};
use crate::judge::pieces::{Kind, Piece, pieces};

#[derive(Default)]
pub struct Habits {
    endings: Vec<Ending>,
    words: BTreeSet<String>,
    writes_errors: bool,
    is_ever_silent: bool,
    /// It prints whole numbers that no `int` holds.
    has_long_numbers: bool,
    /// The least and the greatest number that it prints, where it must keep within them.
    range: Option<(f64, f64)>,
}

fn printed(run: &Run) -> Vec<Piece> {
    pieces(&String::from_utf8_lossy(&run.stdout))
}

fn words(run: &Run) -> impl Iterator<Item = String> {
    printed(run).into_iter().filter(|it| it.kind == Kind::Word).map(|it| it.text.to_lowercase())
}

fn numbers(run: &Run) -> impl Iterator<Item = f64> {
    printed(run).into_iter().filter_map(|piece| piece.number())
}

fn has_long_numbers(run: &Run) -> bool {
    numbers(run).any(|number| number.abs() > f64::from(i32::MAX))
}

fn is_silent(run: &Run) -> bool {
    run.stdout.trim_ascii().is_empty()
}

impl Habits {
    /// A menu keeps a state, such as a stock or a balance, which the exercise may keep in bounds.
    pub fn learn(runs: &[Run], has_menu: bool) -> Self {
        let widen = |a: (f64, f64), b: (f64, f64)| (a.0.min(b.0), a.1.max(b.1));
        Self {
            range: runs
                .iter()
                .flat_map(numbers)
                .map(|it| (it.min(0.0), it))
                .reduce(widen)
                .filter(|_| has_menu),
            endings: runs.iter().map(|run| run.ending).collect(),
            words: runs.iter().flat_map(words).collect(),
            writes_errors: runs.iter().any(|run| !run.stderr.is_empty()),
            is_ever_silent: runs.iter().any(is_silent),
            has_long_numbers: runs.iter().any(has_long_numbers),
        }
    }

    fn new_words(&self, run: &Run) -> impl Iterator<Item = String> {
        words(run).filter(|word| !self.words.contains(word))
    }

    pub fn are_kept_by(&self, run: &Run) -> bool {
        // A `void main` ends with any status.
        let is_erratic = self.endings.iter().any(|&ending| ending != Ending::Exit(0));
        (run.ending == Ending::Exit(0) || is_erratic && run.ending.is_clean())
            && (self.writes_errors || run.stderr.is_empty())
            && (self.is_ever_silent || !is_silent(run))
            && (self.has_long_numbers || !has_long_numbers(run))
            && self
                .range
                .is_none_or(|(low, high)| numbers(run).all(|it| (low..=high).contains(&it)))
            && !self.new_words(run).any(|word| is_refusal(&word))
    }

    /// Whether it meets a setback that no example shows, which the exercise may have ruled out.
    pub fn is_surprised_in(&self, run: &Run) -> bool {
        !self.endings.is_empty()
            && self.new_words(run).any(|word| is_complaint(&word) && word != "zero")
    }
}
