//! Simpler inputs of the same form.

use super::shape::{Field, List, Walk};
use super::text::Text;
use super::{Form, Place};
use crate::case::shorter;

/// No more of a long input's values are each made simpler.
const MAX_SIMPLIFIED: usize = 40;

impl Form {
    /// The boldest first: fewer rows, and then plainer values.
    pub fn smaller(&self, input: &str) -> Vec<String> {
        let Some(walk) = self.read(input) else { return Vec::new() };
        let mut all = Vec::new();
        for list in walk.lists.iter().rev().take(MAX_SIMPLIFIED) {
            let rows = Vec::from_iter(0..list.rows.len());
            all.extend(
                shorter(&rows).take(2 * MAX_SIMPLIFIED).map(|kept| with_rows(&walk, list, &kept)),
            );
        }
        let fields = walk.fields.iter().enumerate().take(MAX_SIMPLIFIED);
        for (at, field) in fields.filter(|it| !self.counts.contains(&it.1.place)) {
            for text in self.simpler(field) {
                // A tie may be what shows the bug, so equal values first change together.
                let is_twin = |other: usize| {
                    walk.fields[other].text == field.text
                        && !self.counts.contains(&walk.fields[other].place)
                };
                all.push(replaced(&walk, is_twin, &text));
                all.push(replaced(&walk, |other| other == at, &text));
            }
        }
        let mut inputs: Vec<String> = all.iter().map(|fields| self.write(fields)).collect();
        inputs.dedup();
        inputs.retain(|other| self.allows(other));
        inputs
    }

    fn simpler(&self, field: &Field) -> Vec<String> {
        match (self.places.get(&field.place), field.number()) {
            (Some(Place::Numbers(numbers)), Some(number)) => numbers.simpler(number),
            (Some(Place::Text(_)), _) => Text::simpler(&field.text),
            _ => Vec::new(),
        }
    }
}

fn replaced(walk: &Walk, is_replaced: impl Fn(usize) -> bool, text: &str) -> Vec<Field> {
    let mut fields = walk.fields.clone();
    for (_, field) in fields.iter_mut().enumerate().filter(|it| is_replaced(it.0)) {
        field.text = text.into();
    }
    fields
}

/// The input with only the rows `kept` of `list`, and of every list that shares its count.
fn with_rows(walk: &Walk, list: &List, kept: &[usize]) -> Vec<Field> {
    let mut fields: Vec<Option<Field>> = walk.fields.iter().cloned().map(Some).collect();
    let is_alike = |other: &&List| {
        std::ptr::eq(*other, list) || list.count.is_some() && other.count == list.count
    };
    for alike in walk.lists.iter().filter(is_alike) {
        let first_kept = kept.first().and_then(|&at| alike.rows.get(at));
        if let Some(field) = first_kept.and_then(|row| fields[row.start].as_mut()) {
            field.opens = true;
        }
        let rows = alike.rows.iter().take(list.rows.len()).enumerate();
        rows.filter(|it| !kept.contains(&it.0)).for_each(|(_, row)| fields[row.clone()].fill(None));
    }
    if let Some(count) = list.count.and_then(|at| fields[at].as_mut()) {
        let dropped = (list.rows.len() - kept.len()) as f64;
        count.text = (count.number().unwrap_or(0.0) - dropped).to_string();
    }
    fields.into_iter().flatten().collect()
}
