//! Makes new inputs of a form.

use std::collections::BTreeSet;

use puzzles_core::dice::Dice;

use super::bonds::Bond;
use super::numbers::Theme;
use super::shape::{Field, Length, List, Source, Walk};
use super::{Form, Place, pick};
use crate::judge::pieces::Kind;

/// How many values are tried at one place, and how many inputs for one that is new.
const TRIES_AT_A_PLACE: usize = 40;
const TRIES_FOR_AN_INPUT: usize = 2_000;
/// For so many tries it also looks for a new pattern of orders and signs.
const TRIES_FOR_A_PATTERN: usize = 12;

struct Maker<'a> {
    form: &'a Form,
    landmarks: &'a [f64],
    dice: &'a mut Dice,
    theme: Theme,
    /// The example whose values it mostly keeps.
    model: Option<&'a Walk>,
    /// The lengths chosen for the lists that are under way, by their depth.
    lengths: [usize; 2],
}

impl Form {
    /// Different inputs, until there seem to be no more. `landmarks` are numbers worth trying.
    pub fn inputs(&self, seed: u64, landmarks: &[f64]) -> impl Iterator<Item = String> {
        let mut dice = Dice::new(seed);
        let mut made: BTreeSet<String> =
            self.examples.iter().map(|it| self.write(&it.fields)).collect();
        let mut patterns: BTreeSet<_> = self.examples.iter().map(pattern).collect();
        std::iter::from_fn(move || {
            (0..TRIES_FOR_AN_INPUT).find_map(|tries| {
                let walk = self.make(landmarks, &mut dice)?;
                let input = Some(self.write(&walk.fields))
                    .filter(|it| !made.contains(it) && self.allows(it))?;
                let is_new = patterns.insert(pattern(&walk)) || tries >= TRIES_FOR_A_PATTERN;
                (is_new || walk.fields.len() == 1)
                    .then(|| made.insert(input.clone()))
                    .map(|_| input)
            })
        })
    }

    fn make(&self, landmarks: &[f64], dice: &mut Dice) -> Option<Walk> {
        use Theme::*;
        let theme =
            pick(&[Any, Any, Ties, Ties, Negatives, Edges, Edges, Familiar, Mixed, Mixed], dice)?;
        let model = self.examples.get(dice.below(5 * self.examples.len()));
        let mut walk = Walk::default();
        walk.through(
            &self.shape,
            &mut Maker { form: self, landmarks, dice, theme, model, lengths: [0; 2] },
        )?;
        Some(walk)
    }
}

/// The rank and the sign of each number.
fn pattern(walk: &Walk) -> Vec<(usize, i8)> {
    let numbers: Vec<f64> = walk.fields.iter().take(50).filter_map(Field::number).collect();
    let rank = |&number: &f64| numbers.iter().filter(|&&other| other < number).count();
    numbers.iter().map(|it| (rank(it), i8::from(*it > 0.0) - i8::from(*it < 0.0))).collect()
}

impl Maker<'_> {
    fn candidate(&mut self, field: &Field, earlier: &[Field], theme: Theme) -> Option<String> {
        let dice = &mut *self.dice;
        let modelled = self.model.and_then(|model| model.fields.get(earlier.len()));
        if let Some(kept) = modelled.filter(|it| it.place == field.place && dice.below(4) > 0) {
            return Some(kept.text.clone());
        }
        match self.form.places.get(&field.place)? {
            Place::Numbers(numbers) => {
                let is_peer = |it: &&Field| !self.form.counts.contains(&it.place);
                let earlier = earlier.iter().rev().filter(is_peer).filter_map(Field::number);
                let is_count = self.form.counts.contains(&field.place);
                let theme = if is_count { Theme::Any } else { theme };
                numbers.make(theme, &Vec::from_iter(earlier.take(20)), self.landmarks, dice)
            }
            Place::Words(words) => pick(words, dice),
            Place::Text(text) => {
                match earlier.last().filter(|_| theme == Theme::Ties && dice.below(2) == 0) {
                    Some(last) => Some(last.text.clone()),
                    None => text.make(dice),
                }
            }
        }
    }
}

impl Source for Maker<'_> {
    fn fill(&mut self, field: &mut Field, _: Option<Kind>, earlier: &[Field]) -> Option<()> {
        let is_distinct =
            self.form.bonds.iter().any(|it| matches!(it, Bond::Distinct(at) if *at == field.place));
        (0..TRIES_AT_A_PLACE).find_map(|tries| {
            let theme = if tries < TRIES_AT_A_PLACE / 4 { self.theme } else { Theme::Mixed };
            field.text = self.candidate(field, earlier, theme)?;
            let is_twin = |other: &Field| other.place == field.place && other.text == field.text;
            (self.form.fits(field, earlier) && !(is_distinct && earlier.iter().any(is_twin)))
                .then_some(())
        })
    }

    fn command(&mut self, field: &mut Field, earlier: &[Field]) -> Option<()> {
        self.fill(field, None, earlier)
    }

    fn goes_on(&mut self, _: &Length, list: &List) -> bool {
        let length = &mut self.lengths[list.id.1];
        if let Some(lengths) = self.form.lengths.get(&list.id).filter(|_| list.rows.is_empty()) {
            *length = pick(lengths, self.dice).unwrap_or(0);
        }
        list.rows.len() < *length
    }
}
