//! Finds the simplest shape that all the examples have.

use std::collections::BTreeSet;

use super::menu::menu;
use super::shape::{Cursor, Field, Length, List, Part, PlaceId, Walk};
use super::text::is_free_text;
use crate::judge::pieces::Kind;

// What each thing adds to a shape's cost. A list with no count or closing value fits almost
// anything, and so costs the most.
const VALUE: usize = 8;
const COUNTED: usize = 2;
const CLOSED: usize = 6;
const OPEN: usize = 22;
const MENU: usize = 4;
const LONE_MENU: usize = 26;
const LINE: usize = 28;
/// Some of a list's rows start a line, and some do not.
const IRREGULAR: usize = 24;
/// Where two readings fit, the one that finds a sorted list is the likelier.
const UNSORTED: usize = 2;
const MAX_COST: usize = 240;

/// How many values the search may read in all.
const MAX_WORK: usize = 3_000_000;
const MAX_ROW: usize = 7;
/// So many values in a row, in every example, are a list rather than different things.
const FIXED_LIST: usize = 6;
/// Each step numbers its places from a multiple of this.
pub const STEP: PlaceId = 100;

/// How far each example has been read.
type Progress<'a> = Vec<(Cursor<'a>, Walk)>;

/// Some parts that may come next, and their cost.
type Step = (Vec<Part>, usize);

struct Search {
    best: Option<Vec<Part>>,
    best_cost: usize,
    work: usize,
}

pub fn simplest_shape(examples: &[Cursor]) -> Option<Vec<Part>> {
    let mut search = Search { best: None, best_cost: MAX_COST, work: 0 };
    search.extend(&[], 0, &examples.iter().map(|&it| (it, Walk::default())).collect());
    search.best
}

impl Search {
    fn extend(&mut self, shape: &[Part], cost: usize, progress: &Progress) {
        let cursors: Vec<Cursor> = progress.iter().map(|it| it.0).collect();
        if cursors.iter().all(|cursor| cursor.rest.is_empty()) {
            return (self.best, self.best_cost) = (Some(shape.into()), cost);
        }
        let mut steps = steps(shape, &cursors);
        steps.sort_by_key(|step| step.1);
        for (parts, more) in steps {
            if cost + more >= self.best_cost || self.work > MAX_WORK {
                return;
            }
            let advance = |(cursor, walk): &(_, Walk)| {
                let (mut cursor, mut walk): (Cursor, Walk) = (*cursor, walk.clone());
                let fits = walk.through(&parts, &mut cursor);
                self.work += 1 + walk.fields.len();
                fits.map(|()| (cursor, walk))
            };
            let further: Option<Progress> = progress.iter().map(advance).collect();
            if let Some(further) = further
                && let Some(doubt) = doubt(&parts[0], &further)
                && cost + more + doubt < self.best_cost
            {
                self.extend(&[shape, &parts].concat(), cost + more + doubt, &further);
            }
        }
    }
}

fn ones(place: PlaceId, kinds: &[Kind]) -> Vec<Part> {
    kinds.iter().zip(place..).map(|(&kind, place)| Part::One(place, Some(kind))).collect()
}

