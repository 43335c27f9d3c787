//! Checks the numbers and the text that an output gives as its answers.

use std::collections::BTreeSet;

use super::alignment::{Item, align, found};
use super::columns::Columns;
use super::likeness::Likeness;
use super::reading::{Reading, Value};
use super::roles::Role;
use super::{Due, Key, Pair, difference, layout};
use crate::fault::{Certainty, Fault, Finding};
use crate::judge::english::is_complaint;
use crate::judge::pieces::{Kind, Piece};

/// A setting in fewer runs than this may be a special case's, which we have not learnt to read.
const FAMILIAR: usize = 3;

/// How one program gives its values.
pub struct Values {
    columns: Columns,
    runs: usize,
    /// Some run with answers has them all right.
    is_ever_right: bool,
    /// Its last digits are out so often, and always the same way, that it rounds wrongly.
    rounds_wrongly: bool,
}

/// One run, with what its words show.
#[derive(Clone, Copy)]
pub struct Check<'a> {
    pub key: &'a Key,
    pub due: &'a Due,
    pub got: &'a Reading,
    /// It says something unusual, which may stand for a value.
    pub has_remark: bool,
}

impl Values {
    pub fn learn(key: &Key, runs: &[Pair]) -> Self {
        let columns = Columns::learn(key, runs);
        let mut this =
            Self { columns, runs: runs.len(), is_ever_right: false, rounds_wrongly: false };
        let (mut fractions, mut slips) = (0, Vec::new());
        for Pair { due, got } in runs {
            let check = Check { key, due, got, has_remark: false };
            let Ok(pairs) = align(&check.wanted(), &this.given(check), key.strictness) else {
                continue;
            };
            this.is_ever_right |= key.answers(&due.reading).next().is_some();
            for [a, b] in pairs.iter().map(|&[a, b]| [&due.reading.pieces[a], &got.pieces[b]]) {
                fractions += usize::from(a.number().is_some_and(|number| number.fract() != 0.0));
                if key.strictness.likeness(a, b) == Likeness::Slip {
                    slips.push(a.number().map(f64::abs) < b.number().map(f64::abs));
                }
            }
        }
        let is_one_way = slips.iter().all(|&is_up| is_up == slips[0]);
        let is_usual = slips.len() * if is_one_way { 4 } else { 2 } > fractions;
        Self { rounds_wrongly: is_usual, ..this }
    }

