//! `warmup`. The handout lets a program assume values of one digit.

use puzzles_core::dice::Dice;
use puzzles_core::putinorder::{Board, MAX_COLUMNS};
use puzzles_run::Input;

use super::typed;
use crate::case::{Case, shorter};
use crate::criteria::Criterion;
use crate::fault::{Fault, Finding, each_about};
use crate::judge::text::{numbers, spaced, values};
use crate::judge::yes_or_no::{Answers, Claim};
use crate::judge::{Printed, Question, Sample, letters, telling};

pub const ORDER: Claim = Claim {
    yes: "is in order",
    no: "not in order",
    topics: "order ordered sorted ascending inorder",
    opposites: "unordered unsorted",
};

#[derive(Clone)]
pub struct Row(Board);

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new("row", 30, "reads the values and prints them"),
        Criterion::new("alignment", 15, "lines them up with the dashes and the letters")
            .needing("row"),
        Criterion::new("order", 20, "says whether they are in order"),
        Criterion::new("pairs", 10, "looks at every pair of neighbours").needing("order"),
        Criterion::new("ties", 15, "takes equal neighbours to be in order").needing("order"),
    ]
}

pub fn cases(dice: &mut Dice) -> Vec<Case<Row>> {
    let row = |values: &[u64]| Row(board(values));
    let mut cases = vec![
        shown!("warmup", "handout-ordered", "order", row(&[1, 4, 5, 9])),
        shown!("warmup", "handout-unordered", "order", row(&[1, 5, 3, 2])),
        shown!("warmup", "handout-ties", "ties", row(&[1, 3, 4, 4, 6, 8, 9])),
        Case::new("one-column", "row", row(&[5])),
        Case::new("all-equal", "ties", row(&[3; MAX_COLUMNS])),
        Case::new("two-columns", "pairs", row(&[2, 1])),
        Case::new("rising-by-one", "order", row(&[3, 4, 5, 6, 7, 8])),
        Case::new("falling", "alignment", row(&[9, 7, 6, 4, 2])),
        Case::unspecified("wide-values", row(&[3, 12, 1, 7])),
    ];
    cases.extend((0..MAX_COLUMNS - 1).map(|pair| {
        let values: Vec<u64> =
            (0..MAX_COLUMNS).map(|column| if column == pair { 2 } else { 1 }).collect();
        Case::new(format!("only-pair-{}-out-of-order", pair + 1), "pairs", row(&values))
    }));
    cases.extend(Case::generated(12, "order", || {
        let mut values = digits(dice, 2);
        values.sort_unstable();
        let pair = dice.below(2 * values.len() - 2);
        values.get_mut(pair..pair + 2).unwrap_or_default().reverse();
        row(&values)
    }));
    cases
}

pub fn board(values: &[u64]) -> Board {
    Board::new(values.into()).expect("every case has 1 to 26 columns")
}

/// From `fewest` to 12 values, each from 1 to 9.
pub fn digits(dice: &mut Dice, fewest: usize) -> Vec<u64> {
    (0..fewest + dice.below(13 - fewest)).map(|_| 1 + dice.below(9) as u64).collect()
}

impl Row {
    /// Whether the row is there, and whether it stands over its letters.
    fn check_row(&self, printed: &Printed) -> [Finding; 2] {
        let due: Vec<i64> = self.0.values().iter().map(|&value| value as i64).collect();
        let lines = printed.lines();
        let mut rows = letters::number_rows(&lines, &due);
        let is_lettered =
            |row: &letters::Placed| letters::letter_row(&lines[row.0.lines.end..]).is_some();
        // With letters under one row, the others are echoes.
        if rows.iter().any(is_lettered) {
            rows.retain(is_lettered);
        }
        if let Some(row) = rows.iter().rfind(|row| row.0.readings[0] == due) {
            return [
                Ok(()),
                letters::check(row, &lines).and(letters::check_dashes(&row.0, &lines)),
            ];
        }
        let reason = |got: &str| format!("Expected the row: {}\nGot: {got}", spaced(&due));
        let fault = match letters::longest_row(&lines) {
            Some((row, line)) => Fault::wrong(reason(&spaced(&row))).at(line),
            // One value to a line is still the row, though letters cannot stand under it.
            None if values(&numbers(&printed.text)).ends_with(&due) => {
                let has_letters =
                    (0..lines.len()).any(|at| letters::letter_row(&lines[at..]).is_some());
                let fault = Fault::wrong(reason("one value to a line"));
                return [Ok(()), if has_letters { Err(fault) } else { Ok(()) }];
            }
            None => Fault::absent(reason("no row of numbers")),
        };
        [Err(fault), Ok(())]
    }
}

impl Question for Row {
    type Wording = Answers;

    fn input(&self) -> Input {
        typed(format!("{}\n", self.0))
    }

    fn learn(runs: &[Sample<Self>]) -> Answers {
        let runs = telling(runs).map(|run| (run.question.0.is_ordered(), &run.printed));
        Answers::learn(&ORDER, &runs.collect::<Vec<_>>())
    }

    fn judge(&self, printed: &Printed, answers: &Answers) -> Vec<Fault> {
        let [row, alignment] = self.check_row(printed);
        let order = answers.check(printed, self.0.is_ordered());
        each_about([("row", row), ("alignment", alignment), ("order", order)])
    }

    fn smaller(&self) -> Vec<Self> {
        shorter(self.0.values()).filter_map(|values| Board::new(values).ok()).map(Self).collect()
    }
}
