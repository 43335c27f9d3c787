//! A board as the tables see it: the state and the distance of each pattern.
//!
//! The board mirrored in its main diagonal needs as many moves, so each position has two *views*
//! and the higher of their estimates counts.

use puzzles_core::fifteen::Board;

use super::beside;
use super::index::{Cells, Index, members, order, sequence};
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

fn mirrored(cell: u8) -> u8 {
    cell % 4 * 4 + cell / 4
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
        let tiles = members(self.cells).zip(sequence(self.order.into(), pattern.tiles.len()));
        let steps = |(cell, tile): (u8, u8)| {
            let home = pattern.tiles[usize::from(tile)] - 1;
            (cell / 4).abs_diff(home / 4) + (cell % 4).abs_diff(home % 4)
        };
        // The distance modulo 4 is the stored bit, over the parity of the Manhattan distance.
        let mut low_bits = tiles.map(steps).sum::<u8>() % 2
            + 2 * tables.bit(pattern.address(self.cells, self.order, gap));
        let mut walked = 0;
        loop {
            low_bits = (low_bits + 3) % 4;
            let region = pattern.index.shapes[pattern.index.shape(self.cells, gap)].region;
            let slides = members(region)
                .flat_map(|to| beside(to).into_iter().flatten().map(move |from| (from, to)));
            let mut moves = slides
                .filter(|(from, _)| self.cells >> from & 1 == 1)
                .map(|(from, to)| (self.slid(pattern, from, to), from));
            let Some(((nearer, _), from)) =
                moves.find(|((_, address), _)| tables.bit(*address) == low_bits / 2)
            else {
                return walked;
            };
            drop(moves);
            (self, gap, walked) = (nearer, from, walked + 1);
        }
    }
}

impl View {
    fn new(tile_at: impl Fn(u8) -> u8, gap: u8, tables: &Tables) -> Self {
        let mut view = Self::default();
        for (number, pattern) in tables.patterns.iter().enumerate() {
            let cells = (0..16).filter(|&cell| pattern.tiles.contains(&tile_at(cell)));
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

    /// Differs for different boards, and is lower for the more promising: both views' estimates
    /// together tell them apart more finely than their maximum.
    pub fn rank(&self) -> u128 {
        let estimates = u128::from(self.views[0].estimate + self.views[1].estimate);
        let append = |rank: u128, state: &State| {
            rank << 32 | u128::from(state.cells) << 16 | u128::from(state.order)
        };
        self.views[0].states.iter().fold(estimates, append)
    }

    /// The move of the tile at `from` into the gap, in one view and not yet settled.
    #[inline(always)]
    pub fn step(&self, view: usize, from: u8, tables: &Tables) -> Step {
        let (from, gap) =
            if view == 0 { (from, self.gap) } else { (mirrored(from), mirrored(self.gap)) };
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
