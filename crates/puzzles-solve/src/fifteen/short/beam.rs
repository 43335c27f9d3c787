//! A breadth-first search that keeps only the boards with the best scores at each depth.

use std::array::from_fn;
use std::time::Instant;

use puzzles_core::dice::Dice;

use super::score::{Layout, Scores};
use crate::fifteen::path::Path;
use crate::fifteen::time_until;

/// A beam is this wide even when it has no time.
const NARROWEST: usize = 64;
/// A beam is stuck if its best score stands for so many moves.
const PATIENCE: usize = 100;
/// Ranks are counted from a little below the last layer's best score, up to this.
const RANKS: usize = 2_048;

/// What one beam may spend.
#[derive(Clone, Copy)]
pub struct Budget {
    pub moves: usize,
    /// The beam is as wide as will let it make all its moves by this time.
    pub deadline: Instant,
    pub bytes: usize,
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    layout: Layout<N>,
    /// The sum of each tile's key times its offset from home, so 0 when solved.
    hash: u64,
    score: i32,
    gap: u8,
    /// The directions that the gap may take, a bit each. The way back is not one.
    ways: u8,
}

/// A move that is a candidate for the next layer.
#[derive(Clone, Copy)]
struct Child {
    hash: u64,
    /// Four times the parent's index, plus the gap's direction.
    origin: u32,
    change: i16,
    rank: u16,
}

/// The node with the lowest score so far.
#[derive(Default)]
struct Best {
    score: i32,
    depth: usize,
    index: usize,
}

struct Beam<'a, const N: usize> {
    scores: &'a Scores<N>,
    keys: [u64; N],
    /// By cell, the directions that stay on the board.
    ways: [u8; N],
    layer: Vec<Node<N>>,
    /// The layer before, kept for its memory.
    spare: Vec<Node<N>>,
    children: Vec<Child>,
    /// Part of the hash of recent boards. A rare false match only loses a candidate.
    seen: Vec<u32>,
    /// For each node of each earlier layer, a bit for each direction whose child was kept.
    /// Children stay in their parents' order, so this is enough to trace a path back.
    kept: Vec<Vec<u8>>,
}

/// A path from `start` that brings each tile home, or else the best that the beam came to.
pub fn search<const N: usize>(
    scores: &Scores<N>,
    start: Layout<N>,
    gap: u8,
    budget: Budget,
) -> Path {
    let mut beam = Beam::new(scores, start, gap);
    let widest = budget.bytes / (2 * size_of::<Node<N>>() + 4 * size_of::<Child>() + budget.moves);
    let (mut width, mut lowest, mut best) = (NARROWEST, 0, Best::default());
    let mut seconds_per_node = 0.0;
    for depth in 1..=budget.moves {
        let began = Instant::now();
        beam.rate_children(lowest);
        beam.keep_best(width);
        beam.advance();
        if let Some(index) = beam.layer.iter().position(Node::is_solved) {
            return beam.path_to(depth, index, gap);
        }
        let Some(score) = beam.layer.iter().map(|node| node.score).min() else { break };
        if score < best.score {
            let index = beam.layer.iter().position(|node| node.score == score).unwrap_or_default();
            best = Best { score, depth, index };
        } else if depth > best.depth + PATIENCE {
            break;
        }
        lowest = score;

        // The next layer is as wide as the recent pace allows.
        let latest = began.elapsed().as_secs_f64() / beam.layer.len() as f64;
        seconds_per_node = if depth == 1 { latest } else { 0.7 * seconds_per_node + 0.3 * latest };
        width = ((budget.seconds_at(depth) / seconds_per_node) as usize).min(widest).max(NARROWEST);
    }
    beam.path_to(best.depth, best.index, gap)
}

impl Budget {
    /// The time for one layer. Width is worth most near the end, where few moves are good ones.
    fn seconds_at(&self, depth: usize) -> f64 {
        let worth = |depth: usize| (5 * depth + self.moves) as f64;
        time_until(self.deadline).as_secs_f64() * worth(depth)
            / (depth..=self.moves).map(worth).sum::<f64>()
    }
}

impl<const N: usize> Node<N> {
    fn is_solved(&self) -> bool {
        let is_home = |(cell, tile)| tile == cell || tile == Layout::<N>::NONE;
        self.hash == 0 && (0..).zip(self.layout.tile_in).all(is_home)
    }
}

impl<'a, const N: usize> Beam<'a, N> {
    fn new(scores: &'a Scores<N>, layout: Layout<N>, gap: u8) -> Self {
        let (mut dice, none) = (Dice::new(0), Layout::<N>::NONE);
        let keys: [u64; N] =
            from_fn(|_| (0..4).fold(0, |key, _| key << 16 | dice.below(1 << 16) as u64));
        let tiles = (0..).zip(layout.tile_in).filter(|&(_, tile)| tile != none);
        let hash =
            tiles.fold(0, |hash, (cell, tile)| moved(hash, keys[usize::from(tile)], tile, cell));
        let ways = scores
            .around
            .map(|around| (0..4).map(|side| u8::from(around[side] != none) << side).sum());
        let layer = vec![Node { layout, hash, score: 0, gap, ways: ways[usize::from(gap)] }];
        Self {
            scores,
            keys,
            ways,
            layer,
            spare: vec![],
            children: vec![],
            seen: vec![],
            kept: vec![],
        }
    }

