//! Boards of the 15-puzzle: four rows that hold each tile once, whatever stands for the gap.

use std::ops::Range;

use super::text::{Number, columns, has_words, rows, spaced};
use super::turns::{Drawn, Game};
use crate::fault::{Fault, Finding};

/// The numbers of one line that could be tiles.
struct Row<'a> {
    line: usize,
    tiles: Vec<Number<'a>>,
    /// A prompt or a note shares the line, so some of the numbers may not be tiles.
    is_shared: bool,
}

/// The boards in an output.
#[derive(Default)]
pub struct Boards {
    pub drawn: Vec<Drawn>,
    /// For each of them, the cells that its spacing leaves for the gap, as bits.
    gaps: Vec<u16>,
}

/// A board's fact: its tiles, with a 0 after each row. Where the gap is in its row is spacing.
pub fn fact(cells: &[u8]) -> Vec<i64> {
    let mut fact = Vec::with_capacity(19);
    for row in cells.chunks(4) {
        fact.extend(row.iter().filter(|&&tile| tile != 0).map(|&tile| i64::from(tile)));
        fact.push(0);
    }
    fact
}

pub fn spell(fact: &[i64]) -> String {
    fact.split(|&tile| tile == 0).take(4).map(spaced).collect::<Vec<_>>().join(" / ")
}

/// The row of `tile` in a board's fact.
pub fn row_of(tile: i64, fact: &[i64]) -> Option<usize> {
    fact.split(|&other| other == 0).position(|row| row.contains(&tile))
}

impl Boards {
    /// Rows may be numbered on either side. The reading that shows the `start` is the right one.
    pub fn read(lines: &[&str], start: &[i64]) -> Self {
        let has_start = |boards: &Self| boards.drawn.iter().any(|it| it.readings[0] == start);
        let plain = Self::without_labels(lines, (0, 0));
        if has_start(&plain) {
            return plain;
        }
        let labelled = [(1, 0), (0, 1), (1, 1)].into_iter();
        let labelled = labelled.map(|labels| Self::without_labels(lines, labels)).find(has_start);
        // With two boards side by side, what has been read is neither.
        let is_crowded = |board: &Drawn| rows(lines[board.lines.end - 1]).concat().len() > 5;
        let is_misread = plain.drawn.first().is_some_and(is_crowded);
        labelled.unwrap_or(if is_misread { Self::default() } else { plain })
    }

    fn without_labels(lines: &[&str], (left, right): (usize, usize)) -> Self {
        let row = |line: usize| {
            let text = lines[line];
            // A prompt or a note beside the row may have numbers of its own.
            let mut tiles = rows(text).into_iter().rfind(|stretch| stretch.len() >= 3)?;
            let is_shared = has_words(text) || text.contains([':', '=', '>', '?']);
            tiles.truncate(tiles.len().checked_sub(right)?);
            tiles.drain(..left.min(tiles.len()));
            tiles.retain(|tile| (1..=15).contains(&tile.value));
            // Prompts pile up before a row when a program asks again without a newline.
            tiles.drain(..tiles.len().saturating_sub(12));
            let is_shared = is_shared || tiles.len() > 4;
            (tiles.len() >= 3).then_some(Row { line, tiles, is_shared })
        };
        let rows: Vec<Row> = (0..lines.len()).filter_map(row).collect();
        let (mut boards, mut at) = (Self::default(), 0);
        while let Some(four) = rows.get(at..at + 4) {
            // A line of hints above a board can pass for one of its rows.
            let is_clean = |next: &&[Row]| next.iter().all(|row| !row.is_shared);
            let next = rows.get(at + 1..at + 5).filter(|next| four[0].is_shared && is_clean(next));
            let mut chosen = whole_board(four).filter(|_| next.and_then(whole_board).is_none());
            // A board with a tile lost or doubled, unless its top row only numbers the columns.
            let is_heading = || rows.get(at + 1..at + 5).and_then(whole_board).is_some();
            let is_plain = four[1..].iter().all(|row| !row.is_shared);
            if chosen.is_none() && is_plain && is_evenly_spaced(four) && !is_heading() {
                chosen = Some(
                    four.iter()
                        .map(|row| &row.tiles[row.tiles.len().saturating_sub(4)..])
                        .collect(),
                );
            }
            if let Some(chosen) = chosen {
                let fact =
                    chosen.iter().flat_map(|row| row.iter().map(|tile| tile.value).chain([0]));
                let lines_of_it = four[0].line..four[3].line + 1;
                boards.drawn.push(Drawn { readings: vec![fact.collect()], lines: lines_of_it });
                boards.gaps.push(gaps(&chosen, four, lines));
                at += 3;
            }
            at += 1;
        }
        boards.without_reminders()
    }

    /// A goal that is shown again and again is wording, but for its last time.
    fn without_reminders(self) -> Self {
        let goal = fact(&Vec::from_iter((1..=15).chain([0])));
        let is_goal = |&at: &usize| self.gaps[at] >> 15 == 1 && self.drawn[at].readings[0] == goal;
        let goals: Vec<usize> = (0..self.drawn.len()).filter(is_goal).collect();
        // Where the gap takes no room, the boards just before the goal look like it.
        let shows_gaps = self.gaps.iter().any(|cells| cells & 0x7770 != 0);
        let reminders = if goals.len() > 2 && shows_gaps { &goals[..goals.len() - 1] } else { &[] };
        let boards = self.drawn.into_iter().zip(self.gaps).enumerate();
        let kept = boards.filter(|(at, _)| reminders.binary_search(at).is_err());
        let (drawn, gaps) = kept.map(|it| it.1).unzip();
        Self { drawn, gaps }
    }

