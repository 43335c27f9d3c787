//! `diagonal`.

use puzzles_core::dice::Dice;
use puzzles_run::Input;

use super::typed;
use crate::case::{Case, shorter};
use crate::criteria::Criterion;
use crate::fault::Fault;
use crate::judge::{Printed, Question, Sample, diagonal};

#[derive(Clone)]
pub struct Text(String);

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new(
            "diagonal",
            60,
            "prints the nth character on its own line, after n - 1 spaces",
        ),
        Criterion::new("spaces", 30, "takes a whole line, spaces and all").needing("diagonal"),
    ]
}

pub fn cases(dice: &mut Dice) -> Vec<Case<Text>> {
    let text = |text: &str| Text(text.into());
    let mut cases = vec![
        Case::new("handout", "spaces", text("User types this string")).in_handout(),
        Case::new("one-word", "diagonal", text("abc")),
        Case::new("one-letter", "diagonal", text("Q")),
        Case::new("long-word", "diagonal", text("MississippiRiver")),
        Case::new("two-spaces", "spaces", text("a  b")),
        Case::new("digits-and-signs", "spaces", text("50% of 7!")),
        // The handout gives no length, so any buffer is fair.
        Case::unspecified("long-line", text(&"long".repeat(75))),
    ];
    cases.extend(Case::generated(12, "spaces", || {
        let letters = b"abcdefghijklmnopqrstuvwxyzABCXYZ019     ";
        let middle: String =
            (0..dice.below(20)).map(|_| char::from(letters[dice.below(letters.len())])).collect();
        text(&format!(
            "{}{middle}{}",
            char::from(letters[dice.below(26)]),
            char::from(letters[dice.below(26)])
        ))
    }));
    cases
}

impl Question for Text {
    type Wording = ();

    fn input(&self) -> Input {
        typed(format!("{}\n", self.0))
    }

    fn learn(_: &[Sample<Self>]) {}

    fn judge(&self, printed: &Printed, (): &()) -> Vec<Fault> {
        let lines: Vec<String> =
            puzzles_core::diagonal::lines(&self.0).into_iter().flatten().collect();
        diagonal::check(printed, &lines).err().into_iter().collect()
    }

    fn smaller(&self) -> Vec<Self> {
        let characters: Vec<char> = self.0.chars().collect();
        let texts = shorter(&characters).map(String::from_iter);
        texts.filter(|text| !text.is_empty() && text.trim() == text).map(Self).collect()
    }
}
