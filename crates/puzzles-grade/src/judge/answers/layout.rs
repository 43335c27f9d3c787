//! Spaces and line breaks between answers, where they change with the input.

use std::collections::BTreeSet;

use super::reading::Reading;
use super::values::Check;
use super::{Asked, Key};
use crate::judge::pieces::{Kind, Piece};
use crate::judge::text::columns;

/// No more of a table's columns are looked at.
const MAX_COLUMNS: usize = 40;

/// What counts in an exercise.
#[derive(Debug, Clone, Copy, Default)]
pub struct Layout {
    /// The answers are a table, or lines of text.
    has_rows: bool,
    /// The table is padded so that its columns are straight.
    is_padded: bool,
    /// The inputs are text with spaces to spare, so their number may be the point.
    counts_spaces: bool,
}

/// The values of each line that has several and no words.
fn rows(reading: &Reading, places: impl Iterator<Item = usize>) -> Vec<Vec<&Piece>> {
    let pieces: Vec<&Piece> = places.map(|at| &reading.pieces[at]).collect();
    let is_bare = |row: &&[&Piece]| {
        row.len() > 1 && row.windows(2).all(|two| two[0].end() + two[1].gap.len() == two[1].start)
    };
    pieces.chunk_by(|a, b| a.line == b.line).filter(is_bare).map(Vec::from).collect()
}

/// Whether each column has a straight left or right edge. A prompt may push the first row along.
fn is_straight(reading: &Reading, rows: &[Vec<&Piece>]) -> bool {
    let edges = |piece: &Piece| {
        let start = reading.text[..piece.start].rfind('\n').map_or(0, |at| at + 1);
        let span = columns(&reading.text[start..], &(piece.start - start..piece.end() - start));
        [span.start, span.end]
    };
    let rows = rows.get(1..).unwrap_or_default();
    (0..rows.iter().map(Vec::len).max().unwrap_or(0).min(MAX_COLUMNS)).all(|column| {
        let edges: Vec<_> = rows.iter().filter_map(|row| Some(edges(row.get(column)?))).collect();
        (0..2).any(|side| edges.iter().all(|it| it[side] == edges[0][side]))
    })
}

impl Layout {
    pub fn learn(key: &Key, runs: &[(&Asked, &Reading)]) -> Self {
        let (mut layout, mut gaps, mut are_straight) = (Self::default(), BTreeSet::new(), true);
        for (asked, reading) in runs {
            let rows = rows(reading, key.answers(reading).map(|value| value.at));
            let starts = key.answers(reading).zip(key.answers(reading).skip(1));
            let starts: Vec<_> = starts
                .filter(|(first, next)| !first.goes_on && next.goes_on)
                .map(|it| &it.0.setting)
                .collect();
            layout.has_rows |= starts.windows(2).any(|two| two[0] == two[1]);
            are_straight &= is_straight(reading, &rows);
            let second_column =
                rows.iter().filter(|_| rows.len() > 2).map(|row| row[1].gap.clone());
            gaps.extend(second_column);
            let is_spare = |piece: &Piece| match piece.starts_a_line() {
                true => !piece.gap.is_empty() && !piece.gap.ends_with('\n'),
                false => piece.gap.len() > 1 || piece.gap == "\t",
            };
            layout.counts_spaces |= key.style.reads_text && asked.pieces.iter().any(is_spare);
        }
        Self { is_padded: are_straight && gaps.len() > 1, ..layout }
    }
}

/// The first place where right answers are set out differently, and whether that is surely wrong.
pub fn difference(
    Check { key, due, got, .. }: Check,
    pairs: &[[usize; 2]],
) -> Option<(bool, &'static str, [usize; 2])> {
    let (due, layout) = (&due.reading, key.layout);
    let neighbours = pairs.windows(2).filter(|two| two[1] == two[0].map(|at| at + 1));
    for (first, second) in neighbours.map(|two| (two[0], two[1])) {
        let (wanted, given) = (&due.pieces[second[0]], &got.pieces[second[1]]);
        let is_text = key.style.reads_text
            && [wanted, &due.pieces[first[0]]].iter().any(|piece| piece.kind != Kind::Number);
        match (wanted.starts_a_line(), given.starts_a_line()) {
            (true, false) if layout.has_rows => {
                return Some((true, "A line break is missing.", second));
            }
            (false, true) if layout.has_rows => return Some((false, "A row is broken.", second)),
            (false, false) if is_text && wanted.gap != given.gap => {
                let is_missing = wanted.gap.is_empty() != given.gap.is_empty();
                if is_missing || layout.counts_spaces {
                    return Some((true, "The spaces differ.", second));
                }
            }
            _ => {}
        }
    }
    let rows = rows(got, pairs.iter().map(|pair| pair[1]));
    let is_ragged = layout.is_padded && !is_straight(got, &rows);
    pairs.last().filter(|_| is_ragged).map(|&last| (false, "The columns are not straight.", last))
}
