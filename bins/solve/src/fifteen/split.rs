//! Cuts lines into boards, and tells their size where none is given.
//!
//! A board may span lines, and a line may hold several. No line is read before it is needed, so
//! that a program that sends one board at a time gets each answer.

use std::collections::{BTreeSet, VecDeque};

use puzzles_core::fifteen::Size;
use puzzles_core::number::{self, words};

use crate::input::Lines;

/// The words of one board.
pub struct Text {
    /// The number of its first line.
    pub line: usize,
    pub size: Size,
    pub tiles: String,
}

struct Line {
    number: usize,
    text: String,
    words: usize,
}

pub struct Splitter {
    lines: Lines,
    /// Lines that have been looked at but not yet used. None is blank.
    ahead: VecDeque<Line>,
    size: Option<Size>,
}

impl Iterator for Splitter {
    type Item = Text;

    fn next(&mut self) -> Option<Text> {
        let line = self.line(0)?.number;
        let square = if self.size.is_none() {
            self.whole_square().or_else(|| self.faulty_square())
        } else {
            None
        };
        let (lines, size) = square.unwrap_or_else(|| {
            let size = self.size.unwrap_or(Size::STANDARD);
            (self.lines_to_fill(size.cells()), size)
        });
        let tiles = self.ahead.drain(..lines).map(|line| line.text + " ").collect();
        Some(Text { line, size, tiles })
    }
}

impl Splitter {
    pub fn new(lines: Lines, size: Option<Size>) -> Self {
        Self { lines: Box::new(lines.fuse()), ahead: VecDeque::new(), size }
    }

    /// The line that is so many ahead.
    fn line(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let (number, text) = self.lines.next()?;
            let words = words(&text).count();
            self.ahead.extend((words > 0).then_some(Line { number, text, words }));
        }
        self.ahead.get(index)
    }

    /// The most lines that hold each tile of a square once, and that square.
    fn whole_square(&mut self) -> Option<(usize, Size)> {
        let width = self.line(0)?.words;
        let (mut seen, mut found) = (BTreeSet::new(), None);
        for lines in 1.. {
            let Some(line) = self.line(lines - 1) else { break };
            if !words(&line.text).all(|word| tile(word).is_some_and(|tile| seen.insert(tile))) {
                break;
            }
            let has_no_hole = seen.last() == Some(&(seen.len() - 1));
            if let Some(size) = Size::square_of(seen.len()).filter(|_| has_no_hole) {
                found = Some((lines, size));
                // A 2x2 or a 3x3 may be how a 4x4 begins, and long rows how a larger board does.
                if size.width() >= 4 && (lines == 1 || width <= size.width()) {
                    break;
                }
            }
        }
        found
    }

    /// A square with a wrong tile, told by its shape: one line, or as many lines as each has words.
    /// This only chooses the size that the message names, and the lines that it covers.
    fn faulty_square(&mut self) -> Option<(usize, Size)> {
        let width = self.line(0)?.words;
        let in_rows = Size::new(width, width).ok().filter(|_| {
            (1..width).all(|row| self.line(row).is_some_and(|line| line.words == width))
        });
        let (lines, size) =
            in_rows.map(|size| (width, size)).or(Size::square_of(width).map(|size| (1, size)))?;
        // The largest tile tells a 3x3 from part of a 4x4, and an 8x8 from four of them.
        let tiles = self.ahead.range(..lines).flat_map(|line| words(&line.text).filter_map(tile));
        let is_standard = match (size.width(), tiles.max()?) {
            (2, _) => self.line(lines).is_some(),
            (3, largest) => largest > 9,
            (_, largest) => largest <= 16,
        };
        (!is_standard).then_some((lines, size))
    }

    /// How many lines make the next board. A line that would overfill it starts the next, so that
    /// one miscount does not shift every later board.
    fn lines_to_fill(&mut self, cells: usize) -> usize {
        if self.ahead[0].words > cells && self.ahead[0].words.is_multiple_of(cells) {
            self.give_each_board_a_line(cells);
        }
        let (mut lines, mut filled) = (1, self.ahead[0].words);
        while filled < cells
            && let Some(line) = self.line(lines)
            && filled + line.words <= cells
        {
            (lines, filled) = (lines + 1, filled + line.words);
        }
        lines
    }

    fn give_each_board_a_line(&mut self, cells: usize) {
        let Some(Line { number, text, words: count }) = self.ahead.pop_front() else { return };
        let mut words = words(&text);
        let board = |_| {
            let text = words.by_ref().take(cells).collect::<Vec<_>>().join(" ");
            Line { number, text, words: cells }
        };
        self.ahead = (0..count / cells).map(board).chain(self.ahead.drain(..)).collect();
    }
}

fn tile(word: &str) -> Option<usize> {
    if word == "_" { Some(0) } else { number::parse(word, 0..=99).ok() }
}
