//! A form in words, for a teacher to check.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::bonds::Bond;
use super::shape::{Length, Part, PlaceId};
use super::{Form, Place, kinds, span};
use crate::show;

fn between<T: PartialEq + Display>(low: T, high: T) -> String {
    if low == high { low.to_string() } else { format!("{low} to {high}") }
}

fn sizes(range: &RangeInclusive<usize>) -> String {
    between(range.start(), range.end())
}

impl Form {
    /// The letter of a place that can vary.
    fn letter(&self, place: PlaceId) -> char {
        let kinds = kinds(&self.shape);
        let earlier = kinds.range(..place).filter(|it| self.constant(*it.0).is_none());
        ('A'..='Z').cycle().nth(earlier.count()).unwrap_or('A')
    }

    fn constant(&self, place: PlaceId) -> Option<String> {
        match self.places.get(&place)? {
            Place::Numbers(it) if it.range.start() == it.range.end() => {
                Some(it.write(*it.range.start()))
            }
            Place::Words(words) if words.len() == 1 => Some(show::quoted(words[0].as_bytes())),
            _ => None,
        }
    }

    fn name(&self, place: PlaceId) -> String {
        self.constant(place).unwrap_or_else(|| self.letter(place).into())
    }

    fn place(&self, place: PlaceId) -> String {
        let terms = match (self.places.get(&place), self.constant(place)) {
            (_, Some(constant)) => return constant,
            (Some(Place::Numbers(it)), _) => {
                let parity =
                    it.parity.map_or("", |parity| if parity == 0 { ", even" } else { ", odd" });
                between(it.write(*it.range.start()), it.write(*it.range.end())) + parity
            }
            (Some(Place::Words(words)), _) if words.len() > 6 => {
                format!("one of {} words", words.len())
            }
            (Some(Place::Words(words)), _) => show::escaped(words.join(" or ").as_bytes()),
            (Some(Place::Text(it)), _) => {
                format!(
                    "text of {} characters from {}",
                    sizes(&it.length),
                    show::quoted(it.characters().as_bytes())
                )
            }
            (None, _) => "nothing".into(),
        };
        format!("{} ({terms})", self.letter(place))
    }

    fn parts(&self, parts: &[Part], depth: usize) -> String {
        let part = |part: &Part| match part {
            Part::One(place, _) => self.place(*place),
            Part::Menu(_, commands) => {
                let command = |(word, parts): &(String, Vec<Part>)| {
                    format!("{} {}", show::quoted(word.as_bytes()), self.parts(parts, depth))
                        .trim_end()
                        .to_owned()
                };
                Vec::from_iter(commands.iter().map(command)).join(" or ")
            }
            Part::List(length, row) => {
                let times = match length {
                    Length::Count(count, 0) => self.name(*count),
                    Length::Count(count, more) => format!("{}{more:+}", self.name(*count)),
                    _ => self
                        .lengths
                        .get(&(part.first_place(), depth))
                        .map(|all| sizes(&span(all.iter().copied())))
                        .unwrap_or_default(),
                };
                format!("{times} times [{}]", self.parts(row, depth + 1))
            }
        };
        Vec::from_iter(parts.iter().map(part)).join(if depth == 0 { ", then " } else { ", " })
    }

    /// The orders that the ranges alone would not keep.
    fn telling_orders(&self) -> impl Iterator<Item = String> {
        self.orders.iter().filter_map(|(&[a, b], seen)| {
            let [first, second] =
                [a, b].map(|place| self.places.get(&place).and_then(Place::bounds));
            let (first, second) = first.zip(second)?;
            let is_free = |place| self.constant(place).is_none();
            if first.1 < second.0 || second.1 < first.0 || !is_free(a) || !is_free(b) {
                return None;
            }
            let sign = match [Less, Equal, Greater].map(|order| seen.contains(&order)) {
                [true, is_equal, _] => {
                    if is_equal {
                        "<="
                    } else {
                        "<"
                    }
                }
                [_, is_equal, true] => {
                    if is_equal {
                        ">="
                    } else {
                        ">"
                    }
                }
                _ => "=",
            };
            let size = |place| match self.places.get(&place) {
                Some(Place::Text(_)) => format!("the length of {}", self.letter(place)),
                _ => self.name(place),
            };
            Some(format!("{} {sign} {}{}", size(a), if a == b { "the next " } else { "" }, size(b)))
        })
    }

    fn bond(&self, bond: &Bond) -> String {
        match *bond {
            Bond::Before(ref both) => both
                .each_ref()
                .map(|it| String::from_iter(it.iter().map(|&it| self.name(it))))
                .join(" is before "),
            Bond::Distinct(place) => format!("no {} comes twice", self.name(place)),
            Bond::Among(key, list) => {
                format!("{} is among the {}", self.name(key), self.name(list))
            }
            Bond::Date(day, month, _) => {
                format!("{} is a day of month {}", self.name(day), self.name(month))
            }
            Bond::Triangle(sides) => {
                format!("{} make a triangle", sides.map(|it| self.name(it)).join(", "))
            }
        }
    }
}

impl Display for Form {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.", self.parts(&self.shape, 0))?;
        let always: Vec<String> =
            self.telling_orders().chain(self.bonds.iter().map(|it| self.bond(it))).collect();
        if always.is_empty() { Ok(()) } else { write!(out, "\nAlways: {}.", always.join("; ")) }
    }
}
