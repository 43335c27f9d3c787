//! Boards drawn as bars. Every bar in a case has a foot, so the bottom row fixes the columns.

use super::marks;
use super::turns::Drawn;
use crate::case::{Fault, Finding};

/// A row with a mark in every column.
struct Foot {
    mark: char,
    /// Where each mark stands. A bar may be several marks wide.
    places: Vec<usize>,
    width: usize,
}

/// Every picture of so many columns, and whether the bars stand over their letters.
pub fn read(lines: &[&str], columns: usize) -> (Vec<Drawn>, Finding) {
    let (mut pictures, mut drift) = (Vec::new(), 0);
    for (bottom, line) in lines.iter().enumerate() {
        let Some(foot) = foot(line, columns) else { continue };
        let below = &lines[bottom + 1..];
        if below.first().is_some_and(|next| foot.is_row_of_bars(next)) {
            continue;
        }
        let (readings, height) = foot.climb(&lines[..bottom]);
        let letters = below.iter().take(3).find_map(|line| letters(line, columns));
        // A single full row with no letters is more likely an ornament.
        if height > 1 || letters.is_some() {
            let bars = foot.places.chunks(foot.width);
            let offset = |(bar, letter): (&[usize], usize)| {
                bar.iter().map(|place| place.abs_diff(letter)).min()
            };
            drift =
                bars.zip(letters.unwrap_or_default()).filter_map(offset).fold(drift, usize::max);
            pictures.push(Drawn { readings, lines: bottom + 1 - height..bottom + 1 });
        }
    }
    let reason = || "The bars do not stand over their letters.".into();
    let alignment = match drift {
        0 => Ok(()),
        1 => Err(Fault::Unclear(reason())),
        _ => Err(Fault::Wrong(reason())),
    };
    (pictures, alignment)
}

fn foot(line: &str, columns: usize) -> Option<Foot> {
    let is_brick = |c: char| "#*@%$&Xx█▓▒░■▇▉".contains(c);
    let mark = line.chars().rev().find(|&c| is_brick(c))?;
    let mut foot = Foot { mark, places: Vec::new(), width: 0 };
    foot.places = foot.places_in(line);
    foot.width = foot.places.len() / columns;
    (foot.places.len().is_multiple_of(columns) && !has_words(line, mark)).then_some(foot)
}

fn has_words(line: &str, mark: char) -> bool {
    line.contains(|c: char| c.is_alphabetic() && c != mark)
}

fn letters(line: &str, columns: usize) -> Option<Vec<usize>> {
    let letters = marks(line).filter(|(_, c)| c.is_alphabetic());
    let is_alphabet =
        letters.clone().map(|(_, c)| c.to_ascii_uppercase()).eq(('A'..='Z').take(columns));
    is_alphabet.then(|| letters.map(|(place, _)| place).collect())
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
            let prompt = line.trim_end_matches(|c: char| c == self.mark || c.is_whitespace());
            let after_prompt =
                (0..=3).filter_map(|spaces| line[prompt.len()..].strip_prefix(&"   "[..spaces]));
            let is_prompt = prompt.contains(|c: char| c.is_alphabetic() || ":>?".contains(c));
            if is_prompt {
                // The row may also have a border or dots for empty cells, as the rows below do.
                let after_colon = line.rsplit_once([':', '>', '?']).map(|(_, row)| row);
                let after_colon = after_colon
                    .into_iter()
                    .flat_map(|row| [row, row.strip_prefix(' ').unwrap_or(row)]);
                let tops: Vec<_> = after_prompt
                    .chain(after_colon)
                    .filter_map(|row| self.raised(&heights, rows, row))
                    .collect();
                let is_labelled_row = !prompt.contains(char::is_alphabetic)
                    && self.raised(&heights, rows, line).is_some();
                if !is_labelled_row {
                    return if tops.is_empty() { (vec![heights], rows) } else { (tops, rows + 1) };
                }
            }
            let Some(raised) = self.raised(&heights, rows, line) else { break };
            (heights, rows) = (raised, rows + 1);
        }
        (vec![heights], rows)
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