    /// The run's values that are not wording, for telling its outputs apart.
    pub fn results<'a>(&self, got: &'a Reading) -> Vec<&'a Value> {
        let role = |value: &Value| self.columns.roles.get(&value.setting).map(|it| it.0);
        got.values.iter().filter(|value| !role(value).is_some_and(Role::is_wording)).collect()
    }

    /// What may be paired with an answer. Its own words may, since text can have them too.
    fn given<'a>(&self, Check { key, due, got, .. }: Check<'a>) -> Vec<Item<'a>> {
        let item = |value: &Value| {
            let is_optional = !self.columns.roles.contains_key(&value.setting);
            Item { piece: got.piece(value), at: value.at, is_optional }
        };
        let mut items: Vec<Item> =
            self.columns.values(&due.reading, got).into_iter().map(item).collect();
        if !self.columns.is_reordered {
            let answers = key.answers(&due.reading).map(|it| &*due.reading.piece(it).text);
            items.extend(words_among(got, &answers.collect()));
            items.sort_by_key(|item| item.at);
        }
        items
    }

    pub fn check(&self, check @ Check { key, due, got, .. }: Check) -> Finding {
        let fault = |is_certain, note: &str, places| {
            let Fault { reason, line, .. } = difference(&due.reading, got, places);
            let reason = format!("{note}\n{reason}").trim_start().to_owned();
            Fault { line, ..Fault::wrong_if(is_certain, reason) }
        };
        let pairs =
            align(&check.wanted(), &self.given(check), key.strictness).map_err(|places| {
                let doubt = self.doubt(check, places);
                let got = places[1].or_else(|| self.stand_in(check, places[0]?));
                fault(doubt.is_none(), doubt.unwrap_or_default(), [places[0], got])
            })?;
        let is_answer: BTreeSet<usize> = key.answers(&due.reading).map(|it| it.at).collect();
        let pairs = Vec::from_iter(pairs.into_iter().filter(|pair| is_answer.contains(&pair[0])));
        let mut faults = Vec::new();
        for &[a, b] in &pairs {
            let value = got.values.binary_search_by_key(&b, |value| value.at);
            let (is_certain, note) = match key
                .strictness
                .likeness(&due.reading.pieces[a], &got.pieces[b])
            {
                _ if value.is_ok_and(|it| self.columns.is_mislabelled(&got.values[it].setting)) => {
                    (true, "The value is under another's label.")
                }
                Likeness::Close(note) => (false, note),
                Likeness::Slip if self.rounds_wrongly || !due.is_generated => {
                    (self.rounds_wrongly, "The last digit is out.")
                }
                _ if self.columns.is_reordered && !self.columns.is_labelled() => {
                    (false, "The answers are in another order.")
                }
                _ => continue,
            };
            faults.push(fault(is_certain, note, [Some(a), Some(b)]));
        }
        if let Some((is_certain, note, places)) = layout::difference(check, &pairs) {
            faults.push(fault(is_certain, note, places.map(Some)));
        }
        if let Some(places) = changed_constant(check) {
            faults.push(fault(false, "A number that never changes is another.", places.map(Some)));
        }
        faults.into_iter().min_by_key(|it| it.certainty != Certainty::Wrong).map_or(Ok(()), Err)
    }

    /// The value that the program seems to give for the answer at `wanted`, and is never right.
    fn stand_in(&self, Check { due, got, .. }: Check, wanted: usize) -> Option<usize> {
        let names = &due.reading.values.iter().find(|value| value.at == wanted)?.setting.names;
        let spare = || got.values.iter().filter(|it| self.columns.spare.contains(&it.setting));
        let is_result = |value: &&Value| !self.columns.roles[&value.setting].0.is_wording();
        let mut named = spare().filter(|value| !value.setting.names.is_disjoint(names));
        named.next_back().or(spare().find(is_result)).map(|value| value.at)
    }

    /// Why a run whose values cannot be paired may be right all the same.
    fn doubt(&self, check: Check, [wanted, stray]: [Option<usize>; 2]) -> Option<&'static str> {
        let Check { key, due, got, has_remark } = check;
        let answers: Vec<&Value> = key.answers(&due.reading).collect();
        let given = self.columns.values(&due.reading, got);
        let due_pieces: Vec<&Piece> = answers.iter().map(|it| due.reading.piece(it)).collect();
        let pieces: Vec<&Piece> = given.iter().map(|value| got.piece(value)).collect();
        let has_all =
            |pieces: &[&Piece]| !found(&due_pieces, pieces, key.strictness).contains(&false);
        let has_message = key.verdicts.has_message(&due.reading);

        if has_all(&pieces) {
            let is_rare = |value: &Value| {
                let uses = self.columns.roles.get(&value.setting).map_or(0, |it| it.1);
                uses < FAMILIAR.min(self.runs / FAMILIAR)
            };
            let (first, last) = pieces.split_at(pieces.len() - due_pieces.len());
            let is_typed = |piece: &&Piece| due.asked.values.iter().any(|it| it.text == piece.text);
            let is_echo = !self.is_ever_right && has_all(last) && first.iter().all(is_typed);
            let is_repeat = due_pieces.len() == 1 && pieces.iter().all(|it| has_all(&[it]));
            let is_special =
                has_message || given.iter().any(|it| Some(it.at) == stray && is_rare(it));
            return (is_echo || is_repeat || is_special)
                .then_some("The answers are there, and so is something more.");
        }

        let missed = answers.iter().find(|value| Some(value.at) == wanted)?;
        let is_text = due.reading.piece(missed).kind != Kind::Number;
        let squeezed = |pieces: &[&Piece]| -> String {
            pieces.iter().flat_map(|it| it.text.chars()).filter(|c| c.is_alphanumeric()).collect()
        };
        let results: Vec<&Piece> = self.results(got).iter().map(|it| got.piece(it)).collect();
        if is_text && !self.is_ever_right && squeezed(&results).ends_with(&squeezed(&due_pieces)) {
            return Some("The letters are there, but set out in another way.");
        }
        if key.style.invents_words && due_pieces.iter().any(|piece| is_complaint(&piece.text)) {
            return Some("The message is in other words.");
        }
        let is_result =
            |value: &&Value| key.roles.get(&value.setting).is_some_and(|it| it.0 == Role::Result);
        if let [a, b] = pieces[..]
            && answers.len() == 2
            && (answers.iter().all(is_result) || answers[0].setting != answers[1].setting)
            && has_all(&[b, a])
        {
            return Some("The answers are in another order.");
        }
        if pieces.len() >= due_pieces.len() || self.stand_in(check, missed.at).is_some() {
            return None;
        }
        let is_asked_for = |value: &&Value| {
            self.columns.answered.contains(&value.setting) || is_result(value) && !has_message
        };
        let asked_for =
            answers.iter().copied().filter(is_asked_for).map(|it| due.reading.piece(it));
        let asked_for: Vec<&Piece> = asked_for.collect();
        let gives_the_rest = asked_for.len() == pieces.len()
            && !found(&asked_for, &pieces, key.strictness).contains(&false)
            && (has_message || !self.columns.answered.is_empty());
        match gives_the_rest {
            true => Some("It leaves out a value that the exercise may not ask for."),
            false => has_remark.then_some("It has words in place of a value."),
        }
    }
}

