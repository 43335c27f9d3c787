//! Finds the simplest shape that all the examples have.

use super::evidence::doubt;
use super::menu::menu;
use super::shape::{Cursor, Length, Part, PlaceId, Walk};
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
const MAX_COST: usize = 240;

/// How many values the search may read in all.
const MAX_WORK: usize = 3_000_000;
const MAX_ROW: usize = 7;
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
                && let Some(doubt) =
                    doubt(&parts[0], &Vec::from_iter(further.iter().map(|it| &it.1)))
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
    rows.push((vec![Part::One(place, None)], LINE + VALUE));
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
