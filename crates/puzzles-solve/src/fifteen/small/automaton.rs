//! Prunes paths that are another way to the same board.
//!
//! Of all the paths of the gap that rearrange the tiles alike, only the shortest and then
//! alphabetically first is *canonical*. Any part of a canonical path is canonical too, so a search
//! may drop a path as soon as its last few moves are not. A state of the automaton is those moves.

use puzzles_core::fifteen::Size;
use rustc_hash::FxHashSet;

/// The longest stretch that is checked.
const DEPTH: usize = 10;
pub const PRUNED: u32 = u32::MAX;

/// By state and direction, the next state. The first states are the gap's cells, with no moves.
pub struct Automaton(Vec<[u32; 4]>);

struct Path {
    first: u8,
    gap: u8,
    /// The cell that each cell's tile began in, four bits each.
    origins: u64,
    /// The state for this path without its first move.
    suffix: Option<u32>,
}

/// `origins` with the four bits of two cells exchanged.
fn exchanged(origins: u64, a: u8, b: u8) -> u64 {
    let difference = (origins >> (4 * a) ^ origins >> (4 * b)) & 15;
    origins ^ difference << (4 * a) ^ difference << (4 * b)
}

impl Automaton {
    pub fn new(size: Size) -> Self {
        let empty = |gap| Path { first: gap, gap, origins: 0xfedc_ba98_7654_3210, suffix: None };
        let mut paths: Vec<Path> = (0..size.cells() as u8).map(empty).collect();
        let mut seen: FxHashSet<(u8, u64)> =
            paths.iter().map(|path| (path.first, path.origins)).collect();
        let mut next: Vec<[u32; 4]> = Vec::new();
        for depth in 1..=DEPTH {
            for state in next.len()..paths.len() {
                let Path { first, gap, origins, suffix } = paths[state];
                let mut targets = [PRUNED; 4];
                for (direction, cell) in size.beside(gap.into()).into_iter().enumerate() {
                    let Some(cell) = cell.map(|cell| cell as u8) else { continue };
                    let suffix =
                        suffix.map_or(cell.into(), |suffix| next[suffix as usize][direction]);
                    let origins = exchanged(origins, gap, cell);
                    if suffix == PRUNED || !seen.insert((first, origins)) {
                        continue;
                    }
                    if depth == DEPTH {
                        // The path is as long as any that is remembered, so its first move goes.
                        targets[direction] = suffix;
                    } else {
                        targets[direction] = paths.len() as u32;
                        paths.push(Path { first, gap: cell, origins, suffix: Some(suffix) });
                    }
                }
                next.push(targets);
            }
        }
        Self(next)
    }

    #[inline]
    pub fn next(&self, state: u32) -> &[u32; 4] {
        &self.0[state as usize]
    }
}
