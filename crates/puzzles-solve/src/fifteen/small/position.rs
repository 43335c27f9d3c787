//! A board as the tables see it: the state and the distance of each pattern.
//!
//! A square board mirrored in its main diagonal needs as many moves, so each position has two *views*
//! and the higher of their estimates counts.

use puzzles_core::fifteen::Board;

use super::grid::{Cells, members};
use super::index::{Index, order, sequence};
use super::tables::{Pattern, Tables};

#[derive(Clone, Copy, Default)]
struct State {
    cells: Cells,
    order: u16,
}

#[derive(Clone, Copy, Default)]
struct View {
    states: [State; 3],
    distances: [u8; 3],
    estimate: u8,
}

#[derive(Clone, Copy)]
pub struct Position {
    views: [View; 2],
    pub gap: u8,
}

/// What one move changes in one view.
#[derive(Clone, Copy, Default)]
pub struct Step {
    state: State,
    pub address: u32,
    pattern: u8,
    /// The pattern's distance and the view's estimate: before the move until it is settled.
    distance: u8,
    pub estimate: u8,
}

impl Step {
    /// Takes in the bit at its address, which tells whether the distance rose or fell.
    #[inline(always)]
    pub fn settle(&mut self, bit: u8) {
        let fall = 2 * (((self.distance + 1) >> 1 ^ bit) & 1);
        (self.distance, self.estimate) = (self.distance + 1 - fall, self.estimate + 1 - fall);
    }
}

impl State {
    /// The state after the tile at `from` slides into the gap, and its address.
    #[inline(always)]
    fn slid(self, pattern: &Pattern, from: u8, gap: u8) -> (Self, u32) {
        let (cells, places) = Index::slide(self.cells, from, gap);
        let order = pattern.index.reordered(self.order, places);
        (Self { cells, order }, pattern.address(cells, order, from))
    }

    /// One bit does not give a distance, but it gives the way home. This walks it and counts.
    fn distance(mut self, pattern: &Pattern, mut gap: u8, tables: &Tables) -> u8 {
        // The distance modulo 4 is the stored bit, over the parity of the Manhattan distance.
        let mut low_bits = self.manhattan(pattern, tables) % 2
            + 2 * tables.bit(pattern.address(self.cells, self.order, gap));
        let mut walked = 0;
        loop {
            low_bits = (low_bits + 3) % 4;
            match self.neighbour_with_bit(low_bits / 2, pattern, gap, tables) {
                Some(nearer) => ((self, gap), walked) = (nearer, walked + 1),
                None => return walked,
            }
        }
    }

    fn manhattan(self, pattern: &Pattern, tables: &Tables) -> u8 {
        let tiles = members(self.cells).zip(sequence(self.order.into(), pattern.tiles.len()));
        let steps = |(cell, tile): (u8, u8)| {
            let home = pattern.tiles[usize::from(tile)] - 1;
            tables.grid.size.distance(cell.into(), home.into()) as u8
        };
        tiles.map(steps).sum()
    }

    /// A state one move away that has `bit` in the table, and where that move leaves the gap.
    fn neighbour_with_bit(
        self,
        bit: u8,
        pattern: &Pattern,
        gap: u8,
        tables: &Tables,
    ) -> Option<(Self, u8)> {
        let region = pattern.index.shapes[pattern.index.shape(self.cells, gap)].region;
        members(region).find_map(|to| {
            members(tables.grid.neighbours(to) & self.cells).find_map(|from| {
                let (state, address) = self.slid(pattern, from, to);
                (tables.bit(address) == bit).then_some((state, from))
            })
        })
    }
}

impl View {
    fn new(tile_at: impl Fn(u8) -> u8, gap: u8, tables: &Tables) -> Self {
        let mut view = Self::default();
        for (number, pattern) in tables.patterns.iter().enumerate() {
            let cells =
                members(tables.grid.all()).filter(|&cell| pattern.tiles.contains(&tile_at(cell)));
            let tiles: Vec<u8> = cells.clone().map(&tile_at).collect();
            view.states[number] =
                State { cells: cells.map(|cell| 1 << cell).sum(), order: order(&tiles) };
            view.distances[number] = view.states[number].distance(pattern, gap, tables);
        }
        Self { estimate: view.distances.iter().sum(), ..view }
    }
}

impl Position {
    pub fn new(board: &Board, tables: &Tables) -> Self {
        let gap = board.gap() as u8;
        let mirrored = |cell| tables.grid.mirrored(cell);
        let plain = |cell: u8| board.tiles()[usize::from(cell)];
        let mirror =
            |cell: u8| plain(mirrored(cell)).checked_sub(1).map_or(0, |home| mirrored(home) + 1);
        Self {
            views: [View::new(plain, gap, tables), View::new(mirror, mirrored(gap), tables)],
            gap,
        }
    }

    /// No solution is shorter. It is 0 only when the board is solved.
    pub fn estimate(&self) -> u8 {
        self.views[0].estimate.max(self.views[1].estimate)
    }

    /// The move of the tile at `from` into the gap, in one view and not yet settled.
    #[inline(always)]
    pub fn step(&self, view: usize, from: u8, tables: &Tables) -> Step {
        let [from, gap] =
            [from, self.gap].map(|cell| if view == 0 { cell } else { tables.grid.mirrored(cell) });
        let View { states, distances, estimate } = &self.views[view];
        let pattern =
            usize::from((states[1].cells >> from & 1) + 2 * (states[2].cells >> from & 1));
        let (state, address) = states[pattern].slid(&tables.patterns[pattern], from, gap);
        Step {
            state,
            address,
            pattern: pattern as u8,
            distance: distances[pattern],
            estimate: *estimate,
        }
    }

    /// Makes that move, given its settled step in each view.
    #[inline(always)]
    pub fn advance(&mut self, from: u8, steps: &[Step; 2]) {
        for (view, step) in self.views.iter_mut().zip(steps) {
            view.states[usize::from(step.pattern)] = step.state;
            view.distances[usize::from(step.pattern)] = step.distance;
            view.estimate = step.estimate;
        }
        self.gap = from;
    }
}
