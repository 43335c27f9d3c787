//! Whether the examples give a reason to believe in a part that fits them.

use std::collections::BTreeSet;

use super::shape::{Field, Length, List, Part, PlaceId, Walk};
use super::text::is_free_text;
use crate::judge::pieces::Kind;

// What each doubt adds to a shape's cost, where one value costs 8.
/// Its rows are set out in different ways.
const IRREGULAR: usize = 24;
/// Words with no count or closing word are likelier to be lines of text.
const PROSE: usize = 16;
/// A matrix that is read the wrong way round has rows that start in the middle of a line.
const ASKEW: usize = 4;
/// Where two readings fit, the one that finds a sorted list is the likelier.
const UNSORTED: usize = 2;
/// So many values in a row, in every example, are a list rather than different things.
const FIXED_LIST: usize = 6;

/// What `part` costs besides, now that it has read the examples, or `None` if it is not credible.
pub fn doubt(part: &Part, walks: &[&Walk]) -> Option<usize> {
    let (length, row) = match part {
        Part::One(place, None) => return is_text(*place, walks).then_some(0),
        Part::List(length, row) => (length, row),
        _ => return Some(0),
    };
    let place = part.first_place();
    let heads = |depth| {
        let of_list = |walk: &Walk, list: &List| {
            Vec::from_iter(list.rows.iter().map(|row| walk.fields[row.start].clone()))
        };
        walks
            .iter()
            .flat_map(move |walk| lists(walk, place, depth).map(move |it| of_list(walk, it)))
    };
    let are_heads_regular = heads(0).chain(heads(1)).all(|it| are_alike(it.iter().skip(1)));
    let is_regular = are_heads_regular
        && row[1..].iter().all(|part| {
            matches!(part, Part::List(..)) || are_alike(fields(part.first_place(), walks))
        })
        && !row.iter().any(|part| takes_turns(part, walks));
    let is_sorted = heads(0).all(|heads| heads.is_sorted_by(|a, b| a.number() <= b.number()));
    let is_askew =
        matches!(row[0], Part::List(..)) && !heads(0).flatten().all(|head| head.gap.contains('\n'));

    let sizes = sizes(walks, place, 0);
    let (varies, longest) = (sizes.len() > 1, sizes.last().copied().unwrap_or(0));
    let is_long = longest >= FIXED_LIST || !matches!(row[0], Part::One(_, Some(_)));
    let is_length_credible = match length {
        Length::Until(..) => longest >= 2 || varies && row.len() > 1,
        Length::Count(_, 0) => longest >= 2,
        Length::Count(..) | Length::UntilNegative => longest >= 2 && varies,
        Length::ToLineEnd | Length::ToEnd => {
            longest >= 2 && are_heads_regular && (varies || is_long)
        }
    };
    let is_prose = matches!(
        (&row[..], length),
        ([Part::One(_, Some(Kind::Word))], Length::ToLineEnd | Length::ToEnd)
    );
    let doubts =
        [(is_prose, PROSE), (!is_regular, IRREGULAR), (is_askew, ASKEW), (!is_sorted, UNSORTED)];
    let doubt = doubts.iter().filter(|it| it.0).map(|it| it.1).sum();
    (is_length_credible && is_row_credible(length, row, walks)).then_some(doubt)
}

fn is_row_credible(length: &Length, row: &[Part], walks: &[&Walk]) -> bool {
    match (row, length) {
        ([Part::One(place, None)], _) => is_text(*place, walks) && *length != Length::ToLineEnd,
        // Words up to a full stop are a line of text.
        ([Part::One(_, Some(Kind::Word))], Length::Until(_, closer)) => {
            closer.contains(char::is_alphanumeric)
        }
        // Rows that are as long as each other for no known reason would be made ragged.
        ([inner @ Part::List(Length::ToLineEnd, _)], _) => {
            let all = sizes(walks, inner.first_place(), 1);
            walks.iter().any(|&walk| sizes(&[walk], inner.first_place(), 1).len() > 1)
                || all.len() == 1 && all.first() > Some(&2)
        }
        _ => true,
    }
}

fn lists(walk: &Walk, place: PlaceId, depth: usize) -> impl Iterator<Item = &List> {
    walk.lists.iter().filter(move |list| list.id == (place, depth))
}

fn sizes(walks: &[&Walk], place: PlaceId, depth: usize) -> BTreeSet<usize> {
    walks.iter().flat_map(|walk| lists(walk, place, depth)).map(|list| list.rows.len()).collect()
}

fn fields<'a>(place: PlaceId, walks: &[&'a Walk]) -> impl Iterator<Item = &'a Field> {
    walks.iter().flat_map(|walk| &walk.fields).filter(move |field| field.place == place)
}

/// Whether all of them start a line, or none does.
fn are_alike<'a>(fields: impl Iterator<Item = &'a Field>) -> bool {
    BTreeSet::from_iter(fields.map(|field| field.gap.contains('\n'))).len() <= 1
}

/// Words that take turns, as operators do with `yes` and `no`, belong to a wider row.
fn takes_turns(part: &Part, walks: &[&Walk]) -> bool {
    if matches!(part, Part::Menu(_, commands) if commands.iter().any(|it| it.1.len() != 1)) {
        return false;
    }
    let mut turns = [Vec::new(), Vec::new()];
    for &walk in walks {
        let words =
            walk.fields.iter().filter(|it| it.place == part.first_place() && it.number().is_none());
        words.enumerate().for_each(|(row, word)| turns[row % 2].push(&word.text));
    }
    let repeats = |words: &Vec<&String>| 2 * BTreeSet::from_iter(words).len() <= words.len();
    !turns[1].is_empty()
        && turns.iter().any(repeats)
        && !turns[0].iter().any(|it| turns[1].contains(it))
}

fn is_text(place: PlaceId, walks: &[&Walk]) -> bool {
    let lines: Vec<&str> = fields(place, walks).map(|field| &*field.text).collect();
    let is_number = |word: Option<&str>| word.is_some_and(|word| word.parse::<f64>().is_ok());
    let is_record = lines.iter().all(|line| is_number(line.split_whitespace().next()))
        || lines.iter().all(|line| is_number(line.split_whitespace().last()));
    !is_record && is_free_text(&lines)
}