fn steps(shape: &[Part], cursors: &[Cursor]) -> Vec<Step> {
    let place = STEP * shape.len();
    let longest = cursors.iter().map(|cursor| cursor.rest).max_by_key(|rest| rest.len());
    let longest = longest.unwrap_or_default();
    let kinds: Vec<Kind> = longest.iter().take(MAX_ROW).map(|piece| piece.kind).collect();
    let is_number = |part: &&Part| matches!(part, Part::One(_, Some(Kind::Number)));
    let counts: Vec<PlaceId> =
        shape.iter().rev().filter(is_number).take(4).map(Part::first_place).collect();

    let mut steps = vec![(ones(place, &kinds[..1]), VALUE), (vec![Part::One(place, None)], LINE)];
    steps.extend(menu(cursors, place, false).map(|menu| (vec![menu], LONE_MENU)));
    let mut lengths = vec![(Length::ToLineEnd, vec![], OPEN), (Length::ToEnd, vec![], OPEN)];
    for (distance, &count) in counts.iter().enumerate() {
        let cost = COUNTED + usize::from(distance > 0);
        lengths.push((Length::Count(count, 0), vec![], cost));
        lengths.extend([1, -1].map(|more| (Length::Count(count, more), vec![], cost + 12)));
    }
    let closing = |kinds: &[Kind]| ones(place + STEP - MAX_ROW, kinds);
    lengths.push((Length::UntilNegative, closing(&[Kind::Number]), CLOSED + 4));
    // The last value of all, or a usual closing value that every example has.
    for text in [&*longest[longest.len() - 1].text, "0", "-1"] {
        let find =
            |cursor: &Cursor| cursor.rest.iter().find(|it| it.text == text).map(|it| it.kind);
        if let Some(kinds) = cursors.iter().map(find).collect::<Option<Vec<Kind>>>() {
            lengths.push((Length::Until(0, text.into()), closing(&kinds[..1]), CLOSED));
        }
    }
    for (row, row_cost) in rows(place, &kinds, &counts, cursors) {
        let list = |length: &Length, closer: &[Part]| {
            [&[Part::List(length.clone(), row.clone())], closer].concat()
        };
        steps.extend(
            lengths.iter().map(|(length, closer, cost)| (list(length, closer), cost + row_cost)),
        );
    }
    // A whole row may close a list, as `0 0` does, or `3 + 4 no` after rows that end in `yes`.
    for width in 2..=kinds.len() {
        for (at, piece) in longest[longest.len() - width..].iter().enumerate() {
            let list =
                Part::List(Length::Until(at, piece.text.clone()), ones(place, &kinds[..width]));
            steps.push((
                [vec![list], closing(&kinds[..width])].concat(),
                CLOSED + VALUE * width + 2,
            ));
        }
    }
    steps
}

/// What each row of a list may be. `counts` are the earlier places that may give a row's length.
fn rows(place: PlaceId, kinds: &[Kind], counts: &[PlaceId], cursors: &[Cursor]) -> Vec<Step> {
    let numbers = |length| Part::List(length, ones(place + MAX_ROW, &[Kind::Number]));
    let mut rows: Vec<Step> =
        (1..=kinds.len()).map(|width| (ones(place, &kinds[..width]), VALUE * width)).collect();
    rows.push((vec![Part::One(place, None)], LINE));
    rows.push((vec![numbers(Length::ToLineEnd)], OPEN + VALUE));
    rows.extend(counts.iter().map(|&it| (vec![numbers(Length::Count(it, 0))], COUNTED + VALUE)));
    // Each row is a test of its own: a few values, one of which counts a list.
    for width in 1..=kinds.len().min(3) {
        let with_list = |at| {
            [ones(place, &kinds[..width]), vec![numbers(Length::Count(place + at, 0))]].concat()
        };
        rows.extend((0..width).map(|at| (with_list(at), COUNTED + VALUE * (width + 1))));
    }
    rows.extend(menu(cursors, place, true).map(|menu| (vec![menu], MENU)));
    rows
}

