//! PutInOrder boards drawn as a row of numbers, and the letters under a board of either kind.

use std::ops::Range;

use super::text::{columns, has_words, marks, rows, values, words};
use super::turns::Drawn;
use crate::fault::{Fault, Finding};

/// A board that has been read, with the columns of the terminal that each of its values covers.
/// They are not known of a row that a prompt has pushed to the right.
pub type Placed = (Drawn, Option<Vec<Range<usize>>>);

/// The rows as long as the `goal`. A row of indices that is not also the goal is no board.
pub fn number_rows(lines: &[&str], goal: &[i64]) -> Vec<Placed> {
    let is_indices =
        |row: &[i64]| row[0] <= 1 && row.is_sorted_by(|a, b| a + 1 == *b) && row != goal;
    let mut found = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        for row in rows(line).iter().filter(|row| row.len() == goal.len()) {
            let lead = &line[..row[0].span.start];
            let is_pushed = has_words(lead) || lead.contains([':', '>', '?', '$']);
            let places = row.iter().map(|number| columns(line, &number.span)).collect();
            if !is_indices(&values(row)) {
                let drawn = Drawn { readings: vec![values(row)], lines: at..at + 1 };
                found.push((drawn, (!is_pushed).then_some(places)));
            }
        }
    }
    found
}

/// The longest row of numbers and its line, to show where no row is the right one.
pub fn longest_row(lines: &[&str]) -> Option<(Vec<i64>, usize)> {
    let all = lines
        .iter()
        .enumerate()
        .rev()
        .flat_map(|(at, line)| rows(line).into_iter().map(move |row| (values(&row), at)));
    all.max_by_key(|(row, _)| row.len()).filter(|(row, _)| row.len() > 1)
}

/// The first of the next few lines that holds only single letters.
pub fn letter_row(below: &[&str]) -> Option<usize> {
    let is_letters = |line: &&str| has_words(line) && words(line).all(|word| word.len() == 1);
    let mut near = below.iter().take(3);
    near.position(|line| has_words(line)).filter(|&at| is_letters(&below[at]))
}

/// Checks that the letters under a board, if it has any, are the right ones in the right places.
pub fn check((board, places): &Placed, lines: &[&str]) -> Finding {
    let Some(below) = letter_row(&lines[board.lines.end..]) else {
        let below = &lines[board.lines.end..];
        let has_dashes =
            below.first().is_some_and(|line| line.trim().starts_with("--") && !has_words(line));
        let is_numbered =
            below.get(1).is_some_and(|line| !has_words(line) && !rows(line).is_empty());
        let fault =
            Fault::unclear("Expected a line of letters under the dashes.").at(board.lines.end);
        return if has_dashes && !is_numbered { Err(fault) } else { Ok(()) };
    };
    let (at, count) = (board.lines.end + below, board.readings[0].len());
    let letters = marks(lines[at]).filter(|(_, c)| c.is_alphabetic());
    let alphabet = ('A'..='Z').take(count);
    if !letters.clone().map(|(_, c)| c.to_ascii_uppercase()).eq(alphabet.clone()) {
        let last = alphabet.last().unwrap_or('A');
        return Err(
            Fault::wrong(format!("Expected the letters A to {last} under the columns.")).at(at)
        );
    }
    let offset = |(place, (letter, _)): (&Range<usize>, (usize, char))| {
        place.start.saturating_sub(letter).max(letter.saturating_sub(place.end - 1))
    };
    let reason = "The columns do not stand over their letters.";
    match places.iter().flatten().zip(letters).map(offset).max() {
        None | Some(0) => Ok(()),
        Some(1) => Err(Fault::unclear(reason).at(at)),
        Some(_) => Err(Fault::wrong(reason).at(at)),
    }
}

/// Checks that a line of dashes under a board, if it has one, is about as wide as its letters.
pub fn check_dashes(board: &Drawn, lines: &[&str]) -> Finding {
    let below = &lines[board.lines.end..];
    let (Some(1), [dashes, letters, ..]) = (letter_row(below), below) else { return Ok(()) };
    let [dashes, letters] = [dashes, letters].map(|line| marks(line).last().map(|mark| mark.0));
    match dashes.zip(letters) {
        Some((dashes, letters)) if dashes + 1 < letters || dashes > letters + 8 => {
            Err(Fault::wrong("Expected the dashes to be as wide as the board.").at(board.lines.end))
        }
        _ => Ok(()),
    }
}
