//! One output, taken apart: its values in their settings, and its phrases.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::picture::Row;
use super::wording::Wording;
use crate::judge::english::gist;
use crate::judge::pieces::{Kind, Piece};
use crate::show;

/// How many pieces on each side of a value make its setting.
const REACH: usize = 3;

/// The wording around a value. Values in the same setting mean the same thing.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Setting {
    /// The last words before it, which are on an earlier line only if its own has none.
    label: Vec<String>,
    /// The sign before the last value under that label, and the one before this.
    signs: [String; 2],
    after: Vec<String>,
    pub has_words_beside: bool,
    pub ends_the_line: bool,
    /// The words that may say what it is.
    pub names: BTreeSet<String>,
}

#[derive(Debug, Clone)]
pub struct Value {
    /// Its place among the pieces.
    pub at: usize,
    pub setting: Arc<Setting>,
    /// It goes on a list: only space, a comma or a unit parts it from the value before.
    pub goes_on: bool,
}

/// Words with no value or punctuation between them.
#[derive(Debug, Clone)]
pub struct Phrase {
    pub gist: Vec<String>,
    pub span: Range<usize>,
    /// It ends as a prompt or a label does, or as in `x1` and `A[2]:`.
    pub is_open: bool,
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub text: String,
    pub pieces: Vec<Piece>,
    pub values: Vec<Value>,
    pub phrases: Vec<Phrase>,
    pub picture: Vec<Row>,
}

fn ends_a_clause(piece: &Piece) -> bool {
    piece.text.starts_with(['.', '!', ';', ',', '(', ')', '|', '/']) || piece.text == "and"
}

impl Setting {
    /// That of a table's first column, where this is the table's.
    pub fn of_its_head(&self) -> Arc<Self> {
        Arc::new(Self { after: vec!["0".into()], ends_the_line: false, ..self.clone() })
    }
}

impl Reading {
    pub fn new(
        text: String,
        pieces: Vec<Piece>,
        is_value: &[bool],
        wording: &Wording,
        picture: Vec<Row>,
    ) -> Self {
        let (values, phrases) = (values(&pieces, is_value), phrases(&pieces, is_value, wording));
        Self { text, pieces, values, phrases, picture }
    }

    pub fn piece(&self, value: &Value) -> &Piece {
        &self.pieces[value.at]
    }

    /// Gives the first value of each list in one of these `settings` a setting of its own.
    pub fn set_heads_apart(&mut self, settings: &BTreeSet<Arc<Setting>>) {
        for value in
            self.values.iter_mut().filter(|it| !it.goes_on && settings.contains(&it.setting))
        {
            value.setting = value.setting.of_its_head();
        }
    }

    /// The line of piece `at`, or of the end, and that part of the line between quotes.
    pub fn place(&self, at: Option<usize>) -> (usize, String) {
        match at.map(|at| &self.pieces[at]) {
            Some(piece) => (piece.line, show::quoted_around(self.text.as_bytes(), piece.start)),
            None => (self.text.lines().count(), "nothing".into()),
        }
    }

    pub fn quoted(&self, phrase: &Phrase) -> String {
        let (first, last) = (&self.pieces[phrase.span.start], &self.pieces[phrase.span.end - 1]);
        show::quoted(&self.text.as_bytes()[first.start..last.end()])
    }
}

