//! `diagonal`, where the spacing is the task.

use puzzles_core::diagonal;
use puzzles_core::dice::Dice;

use crate::case::Basis::{Handout, Implied, Unspecified};
use crate::case::{Case, Fault, Finding, Question, boxed, shorter};
use crate::facts::{Printed, marks};
use crate::sitting::{Attempt, Sitting};
use crate::visible;

struct Text(String);

pub fn cases(dice: &mut Dice) -> Vec<Case> {
    let text = |text: &str| Text(text.into());
    let mut cases = vec![
        Case::named("handout", Handout, text("User types this string")),
        Case::named("one-word", Implied, text("abc")),
        Case::named("two-spaces", Implied, text("a  b")),
        Case::named("digits-and-signs", Implied, text("50% of 7!")),
        // The handout gives no length, so any buffer is fair.
        Case::named("long-line", Unspecified, text(&"long".repeat(75))),
    ];
    cases.extend(Case::generated(12, || {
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

impl Text {
    fn judge(&self, printed: &Printed) -> Finding {
        let expected: Vec<String> = diagonal::lines(&self.0).into_iter().flatten().collect();
        let lines = printed.lines();
        let is_lone = |line: &str| marks(line).count() == 1;
        // The first character may follow a prompt that does not end its line.
        let starts = |line: &str| {
            if is_lone(line) {
                line.trim_end() == expected[0]
            } else {
                line.trim_end().ends_with(&expected[0])
            }
        };
        let matched = |start: usize| {
            let same = |(line, wanted): &(&&str, &String)| marks(line).eq(marks(wanted));
            1 + lines[start + 1..].iter().zip(&expected[1..]).take_while(same).count()
        };
        let best = (0..lines.len())
            .filter(|&start| starts(lines[start]))
            .max_by_key(|&start| (matched(start), is_lone(lines[start])));
        let (at, wanted) = match best {
            Some(start) => (start + matched(start), expected.get(matched(start))),
            None => (
                lines.iter().position(|line| is_lone(line)).unwrap_or(lines.len()),
                expected.first(),
            ),
        };
        let got = lines.get(at);
        if wanted.is_none() && !got.is_some_and(|line| is_lone(line) && line.starts_with(' ')) {
            return Ok(());
        }
        let [wanted, got] = [wanted.map(String::as_str), got.copied()]
            .map(|line| line.map_or("nothing".into(), |line| visible::quoted(line.as_bytes())));
        let reason = format!("Expected in line {} of the output: {wanted}\nGot: {got}", at + 1);
        Err(if lines.iter().any(|line| is_lone(line)) {
            Fault::Wrong(reason)
        } else {
            Fault::Absent(reason)
        })
    }
}

impl Question for Text {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        sitting.attempt(format!("{}\n", self.0), |printed| self.judge(printed))
    }

    fn smaller(&self) -> Vec<Box<dyn Question>> {
        let characters: Vec<char> = self.0.chars().collect();
        let texts = shorter(&characters).map(String::from_iter);
        boxed(texts.filter(|text| !text.is_empty() && text.trim() == text).map(Self))
    }
}
