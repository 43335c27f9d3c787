//! What holds between the values of an input, in all the examples.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::search::STEP;
use super::shape::{Field, PlaceId, Walk};
use super::{Place, Places};

/// How the value at the first place always stands to the later one at the second.
pub type Orders = BTreeMap<[PlaceId; 2], BTreeSet<Ordering>>;

/// What exercises often take for granted.
#[derive(Debug, Clone)]
pub enum Bond {
    /// No list has a value twice at this place.
    Distinct(PlaceId),
    /// The value at the first place is one of those at the second.
    Among(PlaceId, PlaceId),
    /// A day, a month and perhaps a year that the calendar has.
    Date(PlaceId, PlaceId, Option<PlaceId>),
    Triangle([PlaceId; 3]),
    /// One time or date is earlier than another. Each has its weightiest place first.
    Before([Vec<PlaceId>; 2]),
}

/// A number's value, or the length of a free text.
pub fn size(field: &Field, places: &Places) -> Option<f64> {
    match places.get(&field.place)? {
        Place::Numbers(_) => field.number(),
        Place::Text(_) => Some(field.text.chars().count() as f64),
        Place::Words(_) => None,
    }
}

/// How each elder of `field` stands to it.
pub fn comparisons<'a>(
    field: &'a Field,
    earlier: &'a [Field],
    places: &'a Places,
) -> impl Iterator<Item = ([PlaceId; 2], Ordering)> {
    field.elders.iter().map(|&at| &earlier[at]).filter_map(|elder| {
        let order = size(elder, places)?.partial_cmp(&size(field, places)?)?;
        Some(([elder.place, field.place], order))
    })
}

pub fn orders(walks: &[Walk], places: &Places) -> Orders {
    let mut orders = Orders::new();
    for walk in walks {
        for (pair, order) in walk.fields.iter().flat_map(|it| comparisons(it, &walk.fields, places))
        {
            orders.entry(pair).or_default().insert(order);
        }
    }
    let counts: BTreeSet<PlaceId> = walks
        .iter()
        .flat_map(|walk| walk.lists.iter().filter_map(|it| Some(walk.fields[it.count?].place)))
        .collect();
    let is_text = |place: &PlaceId| matches!(places[place], Place::Text(_));
    orders.retain(|pair, seen| {
        let is_free = seen.contains(&Ordering::Less) && seen.contains(&Ordering::Greater);
        // A count may be a ceiling for what follows, but is no floor.
        let is_chance = counts.contains(&pair[0])
            && !counts.contains(&pair[1])
            && seen.contains(&Ordering::Less)
            || pair.iter().all(is_text) && *seen != BTreeSet::from([Ordering::Equal]);
        !is_free && !is_chance
    });
    orders
}

