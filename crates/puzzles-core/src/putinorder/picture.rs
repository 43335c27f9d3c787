//! Reading a picture back into a board.

use super::board::{Board, BoardError, MAX_COLUMNS, MAX_HEIGHT, letter};
use super::{Drawing, numbers};
use crate::number::is_space;

/// A line of a picture, and its number.
type Line<'a> = (usize, &'a str);

/// Whether `line` starts like a row of bars, or like the dashes under them.
pub fn is_picture_row(line: &str) -> bool {
    is_dashes(line) || line.split(is_space).find(|word| !word.is_empty()) == Some("#")
}

fn is_dashes(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    line.len() >= 2 && line.bytes().all(|byte| byte == b'-')
}

/// Each character that is not a space, with its distance from the left margin.
fn marks(line: &str) -> impl Iterator<Item = (usize, char)> {
    line.chars().enumerate().filter(|&(_, c)| !is_space(c))
}

fn fault<T>(line: usize, cause: impl Into<String>) -> Result<T, BoardError> {
    Err(BoardError::Picture(line, cause.into()))
}

impl Board {
    /// The picture under its `N = 8` line, as `gena -g` prints it.
    pub fn to_picture(&self) -> String {
        format!("N = {}\n{}", self.values.len(), Drawing::Bars.of(self))
    }

    /// Reads a picture, with or without its `N = 8` line, or else a board of numbers.
    pub fn from_picture_or_numbers(text: &str) -> Result<Self, BoardError> {
        match Self::from_numbers(text) {
            Err(BoardError::IsPicture) => read_picture(text),
            numbers => numbers,
        }
    }
}

fn read_picture(text: &str) -> Result<Board, BoardError> {
    let lines = (1..).zip(text.lines().map(|line| line.trim_end_matches(is_space)));
    let lines: Vec<Line> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let (header, lines) =
        lines.split_at(lines.iter().take_while(|(_, line)| !is_picture_row(line)).count());
    if let Some(&(number, _)) = lines.iter().find(|(_, line)| line.contains('\t')) {
        return fault(number, "a tab has no fixed width: line the picture up with spaces");
    }
    let (bars, footer) =
        lines.split_at(lines.iter().take_while(|(_, line)| !is_dashes(line)).count());
    let letters = match *footer {
        [_, letters] => letters,
        [_, _, (number, _), ..] => {
            return fault(number, "the picture should end at its row of letters");
        }
        _ => {
            let last = lines.last().map_or(1, |&(number, _)| number);
            return fault(last, "the picture ends without its dashes and its row of letters");
        }
    };
    let places = letter_places(letters)?;
    if let Some(&(number, _)) = header.first() {
        let (count, _) = numbers::count(text)?;
        if count != places.len() {
            return fault(
                number,
                format!("N is {count}, but line {} has {} letters", letters.0, places.len()),
            );
        }
    }
    Board::new(heights(bars, &places)?)
}

/// Where each column stands.
fn letter_places((number, line): Line) -> Result<Vec<usize>, BoardError> {
    let place = |(column, (place, mark)): (usize, (usize, char))| match column {
        MAX_COLUMNS.. => fault(number, "a board has 1 to 26 columns"),
        _ if mark.to_ascii_uppercase() == letter(column) => Ok(place),
        _ => fault(number, format!("found {mark:?} where the letter {} is due", letter(column))),
    };
    marks(line).enumerate().map(place).collect()
}

fn heights(bars: &[Line], places: &[usize]) -> Result<Vec<u64>, BoardError> {
    if bars.len() as u64 > MAX_HEIGHT {
        return Err(BoardError::TooTall(bars.len() as u64));
    }
    let mut heights = vec![0; places.len()];
    for (below, &(number, line)) in (0..).zip(bars.iter().rev()) {
        for (place, mark) in marks(line) {
            if mark != '#' {
                return fault(
                    number,
                    format!("found {mark:?} among the bars, which are made of #"),
                );
            }
            let Ok(column) = places.binary_search(&place) else {
                return fault(
                    number,
                    format!("the # at character {} stands over no letter", place + 1),
                );
            };
            if heights[column] != below {
                return fault(
                    number,
                    format!("the # in column {} has a hole under it", letter(column)),
                );
            }
            heights[column] += 1;
        }
    }
    Ok(heights)
}