fn values(pieces: &[Piece], is_value: &[bool]) -> Vec<Value> {
    let is_beside = |a: usize, b: usize| pieces[a].line == pieces[b].line;
    let places: Vec<usize> = (0..pieces.len()).filter(|&at| is_value[at]).collect();
    let is_list = |&a: &usize, &b: &usize| {
        let between = &pieces[a + 1..b];
        let is_unit = |piece: &Piece| {
            piece.kind == Kind::Word
                && pieces.get(b + 1).is_some_and(|next| next.text == piece.text)
        };
        is_beside(a, b)
            && between.len() <= 2
            && between.iter().all(|it| it.text == "," || is_unit(it))
    };
    // `1 move` and `2 moves` are one setting.
    let lower = |piece: &Piece| match piece.kind {
        Kind::Word => gist(&piece.text).collect(),
        _ => piece.text.clone(),
    };
    let is_word = |piece: &&Piece| piece.kind == Kind::Word;
    let (mut values, mut label, mut label_line) = (Vec::<Value>::new(), Vec::new(), None);
    for list in places.chunk_by(is_list) {
        let (first, last) = (list[0], list[list.len() - 1]);
        let line = pieces[first].line;
        let since = &pieces[values.last().map_or(0, |value| value.at + 1)..first];
        if let Some(at) = since.iter().rposition(|piece| is_word(&piece)) {
            let words =
                since[..=at].iter().rev().take_while(|it| is_word(it) && it.line == since[at].line);
            (label, label_line) = (words.take(REACH).map(lower).collect(), Some(since[at].line));
        }
        let before = &since[since.partition_point(|piece| piece.line < line)..];
        let is_after = |&at: &usize| !is_value[at] && is_beside(last, at);
        let end = (last + 1..pieces.len()).take_while(is_after).last().unwrap_or(last);
        let after = &pieces[last + 1..=end];
        let has_words_after = after.iter().any(|piece| is_word(&piece));
        let is_labelled = label_line == Some(line);
        // What follows a prompt's end is the next prompt, or the answer.
        let reach =
            after.iter().position(Piece::is_prompt_sign).map_or(REACH, |at| REACH.min(at + 1));
        let last_setting = values.last().map(|value| &value.setting);
        let is_unnamed = !since.iter().chain(after).any(|piece| is_word(&piece));
        let last_sign =
            last_setting.filter(|_| is_labelled && is_unnamed).map(|it| it.signs[1].clone());
        let sign = before.last().filter(|it| !is_word(it)).map(lower);
        let setting = Arc::new(Setting {
            label: if is_labelled || !has_words_after { label.clone() } else { Vec::new() },
            signs: [last_sign, sign].map(Option::unwrap_or_default),
            after: after.iter().take(reach).map(lower).collect(),
            has_words_beside: is_labelled || after.iter().take(reach).any(|it| is_word(&it)),
            ends_the_line: pieces.get(last + 1).is_none_or(|next| next.line > line),
            names: match last_setting.filter(|_| is_unnamed) {
                Some(setting) => setting.names.clone(),
                None => {
                    names(if before.is_empty() && after.is_empty() { since } else { before }, after)
                }
            },
        });
        let value = |&at: &usize| Value { at, setting: setting.clone(), goes_on: at != first };
        values.extend(list.iter().map(value));
    }
    values
}

/// The last words of the clause `before` a value, and the first `after` it.
fn names(before: &[Piece], after: &[Piece]) -> BTreeSet<String> {
    let last_line = before.last().map(|piece| piece.line);
    let before = before.iter().rev().skip_while(|piece| piece.kind == Kind::Sign);
    let is_in_clause = |piece: &&Piece| !ends_a_clause(piece) && !piece.is_prompt_sign();
    let before = before.take_while(|it| is_in_clause(it) && Some(it.line) == last_line);
    // In `Max: 5 Min: 1` the words after a number are the next one's.
    let after = after.split(ends_a_clause).next().unwrap_or_default();
    let after = if after.iter().any(Piece::is_prompt_sign) { &[] } else { after };
    let words = before.take(REACH + 1).chain(after.iter().take(REACH + 1));
    words.filter(|piece| piece.kind == Kind::Word).flat_map(|piece| gist(&piece.text)).collect()
}

fn phrases(pieces: &[Piece], is_value: &[bool], wording: &Wording) -> Vec<Phrase> {
    let is_word =
        |&at: &usize| pieces[at].kind == Kind::Word && !is_value[at] && !ends_a_clause(&pieces[at]);
    let places: Vec<usize> = (0..pieces.len()).filter(is_word).collect();
    let is_joined = |&a: &usize, &b: &usize| {
        let is_hyphenated = b == a + 2 && pieces[a + 1].text == "-" && pieces[b].gap.is_empty();
        let is_list = wording.is_listed(&pieces[a]) || wording.is_listed(&pieces[b]);
        pieces[a].line == pieces[b].line && (b == a + 1 || is_hyphenated) && !is_list
    };
    let phrase = |words: &[usize]| {
        let span = words[0]..words[words.len() - 1] + 1;
        let mut gist: Vec<String> = words.iter().flat_map(|&at| gist(&pieces[at].text)).collect();
        // The plus of the grade `B+`.
        let next = pieces.get(span.end);
        let is_suffix = |it: &&Piece| it.gap.is_empty() && matches!(&*it.text, "+" | "-");
        gist.extend(next.filter(is_suffix).map(|piece| piece.text.clone()));
        let is_numbered = next.is_some_and(|it| it.kind == Kind::Number && it.gap.is_empty());
        let rest = pieces[span.end..].iter().take(REACH + 1);
        let mut rest = rest.take_while(|it| it.kind != Kind::Word && !it.starts_a_line());
        let is_open = is_numbered || rest.any(Piece::is_prompt_sign);
        (!gist.is_empty()).then_some(Phrase { gist, span, is_open })
    };
    places.chunk_by(is_joined).filter_map(phrase).collect()
}
