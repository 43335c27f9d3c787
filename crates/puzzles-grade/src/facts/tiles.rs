//! Boards of the 15-puzzle: four rows that hold each tile once, whatever stands for the gap.

use super::turns::Drawn;
use super::{Clause, spaced};

/// The tiles of one line.
struct Row {
    line: usize,
    tiles: Vec<i64>,
    /// A prompt or a note shares the line, so some of the numbers may not be tiles.
    is_shared: bool,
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

pub fn show(fact: &[i64]) -> String {
    fact.split(|&tile| tile == 0).take(4).map(spaced).collect::<Vec<_>>().join(" / ")
}

pub fn read(clauses: &[Clause]) -> Vec<Drawn> {
    let row = |line: &[Clause]| {
        let mut tiles: Vec<i64> =
            line.iter().flat_map(Clause::numbers).filter(|tile| (1..=15).contains(tile)).collect();
        let is_shared = tiles.len() > 4
            || line.iter().any(|clause| clause.words().next().is_some() || clause.is_label());
        // Prompts pile up before a row when a program asks again without a newline.
        tiles.drain(..tiles.len().saturating_sub(12));
        (tiles.len() >= 3).then_some(Row { line: line[0].line, tiles, is_shared })
    };
    let rows: Vec<Row> = clauses.chunk_by(|a, b| a.line == b.line).filter_map(row).collect();
    let (mut boards, mut at) = (Vec::new(), 0);
    while let Some(four) = rows.get(at..at + 4) {
        let mut board = Vec::with_capacity(19);
        let is_even =
            four.windows(3).all(|rows| rows[1].line - rows[0].line == rows[2].line - rows[1].line);
        if is_even && complete(&mut board, four) {
            boards.push(Drawn { readings: vec![board], lines: four[0].line..four[3].line + 1 });
            at += 3;
        }
        at += 1;
    }
    boards
}

/// Adds three or four neighbouring tiles of each row, if that can make a whole board.
fn complete(board: &mut Vec<i64>, rows: &[Row]) -> bool {
    let Some((row, below)) = rows.split_first() else { return board.len() == 15 + 4 };
    let above = board.len();
    let widths = [4, 3].into_iter().filter(|&width| row.is_shared || width == row.tiles.len());
    widths.flat_map(|width| row.tiles.windows(width).rev()).any(|tiles| {
        board.truncate(above);
        let all_new = tiles.iter().all(|&tile| {
            let is_new = !board.contains(&tile);
            board.push(tile);
            is_new
        });
        board.push(0);
        all_new && complete(board, below)
    })
}