    /// Lists every move from the layer, whose best score is `lowest`.
    fn rate_children(&mut self, lowest: i32) {
        self.children.clear();
        for (index, node) in (0..).zip(&self.layer) {
            let mut ways = node.ways;
            while ways != 0 {
                let direction = ways.trailing_zeros() % 4;
                ways &= ways - 1;
                let from = self.scores.around[usize::from(node.gap) % N][direction as usize];
                let change = self.scores.change(&node.layout, from, node.gap);
                let rank = node.score - lowest
                    + i32::from(change + self.scores.outlook(&node.layout, from));
                self.children.push(Child {
                    hash: moved(node.hash, self.keys[node.layout.tile(from)], from, node.gap),
                    origin: 4 * index + direction,
                    change,
                    rank: (rank + RANKS as i32 / 4).clamp(0, RANKS as i32 - 1) as u16,
                });
            }
        }
    }

    /// Keeps about `width` children of the best ranks, in their order and without repeats.
    fn keep_best(&mut self, width: usize) {
        let mut counts = [0_u32; RANKS];
        self.children.iter().for_each(|child| counts[usize::from(child.rank) % RANKS] += 1);
        let (mut cutoff, mut room) = (0, width as u32);
        while cutoff < RANKS - 1 && counts[cutoff] < room {
            (cutoff, room) = (cutoff + 1, room - counts[cutoff]);
        }
        retain(&mut self.children, |child| {
            let is_tie_with_room = (usize::from(child.rank) == cutoff) & (room > 0);
            room -= u32::from(is_tie_with_room);
            (usize::from(child.rank) < cutoff) | is_tie_with_room
        });
        let slots = (4 * self.children.len()).next_power_of_two().max(self.seen.len()).max(1 << 12);
        self.seen.resize(slots, u32::MAX);
        retain(&mut self.children, |child| {
            let slot = &mut self.seen[(child.hash >> 32) as usize & (slots - 1)];
            std::mem::replace(slot, child.hash as u32) != child.hash as u32
        });
    }

    /// Makes the children the next layer.
    fn advance(&mut self) {
        let parents = &self.layer;
        let kept = self.kept.push_mut(vec![0; parents.len()]);
        self.spare.clear();
        for child in &self.children {
            let (parent, direction) = (child.origin as usize / 4, child.origin as usize % 4);
            kept[parent] |= 1 << direction;
            let (parent, node) = (&parents[parent], self.spare.push_mut(parents[parent]));
            let from = self.scores.around[usize::from(parent.gap) % N][direction];
            let tile = parent.layout.tile(from);
            node.layout.tile_in[usize::from(parent.gap) % N] = tile as u8;
            node.layout.tile_in[usize::from(from) % N] = Layout::<N>::NONE;
            node.layout.cell_of[tile] = parent.gap;
            node.ways = self.ways[usize::from(from) % N] & !(1 << (3 - direction));
            (node.gap, node.hash, node.score) =
                (from, child.hash, parent.score + i32::from(child.change));
        }
        std::mem::swap(&mut self.layer, &mut self.spare);
    }

    /// The path to the node at `index` of the layer at `depth`, for a gap that started at `gap`.
    fn path_to(&self, depth: usize, mut index: usize, mut gap: u8) -> Path {
        let mut directions = Vec::new();
        for kept in self.kept[..depth].iter().rev() {
            let mut parent = 0;
            while let Some(later) = index.checked_sub(kept[parent].count_ones() as usize) {
                (parent, index) = (parent + 1, later);
            }
            directions
                .extend((0..4).filter(|direction| kept[parent] >> direction & 1 == 1).nth(index));
            index = parent;
        }
        let step = |direction: usize| {
            gap = self.scores.around[usize::from(gap)][direction];
            gap
        };
        directions.into_iter().rev().map(step).collect()
    }
}

/// The hash after the tile with this key moves.
fn moved(hash: u64, key: u64, from: u8, to: u8) -> u64 {
    hash.wrapping_add(key.wrapping_mul(u64::from(to).wrapping_sub(from.into())))
}

/// `Vec::retain` without a branch, which here would be a coin toss.
fn retain(children: &mut Vec<Child>, mut keep: impl FnMut(&Child) -> bool) {
    let mut kept = 0;
    for index in 0..children.len() {
        let child = children[index];
        children[kept] = child;
        kept += usize::from(keep(&child));
    }
    children.truncate(kept);
}
