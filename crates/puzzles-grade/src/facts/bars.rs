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
        after_text.into_iter().chain(after_colon).flat_map(without_spaces).flatten()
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
