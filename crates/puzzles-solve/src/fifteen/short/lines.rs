//! The way that people solve a board: a row or a column at a time. It is long, but it never fails.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use puzzles_core::fifteen::{Board, Size};
use rustc_hash::FxHashMap;

use crate::fifteen::path::{self, Path};

/// The cell of the gap, and then of each tile in a group. The other tiles do not matter.
type Places = [u8; 4];

pub fn play(board: &Board) -> Path {
    let (mut board, mut whole) = (board.clone(), Path::new());
    let mut is_fixed = vec![false; board.size().cells()];
    for homes in groups(board.size()) {
        let path = bring_home(&board, &homes, &is_fixed);
        board = path::after(&board, &path);
        whole.extend(path);
        homes.into_iter().for_each(|home| is_fixed[home] = true);
    }
    whole
}

/// The cells in the order that they are filled. The last two of a line go together, since neither
/// can be filled once the other is fixed. So do the three of the last square.
fn groups(size: Size) -> Vec<Vec<usize>> {
    let (width, height) = (size.width(), size.height());
    let (mut groups, mut top, mut left) = (Vec::new(), 0, 0);
    while height - top > 2 || width - left > 2 {
        let corner = top * width + left;
        let line: Vec<usize> = if height - top >= width - left {
            top += 1;
            (corner..top * width).collect()
        } else {
            left += 1;
            (corner..size.cells()).step_by(width).collect()
        };
        let (singles, pair) = line.split_at(line.len() - 2);
        groups.extend(singles.chunks(1).chain([pair]).map(Vec::from));
    }
    let corner = top * width + left;
    groups.push(vec![corner, corner + 1, corner + width]);
    groups
}

/// A best-first search for moves that fill `homes` and leave the fixed cells alone.
fn bring_home(board: &Board, homes: &[usize], is_fixed: &[bool]) -> Path {
    let size = board.size();
    let mut start: Places = [u8::MAX; 4];
    start[0] = board.gap() as u8;
    for (cell, &tile) in (0..).zip(board.tiles()) {
        if let Some(member) = homes.iter().position(|&home| home + 1 == tile.into()) {
            start[1 + member] = cell;
        }
    }
    // A tile's step takes about five moves, once the gap has come to it.
    let forecast = |places: Places| -> usize {
        let tiles = places[1..].iter().map(|&cell| usize::from(cell)).zip(homes);
        let astray = tiles.filter(|&(cell, &home)| cell != home);
        astray
            .map(|(cell, &home)| {
                5 * size.distance(cell, home) + size.distance(cell, places[0].into())
            })
            .sum()
    };
    let mut came_from = FxHashMap::from_iter([(start, start)]);
    let mut open = BinaryHeap::from([Reverse((forecast(start), 0, start))]);
    while let Some(Reverse((total, moves, places))) = open.pop() {
        if total == moves {
            let way_back = std::iter::successors(Some(places), |places| Some(came_from[places]));
            let mut path: Path = way_back.take(moves).map(|places| places[0]).collect();
            path.reverse();
            return path;
        }
        let gap = places[0];
        for cell in size.beside(gap.into()).into_iter().flatten().filter(|&cell| !is_fixed[cell]) {
            let mut next = places.map(|place| if usize::from(place) == cell { gap } else { place });
            next[0] = cell as u8;
            came_from.entry(next).or_insert_with(|| {
                open.push(Reverse((moves + 1 + forecast(next), moves + 1, next)));
                places
            });
        }
    }
    unreachable!("the free cells let a group go anywhere, and a board has the right parity")
}
