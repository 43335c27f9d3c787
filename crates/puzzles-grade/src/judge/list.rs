//! A list of the input's numbers, among prompts, counts, labels and echoes that have their own.
//!
//! A number's *setting* is the text on either side of it. Comparing runs shows which settings hold
//! the input's values. The others count or number something, and are wording. Values under the same
//! *label* are all answer or all echo, so a stray one among the answers cannot hide.

use std::collections::{BTreeMap, BTreeSet};

use super::text::{Number, Printed, has_words, mentions, numbers, spaced, values, words};
use crate::fault::{Fault, Finding};

/// More labels than this are not tried in every combination.
const MAX_LABELS: usize = 10;
/// No embellishment of ten numbers needs more.
const MAX_NUMBERS: usize = 2_000;

/// What one run should list.
pub struct Expected<'a> {
    pub input: &'a [i64],
    pub list: Vec<i64>,
    /// What may be repeated before the list, under its label.
    pub echoes: Vec<Vec<i64>>,
}

/// The words that a value stands with or under.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub words: String,
    /// They are on its line, and not above it.
    is_beside: bool,
    /// They end in a colon or follow the value, so they cannot be about earlier values.
    pub is_certain: bool,
}

/// What comparing one program's runs shows about its lists.
#[derive(Default)]
pub struct Lists {
    /// The settings whose numbers are wording.
    wording: BTreeSet<(String, String)>,
    /// The labels that answers stand under.
    answers: BTreeSet<Label>,
    /// Its numbers are not the same in every run.
    has_changing_numbers: bool,
}

impl Label {
    /// The last phrase of `line`, since a prompt may have no newline of its own.
    fn new(line: &str, is_certain: bool) -> Self {
        let phrase = line.rsplit([':', '?', '>', '.', '!']).find(|phrase| has_words(phrase));
        let words: Vec<&str> = words(phrase.unwrap_or_default()).collect();
        Self { words: words.join(" ").to_lowercase(), is_beside: true, is_certain }
    }
}

fn setting(number: &Number) -> (String, String) {
    let last_line = number.before.trim_end().rsplit('\n').next().unwrap_or_default().trim_start();
    let gap = &number.before[number.before.trim_end().len()..];
    let after = number.after.split_inclusive('\n').next().unwrap_or_default();
    let first_word = words(after).next().and_then(|word| Some(after.find(word)? + word.len()));
    let before = last_line.to_owned() + if gap.contains('\n') { "\n" } else { "" };
    (before, after[..first_word.unwrap_or(after.len())].trim_matches(' ').into())
}

/// Whether it stands in a list as one more item would.
fn is_item(number: &Number, follows_a_value: bool) -> bool {
    let is_separator = |text: &str| text.chars().all(|c| c.is_whitespace() || c == ',');
    let rest_of_line = number.after.split('\n').next().unwrap_or_default();
    let starts_a_row =
        number.before.trim_end_matches(' ').ends_with(':') && number.after == rest_of_line;
    let is_closed = is_separator(rest_of_line.trim_end_matches([']', '}']));
    is_closed
        && (follows_a_value && is_separator(number.before)
            || starts_a_row && !number.after.is_empty())
}

impl Lists {
    pub fn learn(runs: &[(Expected, &Printed)]) -> Self {
        let numbers: Vec<Vec<Number>> = runs.iter().map(|run| numbers(&run.1.text)).collect();
        // How many of a setting's numbers are the input's, and how many are not. 0 could be either.
        let mut tally = BTreeMap::<_, [usize; 2]>::new();
        for ((expected, _), numbers) in runs.iter().zip(&numbers) {
            for number in numbers.iter().take(MAX_NUMBERS) {
                let is_foreign = !expected.input.contains(&number.value);
                tally.entry(setting(number)).or_default()[usize::from(is_foreign)] +=
                    usize::from(number.value != 0);
            }
        }
        tally.retain(|_, [own, foreign]| 2 * *foreign >= *own);
        let mut lists = Self {
            wording: tally.into_keys().collect(),
            answers: BTreeSet::new(),
            has_changing_numbers: numbers.windows(2).any(|two| values(&two[0]) != values(&two[1])),
        };
        let mut needed = BTreeMap::<Label, usize>::new();
        for (expected, printed) in runs {
            let ways = ways_to_spell(expected, &lists.values(printed), &BTreeSet::new());
            let in_all = ways.into_iter().reduce(|all, way| &all & &way).unwrap_or_default();
            in_all.into_iter().for_each(|label| *needed.entry(label).or_default() += 1);
        }
        lists.answers = needed.into_iter().filter(|it| it.1 >= 2).map(|it| it.0).collect();
        lists
    }

    /// Whether some of its lists are right.
    pub fn are_read(&self) -> bool {
        !self.answers.is_empty()
    }

