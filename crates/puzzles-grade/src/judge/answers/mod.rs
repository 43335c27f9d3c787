//! The answers of an exercise whose rules we do not know, beside the expected outputs.
//!
//! Both sides are read in the same way. Comparing runs tells [`wording`] from values, and gives
//! each value's setting a [role](roles). What is left is of three kinds: [`values`], [`verdicts`]
//! in words, and a [`picture`].

mod alignment;
mod columns;
mod doubts;
mod layout;
mod likeness;
mod picture;
mod reading;
mod roles;
#[cfg(test)]
mod tests;
mod values;
mod verdicts;
mod wording;

use std::collections::BTreeSet;
use std::sync::Arc;

use layout::Layout;
use likeness::{Likeness, Strictness};
use picture::Frame;
use reading::{Reading, Setting, Value};
use roles::{Role, Roles};
use values::{Check, Values};
use verdicts::{Meanings, Verdicts};
use wording::{Style, Wording};

use super::READABLE_RUNS;
use super::pieces::{Kind, Piece, pieces};
use crate::fault::{Fault, Finding};

/// Longer outputs are judged, but not learnt from while there are shorter ones.
const MAX_LEARNT: usize = 20 << 10;
/// No more of an input is looked through for echoes.
const MAX_ECHOED: usize = 20 << 10;

/// An input, taken apart.
#[derive(Debug, Clone)]
pub struct Asked {
    text: String,
    pieces: Vec<Piece>,
    /// The pieces that an echo would have.
    values: Vec<Piece>,
}

/// An input and its expected output.
#[derive(Debug, Clone)]
pub struct Due {
    asked: Asked,
    reading: Reading,
    is_generated: bool,
}

/// An expected output and a program's.
struct Pair<'a> {
    due: &'a Due,
    got: Reading,
}

/// How to take one program's outputs apart.
struct Reader {
    wording: Wording,
    frame: Option<Frame>,
    headed_tables: BTreeSet<Arc<Setting>>,
    /// Its labels end in `:-`, whose hyphen is no sign.
    has_dashed_labels: bool,
}

/// What the expected outputs show about an exercise.
pub struct Key {
    style: Style,
    strictness: Strictness,
    reader: Reader,
    roles: Roles,
    /// The roles whose values are not answers.
    wording_roles: Vec<Role>,
    has_values: bool,
    verdicts: Verdicts,
    layout: Layout,
    has_few_runs: bool,
}

/// What a program's runs show about its way of answering.
pub struct Answers {
    reader: Reader,
    values: Values,
    meanings: Meanings,
}

impl Asked {
    fn new(input: &str, style: &Style) -> Self {
        let text = &input[..input.floor_char_boundary(MAX_ECHOED)];
        let pieces = pieces(text);
        let is_value = |piece: &&Piece| {
            style.reads_text || piece.kind != Kind::Sign || style.commands.contains(&piece.text)
        };
        Self {
            text: text.into(),
            values: pieces.iter().filter(is_value).cloned().collect(),
            pieces,
        }
    }
}

/// The runs that are short enough to learn from, or else the shortest few.
fn learnt<T>(mut runs: Vec<T>, length: impl Fn(&T) -> usize) -> Vec<T> {
    runs.sort_by_key(|run| length(run).max(MAX_LEARNT));
    runs.truncate(runs.partition_point(|run| length(run) <= MAX_LEARNT).max(READABLE_RUNS));
    runs
}

impl Reader {
    fn learn(runs: &[(&Asked, &str)], style: &Style, has_picture: bool) -> Self {
        let has_dashed_labels = runs.iter().all(|run| run.1.contains(":-")) && runs.len() > 2;
        let pieces: Vec<Vec<Piece>> = runs.iter().map(|run| pieces(run.1)).collect();
        let with_pieces = || runs.iter().zip(pieces.iter().map(Vec::as_slice));
        let wording =
            Wording::learn(&Vec::from_iter(with_pieces().map(|(run, it)| (run.0, it))), style);
        let frame = || Frame::learn(&Vec::from_iter(with_pieces().map(|(run, it)| (run.1, it))));
        let frame = has_picture.then(frame);
        let reader = Self { wording, frame, headed_tables: BTreeSet::new(), has_dashed_labels };
        let readings = runs.iter().map(|run| (run.0, reader.read(run.0, run.1, style)));
        Self { headed_tables: roles::headed_tables(readings.collect()), ..reader }
    }

