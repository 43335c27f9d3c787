//! What an exercise's expected outputs show: which parts of them are answers, and of what kind.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::likeness::Strictness;
use super::reader::{Asked, Reader};
use super::reading::{Reading, Value};
use super::roles::{self, Role, Roles};
use super::verdicts::Verdicts;
use super::wording::Style;
use super::{Due, learnt, picture};
use crate::judge::READABLE_RUNS;
use crate::judge::text::words;

pub struct Key {
    pub(super) style: Style,
    pub(super) strictness: Strictness,
    reader: Reader,
    pub(super) roles: Roles,
    /// The roles whose values are not answers.
    wording_roles: Vec<Role>,
    pub(super) has_values: bool,
    pub(super) verdicts: Verdicts,
    pub(super) layout: Layout,
    pub(super) has_few_runs: bool,
}

impl Key {
    /// Learns from inputs and their expected outputs. `commands` are the words of a menu.
    pub fn learn(
        runs: &[(&str, &str)],
        commands: BTreeSet<String>,
        tolerance: Option<f64>,
    ) -> Self {
        let runs = learnt(runs.to_vec(), |run| run.1.len());
        let is_text = |word: &str| !commands.contains(&word.to_lowercase());
        let has_text = |input: &str| {
            let is_signs = !input.contains(char::is_alphanumeric) && !input.trim().is_empty();
            is_signs || words(input).any(is_text)
        };
        let reads_text = runs.iter().any(|run| has_text(run.0));
        let is_fixed = runs.iter().all(|run| run.1 == runs[0].1);
        let mut style = Style { reads_text, invents_words: false, is_fixed, commands };
        let asked: Vec<Asked> = runs.iter().map(|run| Asked::new(run.0, &style)).collect();
        let runs: Vec<(&Asked, &str)> = asked.iter().zip(runs.iter().map(|run| run.1)).collect();

        let reader = Reader::learn(&runs, &style, true);
        let pictures: Vec<_> =
            runs.iter().map(|run| reader.read(run.0, run.1, &style).picture).collect();
        let has_picture = !is_fixed && picture::are_pictures(&pictures);
        style.invents_words = !has_picture && reader.wording.seems_invented(runs.len(), &style);
        let key = Self::in_style(&runs, style.clone(), has_picture, tolerance);
        let has_answers = |run: &(&Asked, &str)| {
            key.verdicts.messages(&key.reader.read(run.0, run.1, &key.style)).next().is_some()
        };
        match key.has_values || runs.iter().any(has_answers) {
            true => key,
            false => {
                Self::in_style(&runs, Style { invents_words: true, ..style }, false, tolerance)
            }
        }
    }

    fn in_style(
        runs: &[(&Asked, &str)],
        style: Style,
        has_picture: bool,
        tolerance: Option<f64>,
    ) -> Self {
        let reader = Reader::learn(runs, &style, has_picture);
        let readings: Vec<Reading> =
            runs.iter().map(|run| reader.read(run.0, run.1, &style)).collect();
        let runs: Vec<(&Asked, &Reading)> = runs.iter().map(|run| run.0).zip(&readings).collect();
        let mut key = Self {
            strictness: Strictness { tolerance, minds_case: style.reads_text },
            has_few_runs: runs.len() < READABLE_RUNS || style.is_fixed,
            roles: roles::roles(&runs),
            wording_roles: vec![Role::Constant, Role::Counter, Role::Echo],
            has_values: false,
            verdicts: Verdicts::default(),
            layout: Layout::default(),
            reader,
            style,
        };
        // Where nothing else changes, an echo or a count is the answer.
        loop {
            key.has_values =
                has_picture || readings.iter().any(|it| key.answers(it).next().is_some());
            key.verdicts = Verdicts::learn(&key, &runs);
            let has_messages = readings.iter().any(|it| key.verdicts.messages(it).next().is_some());
            let has_answers = (key.has_values || has_messages) && !key.style.is_fixed;
            if has_answers || key.wording_roles.pop().is_none() {
                return Self { layout: Layout::learn(&key, &runs), ..key };
            }
        }
    }

    pub fn due(&self, input: &str, output: &str, is_generated: bool) -> Due {
        let asked = Asked::new(input, &self.style);
        Due { reading: self.reader.read(&asked, output, &self.style), asked, is_generated }
    }

    pub(super) fn is_answer(&self, value: &Value) -> bool {
        self.roles.get(&value.setting).is_none_or(|(role, _)| !self.wording_roles.contains(role))
    }

    pub(super) fn is_result(&self, value: &Value) -> bool {
        self.roles.get(&value.setting).is_some_and(|(role, _)| *role == Role::Result)
    }

    pub(super) fn answers<'a>(&'a self, due: &'a Reading) -> impl Iterator<Item = &'a Value> {
        due.values.iter().filter(|value| self.is_answer(value))
    }

    pub fn invents_words(&self) -> bool {
        self.style.invents_words
    }

    pub fn reads_text(&self) -> bool {
        self.style.reads_text
    }

    pub fn has_picture(&self) -> bool {
        self.reader.frame.is_some()
    }

    /// The expected output, with each answer between the `brackets`.
    pub fn marked(&self, Due { reading, .. }: &Due, brackets: [char; 2]) -> String {
        let values = self.answers(reading).map(|value| value.at..value.at + 1);
        let messages = self.verdicts.messages(reading).map(|phrase| phrase.span.clone());
        let bytes = |span: std::ops::Range<usize>| {
            reading.pieces[span.start].start..reading.pieces[span.end - 1].end()
        };
        let mut spans: Vec<_> = values.chain(messages).map(bytes).collect();
        spans.extend(reading.picture.iter().map(|row| row.span.clone()));
        spans.sort_by_key(|span| span.start);
        let (text, mut marked, mut end) = (&reading.text, String::new(), 0);
        for list in spans.chunk_by(|a, b| text[a.end..b.start].trim_matches(' ').is_empty()) {
            let span = list[0].start..list[list.len() - 1].end;
            marked += &format!(
                "{}{}{}{}",
                &text[end..span.start],
                brackets[0],
                &text[span.clone()],
                brackets[1]
            );
            end = span.end;
        }
        marked + &text[end..]
    }
}
