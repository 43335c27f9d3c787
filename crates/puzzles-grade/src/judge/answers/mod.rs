//! The answers of an exercise whose rules we do not know, beside the expected outputs.
//!
//! Both sides are read in the same way. Comparing runs tells [`wording`] from values, and gives
//! each value's setting a [role](roles). What is left is of three kinds: [`values`], [`verdicts`]
//! in words, and a [`picture`].

mod alignment;
mod columns;
mod doubts;
mod key;
mod layout;
mod likeness;
mod meanings;
mod picture;
mod reader;
mod reading;
mod roles;
#[cfg(test)]
mod tests;
mod values;
mod verdicts;
mod wording;

pub use key::Key;
use likeness::{Likeness, Strictness};
use meanings::Meanings;
use reader::{Asked, Reader, glued_prompt, parted};
use reading::Reading;
use values::{Check, Values};

use super::READABLE_RUNS;
use super::pieces::Piece;
use crate::fault::{Fault, Finding};

/// No more bytes of output are learnt from. The rest are only judged.
const MAX_LEARNT: usize = 200 << 10;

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

/// What a program's runs show about its way of answering.
pub struct Answers {
    /// Its first prompt, if the answers follow that with no space between.
    glued_prompt: Option<String>,
    reader: Reader,
    values: Values,
    meanings: Meanings,
}

/// The runs to learn from: all, or the shortest if all would take too long.
fn learnt<T>(mut runs: Vec<T>, length: impl Fn(&T) -> usize) -> Vec<T> {
    if runs.iter().map(&length).sum::<usize>() > MAX_LEARNT {
        runs.sort_by_key(&length);
    }
    let rooms = runs
        .iter()
        .scan(MAX_LEARNT, |room, run| room.checked_sub(length(run)).inspect(|left| *room = *left));
    let fitting = rooms.count();
    runs.truncate(fitting.max(READABLE_RUNS));
    runs
}

impl Answers {
    /// Compares a program's `runs`, each with what was due.
    pub fn learn(key: &Key, runs: Vec<(&Due, &str)>) -> Self {
        let runs = learnt(runs, |run| run.1.len().max(run.0.reading.text.len()));
        let glued_prompt = glued_prompt(key, &runs);
        let parted: Vec<String> = runs.iter().map(|run| parted(run.1, &glued_prompt)).collect();
        let runs: Vec<(&Due, &str)> =
            runs.iter().map(|run| run.0).zip(parted.iter().map(String::as_str)).collect();
        let outputs: Vec<(&Asked, &str)> = runs.iter().map(|run| (&run.0.asked, run.1)).collect();
        let reader = Reader::learn(&outputs, &key.style, key.has_picture());
        let read = |&(due, output): &(_, &str)| Pair {
            due,
            got: reader.read(&due.asked, output, &key.style),
        };
        let runs: Vec<Pair> = runs.iter().map(read).collect();
        let values = Values::learn(key, &runs);
        let results: Vec<Vec<String>> = runs.iter().map(|run| results(&values, &run.got)).collect();
        Self { meanings: Meanings::learn(key, &runs, &results), glued_prompt, reader, values }
    }

    /// Checks that `output` has the answers that are due.
    pub fn check(&self, key: &Key, due: &Due, output: &str) -> Finding {
        if output.trim_end() == due.reading.text.trim_end() {
            return Ok(());
        }
        let got = &self.reader.read(&due.asked, &parted(output, &self.glued_prompt), &key.style);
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
