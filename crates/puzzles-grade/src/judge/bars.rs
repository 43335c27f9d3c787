//! Boards drawn as bars. Every bar in a case has a foot, so the bottom row fixes the columns.

use std::collections::BTreeSet;

use super::letters::{Placed, letter_row};
use super::text::marks;
use super::turns::Drawn;

/// What bars are usually made of.
const BRICKS: &str = "#*@%$&Xx█▓▒░■▇▉";

/// A row with a mark in every column.
struct Foot {
    mark: char,
    /// Where each mark stands. A bar may be several marks wide.
    places: Vec<usize>,
    width: usize,
}

/// Every picture of bars. They may be made of any character with which the `start` is drawn.
pub fn read(lines: &[&str], start: &[i64]) -> Vec<Placed> {
    let has_start = |pictures: &Vec<Placed>| {
        pictures.iter().any(|it| it.0.readings.iter().any(|it| it == start))
    };
    let usual = pictures(lines, start.len(), &|c| BRICKS.contains(c));
    if has_start(&usual) {
        return usual;
    }
    let is_possible = |c: &char| !c.is_whitespace() && !c.is_ascii_digit();
    let others: BTreeSet<char> =
        lines.iter().take(60).flat_map(|line| line.chars()).filter(is_possible).collect();
    let made_of = |mark: char| pictures(lines, start.len(), &|c| c == mark);
    others.into_iter().take(80).map(made_of).find(has_start).unwrap_or(usual)
}

fn pictures(lines: &[&str], columns: usize, is_brick: &dyn Fn(char) -> bool) -> Vec<Placed> {
    let mut pictures = Vec::new();
    for (bottom, line) in lines.iter().enumerate() {
        let Some(foot) = foot(line, columns, is_brick) else { continue };
        let below = &lines[bottom + 1..];
        if below.first().is_some_and(|next| foot.is_row_of_bars(next)) {
            continue;
        }
        let (readings, height) = foot.climb(&lines[..bottom]);
        // A single full row with no letters is more likely an ornament.
        if height > 1 || letter_row(below).is_some() {
            let places = foot.places.chunks(foot.width).map(|bar| bar[0]..bar[foot.width - 1] + 1);
            let drawn = Drawn { readings, lines: bottom + 1 - height..bottom + 1 };
            pictures.push((drawn, Some(places.collect())));
        }
    }
    pictures
}

fn foot(line: &str, columns: usize, is_brick: &dyn Fn(char) -> bool) -> Option<Foot> {
    let mark = line.chars().rev().find(|&c| c != ' ' && is_brick(c))?;
    let count = line.matches(mark).count();
    let mut foot = Foot { mark, places: Vec::new(), width: count / columns };
    (count.is_multiple_of(columns) && !has_words(line, mark)).then(|| {
        foot.places = foot.places_in(line);
        foot
    })
}

fn has_words(line: &str, mark: char) -> bool {
    line.contains(|c: char| c.is_alphabetic() && c != mark)
}

impl Foot {
    /// A solid line of the mark, one wider than the bars on each side, is their base.
    fn is_row_of_bars(&self, line: &str) -> bool {
        let count = self.places_in(line).len();
        count > 0 && count != 2 * self.places.len() + 1 && !has_words(line, self.mark)
    }

    fn places_in(&self, line: &str) -> Vec<usize> {
        marks(line).filter(|&(_, c)| c == self.mark).map(|(place, _)| place).collect()
    }

    /// The possible heights of the bars, and the number of rows. The top row may share its line
    /// with a prompt, whose trailing spaces cannot be told from the row's own: hence several.
    fn climb(&self, above: &[&str]) -> (Vec<Vec<i64>>, usize) {
        let mut heights = vec![1; self.places.len() / self.width];
        let mut rows = 1;
        for line in above.iter().rev() {
            let raised = |row: &str| self.raised(&heights, rows, row);
            match raised(line).filter(|_| !has_words(line, self.mark)) {
                Some(raised) if !line.starts_with(['>', '?', ':']) => {
                    (heights, rows) = (raised, rows + 1)
                }
                _ => match self.after_prompt(line).filter_map(raised).collect::<Vec<_>>() {
                    tops if tops.is_empty() => break,
                    tops => return (tops, rows + 1),
                },
            }
        }
        (vec![heights], rows)
    }

    /// Each row that `line` may hold after a prompt, which ends in its last word or its colon.
    fn after_prompt<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let text = line.trim_end_matches(|c: char| c == self.mark || c.is_whitespace());
        let after_text = has_words(text, self.mark).then(|| &line[text.len()..]);
        let after_colon = line.rsplit_once([':', '>', '?']).map(|(_, row)| row);
        let without_spaces =
            |row: &'a str| ["", " ", "  ", "   "].map(|spaces| row.strip_prefix(spaces));
        after_text
            .into_iter()
            .chain(after_colon.filter(|row| !row.contains(char::is_numeric)))
            .flat_map(without_spaces)
            .flatten()
    }

    /// `heights` with `row` on top, if it has marks and each of them rests on a bar.
    fn raised(&self, heights: &[i64], rows: usize, row: &str) -> Option<Vec<i64>> {
        let places = self.places_in(row);
        let mut raised = heights.to_vec();
        for brick in places.chunks(self.width) {
            let column = self.places.chunks(self.width).position(|foot| foot == brick)?;
            raised[column] = (heights[column] == rows as i64).then_some(rows as i64 + 1)?;
        }
        (!places.is_empty()).then_some(raised)
    }
}