impl<'a> Check<'a> {
    /// The expected pieces that may be paired: only the answers must be.
    fn wanted(self) -> Vec<Item<'a>> {
        let due = &self.due.reading;
        let item = |value: &Value| Item {
            piece: due.piece(value),
            at: value.at,
            is_optional: !self.key.is_answer(value),
        };
        let given = self.got.values.iter().map(|value| &*self.got.piece(value).text).collect();
        let mut items = Vec::from_iter(due.values.iter().map(item).chain(words_among(due, &given)));
        items.sort_by_key(|item| item.at);
        items
    }
}

/// The wording of `reading` that is one of `texts`.
fn words_among<'a>(reading: &'a Reading, texts: &BTreeSet<&str>) -> Vec<Item<'a>> {
    let is_wording = |at: &usize| reading.values.binary_search_by_key(at, |it| it.at).is_err();
    let places = (0..reading.pieces.len()).filter(|&at| texts.contains(&*reading.pieces[at].text));
    let item = |at: usize| Item { piece: &reading.pieces[at], at, is_optional: true };
    places.filter(is_wording).map(item).collect()
}

/// With few runs an answer may never change, and be taken for wording. Its label gives it away.
fn changed_constant(Check { key, due, got, .. }: Check) -> Option<[usize; 2]> {
    let due = &due.reading;
    let is_constant = |value: &&Value| {
        key.roles.get(&value.setting).is_some_and(|it| it.0 == Role::Constant)
            && value.setting.has_words_beside
            && value.setting.ends_the_line
    };
    due.values.iter().filter(is_constant).find_map(|value| {
        let mut own = got.values.iter().filter(|it| it.setting == value.setting);
        let first = own.clone().next()?;
        let is_same = own.any(|it| key.strictness.is_like(due.piece(value), got.piece(it)));
        (!is_same).then_some([value.at, first.at])
    })
}