    /// The numbers that are not wording, each with its label.
    fn values(&self, printed: &Printed) -> Vec<(i64, Label)> {
        let (mut found, mut label) = (Vec::<(i64, Label)>::new(), Label::default());
        let (mut follows_a_value, mut line_start) = (false, 0);
        for number in numbers(&printed.text).iter().take(MAX_NUMBERS) {
            if let Some(line) = number.before.rsplit('\n').find(|line| has_words(line)) {
                label = Label::new(line, line.contains([':', '=']));
            }
            let since_words = number.before.rsplit(char::is_alphabetic).next().unwrap_or_default();
            label.is_beside &= !since_words.contains('\n');
            if number.before.contains('\n') {
                line_start = found.len();
            }
            // No count or index is so large, or ever 0 at the end of a list.
            let is_stray = !(1..=11).contains(&number.value) && is_item(number, follows_a_value);
            follows_a_value = is_stray || !self.wording.contains(&setting(number));
            found.extend(follows_a_value.then(|| (number.value, label.clone())));

            // A line with no words before its values may have them after: `2 is even`.
            let rest_of_line = number.after.split('\n').next().unwrap_or_default();
            let ends_line =
                rest_of_line != number.after || printed.text[number.span.end..] == *rest_of_line;
            if ends_line && has_words(number.labels()[0]) && !label.is_beside {
                let own = Label::new(number.labels()[0], true);
                found[line_start..].iter_mut().for_each(|value| value.1 = own.clone());
            }
        }
        found
    }

    /// The values of a run that stand under the labels of answers.
    pub fn labelled(&self, printed: &Printed) -> Vec<(i64, Label)> {
        let mut values = self.values(printed);
        values.retain(|(_, label)| self.answers.contains(label));
        values
    }

    /// Checks that the output has the list.
    pub fn check(&self, printed: &Printed, expected: &Expected) -> Finding {
        let values = self.values(printed);
        if !ways_to_spell(expected, &values, &self.answers).is_empty() {
            return Ok(());
        }
        let answers = Some(self.labelled(printed)).filter(|_| !self.answers.is_empty());
        let mut got: Vec<i64> = answers.unwrap_or(values.clone()).iter().map(|it| it.0).collect();
        if self.answers.is_empty() && got.is_empty() && self.has_changing_numbers {
            got = super::text::values(&numbers(&printed.text));
        }
        let reason = format!("Expected: {}\nGot: {}", spaced(&expected.list), spaced(&got));
        let is_row = |line: &&str| !has_words(line) && numbers(line).len() == 2;
        let has_heading = |line: &&str| mentions(line, "even evens") && mentions(line, "odd odds");
        let is_table =
            printed.text.lines().skip_while(|line| !has_heading(line)).any(|it| is_row(&it))
                && printed.text.lines().all(|line| has_words(line) || numbers(line).len() <= 2);
        let sorted = |list: &[i64]| list.iter().copied().collect::<BTreeSet<i64>>();
        Err(match () {
            () if !self.has_changing_numbers => Fault::absent(reason),
            // With nothing left to list, a count can take the list's place.
            () if expected.list.is_empty() && self.are_read() && got.len() == 1 => {
                Fault::unclear(reason)
            }
            () if is_table && sorted(&got) == sorted(&expected.list) => Fault::unclear(reason),
            () => Fault::wrong(reason),
        })
    }
}

/// Each choice of labels, with all the `required` ones, whose values are exactly the list.
fn ways_to_spell(
    expected: &Expected,
    values: &[(i64, Label)],
    required: &BTreeSet<Label>,
) -> Vec<BTreeSet<Label>> {
    let labels: BTreeSet<&Label> = values.iter().map(|it| &it.1).collect();
    let optional: Vec<&Label> =
        labels.into_iter().filter(|it| !required.contains(it)).take(MAX_LABELS).collect();
    let bit =
        |label: &Label| optional.iter().position(|other| *other == label).map(|at| 1_u32 << at);
    let bits: Vec<Option<u32>> = values.iter().map(|it| bit(&it.1)).collect();
    let is_required: Vec<bool> = values.iter().map(|it| required.contains(&it.1)).collect();
    let spells = |choice: &u32| {
        let is_chosen =
            |&at: &usize| is_required[at] || bits[at].is_some_and(|bit| choice & bit != 0);
        let list: Vec<i64> = (0..values.len()).filter(is_chosen).map(|at| values[at].0).collect();
        list.strip_suffix(&expected.list[..])
            .is_some_and(|echo| echo.is_empty() || expected.echoes.iter().any(|it| it == echo))
    };
    let chosen = |choice: u32| {
        let is_chosen = |label: &&&Label| bit(label).is_some_and(|bit| choice & bit != 0);
        optional.iter().filter(is_chosen).map(|&label| label.clone()).collect()
    };
    (0..1 << optional.len()).filter(spells).map(chosen).collect()
}

/// Whether numbers follow `sentence` with no words of their own.
pub fn has_bare_list_under(printed: &Printed, sentence: &str) -> bool {
    let is_bare = |line: &str| !has_words(line) && !numbers(line).is_empty();
    let lines = printed.lines();
    lines.windows(2).any(|two| two[0].to_lowercase().contains(sentence) && is_bare(two[1]))
}