    /// Checks that the tiles stand in columns, with a space at the gap of the starting board.
    pub fn check_alignment(&self, game: &Game, start_gap: usize) -> Finding {
        let first = game.stages[0].drawings[0];
        let mut drawings = game.stages.iter().flat_map(|stage| &stage.drawings).copied();
        let is_crooked =
            |&at: &usize| self.gaps[at] == 0 || at == first && self.gaps[at] >> start_gap & 1 == 0;
        let Some(crooked) = drawings.find(is_crooked) else { return Ok(()) };
        let reason = "Expected the tiles in straight columns, with a space left for the gap.";
        Err(Fault::wrong(reason).at(self.drawn[crooked].lines.start))
    }

    /// Checks the sideways moves of an aligned game. `gaps` has the gap's cell after each turn.
    pub fn check_gaps(&self, game: &Game, gaps: &[usize]) -> Finding {
        for stage in &game.stages {
            // The turns that the drawings so far can have reached. One may show several refusals.
            let mut reached = vec![stage.turns.start];
            let next =
                |turn: usize| (turn..stage.turns.end).find(|&later| gaps[later] != gaps[turn]);
            for (count, &at) in stage.drawings.iter().enumerate() {
                let furthest = reached[reached.len() - 1];
                reached.extend(next(furthest).filter(|_| count > 0));
                reached.retain(|&turn| self.gaps[at] >> gaps[turn] & 1 == 1);
                let is_last = count + 1 == stage.drawings.len();
                let is_left_behind = is_last
                    && stage.turns.end < gaps.len()
                    && reached.last().is_some_and(|&turn| next(turn).is_some());
                if reached.is_empty() || is_left_behind {
                    let turn = (stage.turns.start + count).min(stage.turns.end - 1);
                    let turn = if is_left_behind { next(reached[0]).unwrap_or(turn) } else { turn };
                    let (typed, gap) = (&game.turns[turn].typed, gaps[turn]);
                    let place = format!("row {}, column {}", gap / 4 + 1, gap % 4 + 1);
                    let reason =
                        format!("After move {turn} ({typed}), expected the gap in {place}.");
                    return Err(Fault::wrong(reason).at(self.drawn[at].lines.start));
                }
            }
        }
        Ok(())
    }
}

fn is_evenly_spaced(rows: &[Row]) -> bool {
    rows.windows(3).all(|rows| rows[1].line - rows[0].line == rows[2].line - rows[1].line)
}

/// Three or four neighbouring tiles of each row, which together are each tile once.
fn whole_board<'a>(rows: &'a [Row<'a>]) -> Option<Vec<&'a [Number<'a>]>> {
    fn complete<'a>(rows: &'a [Row<'a>], used: u16) -> Option<Vec<&'a [Number<'a>]>> {
        let Some((row, above)) = rows.split_last() else {
            return (used == !1).then(|| Vec::with_capacity(4));
        };
        let widths = [4, 3].into_iter().filter(|&width| row.is_shared || width == row.tiles.len());
        widths.flat_map(|width| row.tiles.windows(width).rev()).find_map(|tiles| {
            let with = tiles.iter().fold(used, |used, tile| used | 1 << tile.value);
            let are_new = with.count_ones() == used.count_ones() + tiles.len() as u32;
            let mut board = are_new.then(|| complete(above, with))??;
            board.push(tiles);
            Some(board)
        })
    }
    is_evenly_spaced(rows).then(|| complete(rows, 0))?
}

/// The cells where the gap can be, if every column is to be straight.
fn gaps(board: &[&[Number]], rows: &[Row], lines: &[&str]) -> u16 {
    let Some(short) = board.iter().position(|row| row.len() == 3) else { return 0 };
    let place = |row: usize, at: usize| columns(lines[rows[row].line], &board[row][at].span);
    let is_straight = |gap: usize| {
        let column_of = |row: usize, at: usize| at + usize::from(row == short && at >= gap);
        // What all the tiles of a column have in common, below the top row.
        let mut common: [Range<usize>; 4] = std::array::from_fn(|_| 0..usize::MAX);
        for (row, at) in (1..4).flat_map(|row| (0..board[row].len()).map(move |at| (row, at))) {
            let (place, common) = (place(row, at), &mut common[column_of(row, at)]);
            *common = common.start.max(place.start)..common.end.min(place.end);
        }
        // A prompt with no newline pushes the top row to the right.
        let fits = |shift: usize| {
            (0..board[0].len()).all(|at| {
                let (place, common) = (place(0, at), &common[column_of(0, at)]);
                place.start < common.end.saturating_add(shift) && common.start + shift < place.end
            })
        };
        let is_pushed = rows[0].is_shared || board[0][0].before.trim() != board[1][0].before.trim();
        let most = if is_pushed { place(0, 0).end } else { 0 };
        common.iter().all(|common| !common.is_empty()) && (0..=most).any(fits)
    };
    (0..4).filter(|&gap| is_straight(gap)).map(|gap| 1 << (4 * short + gap)).sum()
}