    fn read(&self, asked: &Asked, output: &str, style: &Style) -> Reading {
        let text = if self.has_dashed_labels { output.replace(":-", ": ") } else { output.into() };
        let mut pieces = pieces(&text);
        let picture = self.frame.as_ref().map(|it| it.rows(&text, &pieces)).unwrap_or_default();
        pieces.retain(|piece| picture.binary_search_by_key(&piece.line, |row| row.line).is_err());
        let is_value = self.wording.values(asked, &pieces, style);
        let mut reading = Reading::new(text, pieces, &is_value, &self.wording, picture);
        reading.set_heads_apart(&self.headed_tables);
        reading
    }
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
            is_signs || super::text::words(input).any(is_text)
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

    fn is_answer(&self, value: &Value) -> bool {
        self.roles.get(&value.setting).is_none_or(|(role, _)| !self.wording_roles.contains(role))
    }

    fn answers<'a>(&'a self, due: &'a Reading) -> impl Iterator<Item = &'a Value> {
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

impl Answers {
    /// Compares a program's `runs`, each with what was due.
    pub fn learn(key: &Key, runs: Vec<(&Due, &str)>) -> Self {
        let runs = learnt(runs, |run| run.1.len().max(run.0.reading.text.len()));
        let outputs: Vec<(&Asked, &str)> = runs.iter().map(|run| (&run.0.asked, run.1)).collect();
        let reader = Reader::learn(&outputs, &key.style, key.has_picture());
        let read = |&(due, output): &(_, &str)| Pair {
            due,
            got: reader.read(&due.asked, output, &key.style),
        };
        let runs: Vec<Pair> = runs.iter().map(read).collect();
        let values = Values::learn(key, &runs);
        let results: Vec<Vec<String>> = runs.iter().map(|run| results(&values, &run.got)).collect();
        Self { meanings: Meanings::learn(key, &runs, &results), reader, values }
    }

    /// Checks that `output` has the answers that are due.
    pub fn check(&self, key: &Key, due: &Due, output: &str) -> Finding {
        if output.trim_end() == due.reading.text.trim_end() {
            return Ok(());
        }
        let got = &self.reader.read(&due.asked, output, &key.style);
        let check = Check { key, due, got, has_remark: self.meanings.remark(got).is_some() };
        let findings = [
            picture::check(&due.reading.picture, &got.picture, output.lines().count()),
            self.values.check(check),
            self.meanings.check(check, &results(&self.values, got)),
            if key.has_few_runs { check_wording(check) } else { Ok(()) },
        ];
        let faults = findings.into_iter().filter_map(Result::err);
        faults.min_by_key(|fault| !fault.is_wrong()).map_or(Ok(()), Err)
    }
}

fn results(values: &Values, got: &Reading) -> Vec<String> {
    values.results(got).iter().map(|value| got.piece(value).text.clone()).collect()
}

/// With too few runs to tell wording from answers, all but letter case and spacing must be alike.
fn check_wording(Check { key, due, got, .. }: Check) -> Finding {
    let (wanted, given) = (&due.reading.pieces, &got.pieces);
    let lenient = Strictness { minds_case: false, ..key.strictness };
    let is_same = |&at: &usize| {
        let indent = |piece: &Piece| piece.gap.rsplit('\n').next().map(str::len);
        let is_laid_out = |a: &Piece, b: &Piece| {
            let is_one_line = wanted.last().is_some_and(|last| last.line == wanted[0].line);
            a.starts_a_line() == b.starts_a_line()
                && (!a.starts_a_line() || is_one_line || indent(a) == indent(b))
        };
        let both = wanted.get(at).zip(given.get(at));
        both.is_some_and(|(a, b)| lenient.likeness(a, b) == Likeness::Same && is_laid_out(a, b))
    };
    let Some(at) = (0..wanted.len().max(given.len())).find(|at| !is_same(at)) else {
        return Ok(());
    };
    let places = [wanted, given].map(|pieces| (at < pieces.len()).then_some(at));
    let doubt =
        "The text around the answers differs, and there are too few cases to tell if that matters.";
    Err(difference(&due.reading, got, places).doubted_if(true, doubt))
}

/// The fault of an output that has the second of these pieces where the first is due.
fn difference(due: &Reading, got: &Reading, places: [Option<usize>; 2]) -> Fault {
    let ((_, wanted), (line, given)) = (due.place(places[0]), got.place(places[1]));
    let line = if places[1].is_none() { line.saturating_sub(1) } else { line };
    Fault::wrong(format!("Expected in line {}: {wanted}\nGot: {given}", line + 1)).at(line)
}
