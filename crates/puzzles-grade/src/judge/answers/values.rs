//! Checks the numbers and the text that an output gives as its answers.

use std::collections::BTreeSet;

use super::alignment::{Item, align};
use super::columns::Columns;
use super::doubts::{doubt, stand_in};
use super::likeness::Likeness;
use super::reading::{Reading, Value};
use super::roles::Role;
use super::{Due, Key, Pair, difference, layout};
use crate::fault::{Certainty, Fault, Finding};

/// How one program gives its values.
pub struct Values {
    pub columns: Columns,
    pub runs: usize,
    /// Most runs that have answers pair up, so its way of giving them is understood.
    pub is_mostly_right: bool,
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
            Self { columns, runs: runs.len(), is_mostly_right: false, rounds_wrongly: false };
        let (mut right, mut fractions, mut slips) = (0, 0, Vec::new());
        let has_answers = |run: &&Pair| key.answers(&run.due.reading).next().is_some();
        for Pair { due, got } in runs.iter().filter(has_answers) {
            let check = Check { key, due, got, has_remark: false };
            let Ok(pairs) = align(&check.wanted(), &this.given(check), key.strictness) else {
                continue;
            };
            right += 1;
            for [a, b] in pairs.iter().map(|&[a, b]| [&due.reading.pieces[a], &got.pieces[b]]) {
                fractions += usize::from(a.number().is_some_and(|number| number.fract() != 0.0));
                if key.strictness.likeness(a, b) == Likeness::Slip {
                    slips.push(a.number().map(f64::abs) < b.number().map(f64::abs));
                }
            }
        }
        let is_one_way = slips.iter().all(|&is_up| is_up == slips[0]);
        let is_usual = slips.len() * if is_one_way { 4 } else { 2 } > fractions;
        this.is_mostly_right = 2 * right > runs.iter().filter(has_answers).count();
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
                let doubt = doubt(self, check, places);
                let got = places[1].or_else(|| stand_in(self, check, places[0]?));
                fault(doubt.is_none(), doubt.unwrap_or_default(), [places[0], got])
            })?;
        let is_answer: BTreeSet<usize> = key.answers(&due.reading).map(|it| it.at).collect();
        let pairs = Vec::from_iter(pairs.into_iter().filter(|pair| is_answer.contains(&pair[0])));
        let mut faults = Vec::new();
        for &[a, b] in &pairs {
            let value = got.values.binary_search_by_key(&b, |value| value.at);
            let (is_certain, note) =
                match key.strictness.likeness(&due.reading.pieces[a], &got.pieces[b]) {
                    _ if !key.style.invents_words
                        && value.is_ok_and(|it| {
                            self.columns.is_mislabelled(&got.values[it].setting)
                        }) =>
                    {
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
