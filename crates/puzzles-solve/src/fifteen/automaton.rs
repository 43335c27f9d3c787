//! Prunes paths that are another way to the same board.
//!
//! Of all the paths of the gap that rearrange the tiles alike, only the shortest and then
//! alphabetically first is *canonical*. Any part of a canonical path is canonical too, so a search
//! may drop a path as soon as its last few moves are not. A state of the automaton is those moves.

use rustc_hash::FxHashSet;

use super::beside;

/// The longest stretch that is checked.
const DEPTH: usize = 10;
pub const PRUNED: u32 = u32::MAX;

/// By state and direction, the next state. The first 16 states are the gap's cells, with no moves.
pub struct Automaton(Vec<[u32; 4]>);

struct Path {
    first: u8,
    gap: u8,
    /// The cell that each cell's tile began in, four bits each.
    origins: u64,
    /// The state for this path without its first move.
    suffix: Option<u32>,
}

impl Automaton {
    pub fn new() -> Self {
        let empty = |gap| Path { first: gap, gap, origins: 0xfedc_ba98_7654_3210, suffix: None };
        let mut paths: Vec<Path> = (0..16).map(empty).collect();
        let mut seen: FxHashSet<(u8, u64)> =
            paths.iter().map(|path| (path.first, path.origins)).collect();
        let mut next: Vec<[u32; 4]> = Vec::new();
        for depth in 1..=DEPTH {
            for state in next.len()..paths.len() {
                let Path { first, gap, origins, suffix } = paths[state];
                let mut targets = [PRUNED; 4];
                for (direction, cell) in beside(gap).into_iter().enumerate() {
                    let Some(cell) = cell else { continue };
                    let suffix =
                        suffix.map_or(cell.into(), |suffix| next[suffix as usize][direction]);
                    let difference = (origins >> (4 * gap) ^ origins >> (4 * cell)) & 15;
                    let origins = origins ^ difference << (4 * gap) ^ difference << (4 * cell);
                    if suffix == PRUNED || !seen.insert((first, origins)) {
                        continue;
                    }
                    targets[direction] = if depth == DEPTH { suffix } else { paths.len() as u32 };
                    paths.extend((depth < DEPTH).then_some(Path {
                        first,
                        gap: cell,
                        origins,
                        suffix: Some(suffix),
                    }));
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