pub fn bonds(walks: &[Walk], places: &Places, orders: &Orders) -> Vec<Bond> {
    let listed = |walk: &Walk| {
        Vec::from_iter(
            walk.lists
                .iter()
                .flat_map(|it| &it.rows)
                .flat_map(|row| &walk.fields[row.clone()])
                .map(|it| it.place),
        )
    };
    let listed: BTreeSet<PlaceId> = walks.iter().flat_map(listed).collect();
    let range = |place: &PlaceId| match &places[place] {
        Place::Numbers(numbers) => Some((*numbers.range.start(), *numbers.range.end())),
        _ => None,
    };
    let numbers: Vec<PlaceId> = places.keys().copied().filter(|it| range(it).is_some()).collect();
    let mut bonds = Vec::new();
    for &place in &listed {
        // Or one with a value missing.
        let is_permutation = walks.iter().all(|walk| {
            let values: Vec<f64> = at(walk, place).filter_map(Field::number).collect();
            values.iter().all(|&value| (0.0..=values.len() as f64 + 1.0).contains(&value))
        });
        let is_name = matches!(&places[&place], Place::Words(words) if words.len() > 4);
        let is_sorted = orders.contains_key(&[place, place]);
        bonds.extend(
            (is_name || range(&place).is_some() && is_permutation && !is_sorted)
                .then_some(Bond::Distinct(place)),
        );
        let keys = places
            .keys()
            .filter(|key| **key / STEP != place / STEP && (**key > place || !listed.contains(key)));
        let is_count = |key: &&PlaceId| {
            walks.iter().any(|walk| {
                walk.lists
                    .iter()
                    .any(|it| it.count.is_some_and(|at| walk.fields[at].place == **key))
            })
        };
        bonds.extend(keys.filter(|key| !is_count(key)).map(|&key| Bond::Among(key, place)));
    }
    for (at, &day) in
        numbers.iter().enumerate().filter(|it| matches!(range(it.1), Some((1.., 29..=31))))
    {
        let near = &numbers[at.saturating_sub(2)..numbers.len().min(at + 3)];
        let year = near.iter().copied().find(|it| matches!(range(it), Some((1000.., ..=9999))));
        let months = near.iter().filter(|it| {
            matches!(range(it), Some((1.., 2..=12))) && listed.contains(&day) == listed.contains(it)
        });
        bonds.extend(months.map(|&month| Bond::Date(day, month, year)));
    }
    if let [a, b, c] = numbers[..]
        && [a, b, c].iter().all(|it| listed.contains(it) == listed.contains(&a))
    {
        bonds.push(Bond::Triangle([a, b, c]));
    }
    let is_joined = |two: &[PlaceId]| places.range(two[0]..two[1]).count() == 2;
    for (a, b) in
        [2, 3].iter().flat_map(|&size| numbers.windows(2 * size).map(move |it| it.split_at(size)))
    {
        if a.windows(2).chain(b.windows(2)).all(is_joined) {
            let backwards = |places: &[PlaceId]| places.iter().rev().copied().collect();
            let is_year_last = matches!(range(&a[a.len() - 1]), Some((1000.., _)));
            bonds.push(Bond::Before(if is_year_last {
                [a, b].map(backwards)
            } else {
                [a, b].map(Vec::from)
            }));
        }
    }
    bonds.retain(|bond| walks.iter().all(|walk| bond.holds(walk)));
    bonds
}

fn at(walk: &Walk, place: PlaceId) -> impl Iterator<Item = &Field> {
    walk.fields.iter().filter(move |field| field.place == place)
}

impl Bond {
    pub fn holds(&self, walk: &Walk) -> bool {
        let numbers = |place| at(walk, place).filter_map(Field::number);
        match *self {
            Self::Before(ref both) => {
                let [a, b] = both.each_ref().map(|places| {
                    let moment =
                        |row| Vec::from_iter(places.iter().filter_map(|&it| numbers(it).nth(row)));
                    Vec::from_iter((0..numbers(places[0]).count()).map(moment))
                });
                a.iter().zip(&b).all(|(a, b)| a < b)
            }
            Self::Distinct(place) => {
                let mut seen = BTreeSet::new();
                at(walk, place).all(|field| seen.insert(&field.text))
            }
            Self::Among(key, list) => {
                at(walk, key).all(|key| at(walk, list).any(|it| it.text == key.text))
            }
            Self::Date(day, month, year) => {
                let mut years = year.into_iter().flat_map(numbers);
                numbers(day)
                    .zip(numbers(month))
                    .all(|(day, month)| day <= days_in(month, years.next()))
            }
            Self::Triangle([a, b, c]) => {
                let mut sides = numbers(a).zip(numbers(b)).zip(numbers(c));
                sides.all(|((a, b), c)| a + b + c > 2.0 * a.max(b).max(c))
            }
        }
    }
}

fn days_in(month: f64, year: Option<f64>) -> f64 {
    let is_leap = |year: f64| year % 4.0 == 0.0 && (year % 100.0 != 0.0 || year % 400.0 == 0.0);
    match month as u8 {
        2 => 28.0 + f64::from(year.is_some_and(is_leap)),
        4 | 6 | 9 | 11 => 30.0,
        _ => 31.0,
    }
}
