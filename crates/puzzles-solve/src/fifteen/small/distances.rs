//! Finds the distance of every state of a pattern, by a breadth-first search over bitsets.
//!
//! A move changes the distance by exactly one, and the two candidates differ in their second bit.
//! So that bit is all that is stored.

use rayon::prelude::*;

use super::grid::{Cells, Grid, members};
use super::index::{Index, Shape};

/// A bit for each order of one shape. An empty one stands for no orders.
type Orders = Vec<u64>;

/// Fills `table`, which starts as zeros, for the pattern whose home is `home`.
pub fn fill(table: &mut [u8], index: &Index, home: Cells, grid: &Grid) {
    let arrivals: Vec<_> =
        index.shapes.par_iter().map(|&shape| arrivals(index, shape, grid)).collect();
    // For every order at once, a plain table is faster than the index's compact one.
    let mut reorderings: [[Vec<u16>; 8]; 8] = Default::default();
    for &(_, [from, to]) in arrivals.iter().flatten() {
        if reorderings[from][to].is_empty() {
            reorderings[from][to] =
                (0..index.orders as u16).map(|order| index.reordered(order, [from, to])).collect();
        }
    }
    let mut seen = vec![0_u64; index.shapes.len() * index.words()];
    let mut frontier = vec![Orders::new(); index.shapes.len()];
    let goal = index.shape(home, grid.size.cells() as u8 - 1);
    seen[goal * index.words()] = 1;
    frontier[goal] = seen[goal * index.words()..][..index.words()].into();

    for distance in 1.. {
        let blocks =
            seen.par_chunks_mut(index.words()).zip(table.par_chunks_mut(8 * index.words()));
        let advance = |((seen, table), arrivals): ((&mut [u64], &mut [u8]), &Vec<_>)| {
            let mut reached = reach(&frontier, arrivals, &reorderings);
            for ((word, seen), stored) in reached.iter_mut().zip(seen).zip(table.as_chunks_mut().0)
            {
                *word &= !*seen;
                *seen |= *word;
                if distance & 2 != 0 {
                    *stored = (u64::from_le_bytes(*stored) | *word).to_le_bytes();
                }
            }
            if reached.iter().all(|&word| word == 0) { Orders::new() } else { reached }
        };
        frontier = blocks.zip(&arrivals).map(advance).collect();
        if frontier.iter().all(Orders::is_empty) {
            break;
        }
    }
}

/// Each shape from which one move leads to `shape`, with the places that its tile changes.
fn arrivals(index: &Index, shape: Shape, grid: &Grid) -> Vec<(usize, [usize; 2])> {
    let mut arrivals = Vec::new();
    for gap in members(shape.region) {
        for tile in members(grid.neighbours(gap) & shape.cells) {
            let (cells, [to, from]) = Index::slide(shape.cells, tile, gap);
            arrivals.push((index.shape(cells, tile), [from, to]));
        }
    }
    arrivals
}

/// The orders of one shape that are a move away from the frontier.
fn reach(
    frontier: &[Orders],
    arrivals: &[(usize, [usize; 2])],
    reorderings: &[[Vec<u16>; 8]; 8],
) -> Orders {
    let mut reached = Orders::new();
    for &(source, [from, to]) in arrivals.iter().filter(|(source, _)| !frontier[*source].is_empty())
    {
        reached.resize(frontier[source].len(), 0);
        if from == to {
            reached.iter_mut().zip(&frontier[source]).for_each(|(word, source)| *word |= source);
            continue;
        }
        for (&word, orders) in frontier[source].iter().zip(reorderings[from][to].chunks(64)) {
            let mut word = word;
            while word != 0 {
                let order = usize::from(orders[word.trailing_zeros() as usize]);
                reached[order / 64] |= 1 << (order % 64);
                word &= word - 1;
            }
        }
    }
    reached
}
