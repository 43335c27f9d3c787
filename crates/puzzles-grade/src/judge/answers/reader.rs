//! How one program's inputs and outputs are taken apart.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::picture::Frame;
use super::reading::{Reading, Setting};
use super::wording::{Style, Wording};
use super::{Due, Key, roles};
use crate::judge::pieces::{Kind, Piece, pieces};

/// No more of an input is looked through for echoes.
const MAX_ECHOED: usize = 20 << 10;
/// The most that is printed up to the end of a first prompt, banners and all.
const MAX_PROMPT: usize = 4 << 10;

/// An input, taken apart.
#[derive(Debug, Clone)]
pub struct Asked {
    pub(super) text: String,
    pub(super) pieces: Vec<Piece>,
    /// The pieces that an echo would have.
    pub(super) values: Vec<Piece>,
}

/// How to take one program's outputs apart.
pub struct Reader {
    pub(super) wording: Wording,
    pub(super) frame: Option<Frame>,
    headed_tables: BTreeSet<Arc<Setting>>,
    /// Its labels end in `:-`, whose hyphen is no sign.
    has_dashed_labels: bool,
}

impl Asked {
    pub(super) fn new(input: &str, style: &Style) -> Self {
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

impl Reader {
    pub(super) fn learn(runs: &[(&Asked, &str)], style: &Style, has_picture: bool) -> Self {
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

    pub(super) fn read(&self, asked: &Asked, output: &str, style: &Style) -> Reading {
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

/// What every output starts with, up to where most go straight on with the first answer.
pub fn glued_prompt(key: &Key, runs: &[(&Due, &str)]) -> Option<String> {
    let first = runs.first().filter(|_| !key.has_few_runs)?.1;
    let shared =
        |run: &(&Due, &str)| first.bytes().zip(run.1.bytes()).take_while(|(a, b)| a == b).count();
    let follows = |end: usize, (due, output): &(&Due, &str)| {
        let due = &due.reading;
        let value = key.answers(due).next().map(|it| &due.piece(it).text);
        let row = due.picture.first().map(|row| &due.text[row.span.clone()]);
        row.or(value.map(String::as_str)).is_some_and(|answer| output[end..].starts_with(answer))
    };
    let is_glued = |&end: &usize| {
        first.get(..end).is_some_and(|prompt| {
            prompt.ends_with(|c: char| c.is_alphanumeric() || c == ')')
                && prompt.contains(char::is_lowercase)
        }) && 4 * runs.iter().filter(|run| follows(end, run)).count() > 3 * runs.len()
    };
    let end = (1..=runs.iter().map(shared).min()?.min(MAX_PROMPT)).rfind(is_glued)?;
    Some(first[..end].into())
}

/// `output` with its prompt ended as most are.
pub fn parted(output: &str, prompt: &Option<String>) -> String {
    let parted = |prompt: &String| Some(format!("{prompt}: {}", output.strip_prefix(prompt)?));
    prompt.as_ref().and_then(parted).unwrap_or_else(|| output.into())
}
