//! What an exercise's example inputs have in common, and more inputs that have it too.
//!
//! An input outside the exercise's terms would fail a right program, so nothing that holds for all
//! the examples is given up: their [`shape`], the range at each place, and the [`bonds`] between.

mod bonds;
mod describe;
mod evidence;
mod make;
mod menu;
mod numbers;
mod search;
mod shape;
mod shrink;
#[cfg(test)]
mod tests;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use bonds::{Bond, Orders};
use numbers::Numbers;
use puzzles_core::dice::Dice;
use shape::{Cursor, Field, List, Part, PlaceId, Walk};
use text::Text;

use crate::judge::pieces::{Kind, Piece, pieces};

/// Longer examples are not varied.
const MAX_EXAMPLE: usize = 4 << 10;
const MAX_EXAMPLES: usize = 200;

/// The values that one place may have.
#[derive(Debug, Clone)]
enum Place {
    Numbers(Numbers),
    /// Only those of the examples.
    Words(Vec<String>),
    Text(Text),
}

type Places = BTreeMap<PlaceId, Place>;

/// Which gap comes before a field: its place, whether it opens a list, and the place before.
type Joint = (PlaceId, bool, PlaceId);

#[derive(Debug, Clone)]
pub struct Form {
    shape: Vec<Part>,
    places: Places,
    /// The places that announce a list.
    counts: BTreeSet<PlaceId>,
    /// How many rows each list may have.
    lengths: BTreeMap<(PlaceId, usize), Vec<usize>>,
    orders: Orders,
    bonds: Vec<Bond>,
    gaps: BTreeMap<Joint, String>,
    ends_in_a_newline: bool,
    examples: Vec<Walk>,
}

fn span<T: Ord + Copy + Default>(items: impl Iterator<Item = T> + Clone) -> RangeInclusive<T> {
    items.clone().min().unwrap_or_default()..=items.max().unwrap_or_default()
}

fn pick<T: Clone>(items: &[T], dice: &mut Dice) -> Option<T> {
    items.get(dice.below(items.len().max(1))).cloned()
}

fn read(shape: &[Part], mut cursor: Cursor) -> Option<Walk> {
    let mut walk = Walk::default();
    walk.through(shape, &mut cursor).filter(|()| cursor.rest.is_empty()).map(|()| walk)
}

/// The kind of each place's values, or `None` for a line. A menu's commands are not among them.
fn kinds(parts: &[Part]) -> BTreeMap<PlaceId, Option<Kind>> {
    let of_part = |part: &Part| match part {
        Part::One(place, kind) => BTreeMap::from([(*place, *kind)]),
        Part::List(_, row) => kinds(row),
        Part::Menu(_, commands) => commands.iter().flat_map(|command| kinds(&command.1)).collect(),
    };
    parts.iter().flat_map(of_part).collect()
}

impl Place {
    /// The least and the greatest [size](bonds::size).
    fn bounds(&self) -> Option<(f64, f64)> {
        match self {
            Self::Numbers(it) => {
                let number = |units: &i64| *units as f64 / 10_f64.powi(it.decimals as i32);
                Some((number(it.range.start()), number(it.range.end())))
            }
            Self::Text(it) => Some((*it.length.start() as f64, *it.length.end() as f64)),
            Self::Words(_) => None,
        }
    }
}

