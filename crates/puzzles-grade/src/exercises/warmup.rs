//! `warmup`. The handout lets a program assume values of one digit.

use puzzles_core::dice::Dice;
use puzzles_core::putinorder::{Board, MAX_COLUMNS};

use crate::case::Basis::{Implied, Unspecified};
use crate::case::{Case, Fault, Finding, Question, boxed, shorter};
use crate::facts::verdict::Claim;
use crate::facts::{Clause, Printed, spaced};
use crate::sitting::{Attempt, Sitting};

const ORDER: Claim = Claim {
    yes: "is in order",
    no: "not in order",
    topics: "order ordered sorted ascending inorder",
    opposites: "unordered unsorted",
};

struct Row(Board);

pub fn cases(dice: &mut Dice) -> Vec<Case> {
    let row = |values: &[u64]| Row(board(values));
    let mut cases = vec![
        shown!("warmup", "handout-ordered", row(&[1, 4, 5, 9])),
        shown!("warmup", "handout-unordered", row(&[1, 5, 3, 2])),
        shown!("warmup", "handout-ties", row(&[1, 3, 4, 4, 6, 8, 9])),
        Case::named("one-column", Implied, row(&[5])),
        Case::named("all-equal", Implied, row(&[3; MAX_COLUMNS])),
        Case::named("two-columns", Implied, row(&[2, 1])),
        Case::named("wide-values", Unspecified, row(&[3, 12, 1, 7])),
    ];
    cases.extend((0..MAX_COLUMNS - 1).map(|pair| {
        let values: Vec<u64> =
            (0..MAX_COLUMNS).map(|column| if column == pair { 2 } else { 1 }).collect();
        Case::named(format!("only-pair-{}-out-of-order", pair + 1), Implied, row(&values))
    }));
    cases.extend(Case::generated(12, || {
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
    fn judge(&self, printed: &Printed) -> Finding {
        let values: Vec<i64> = self.0.values().iter().map(|&value| value as i64).collect();
        let rows: Vec<Vec<i64>> = printed
            .clauses()
            .iter()
            .filter(|clause| !clause.is_prompt())
            .flat_map(Clause::runs)
            .collect();
        // One value to a line is still the row.
        if !rows.contains(&values) && !rows.concat().ends_with(&values) {
            let reason = |got: String| format!("Expected the row: {}\nGot: {got}", spaced(&values));
            return Err(
                match rows.iter().max_by_key(|row| row.len()).filter(|row| row.len() > 1) {
                    Some(row) => {
                        Fault::Wrong(reason(spaced(&row[..row.len().min(2 * MAX_COLUMNS)])))
                    }
                    None => Fault::Absent(reason("no row of numbers".into())),
                },
            );
        }
        ORDER.check(printed, self.0.is_ordered())
    }
}

impl Question for Row {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        sitting.attempt(format!("{}\n", self.0), |printed| self.judge(printed))
    }

    fn smaller(&self) -> Vec<Box<dyn Question>> {
        boxed(shorter(self.0.values()).filter_map(|values| Board::new(values).ok()).map(Self))
    }
}