/// What `part` costs besides, now that it has read the examples, or `None` if they give no reason
/// to believe in it.
fn doubt(part: &Part, progress: &Progress) -> Option<usize> {
    let (length, row) = match part {
        Part::One(place, None) => return is_text(*place, progress).then_some(0),
        Part::List(length, row) => (length, row),
        _ => return Some(0),
    };
    let lists = |walk: &Walk, depth| -> Vec<List> {
        walk.lists.iter().filter(|list| list.id == (part.first_place(), depth)).cloned().collect()
    };
    let walks = || progress.iter().map(|it| &it.1);
    let sizes = |lists: Vec<List>| BTreeSet::from_iter(lists.iter().map(|list| list.rows.len()));
    let all_sizes = |depth| sizes(walks().flat_map(|walk| lists(walk, depth)).collect());
    let (varies, longest) = (all_sizes(0).len() > 1, all_sizes(0).last().copied().unwrap_or(0));
    let heads = |walk: &Walk, list: &List| -> Vec<Field> {
        list.rows.iter().map(|row| walk.fields[row.start].clone()).collect()
    };
    let all_heads = |depth| {
        walks().flat_map(move |walk| {
            lists(walk, depth).into_iter().map(move |list| heads(walk, &list))
        })
    };
    let is_regular = all_heads(0).chain(all_heads(1)).all(|heads| {
        BTreeSet::from_iter(heads.iter().skip(1).map(|it| it.gap.contains('\n'))).len() <= 1
    });
    let is_sorted = all_heads(0).all(|heads| heads.is_sorted_by(|a, b| a.number() <= b.number()));

    // Words that take turns, as operators do with `yes` and `no`, belong to a wider row.
    let takes_turns = |part: &Part| {
        let (mut turns, mut counts, mut most) = ([BTreeSet::new(), BTreeSet::new()], [0; 2], 0);
        for walk in walks() {
            let words = walk
                .fields
                .iter()
                .filter(|it| it.place == part.first_place() && it.number().is_none());
            for (row, word) in words.enumerate() {
                most = most.max(row);
                turns[row % 2].insert(&word.text);
                counts[row % 2] += 1;
            }
        }
        most >= 2
            && turns[0].is_disjoint(&turns[1])
            && (0..2).any(|turn| 2 * turns[turn].len() <= counts[turn])
    };
    let is_row_credible = match row[0] {
        // Words up to a full stop are a line of text.
        Part::One(_, Some(Kind::Word))
            if matches!(length, Length::Until(_, it) if !it.contains(char::is_alphanumeric))
                && row.len() == 1 =>
        {
            false
        }
        Part::One(_, Some(_)) => !row.iter().any(takes_turns),
        Part::Menu(_, ref commands) if commands.iter().all(|it| it.1.len() == 1) => {
            !takes_turns(&row[0])
        }
        Part::One(place, None) => is_text(place, progress) && *length != Length::ToLineEnd,
        // Rows that are as long as each other for no known reason would be made ragged.
        Part::List(Length::ToLineEnd, _) => {
            walks().any(|walk| sizes(lists(walk, 1)).len() > 1)
                || all_sizes(1).len() == 1 && all_sizes(1).first() > Some(&2)
        }
        _ => true,
    };
    let is_long = longest >= FIXED_LIST || !matches!(row[0], Part::One(_, Some(_)));
    let is_length_credible = match length {
        Length::Until(..) => longest >= 2 || varies && row.len() > 1,
        Length::Count(_, 0) => longest >= 2,
        Length::Count(..) | Length::UntilNegative => longest >= 2 && varies,
        Length::ToLineEnd | Length::ToEnd => longest >= 2 && is_regular && (varies || is_long),
    };
    // A matrix that is read the wrong way round has rows that start in the middle of a line.
    let starts_lines = |heads: Vec<Field>| heads.iter().all(|head| head.gap.contains('\n'));
    let is_askew = matches!(row[0], Part::List(..)) && !all_heads(0).all(starts_lines);
    let doubt = usize::from(is_askew) * VALUE / 2
        + IRREGULAR * usize::from(!is_regular)
        + UNSORTED * usize::from(!is_sorted);
    (is_row_credible && is_length_credible).then_some(doubt)
}

fn is_text(place: PlaceId, progress: &Progress) -> bool {
    let fields = progress.iter().flat_map(|it| &it.1.fields).filter(|it| it.place == place);
    let lines: Vec<&str> = fields.map(|field| &*field.text).collect();
    let is_number = |word: Option<&str>| word.is_some_and(|word| word.parse::<f64>().is_ok());
    let is_record = lines.iter().all(|line| is_number(line.split_whitespace().next()))
        || lines.iter().all(|line| is_number(line.split_whitespace().last()));
    !is_record && is_free_text(&lines)
}