impl Form {
    /// `None` if no shape fits. The size of a picture, as of a diamond, may have to stay odd.
    pub fn infer(examples: &[&str], draws: bool) -> Option<Self> {
        let is_telling = |text: &&&str| text.len() <= MAX_EXAMPLE && !text.trim().is_empty();
        let texts: Vec<&str> =
            examples.iter().filter(is_telling).take(MAX_EXAMPLES).copied().collect();
        let pieces: Vec<Vec<Piece>> = texts.iter().map(|text| pieces(text)).collect();
        let cursors =
            Vec::from_iter(texts.iter().zip(&pieces).map(|(text, rest)| Cursor { text, rest }));
        let shape = search::simplest_shape(&cursors).filter(|shape| !shape.is_empty())?;
        let examples: Vec<Walk> =
            cursors.iter().map(|&it| read(&shape, it)).collect::<Option<_>>()?;

        let (mut counts, mut lengths, mut gaps) =
            (BTreeSet::new(), BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for Walk { fields, lists, .. } in &examples {
            counts.extend(lists.iter().filter_map(|list| Some(fields[list.count?].place)));
            lists.iter().for_each(|list| lengths.entry(list.id).or_default().push(list));
            for two in fields.windows(2) {
                gaps.entry((two[1].place, two[1].opens, two[0].place))
                    .or_insert(two[1].gap.clone());
            }
        }
        let places = places(&shape, &examples, &counts, draws);
        let orders = bonds::orders(&examples, &places);
        Some(Self {
            bonds: bonds::bonds(&examples, &places, &orders),
            lengths: lengths.into_iter().map(|(id, lists)| (id, allowed_lengths(&lists))).collect(),
            ends_in_a_newline: texts.iter().any(|text| text.ends_with('\n')),
            shape,
            places,
            counts,
            orders,
            gaps,
            examples,
        })
    }

    /// The form of inputs whose text just fills the reference's buffer, if the smallest of its
    /// `buffers` is so near the examples' length that it is probably the exercise's limit.
    pub fn stretched(&self, buffers: &[usize]) -> Option<Self> {
        let mut form = self.clone();
        let text = form.places.values_mut().find_map(|place| match place {
            Place::Text(text) if text.length.start() < text.length.end() => Some(text),
            _ => None,
        })?;
        let longest = *text.length.end();
        // A newline and a zero must fit too.
        let limit = buffers.iter().filter(|&&size| size >= longest).min()?.saturating_sub(2);
        *text = (longest < limit && 2 * limit <= 3 * longest).then(|| text.stretched(limit))?;
        Some(form)
    }

    pub fn has_menu(&self) -> bool {
        let kinds = kinds(&self.shape);
        self.places.keys().any(|place| !kinds.contains_key(place))
    }

    /// The words that steer a program, in lower case: a menu's, a closing word, a unit.
    pub fn commands(&self) -> BTreeSet<String> {
        let kinds = kinds(&self.shape);
        let is_name = |word: &String| {
            word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
        };
        let of_place = |(id, place): (&PlaceId, &Place)| {
            let Place::Words(words) = place else { return Vec::new() };
            let are_few = words.len() == 1
                || !self.has_menu() && words.len() <= 5 && !words.iter().all(is_name);
            let is_command = kinds.get(id).is_none_or(|kind| *kind == Some(Kind::Word) && are_few);
            if is_command { words.clone() } else { Vec::new() }
        };
        self.places.iter().flat_map(of_place).map(|word| word.to_lowercase()).collect()
    }

    fn read(&self, text: &str) -> Option<Walk> {
        read(&self.shape, Cursor { text, rest: &pieces(text) })
    }

    fn fits(&self, field: &Field, earlier: &[Field]) -> bool {
        let is_allowed = match self.places.get(&field.place) {
            Some(Place::Numbers(numbers)) => numbers.allows(&field.text),
            Some(Place::Words(words)) => words.contains(&field.text),
            Some(Place::Text(text)) => text.allows(&field.text),
            None => false,
        };
        let is_kept =
            |(pair, order)| self.orders.get(&pair).is_none_or(|seen| seen.contains(&order));
        is_allowed && bonds::comparisons(field, earlier, &self.places).all(is_kept)
    }

    /// Whether `input` has all that the examples have in common.
    pub fn allows(&self, input: &str) -> bool {
        let Some(walk @ Walk { fields, lists, .. }) = &self.read(input) else { return false };
        let first = |walk: &Walk| walk.fields.first().map(|field| field.text.clone());
        let starts_alike = self.examples.iter().all(|it| first(it) == first(&self.examples[0]));
        let is_menu = fields
            .first()
            .is_some_and(|it| matches!(self.places.get(&it.place), Some(Place::Words(_))));
        fields.iter().all(|field| self.fits(field, fields))
            && self.examples.iter().any(|example| example.fields.len() >= fields.len())
            && lists
                .iter()
                .all(|it| self.lengths.get(&it.id).is_some_and(|all| all.contains(&it.rows.len())))
            && self.bonds.iter().all(|bond| bond.holds(walk))
            && !(is_menu && starts_alike && first(walk) != first(&self.examples[0]))
    }

    /// Sets `fields` out as the examples are.
    fn write(&self, fields: &[Field]) -> String {
        let mut text = fields.first().map(|field| field.text.clone()).unwrap_or_default();
        for two in fields.windows(2) {
            let (place, opens) = (two[1].place, two[1].opens);
            let any = || {
                self.gaps
                    .range((place, opens, 0)..=(place, opens, usize::MAX))
                    .next()
                    .map(|it| it.1)
            };
            text += self
                .gaps
                .get(&(place, opens, two[0].place))
                .or_else(any)
                .map_or("\n", String::as_str);
            text += &two[1].text;
        }
        if self.ends_in_a_newline { text + "\n" } else { text }
    }
}

/// Values with no count that always come in twos or threes may be read so.
fn allowed_lengths(lists: &[&List]) -> Vec<usize> {
    let is_loose =
        |list: &&List| list.count.is_none() && list.rows.iter().all(|row| row.len() == 1);
    let divides =
        |step: &usize| lists.iter().all(|it| is_loose(it) && it.rows.len().is_multiple_of(*step));
    let step = [3, 2].into_iter().find(divides).unwrap_or(1);
    span(lists.iter().map(|list| list.rows.len())).step_by(step).collect()
}

fn places(shape: &[Part], examples: &[Walk], counts: &BTreeSet<PlaceId>, draws: bool) -> Places {
    let mut texts = BTreeMap::<PlaceId, Vec<&str>>::new();
    for field in examples.iter().flat_map(|walk| &walk.fields) {
        texts.entry(field.place).or_default().push(&field.text);
    }
    let kinds = kinds(shape);
    // Beside numbers a word is likelier to be a command or a unit than something to spell.
    let has_numbers = kinds.iter().any(|it| *it.1 == Some(Kind::Number) && !counts.contains(it.0));
    let place = |(id, texts): (PlaceId, Vec<&str>)| {
        let distinct: BTreeSet<&str> = texts.iter().copied().collect();
        let as_text = || Place::Text(Text::new(&texts));
        let place = match kinds.get(&id) {
            Some(None) => as_text(),
            Some(Some(Kind::Number)) => {
                let is_digits =
                    || texts.iter().all(|text| text.bytes().all(|it| it.is_ascii_digit()));
                let numbers = Numbers::new(&texts, draws && distinct.len() > 1 && kinds.len() == 1);
                let words = || Place::Words(distinct.iter().map(|&it| it.into()).collect());
                numbers
                    .map_or_else(|| if is_digits() { as_text() } else { words() }, Place::Numbers)
            }
            Some(Some(Kind::Word))
                if !has_numbers && distinct.len() > 1 && text::is_free_text(&texts) =>
            {
                as_text()
            }
            _ => Place::Words(distinct.into_iter().map(String::from).collect()),
        };
        (id, place)
    };
    texts.into_iter().map(place).collect()
}
